"""Which slot each name stands for, in the instructions with `UseNamedOperandTable`."""

from typing import Final, final

from tgbuild.emit.instr_info.columns import SEPARATOR, column, parts_of
from tgbuild.engine.queries import query, shared
from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.instructions.operands import operands
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.records.database import Database

NO_NAME: Final = "NUM_OPERAND_NAMES"


@final
class OperandNames:
    """Names and rows are numbered by first use. Row 0 is empty, and all generic opcodes have it."""

    def __init__(self, signatures: list[str], generic_count: int) -> None:
        self.names: dict[str, int] = {}
        self.rows: list[dict[str, int]] = [{}]  # The slot of each name.
        self.row_numbers = [0] * generic_count
        self.slot_limit = 1
        # Those that set the flag.
        self.opcodes = [at for at in range(generic_count, len(signatures)) if signatures[at]]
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

    def slots(self, row: int, columns: dict[str, int]) -> list[str]:
        """A row as C++, with each name's slot at its position in `columns`."""
        slots = ["-1"] * len(columns)
        for name, slot in self.rows[row].items():
            slots[columns[name]] = str(slot)
        return slots

    def slot_type(self) -> str:
        return "int8_t" if self.slot_limit <= 128 else "int16_t"


def operand_names(db: Database) -> OperandNames | None:
    """None if no instruction sets the flag."""
    signatures = column(db, _signatures)
    return OperandNames(signatures, len(db.release.generic_opcodes)) if any(signatures) else None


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
