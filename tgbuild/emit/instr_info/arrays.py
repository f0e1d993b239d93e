"""The arrays beside the descriptors: names, and reasons for deprecation."""

from typing import NamedTuple

from tgbuild.emit.c_syntax import elements
from tgbuild.emit.instr_info.columns import column, finished, instruction_names
from tgbuild.emit.sequence_table import StringTable
from tgbuild.engine.queries import query
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.store.codec import storable


@storable
class DeprecationArrays(NamedTuple):
    """The C++ definitions of two arrays. One that no instruction needs is the empty string."""

    by_feature: str
    by_function: str


@query
def name_arrays(db: Database, as_literals: bool) -> bytes:
    target = target_name(db)
    table = StringTable(instruction_names(db))
    data = table.render(f"extern const char {target}InstrNameData[]", as_literals)
    offsets = [f"{offset}U" for offset in table.offsets]
    return finished(db, data + _array(f"unsigned {target}InstrNameIndices", offsets))


@query
def deprecation_arrays(db: Database) -> DeprecationArrays:
    target = target_name(db)
    reasons = column(db, _deprecations)
    features = [reason if reason and reason[0] != "&" else "uint8_t(-1)" for reason in reasons]
    functions = [reason if reason.startswith("&") else "nullptr" for reason in reasons]
    by_feature = by_function = ""
    if features.count("uint8_t(-1)") < len(reasons):
        by_feature = _array(feature_array(target), features)
    if functions.count("nullptr") < len(reasons):
        by_function = _array(function_array(target), functions)
    return DeprecationArrays(by_feature, by_function)


def feature_array(target: str) -> str:
    return f"uint8_t {target}InstrDeprecationFeatures"


def function_array(target: str) -> str:
    return f"MCInstrInfo::ComplexDeprecationPredicate {target}InstrComplexDeprecationInfos"


@query
def _deprecations(db: Database, chunk: Chunk) -> list[str]:
    """For each instruction, the function or the feature that deprecates it, or ""."""
    reasons: list[str] = []
    for instruction in chunk.load():
        if instruction.has("ComplexDeprecationPredicate"):
            name = instruction.string("ComplexDeprecationPredicate")
            reasons.append(f"&get{name}DeprecationInfo")
        elif instruction.has("DeprecatedFeatureMask"):
            feature = instruction.value("DeprecatedFeatureMask").text()
            reasons.append(f"{instruction_namespace(db)}::{feature}")
        else:
            reasons.append("")
    return reasons


def _array(type_and_name: str, values: list[str]) -> str:
    lines = ["\n    " + elements(values[at : at + 8]) for at in range(0, len(values), 8)]
    return f"extern const {type_and_name}[] = {{{''.join(lines)}\n}};\n\n"
