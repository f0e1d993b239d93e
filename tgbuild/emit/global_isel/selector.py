"""The C++ before and after the match table."""

from typing import Final

from tgbuild.emit.banner import banner
from tgbuild.emit.c_syntax import smallest_unsigned
from tgbuild.emit.global_isel.declarations import Declarations, FeatureSet
from tgbuild.emit.global_isel.predicate_functions import predicate_functions
from tgbuild.model.subtarget_features import condition, feature_bit_name, is_per_function
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_MEMBERS: Final = """\
#ifdef GET_GLOBALISEL_PREDICATE_BITSET
const unsigned MAX_SUBTARGET_PREDICATES = %(bit_count)d;
using PredicateBitset = llvm::Bitset<MAX_SUBTARGET_PREDICATES>;
#endif // ifdef GET_GLOBALISEL_PREDICATE_BITSET

#ifdef GET_GLOBALISEL_TEMPORARIES_DECL
  mutable MatcherState State;
  typedef ComplexRendererFns(%(selector)s::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(%(selector)s::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) \
const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static %(selector)s::ComplexMatcherMemFn ComplexPredicateFns[];
  static %(selector)s::CustomRendererFn CustomRenderers[];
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
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_DECL

#ifdef GET_GLOBALISEL_TEMPORARIES_INIT
, State(%(renderer_count)d),
ExecInfo(TypeObjects, NumTypeObjects, FeatureBitsets, ComplexPredicateFns, CustomRenderers)
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_INIT

#ifdef GET_GLOBALISEL_IMPL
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

PredicateBitset %(selector)s::
computeAvailableModuleFeatures(const %(target)sSubtarget *Subtarget) const {
  PredicateBitset Features{};
%(module_tests)s  return Features;
}

void %(selector)s::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures(\
(const %(target)sSubtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset %(selector)s::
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
_CALLBACKS: Final = """\
// ComplexPattern predicates.
enum {
  GICP_Invalid,
%(matcher_names)s};
// See constructor for table contents

%(selector)s::ComplexMatcherMemFn
%(selector)s::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
%(matchers)s};

%(predicate_functions)s\
bool %(selector)s::testSimplePredicate(unsigned) const {
    llvm_unreachable("%(selector)s does not support simple predicates!");
  return false;
}
// Custom renderers.
enum {
  GICR_Invalid,
%(renderer_names)s};
%(selector)s::CustomRendererFn
%(selector)s::CustomRenderers[] = {
  nullptr, // GICR_Invalid
%(renderers)s};

"""
_ENTRY_POINTS: Final = """\
bool %(selector)s::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, \
RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool %(selector)s::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("%(selector)s does not support custom C++ actions!");
}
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
const uint8_t *%(selector)s::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
"""
_AFTER_TABLE: Final = """\
  return MatchTable0;
}
#undef GIMT_Encode2
#undef GIMT_Encode4
#undef GIMT_Encode8

#endif // ifdef GET_GLOBALISEL_IMPL

#ifdef GET_GLOBALISEL_PREDICATES_DECL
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
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT
"""


def before_table(db: Database, declarations: Declarations) -> str:
    """Everything up to the table's first line."""
    target = target_name(db)
    selector = target + "InstructionSelector"
    sections = [
        banner(f"Global Instruction Selector for the {target} target"),
        _members(selector, declarations),
        _features(target, selector, declarations),
        _callbacks(db, selector),
        _ENTRY_POINTS % {"selector": selector},
    ]
    return db.spell("".join(sections))


def after_table(db: Database) -> str:
    """Everything behind the table's closing brace."""
    return db.spell(_AFTER_TABLE % {"target": target_name(db)})


def _items(entries: list[str]) -> str:
    return "".join([f"  {entry},\n" for entry in entries])


def _bit_count(declarations: Declarations) -> int:
    return len(declarations.feature_bits) + len(declarations.mode_numbers)


def _members(selector: str, declarations: Declarations) -> str:
    return _MEMBERS % {
        "selector": selector,
        "bit_count": _bit_count(declarations),
        "renderer_count": declarations.renderer_count,
        "type_names": _items([each.name for each in declarations.types]),
        "type_count": len(declarations.types),
        "type_objects": _items([each.constructor for each in declarations.types]),
    }


def _features(target: str, selector: str, declarations: Declarations) -> str:
    predicates = declarations.feature_bits
    modes = sorted(declarations.mode_numbers.items())
    bits = [f"{feature_bit_name(predicate)} = {bit}" for predicate, bit in predicates.items()]
    bits += [f"{_mode_bit_name(mode)} = {len(predicates) + mode}" for _, mode in modes]
    per_module = _predicate_tests([each for each in predicates if not is_per_function(each)])
    per_module += "".join([_test(code, _mode_bit_name(mode)) for code, mode in modes])
    sets = declarations.feature_sets()
    return _FEATURES % {
        "target": target,
        "selector": selector,
        "bit_type": smallest_unsigned(_bit_count(declarations)),
        "bits": _items(bits),
        "module_tests": per_module,
        "function_tests": _predicate_tests([each for each in predicates if is_per_function(each)]),
        "set_names": _items([each.name for each in sets]),
        "sets": _items([_set_initialiser(each) for each in sets]),
    }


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


def _callbacks(db: Database, selector: str) -> str:
    matchers = {
        each.name: each.string("MatcherFn") for each in db.derived("GIComplexOperandMatcher")
    }
    names = sorted(matchers)
    renderers = sorted(
        {each.string("RendererFn") for each in db.derived("GICustomOperandRenderer")}
    )
    return _CALLBACKS % {
        "selector": selector,
        "matcher_names": _items(["GICP_" + name for name in names]),
        "matchers": "".join([f"  &{selector}::{matchers[name]}, // {name}\n" for name in names]),
        "predicate_functions": predicate_functions(db, selector),
        "renderer_names": _items(["GICR_" + function for function in renderers]),
        "renderers": _items([f"&{selector}::{function}" for function in renderers]),
    }
