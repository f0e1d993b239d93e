"""The C++ around the match table that every class which runs one needs.

Each backend puts these sections in its own order, under its own guard macros, and adds its entry
point. The text may hold the keys of anonymous defs, so the backend has to `spell` it.
"""

from typing import Final, final

from tgbuild.emit.c_syntax import smallest_unsigned
from tgbuild.emit.match_table.declarations import Declarations, FeatureSet
from tgbuild.model.subtarget_features import condition, feature_bit_name, is_per_function
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.global_isel import GlobalISel
from tgbuild.releases.release import Release

_BITSET: Final = """\
const unsigned MAX_SUBTARGET_PREDICATES = %(bit_count)d;
using PredicateBitset = llvm::Bitset<MAX_SUBTARGET_PREDICATES>;
"""
_STATE_MEMBERS: Final = """\
  mutable MatcherState State;
  typedef ComplexRendererFns(%(owner)s::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(%(owner)s::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) \
const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static %(owner)s::ComplexMatcherMemFn ComplexPredicateFns[];
  static %(owner)s::CustomRendererFn CustomRenderers[];
  bool testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const override;
  bool testImmPredicate_APInt(unsigned PredicateID, const APInt &Imm) const override;
  bool testImmPredicate_APFloat(unsigned PredicateID, const APFloat &Imm) const override;
  const uint8_t *getMatchTable() const override;
  bool testMIPredicate_MI(unsigned PredicateID, const MachineInstr &MI, \
const MatcherState &State) const override;
  bool testMOPredicate_MO(unsigned PredicateID, const MachineOperand &MO, \
const MatcherState &State) const override;
  bool testSimplePredicate(unsigned PredicateID) const override;
  bool runCustomAction(unsigned FnID, const MatcherState &State, NewMIVector &OutMIs) \
const override;
"""
_STATE_INITIALISERS: Final = """\
, State(%(renderer_count)d),
ExecInfo(TypeObjects, NumTypeObjects, FeatureBitsets, ComplexPredicateFns, CustomRenderers)
"""
_FEATURE_MEMBERS: Final = """\
PredicateBitset AvailableModuleFeatures;
mutable PredicateBitset AvailableFunctionFeatures;
PredicateBitset getAvailableFeatures() const {
  return AvailableModuleFeatures | AvailableFunctionFeatures;
}
PredicateBitset
computeAvailableModuleFeatures(const %(target)sSubtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const %(target)sSubtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
"""
_FEATURE_INITIALISERS: Final = """\
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
"""
_TYPES: Final = """\
// LLT Objects.
enum {
%(type_names)s};
const static size_t NumTypeObjects = %(type_count)d;
const static LLT TypeObjects[] = {
%(type_objects)s};

"""
_FEATURES: Final = """\
// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : %(bit_type)s {
%(bits)s};

PredicateBitset %(owner)s::
computeAvailableModuleFeatures(const %(target)sSubtarget *Subtarget) const {
  PredicateBitset Features{};
%(module_tests)s  return Features;
}

void %(owner)s::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures(\
(const %(target)sSubtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset %(owner)s::
computeAvailableFunctionFeatures(const %(target)sSubtarget *Subtarget, \
const MachineFunction *MF) const {
  PredicateBitset Features{};
%(function_tests)s  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
%(set_names)s};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
%(sets)s};

"""
_MATCHERS: Final = """\
// ComplexPattern predicates.
enum {
  GICP_Invalid,
%(matcher_names)s};
// See constructor for table contents

%(owner)s::ComplexMatcherMemFn
%(owner)s::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
%(matchers)s};

"""
_RENDERERS: Final = """\
// Custom renderers.
enum {
  GICR_Invalid,
%(renderer_names)s};
%(owner)s::CustomRendererFn
%(owner)s::CustomRenderers[] = {
  nullptr, // GICR_Invalid
%(renderers)s};

"""
_MACROS_FOR_UNSIGNED_NUMBERS: Final = """\
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define GIMT_Encode2(Val) uint8_t(Val), uint8_t((Val) >> 8)
#define GIMT_Encode4(Val) uint8_t(Val), uint8_t((Val) >> 8), uint8_t((Val) >> 16), \
uint8_t((Val) >> 24)
#define GIMT_Encode8(Val) uint8_t(Val), uint8_t((Val) >> 8), uint8_t((Val) >> 16), \
uint8_t((Val) >> 24),  uint8_t(uint64_t(Val) >> 32), uint8_t(uint64_t(Val) >> 40), \
uint8_t(uint64_t(Val) >> 48), uint8_t(uint64_t(Val) >> 56)
#else
#define GIMT_Encode2(Val) uint8_t((Val) >> 8), uint8_t(Val)
#define GIMT_Encode4(Val) uint8_t((Val) >> 24), uint8_t((Val) >> 16), uint8_t((Val) >> 8), \
uint8_t(Val)
#define GIMT_Encode8(Val) uint8_t(uint64_t(Val) >> 56), uint8_t(uint64_t(Val) >> 48), \
uint8_t(uint64_t(Val) >> 40), uint8_t(uint64_t(Val) >> 32),  uint8_t((Val) >> 24), \
uint8_t((Val) >> 16), uint8_t((Val) >> 8), uint8_t(Val)
#endif
"""
_MACROS_FOR_SIGNED_NUMBERS: Final = """\
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define GIMT_Encode2(Val) uint8_t(Val), uint8_t((uint16_t)Val >> 8)
#define GIMT_Encode4(Val) uint8_t(Val), uint8_t((uint32_t)Val >> 8), \
uint8_t((uint32_t)Val >> 16), uint8_t((uint32_t)Val >> 24)
#define GIMT_Encode8(Val) uint8_t(Val), uint8_t((uint64_t)Val >> 8), \
uint8_t((uint64_t)Val >> 16), uint8_t((uint64_t)Val >> 24),  uint8_t((uint64_t)Val >> 32), \
uint8_t((uint64_t)Val >> 40), uint8_t((uint64_t)Val >> 48), uint8_t((uint64_t)Val >> 56)
#else
#define GIMT_Encode2(Val) uint8_t((uint16_t)Val >> 8), uint8_t(Val)
#define GIMT_Encode4(Val) uint8_t((uint32_t)Val >> 24), uint8_t((uint32_t)Val >> 16), \
uint8_t((uint32_t)Val >> 8), uint8_t(Val)
#define GIMT_Encode8(Val) uint8_t((uint64_t)Val >> 56), uint8_t((uint64_t)Val >> 48), \
uint8_t((uint64_t)Val >> 40), uint8_t((uint64_t)Val >> 32),  uint8_t((uint64_t)Val >> 24), \
uint8_t((uint64_t)Val >> 16), uint8_t((uint64_t)Val >> 8), uint8_t(Val)
#endif
"""
_BEFORE_TABLE: Final = """\
const uint8_t *%(owner)s::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
"""
_AFTER_TABLE: Final = """\
  return MatchTable0;
}
#undef GIMT_Encode2
#undef GIMT_Encode4
#undef GIMT_Encode8

"""


@final
class Executor:
    """The sections for the C++ class `owner`, which runs a table for a target."""

    def __init__(self, target: str, owner: str, declarations: Declarations) -> None:
        self._target: str = target
        self._owner: str = owner
        self._declarations: Declarations = declarations
        self._bit_count: int = len(declarations.feature_bits) + len(declarations.mode_numbers)

    def bitset(self) -> str:
        """The type that holds a set of features."""
        return _BITSET % {"bit_count": self._bit_count}

    def state_members(self) -> str:
        """The members of the class that running the table uses."""
        return _STATE_MEMBERS % {"owner": self._owner}

    def state_initialisers(self) -> str:
        """What the constructor initialises `state_members` with."""
        return _STATE_INITIALISERS % {"renderer_count": self._declarations.renderer_count}

    def feature_members(self) -> str:
        """The members of the class that hold and compute the available features."""
        return _FEATURE_MEMBERS % {"target": self._target}

    def feature_initialisers(self) -> str:
        """What the constructor initialises `feature_members` with."""
        return _FEATURE_INITIALISERS

    def types(self) -> str:
        """The enum of types, and the table of their objects."""
        types = self._declarations.types
        return _TYPES % {
            "type_names": _items([each.name for each in types]),
            "type_count": len(types),
            "type_objects": _items([each.constructor for each in types]),
        }

    def features(self) -> str:
        """The feature bits, the functions that compute them, and the sets that rules ask for."""
        predicates = self._declarations.feature_bits
        modes = sorted(self._declarations.mode_numbers.items())
        bits = [f"{feature_bit_name(predicate)} = {bit}" for predicate, bit in predicates.items()]
        bits += [f"{_mode_bit_name(mode)} = {len(predicates) + mode}" for _, mode in modes]
        per_module = _predicate_tests([each for each in predicates if not is_per_function(each)])
        per_module += "".join([_test(code, _mode_bit_name(mode)) for code, mode in modes])
        per_function = _predicate_tests([each for each in predicates if is_per_function(each)])
        sets = self._declarations.feature_sets()
        return _FEATURES % {
            "target": self._target,
            "owner": self._owner,
            "bit_type": smallest_unsigned(self._bit_count),
            "bits": _items(bits),
            "module_tests": per_module,
            "function_tests": per_function,
            "set_names": _items([each.name for each in sets]),
            "sets": _items([_set_initialiser(each) for each in sets]),
        }

    def complex_matchers(self, functions: dict[str, str]) -> str:
        """The table of the member functions that match complex patterns, given by their names."""
        names = sorted(functions)
        rows = [f"  &{self._owner}::{functions[name]}, // {name}\n" for name in names]
        return _MATCHERS % {
            "owner": self._owner,
            "matcher_names": _items(["GICP_" + name for name in names]),
            "matchers": "".join(rows),
        }

    def custom_renderers(self, functions: set[str]) -> str:
        """The table of the member functions that add operands."""
        names = sorted(functions)
        return _RENDERERS % {
            "owner": self._owner,
            "renderer_names": _items(["GICR_" + name for name in names]),
            "renderers": _items([f"&{self._owner}::{name}" for name in names]),
        }

    def before_table(self, release: Release) -> str:
        """The macros that turn numbers into bytes, and the start of the table's function."""
        is_unsigned = release.has(GlobalISel.UNSIGNED_TABLE_NUMBERS)
        macros = _MACROS_FOR_UNSIGNED_NUMBERS if is_unsigned else _MACROS_FOR_SIGNED_NUMBERS
        return macros + _BEFORE_TABLE % {"owner": self._owner}

    def after_table(self) -> str:
        """The end of that function."""
        return _AFTER_TABLE


def guarded(macro: str, section: str) -> str:
    """A section that is compiled only where the including file defines a macro."""
    return f"#ifdef {macro}\n{section}#endif // ifdef {macro}\n"


def _items(entries: list[str]) -> str:
    return "".join([f"  {entry},\n" for entry in entries])


def _mode_bit_name(mode: int) -> str:
    return f"Feature_HwMode{mode}Bit"


def _test(code: str, bit_name: str) -> str:
    return f"  if ({code})\n    Features.set({bit_name});\n"


def _predicate_tests(predicates: list[Record]) -> str:
    return "".join([_test(condition(each), feature_bit_name(each)) for each in predicates])


def _set_initialiser(features: FeatureSet) -> str:
    names = [feature_bit_name(predicate) for predicate in features.predicates]
    if features.mode >= 0:
        names.append(_mode_bit_name(features.mode))
    return "{" + "".join([name + ", " for name in names]) + "}"
