"""The cells of a table: their type, their spelling and their order.

Values are interned and repeat a lot, so each distinct value of a column is looked at once.
"""

from typing import Final, final

from tgbuild.emit.letter_case import upper_case
from tgbuild.emit.searchable_tables.descriptions import Field, Table
from tgbuild.emit.searchable_tables.enums import Enumerator, enum_entries, signed_number
from tgbuild.emit.unstable_sort import ranks_of
from tgbuild.model.integers import known_bits
from tgbuild.model.intrinsics import intrinsic
from tgbuild.records.database import Database
from tgbuild.records.evaluate.conversions import is_complete
from tgbuild.records.reporting import fatal, fatal_at_field
from tgbuild.records.types import (
    BITS_KIND,
    INT,
    NO_TYPE,
    STRING,
    Type,
    class_named,
    common_type,
    derives_from,
    record_of,
)
from tgbuild.records.values import Bit, Bits, Record, Str, Value, type_of

_UNSEEN: Final = -1


@final
class Column:
    """One field of every row. Rows are numbered in the order in which they were added."""

    def __init__(self, db: Database, table: Table, field: Field) -> None:
        self._db = db
        self._table = table
        self.name: str = field.name
        self._is_code: bool = field.is_code
        self.is_enum: bool = field.enum is not None
        self._entries: dict[str, Enumerator] = {}
        self.type: Type = NO_TYPE
        if field.enum is not None:
            self._entries = enum_entries(db, field.enum)
            self.type = record_of([class_named(field.enum.entry_class)])
        self.is_intrinsic = False
        self.is_instruction = False
        self._absorbed: set[Type] = set()  # Types that are known to leave `type` as it is.
        self._distinct: list[Value] = []
        self._codes: dict[Value, int] = {}
        self._cells: list[int] = []  # By row: a position in `_distinct`.

    def add(self, row: Record) -> None:
        value = row.value(self.name)
        code = self._codes.get(value, _UNSEEN)
        if code == _UNSEEN:
            if not is_complete(value):
                where = f"Record '{row.key}' for table '{self._table.name}'"
                raise fatal(row, f"{where} is missing field '{self.name}'")
            if isinstance(value, Record):
                value.direct_superclasses()  # Its type depends on these, so track the read.
            code = self._codes[value] = len(self._distinct)
            self._distinct.append(value)
        self._cells.append(code)
        given = type_of(value)
        if given is not self.type and given not in self._absorbed:
            self._widen(row, given)

    def _widen(self, row: Record, given: Type) -> None:
        wider = given if self.type is NO_TYPE else common_type(self.type, given)
        if wider is None:
            where = f"Field '{self.name}' of table '{self._table.name}' entry"
            message = f"{where} has incompatible type: {given.text} vs. {self.type.text}"
            raise fatal_at_field(row, self.name, message)
        if wider is self.type:
            self._absorbed.add(given)
            return
        self.type = wider
        self._absorbed.clear()
        self.is_intrinsic = derives_from(wider, class_named("Intrinsic"))
        is_instruction = derives_from(wider, class_named("Instruction"))
        self.is_instruction = is_instruction and not self.is_intrinsic

    def is_string(self) -> bool:
        return self.type is STRING

    def is_bits(self) -> bool:
        return self.type.kind == BITS_KIND

    def names_defs(self) -> bool:
        """Whether the cells are enumerators."""
        return self.is_enum or self.is_intrinsic or self.is_instruction

    def is_ordered(self) -> bool:
        """Whether two cells can be compared."""
        return self.type is INT or self.is_bits() or self.names_defs() or self._is_plain()

    def _is_plain(self) -> bool:
        return all(isinstance(value, (Str, Bit, Bits)) for value in self._distinct)

    def type_complaint(self) -> str:
        return f"invalid field type for field '{self.name}'; expected: bit, bits, string, or code"

    def value(self, row: int) -> Value:
        return self._distinct[self._cells[row]]

    def number(self, row: int) -> int:
        """The value of a cell that holds bits or an entry of an enum."""
        return self._number(self.value(row))

    def texts(self) -> list[str]:
        """The cells as C++, by row."""
        texts = [self.spell(value) for value in self._distinct]
        return [texts[code] for code in self._cells]

    def ranks(self) -> list[int]:
        """For each row, a number that compares as its cell does."""
        if self.type is INT or self.is_bits() or self._sorts_by_entry():
            ranks = ranks_of([self._number(value) for value in self._distinct])
        else:
            ranks = ranks_of([self._sort_text(value) for value in self._distinct])
        return [ranks[code] for code in self._cells]

    def spell(self, value: Value) -> str:
        if isinstance(value, Str):
            text = self._db.spell(value.value)
            return text if self._is_code or value.is_code else f'"{text}"'
        if isinstance(value, Bits):
            return f"0x{known_bits(value):X}"
        if isinstance(value, Bit):
            return "true" if value.value else "false"
        if not isinstance(value, Record) or not self.names_defs():
            raise fatal(self._table.record, self.type_complaint())
        if self.is_intrinsic:
            return f"Intrinsic::{intrinsic(self._db, value).enum_name}"
        return value.name if self.is_instruction else self._entry(value).name

    def _sorts_by_entry(self) -> bool:
        return self.is_enum and not self.is_intrinsic and not self.is_instruction

    def _sort_text(self, value: Value) -> str:
        """Intrinsics and instructions sort in enum order, but generic opcodes go by name."""
        if isinstance(value, Record) and self.is_intrinsic:
            return f"{value.string('TargetPrefix')}\0{intrinsic(self._db, value).name}"
        if isinstance(value, Record) and self.is_instruction:
            return ("0" if value.bit("isPseudo") else "1") + value.name
        return upper_case(self.spell(value)) if self.is_string() else self.spell(value)

    def _number(self, value: Value) -> int:
        number = signed_number(value)
        return self._entry(value).value if number is None else number

    def _entry(self, value: Value) -> Enumerator:
        key = value.text()
        if key not in self._entries:
            raise fatal(self._table.record, f"Entry for field '{self.name}' is null")
        return self._entries[key]


def read_columns(db: Database, table: Table, rows: list[Record]) -> list[Column]:
    columns = [Column(db, table, field) for field in table.fields]
    for row in rows:
        for column in columns:
            column.add(row)
    return columns
