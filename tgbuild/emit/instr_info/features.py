"""The subtarget features that each opcode requires, and the functions that check them."""

from typing import Final

from tgbuild.emit.c_syntax import smallest_unsigned
from tgbuild.emit.feature_conditions import feature_condition
from tgbuild.emit.instr_info.columns import SEPARATOR, column, finished, instruction_names, parts_of
from tgbuild.emit.instr_info.sections import section
from tgbuild.engine.queries import query
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.model.subtarget_features import feature_bit_name, feature_bits
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.instructions import Instructions

_START: Final = """\
#if (defined(ENABLE_INSTR_PREDICATE_VERIFIER) && !defined(NDEBUG)) ||\\
    defined(GET_AVAILABLE_OPCODE_CHECKER)
#define GET_COMPUTE_FEATURES
#endif
"""
_INCLUDES: Final = "#include <sstream>\n\n"
_MISSING: Final = """\
  FeatureBitset AvailableFeatures = computeAvailableFeatures(Features);
  FeatureBitset RequiredFeatures = computeRequiredFeatures(Opcode);
  FeatureBitset MissingFeatures =
      (AvailableFeatures & RequiredFeatures) ^
      RequiredFeatures;
"""
_CHECKER: Final = f"""\
bool isOpcodeAvailable(unsigned Opcode, const FeatureBitset &Features) {{
{_MISSING}  return !MissingFeatures.any();
}}
"""


@query
def feature_verifier(db: Database) -> bytes:
    target = target_name(db)
    namespace = f"llvm::{target}_MC"
    predicates = [each for each in db.derived("Predicate") if each.bit("AssemblerMatcherPredicate")]
    bits = feature_bits(db, predicates)
    keys = [predicate.key for predicate in predicates if predicate in bits]
    computations = _available(db, bits) + _required(db, set(keys))
    verifier = _verifier(target, keys)
    sections = [
        _START,
        section(db, "GET_COMPUTE_FEATURES", namespace, computations),
        section(db, "GET_AVAILABLE_OPCODE_CHECKER", namespace, _CHECKER),
        section(db, "ENABLE_INSTR_PREDICATE_VERIFIER", namespace, verifier, _INCLUDES),
    ]
    return finished(db, "".join(sections))


def _available(db: Database, bits: dict[Record, int]) -> str:
    enumerators = [f"  {feature_bit_name(each)} = {number},\n" for each, number in bits.items()]
    tests = [
        f"  if ({feature_condition(db, each)})\n    Features.set({feature_bit_name(each)});\n"
        for each in bits
    ]
    return f"""\
// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : {smallest_unsigned(len(bits))} {{
{"".join(enumerators)}}};

inline FeatureBitset computeAvailableFeatures(const FeatureBitset &FB) {{
  FeatureBitset Features;
{"".join(tests)}  return Features;
}}

"""


@query
def _predicate_lists(db: Database, chunk: Chunk) -> list[str]:
    texts: dict[str, str] = {}
    entries: list[str] = []
    for instruction in chunk.load():
        text = SEPARATOR.join([each.key for each in instruction.records("Predicates")])
        entries.append(texts.setdefault(text, text))
    return entries


def _required(db: Database, checked: set[str]) -> str:
    """Sets of features are listed by size, then by their names in the order written."""
    entries = column(db, _predicate_lists)
    sets = {
        entry: tuple([db.spell(key) for key in parts_of(entry) if key in checked])
        for entry in dict.fromkeys(entries)
    }
    distinct = sorted(set(sets.values()), key=lambda names: (len(names), names))
    kind = smallest_unsigned(len(distinct))
    enumerators = [f"    CEFBS_{'_'.join(names)},\n" for names in distinct if names]
    rows = [
        f"    {{{''.join([f'Feature_{name}Bit, ' for name in names])}}},\n"
        for names in distinct
        if names
    ]
    labels = {entry: "_".join(names) or "None" for entry, names in sets.items()}
    comments = instruction_names(db)
    if not db.release.has(Instructions.ROWS_WITHOUT_OPCODES):
        comments = [f"{name} = {number}" for number, name in enumerate(comments)]
    uses = [f"    CEFBS_{labels[entries[at]]}, // {each}\n" for at, each in enumerate(comments)]
    return f"""\
inline FeatureBitset computeRequiredFeatures(unsigned Opcode) {{
  enum : {kind} {{
    CEFBS_None,
{"".join(enumerators)}  }};

  static constexpr FeatureBitset FeatureBitsets[] = {{
    {{}}, // CEFBS_None
{"".join(rows)}  }};
  static constexpr {kind} RequiredFeaturesRefs[] = {{
{"".join(uses)}  }};

  assert(Opcode < {len(uses)});
  return FeatureBitsets[RequiredFeaturesRefs[Opcode]];
}}

"""


def _verifier(target: str, keys: list[str]) -> str:
    names = [f'  "Feature_{key}",\n' for key in keys]
    return f"""\
#ifndef NDEBUG
static const char *SubtargetFeatureNames[] = {{
{"".join(names)}  nullptr
}};

#endif // NDEBUG

void verifyInstructionPredicates(
    unsigned Opcode, const FeatureBitset &Features) {{
#ifndef NDEBUG
{_MISSING}  if (MissingFeatures.any()) {{
    std::ostringstream Msg;
    Msg << "Attempting to emit " << &{target}InstrNameData[{target}InstrNameIndices[Opcode]]
        << " instruction but the ";
    for (unsigned i = 0, e = MissingFeatures.size(); i != e; ++i)
      if (MissingFeatures.test(i))
        Msg << SubtargetFeatureNames[i] << " ";
    Msg << "predicate(s) are not met";
    report_fatal_error(Msg.str().c_str());
  }}
#endif // NDEBUG
}}
"""
