"""The tables between operand names and slots, for instructions with `UseNamedOperandTable`."""

from tgbuild.emit.c_syntax import elements, smallest_unsigned
from tgbuild.emit.instr_info.columns import finished, instruction_names
from tgbuild.emit.instr_info.named_operand_switch import sorted_enum, switch_lookup
from tgbuild.emit.instr_info.operand_names import NO_NAME, OperandNames, operand_names
from tgbuild.emit.instr_info.sections import section
from tgbuild.engine.queries import query
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.instructions import Instructions


@query
def named_operand_tables(db: Database) -> bytes:
    tables = operand_names(db)
    if tables is None:
        return b""
    namespace = instruction_namespace(db)
    if db.release.has(Instructions.INDEXED_OPERAND_NAMES):
        enum = _enum(tables)
        functions = _row_lookup(tables) + _slot_lookup(tables) + _name_lookup(tables)
    else:
        enum = sorted_enum(tables)
        functions = switch_lookup(tables, namespace, instruction_names(db))
    text = section(db, "GET_INSTRINFO_OPERAND_ENUM", f"llvm::{namespace}", enum)
    text += section(db, "GET_INSTRINFO_NAMED_OPS", f"llvm::{namespace}", functions)
    return finished(db, text)


def _enum(tables: OperandNames) -> str:
    lines = [f"  {name} = {number},\n" for name, number in tables.names.items()]
    return f"""\
enum class OpName : {smallest_unsigned(len(lines))} {{
{"".join(lines)}  {NO_NAME} = {len(lines)},
}}; // enum class OpName

LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name);
LLVM_READONLY OpName getOperandIdxName(uint16_t Opcode, int16_t Idx);
"""


def _row_lookup(tables: OperandNames) -> str:
    kind = "uint8_t" if len(tables.rows) <= 256 else "uint16_t"
    numbers = [f"{number}," for number in tables.row_numbers]
    lines = [f"    {' '.join(numbers[at : at + 16])}\n" for at in range(0, len(numbers), 16)]
    return f"""\
LLVM_READONLY static {kind} getInstructionIndexForOpLookup(uint16_t Opcode) {{
  static constexpr {kind} InstructionIndex[] = {{
{"".join(lines)}  }};
  return InstructionIndex[Opcode];
}}
"""


def _slot_lookup(tables: OperandNames) -> str:
    start = f"""\
LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name) {{
  assert(Name != OpName::{NO_NAME});
"""
    if not tables.names:
        return start + "  return -1;\n}\n"
    rows = [tables.slots(number, tables.names) for number in range(len(tables.rows))]
    return start + _lookup(tables.slot_type(), rows, "Name")


def _name_lookup(tables: OperandNames) -> str:
    rows: list[list[str]] = []
    for row in tables.rows:
        names = [f"OpName::{NO_NAME}"] * tables.slot_limit
        for name, slot in row.items():
            names[slot] = f"OpName::{name}"
        rows.append(names)
    return f"""\
LLVM_READONLY OpName getOperandIdxName(uint16_t Opcode, int16_t Idx) {{
  assert(Idx >= 0 && Idx < {tables.slot_limit});
{_lookup("OpName", rows, "Idx")}"""


def _lookup(kind: str, rows: list[list[str]], subscript: str) -> str:
    lines = [f"    {{{elements(row)}}},\n" for row in rows]
    return f"""\
  static constexpr {kind} OperandMap[][{len(rows[0])}] = {{
{"".join(lines)}  }};
  unsigned InstrIdx = getInstructionIndexForOpLookup(Opcode);
  return OperandMap[InstrIdx][(unsigned){subscript}];
}}
"""
