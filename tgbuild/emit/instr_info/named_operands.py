"""The tables between operand names and slots, for instructions with `UseNamedOperandTable`."""

from typing import Final, final

from tgbuild.emit.c_syntax import elements, smallest_unsigned
from tgbuild.emit.guards import guarded, in_namespace
from tgbuild.emit.instr_info.columns import SEPARATOR, column, finished, parts_of
from tgbuild.engine.queries import query, shared
from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.instructions.operands import operands
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.records.database import Database

_NO_NAME: Final = "NUM_OPERAND_NAMES"


@final
class _Tables:
    """Names and rows are numbered by first use. Row 0 is empty, and all generic opcodes have it."""

    def __init__(self, signatures: list[str], generic_count: int) -> None:
        self.names: dict[str, int] = {}
        self.rows: list[dict[str, int]] = [{}]  # The slot of each name.
        self.row_numbers = [0] * generic_count
        self.slot_limit = 1
        numbers = {"": 0, SEPARATOR: 0}
        for signature in signatures[generic_count:]:
            if signature not in numbers:
                numbers[signature] = len(self.rows)
                self._add_row(parts_of(signature[1:]))
            self.row_numbers.append(numbers[signature])

    def _add_row(self, parts: list[str]) -> None:
        row = {name: int(slot) for name, _, slot in [part.rpartition("=") for part in parts]}
        for name, slot in row.items():
            self.names.setdefault(name, len(self.names))
            self.slot_limit = max(self.slot_limit, slot + 1)
        self.rows.append(row)


@query
def _signatures(db: Database, chunk: Chunk) -> list[str]:
    """Each instruction's `_signature`, or "" if it does not set `UseNamedOperandTable`."""
    return [
        _signature(db, operands(db, instruction)) if instruction.bit("UseNamedOperandTable") else ""
        for instruction in chunk.load()
    ]


@shared
def _signature(db: Database, listed: OperandList) -> str:
    """A separator, followed by `name=slot` for each operand. Equal signatures share a row."""
    pairs = [f"{operand.name}={operand.first_slot}" for operand in listed.operands]
    return SEPARATOR + SEPARATOR.join(pairs)


@query
def named_operand_tables(db: Database) -> bytes:
    signatures = column(db, _signatures)
    if not any(signatures):
        return b""
    tables = _Tables(signatures, len(db.release.generic_opcodes))
    namespace = f"llvm::{instruction_namespace(db)}"
    functions = _row_lookup(tables) + _slot_lookup(tables) + _name_lookup(tables)
    text = guarded("GET_INSTRINFO_OPERAND_ENUM", in_namespace(namespace, _enum(tables)))
    text += guarded("GET_INSTRINFO_NAMED_OPS", in_namespace(namespace, functions))
    return finished(db, text)


def _enum(tables: _Tables) -> str:
    lines = [f"  {name} = {number},\n" for name, number in tables.names.items()]
    return f"""\
enum class OpName : {smallest_unsigned(len(lines))} {{
{"".join(lines)}  {_NO_NAME} = {len(lines)},
}}; // enum class OpName

LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name);
LLVM_READONLY OpName getOperandIdxName(uint16_t Opcode, int16_t Idx);
"""


def _row_lookup(tables: _Tables) -> str:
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


def _slot_lookup(tables: _Tables) -> str:
    start = f"""\
LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name) {{
  assert(Name != OpName::{_NO_NAME});
"""
    if not tables.names:
        return start + "  return -1;\n}\n"
    rows: list[list[str]] = []
    for row in tables.rows:
        slots = ["-1"] * len(tables.names)
        for name, slot in row.items():
            slots[tables.names[name]] = str(slot)
        rows.append(slots)
    return start + _lookup("int8_t" if tables.slot_limit <= 128 else "int16_t", rows, "Name")


def _name_lookup(tables: _Tables) -> str:
    rows: list[list[str]] = []
    for row in tables.rows:
        names = [f"OpName::{_NO_NAME}"] * tables.slot_limit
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
