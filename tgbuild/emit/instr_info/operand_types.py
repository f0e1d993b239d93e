"""The type of every operand of every instruction, and the sizes of memory operands."""

from typing import Final

from tgbuild.emit.c_syntax import smallest_unsigned
from tgbuild.emit.instr_info.columns import column, finished, instruction_names
from tgbuild.emit.instr_info.sections import section
from tgbuild.engine.queries import query, shared
from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.instructions.operands import operands, slot_records
from tgbuild.model.integers import signed
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_ONLY_NAMESPACE: Final = "X86"  # llvm-tblgen writes these tables for no other.
_TYPE_CLASSES: Final = ["Operand", "RegisterOperand", "RegisterClass"]


@query
def operand_type_tables(db: Database, by_slot: bool) -> bytes:
    """With `by_slot`, a complex operand is listed as its parts instead of as a whole."""
    if instruction_namespace(db) != _ONLY_NAMESPACE:
        return b""
    namespace = f"llvm::{_ONLY_NAMESPACE}"
    types = [record for name in _TYPE_CLASSES for record in db.derived(name)]
    rows = column(db, _slot_types) if by_slot else column(db, _operand_types)
    lookup = _type_lookup(instruction_names(db), rows, len(types))
    sections = [
        section(db, "GET_INSTRINFO_OPERAND_TYPES_ENUM", f"{namespace}::OpTypes", _enum(types)),
        section(db, "GET_INSTRINFO_OPERAND_TYPE", namespace, lookup),
        section(db, "GET_INSTRINFO_MEM_OPERAND_SIZE", namespace, _size_lookup(db)),
    ]
    return finished(db, "".join(sections))


@query
def _slot_types(db: Database, chunk: Chunk) -> list[str]:
    return [_row(db, operands(db, instruction), True) for instruction in chunk.load()]


@query
def _operand_types(db: Database, chunk: Chunk) -> list[str]:
    return [_row(db, operands(db, instruction), False) for instruction in chunk.load()]


@shared
def _row(db: Database, listed: OperandList, by_slot: bool) -> str:
    records: list[Record] = []
    for operand in listed.operands:
        records += slot_records(operand) if by_slot else [operand.record]
    return "".join([f"{record.key}, " if _has_enumerator(record) else "-1, " for record in records])


def _has_enumerator(record: Record) -> bool:
    return not record.is_anonymous and any(record.isa(name) for name in _TYPE_CLASSES)


def _enum(types: list[Record]) -> str:
    """An anonymous type has no enumerator, but it uses up a number."""
    lines = [f"  {each.key} = {at},\n" for at, each in enumerate(types) if not each.is_anonymous]
    return f"enum OperandType {{\n{''.join(lines)}  OPERAND_TYPE_LIST_END\n}};\n"


def _type_lookup(names: list[str], rows: list[str], type_count: int) -> str:
    offsets: list[str] = []
    lines: list[str] = []
    total = 0
    heading = ""  # Instructions without operands are named above the next one that has some.
    for number, name in enumerate(names):
        offsets.append(f"    {total}, // {name}\n")
        heading += f"    /* {name} */\n"
        if rows[number]:
            lines.append(f"{heading}    {rows[number]}\n")
            heading = ""
            total += rows[number].count(", ")
    return f"""\
LLVM_READONLY
static int getOperandType(uint16_t Opcode, uint16_t OpIdx) {{
  static constexpr {smallest_unsigned(total)} Offsets[] = {{
{"".join(offsets)}  }};

  using namespace OpTypes;
  static constexpr {"int8_t" if type_count < 128 else "int16_t"} OpcodeOperandTypes[] = {{
{"".join(lines)}  }};
  return OpcodeOperandTypes[Offsets[Opcode] + OpIdx];
}}
"""


def _size_lookup(db: Database) -> str:
    labels: dict[int, str] = {}
    for operand in db.derived("Operand"):
        size = signed(operand.integer("Size"), 32) if operand.isa("X86MemOperand") else 0
        if size:
            labels[size] = labels.get(size, "") + f"  case OpTypes::{operand.key}:\n"
    cases = [f"{labels[size]}    return {size};\n\n" for size in sorted(labels)]
    return f"""\
LLVM_READONLY
static int getMemOperandSize(int OpType) {{
  switch (OpType) {{
  default: return 0;
{"".join(cases)}  }}
}}
"""
