"""Finished values, and the read-only record API. Equal values are one object."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from tgbuild.records.anonymous import NumbersNeededError, spells_number
from tgbuild.records.budget import spend, spend_on_text
from tgbuild.records.interning import RESTLESS, TABLE, Compound, check_size
from tgbuild.records.interning import Value as Value
from tgbuild.records.shapes import NO_FIELDS, NO_PARENTS, Layout, Lineage
from tgbuild.records.tracking import FIRST_FIELD_CELL, LAYOUT_CELL, LINEAGE_CELL, TRACKER
from tgbuild.records.types import BIT, DAG, INT, NO_TYPE, STRING, Type, bits_of, list_of
from tgbuild.store.hashing import short_hash
from tgbuild.syntax.diagnostics import ERROR, Diagnostic, Location, TableGenError


@final
@mypyc_attr(acyclic=True)
class Unset(Value):
    def text(self) -> str:
        return "?"


@final
@mypyc_attr(acyclic=True)
class Bit(Value):
    def __init__(self, value: int) -> None:
        super().__init__(BIT)
        self.value = value

    def text(self) -> str:
        return str(self.value)


@final
@mypyc_attr(acyclic=True)
class Int(Value):
    def __init__(self, value: int) -> None:
        super().__init__(INT)
        self.size = 3 if -100 < value < 1000 else 8 if -10_000_000 < value < 100_000_000 else 20
        self.value = value

    def text(self) -> str:
        return str(self.value)


@final
@mypyc_attr(acyclic=True)
class Str(Value):
    def __init__(self, value: str, is_code: bool) -> None:
        super().__init__(STRING)
        self.size = len(value)
        self.value = value
        self.is_code = is_code
        self.flag = 0  # Its bit in masks, once it names a variable.

    def text(self) -> str:
        return f"[{{{self.value}}}]" if self.is_code else f'"{self.value}"'


@final
@mypyc_attr(acyclic=True)
class Bits(Compound):
    def __init__(self, bits: list[Value]) -> None:
        super().__init__(bits_of(len(bits)), bits, None, 2)
        self.bits = bits  # Least significant first.

    def compose(self, texts: list[str]) -> str:
        texts.reverse()
        return "{ " + ", ".join(texts) + " }"


@final
@mypyc_attr(acyclic=True)
class ListValue(Compound):
    def __init__(self, items: list[Value], type: Type) -> None:
        super().__init__(type, items, None, 2)
        self.items = items

    def compose(self, texts: list[str]) -> str:
        return "[" + ", ".join(texts) + "]"


@final
class Labels:
    """The names that go with a dag's or an instance's arguments."""

    def __init__(self, head: str | None, names: list[str | None]) -> None:
        self.head = head
        self.names = names
        self.size = 2 + len(head or "") + sum([len(name) + 2 for name in names if name])
        check_size(self.size)
        spend_on_text(self.size)
        self.code = ascii([head, names])
        self.serial = TABLE.next_serial()


@final
@mypyc_attr(acyclic=True)
class Dag(Compound):
    def __init__(self, parts: list[Value], labels: Labels) -> None:
        super().__init__(DAG, parts, labels, labels.size)  # The arguments, then the operator.
        self.labels = labels
        self._args: list[Value] | None = None

    @property
    def operator(self) -> Value:
        return self.parts[-1]

    @property
    def args(self) -> list[Value]:
        args = self._args
        if args is None:
            args = self._args = self.parts[:-1]
        return args

    @property
    def name(self) -> str | None:
        return self.labels.head

    @property
    def names(self) -> list[str | None]:
        return self.labels.names

    def compose(self, texts: list[str]) -> str:
        names = self.names
        args = [_labelled(texts[index], names[index]) for index in range(len(names))]
        head = _labelled(texts[-1], self.name)
        return f"({head} {', '.join(args)})" if args else f"({head})"


def _labelled(text: str, name: str | None) -> str:
    return text if name is None else f"{text}:${name}"


class Shelf:
    """Where stored records keep their values."""

    def cell(self, cell: int) -> Value:
        raise NotImplementedError

    def locations(self, row: int) -> list[Location]:
        raise NotImplementedError


class Library:
    """Finds stored records, and knows the anonymous numbers."""

    def load(self, record: "Record") -> None:
        raise NotImplementedError

    def spell(self, text: str) -> str:
        raise NotImplementedError


@final
class Record(Value):
    """A def. Every public method notes what it read, for the query that is running."""

    def __init__(self, key: str) -> None:
        super().__init__(NO_TYPE)
        self.key = key  # Its name, with a placeholder for any anonymous number.
        self.size = len(key)
        self.symbol = short_hash(key)
        self.position = -1  # Of the statement that defines it, once evaluation has seen that.
        self.fields_stamp = -1
        # The rest is there once `type` is.
        self.layout = NO_FIELDS
        self.lineage = NO_PARENTS
        self.unnamed = False
        self.values: list[Value] | None = None
        self.places: list[Location] | None = None
        self.shelf: Shelf | None = None
        self.row = 0
        self.base = 0  # The number of its first cell.

    def attach(self, layout: Layout, lineage: Lineage, unnamed: bool) -> None:
        self.layout = layout
        self.lineage = lineage
        self.type = lineage.type
        self.unnamed = unnamed

    def loaded(self) -> "Record":
        if self.type is NO_TYPE:
            REGISTRY.library.load(self)
        return self

    def at(self, slot: int) -> Value:
        """A field of a loaded record, without noting the read."""
        values = self.values
        if values is not None:
            return values[slot]
        assert self.shelf is not None
        return self.shelf.cell(self.base + FIRST_FIELD_CELL + slot)

    def all_values(self) -> list[Value]:
        """Every field, without noting the reads."""
        values = self.loaded().values
        return [self.at(slot) for slot in range(self.layout.size)] if values is None else values

    def locations(self) -> list[Location]:
        """Where it is written, then each `defm` that led to it. The read is not noted."""
        places = self.loaded().places
        if places is not None:
            return places
        assert self.shelf is not None
        return self.shelf.locations(self.row)

    def text(self) -> str:
        return self.key

    @property
    def name(self) -> str:
        """The real name. A query that reads an anonymous record's depends on its number."""
        return self.key if self.key.isascii() else REGISTRY.library.spell(self.key)

    @property
    def is_anonymous(self) -> bool:
        self._note(LINEAGE_CELL)
        return self.unnamed

    def isa(self, name: str) -> bool:
        self._note(LINEAGE_CELL)
        return self.lineage.includes(name)

    def superclasses(self) -> list[str]:
        self._note(LINEAGE_CELL)
        return self.lineage.superclass_names()

    def direct_superclasses(self) -> list[str]:
        self._note(LINEAGE_CELL)
        return [parent.name for parent in self.lineage.parents]

    def field_names(self) -> list[str]:
        self._note(LAYOUT_CELL)
        return [field.name for field in self.layout.own_fields()]

    def has(self, field: str) -> bool:
        self._note(LAYOUT_CELL)
        return self.layout.slot(field) >= 0

    def value(self, field: str) -> Value:
        slot = self.loaded().layout.slot(field)
        if slot < 0:
            self._note(LAYOUT_CELL)
            raise self._error(f"Record `{self.key}' does not have a field named `{field}'!\n")
        TRACKER.current.cells.add(self.base + FIRST_FIELD_CELL + slot)
        return self.at(slot)

    def is_unset(self, field: str) -> bool:
        return self.value(field) is UNSET

    def integer(self, field: str) -> int:
        value = self.value(field)
        if isinstance(value, Int):
            return value.value
        raise self._wrong(field, f"exists but does not have an int value: {value.text()}")

    def bit(self, field: str) -> bool:
        value = self.value(field)
        if isinstance(value, Bit):
            return value.value != 0
        raise self._wrong(field, "does not have a bit initializer!")

    def optional_bit(self, field: str) -> bool | None:
        return None if self.is_unset(field) else self.bit(field)

    def string(self, field: str) -> str:
        """A string field. An anonymous name inside it keeps its placeholder."""
        value = self.value(field)
        if isinstance(value, Str):
            return value.value
        raise self._wrong(field, "exists but does not have a string value")

    def optional_string(self, field: str) -> str | None:
        """None if the field is unset or missing."""
        if not self.has(field) or self.is_unset(field):
            return None
        value = self.value(field)
        if isinstance(value, Str):
            return value.value
        problem = "exists but does not have a string initializer!"
        raise self._error(f"Record `{self.key}', ` field `{field}' {problem}")

    def record(self, field: str) -> "Record":
        value = self.value(field)
        if isinstance(value, Record):
            return value
        raise self._wrong(field, "does not have a def initializer!")

    def optional_record(self, field: str) -> "Record | None":
        value = self.value(field)
        if isinstance(value, Record):
            return value
        if value is UNSET:
            return None
        raise self._wrong(field, "does not have either a def initializer or '?'!")

    def dag(self, field: str) -> Dag:
        value = self.value(field)
        if isinstance(value, Dag):
            return value
        raise self._wrong(field, "does not have a dag initializer!")

    def bits(self, field: str) -> Bits:
        value = self.value(field)
        if isinstance(value, Bits):
            return value
        raise self._wrong(field, "exists but does not have a bits value")

    def items(self, field: str) -> list[Value]:
        """A list field's items. The list is shared: do not change it."""
        value = self.value(field)
        if isinstance(value, ListValue):
            return value.items
        raise self._wrong(field, "exists but does not have a list value")

    def records(self, field: str) -> "list[Record]":
        found: list[Record] = []
        for item in self.items(field):
            if not isinstance(item, Record):
                raise self._wrong(field, "list is not entirely DefInit!")
            found.append(item)
        return found

    def integers(self, field: str) -> list[int]:
        found: list[int] = []
        for item in self.items(field):
            if not isinstance(item, Int):
                raise self._wrong_item(field, "ints", item)
            found.append(item.value)
        return found

    def strings(self, field: str) -> list[str]:
        found: list[str] = []
        for item in self.items(field):
            if not isinstance(item, Str):
                raise self._wrong_item(field, "strings", item)
            found.append(item.value)
        return found

    def _note(self, cell: int) -> None:
        TRACKER.current.cells.add(self.loaded().base + cell)

    def _wrong_item(self, field: str, kind: str, item: Value) -> TableGenError:
        return self._wrong(field, f"exists but does not have a list of {kind} value: {item.text()}")

    def _wrong(self, field: str, problem: str) -> TableGenError:
        return self._error(f"Record `{self.key}', field `{field}' {problem}")

    def _error(self, message: str) -> TableGenError:
        return TableGenError(Diagnostic(ERROR, message, None, self.key))


@final
class Registry:
    """The one object of each simple value."""

    def __init__(self) -> None:
        self.library = Library()
        self.uses_placeholders = False
        self.ints: dict[int, Int] = {}
        self.strings: dict[str, Str] = {}
        self.codes: dict[str, Str] = {}
        self.labels: dict[tuple[str | None, ...], Labels] = {}
        self.records: dict[str, Record] = {}

    def clear(self) -> None:
        for record in self.records.values():
            record.values = record.shelf = None  # The cycle collector is off.
        self.library = Library()
        self.uses_placeholders = False
        self.ints, self.strings, self.codes, self.labels, self.records = {}, {}, {}, {}, {}


REGISTRY: Final = Registry()
UNSET: Final[Value] = Unset(NO_TYPE)
ZERO_BIT: Final = Bit(0)
ONE_BIT: Final = Bit(1)
_SMALL_INTS: Final = [Int(value) for value in range(1024)]
_WIDE: Final = 1 << 60


def type_of(value: Value) -> Type:
    if value.type is NO_TYPE and isinstance(value, Record):
        value.loaded()
    return value.type


def make_bit(value: bool) -> Bit:
    return ONE_BIT if value else ZERO_BIT


def make_int(value: int) -> Int:
    """An integer, wrapped to 64 bits."""
    if 0 <= value < 1024:
        return _SMALL_INTS[value]
    if not -_WIDE < value < _WIDE:
        value = (value + (1 << 63)) % (1 << 64) - (1 << 63)
        if 0 <= value < 1024:
            return _SMALL_INTS[value]
    found = REGISTRY.ints.get(value)
    if found is None:
        found = REGISTRY.ints[value] = Int(value)
    return found


def make_str(value: str, is_code: bool = False) -> Str:
    spend_on_text(len(value))
    table = REGISTRY.codes if is_code else REGISTRY.strings
    found = table.get(value)
    if found is None:
        check_size(len(value))
        spend_on_text(len(value))
        if REGISTRY.uses_placeholders and spells_number(value):
            raise NumbersNeededError
        found = table[value] = Str(value, is_code)
    return found


def make_bits(bits: list[Value]) -> Bits:
    found = TABLE.find(bits_of(len(bits)), bits, None, 1)
    if isinstance(found, Bits):
        return found
    made = Bits(bits)
    if made.height > 1 and any(bit.is_wrapped_in_bits() for bit in bits):
        made.mask |= RESTLESS
    TABLE.add(made)
    return made


def make_list(items: list[Value], element: Type) -> ListValue:
    type = list_of(element)
    found = TABLE.find(type, items, None, 2 if items else len(type.text))
    if isinstance(found, ListValue):
        return found
    made = ListValue(items, type)
    TABLE.add(made)
    return made


def make_labels(head: str | None, names: list[str | None]) -> Labels:
    spend(3 * len(names))
    key = (head, *names)
    found = REGISTRY.labels.get(key)
    if found is None:
        found = REGISTRY.labels[key] = Labels(head, names)
    return found


def make_dag(parts: list[Value], labels: Labels) -> Dag:
    """`parts` are the arguments, then the operator."""
    found = TABLE.find(DAG, parts, labels, labels.serial)
    if isinstance(found, Dag):
        return found
    made = Dag(parts, labels)
    TABLE.add(made)
    return made


def record_named(key: str) -> Record:
    """The one object for a name, whether or not such a def exists yet."""
    found = REGISTRY.records.get(key)
    if found is None:
        found = REGISTRY.records[key] = Record(key)
    return found
