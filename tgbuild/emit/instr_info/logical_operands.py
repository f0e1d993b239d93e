"""How many slots each operand has, for instructions with `UseLogicalOperandMappings`."""

from typing import Final

from tgbuild.emit.c_syntax import elements
from tgbuild.emit.instr_info.columns import SEPARATOR, column, finished, instruction_names, parts_of
from tgbuild.emit.instr_info.sections import section
from tgbuild.engine.queries import query
from tgbuild.model.instructions.operands import operands
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.model.target import target_name
from tgbuild.records.database import Database

_FUNCTIONS: Final = """\
LLVM_READONLY static unsigned
getLogicalOperandSize(uint16_t Opcode, uint16_t LogicalOpIdx) {
%s}
LLVM_READONLY static inline unsigned
getLogicalOperandIdx(uint16_t Opcode, uint16_t LogicalOpIdx) {
  auto S = 0U;
  for (auto i = 0U; i < LogicalOpIdx; ++i)
    S += getLogicalOperandSize(Opcode, i);
  return S;
}
"""


@query
def _slot_counts(db: Database, chunk: Chunk) -> list[str]:
    """Each operand's slot count after a separator, or "" for an instruction without the flag."""
    entries: list[str] = []
    for instruction in chunk.load():
        if instruction.bit("UseLogicalOperandMappings"):
            counts = [str(operand.slot_count) for operand in operands(db, instruction).operands]
            entries.append(SEPARATOR + SEPARATOR.join(counts))
        else:
            entries.append("")
    return entries


@query
def logical_operand_table(db: Database) -> bytes:
    entries = column(db, _slot_counts)
    if not any(entries):
        return b""
    target = target_name(db)
    names = instruction_names(db)
    labels: dict[str, list[str]] = {}
    for number in range(len(db.release.generic_opcodes), len(names)):
        if entries[number]:
            labels.setdefault(entries[number], []).append(f"  case {target}::{names[number]}:\n")
    macro = "GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP"
    return finished(db, section(db, macro, f"llvm::{target}", _FUNCTIONS % _size_lookup(labels)))


def _size_lookup(labels: dict[str, list[str]]) -> str:
    if not labels:
        return "  return LogicalOpIdx;\n"
    rows = [parts_of(entry[1:]) for entry in labels]
    width = max([len(row) for row in rows])
    lines = [f"   {{{elements(row + ['0'] * (width - len(row)))}}}, \n" for row in rows]
    cases = [
        f"{''.join(group)}    return SizeMap[{number}][LogicalOpIdx];\n"
        for number, group in enumerate(labels.values())
    ]
    return f"""\
  static const unsigned SizeMap[][{width}] = {{
{"".join(lines)}  }};
  switch (Opcode) {{
  default: return LogicalOpIdx;
{"".join(cases)}  }}
"""
