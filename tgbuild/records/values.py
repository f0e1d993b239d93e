"""Finished values, and the read-only record API. Equal values are one object."""

from typing import Final, final

from tgbuild.records.anonymous import NumbersNeededError, spells_number
from tgbuild.records.budget import spend, spend_on_text
from tgbuild.records.interning import (
    RESTLESS,
    Compound,
    add_compound,
    check_size,
    find_compound,
    next_serial,
)
from tgbuild.records.interning import Value as Value
from tgbuild.records.shapes import Field, Layout, Lineage, empty_layout, empty_lineage
from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import ALL_VALUES, LAYOUT, LINEAGE
from tgbuild.records.types import ANY_RECORD, BIT, DAG, INT, NO_TYPE, STRING, Type, bits_of, list_of
from tgbuild.releases.capabilities.language import Language
from tgbuild.syntax.diagnostics import ERROR, Diagnostic, Location, TableGenError
from tgbuild.syntax.short_hashes import short_hash


@final
class Unset(Value):
    def text(self) -> str:
        return "?"


@final
class Bit(Value):
    def __init__(self, value: int) -> None:
        super().__init__(BIT)
        self.value = value

    def text(self) -> str:
        return str(self.value)


@final
class Int(Value):
    def __init__(self, value: int) -> None:
        super().__init__(INT)
        self.size = 3 if -100 < value < 1000 else 8 if -10_000_000 < value < 100_000_000 else 20
        self.value = value

    def text(self) -> str:
        return str(self.value)


@final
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
class Bits(Compound):
    def __init__(self, bits: list[Value]) -> None:
        super().__init__(bits_of(len(bits)), bits, None, 2)
        self.bits = bits  # Least significant first.

    def compose(self, texts: list[str]) -> str:
        texts.reverse()
        return "{ " + ", ".join(texts) + " }"


@final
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
        self.serial = next_serial()


@final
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


class RecordStorage:
    """Where stored defs keep their values. `Chunk` implements it."""

    def value(self, row: int, slot: int) -> Value:
        raise NotImplementedError

    def locations(self, row: int) -> list[Location]:
        raise NotImplementedError


class RecordSource:
    """Finds stored records, and knows the anonymous numbers."""

    def load(self, record: "Record") -> None:
        raise NotImplementedError

    def spell(self, text: str) -> str:
        raise NotImplementedError


@final
class Record(Value):
    """A def. Every public method notes what it read, for the query that is running.

    Members whose names start with an underscore note nothing. They are for `tgbuild.records`,
    which makes and stores the defs, and never for an emitter.
    """

    def __init__(self, key: str) -> None:
        super().__init__(NO_TYPE)
        self.key = key  # Its name, with a placeholder for any anonymous number.
        self.size = len(key)
        self.key_hash = short_hash(key)
        self._position = -1  # Of the statement that defines it, once evaluation has seen that.
        self._fields_stamp = -1  # Of the last statement or trace that has listed it as read.
        # The rest is there once `type` is.
        self._layout = empty_layout()
        self._lineage = empty_lineage()
        self._unnamed = False
        self._values: list[Value] | None = None
        self._places: list[Location] | None = None
        self._storage: RecordStorage | None = None
        self._row = 0
        self._reader: set[str] | None = None  # The `fields` of the last `Reads` that lists it.

    def _attach(self, layout: Layout, lineage: Lineage, unnamed: bool) -> None:
        self._layout = layout
        self._lineage = lineage
        self.type = lineage.type if ACTIVE.state.is_evaluating else ANY_RECORD
        self._unnamed = unnamed

    def _loaded(self) -> "Record":
        if self.type is NO_TYPE:
            _record_source().load(self)
        return self

    def _at(self, slot: int) -> Value:
        """A field of a loaded record."""
        values = self._values
        if values is not None:
            return values[slot]
        assert self._storage is not None
        return self._storage.value(self._row, slot)

    def _all_values(self) -> list[Value]:
        values = self._loaded()._values
        return [self._at(slot) for slot in range(self._layout.size)] if values is None else values

    def _locations(self) -> list[Location]:
        """Where it is written, then each `defm` that led to it."""
        places = self._loaded()._places
        if places is not None:
            return places
        assert self._storage is not None
        return self._storage.locations(self._row)

    def text(self) -> str:
        return self.key

    @property
    def name(self) -> str:
        """The real name. A query that reads an anonymous record's depends on its number."""
        return self.key if self.key.isascii() else _record_source().spell(self.key)

    @property
    def is_anonymous(self) -> bool:
        self._note(LINEAGE)
        return self._unnamed

    def isa(self, name: str) -> bool:
        self._note(LINEAGE)
        return self._lineage.includes(name)

    def superclasses(self) -> list[str]:
        self._note(LINEAGE)
        return self._lineage.superclass_names()

    def direct_superclasses(self) -> list[str]:
        self._note(LINEAGE)
        return [parent.name for parent in self._lineage.parents]

    def field_names(self) -> list[str]:
        return [field.name for field in self.fields()]

    def fields(self) -> list[Field]:
        """The declarations of its fields, in order."""
        self._note(LAYOUT)
        return self._layout.own_fields()

    def field_values(self) -> list[Value]:
        """The value of each of `fields`. The list is shared: do not change it."""
        self._note(LAYOUT)
        self._note(ALL_VALUES)
        return self._all_values()

    def field_index(self, name: str) -> int:
        """Where a field stands among the declarations, or -1."""
        self._note(LAYOUT)
        return self._layout.slot(name)

    def has(self, field: str) -> bool:
        self._note(field)
        return self._layout.slot(field) >= 0

    def value(self, field: str) -> Value:
        self._note(field)
        slot = self._layout.slot(field)
        if slot < 0:
            raise self._missing(field)
        return self._at(slot)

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
        if ACTIVE.state.release.has(Language.REPORTS_UNSET_STRINGS):
            raise self._wrong(field, "exists but does not have a string value")
        raise self._missing(field) if value is UNSET else self._no_string(field)

    def optional_string(self, field: str) -> str | None:
        """None if the field is unset or missing."""
        if not self.has(field) or self.is_unset(field):
            return None
        value = self.value(field)
        if isinstance(value, Str):
            return value.value
        raise self._no_string(field)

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

    def _note(self, field: str) -> None:
        """This also loads it."""
        reads = ACTIVE.state.reads
        if self._reader is not reads.fields:
            reads.records.append(self._loaded())
            self._reader = reads.fields
        reads.fields.add(self._lineage.kind().tag(field))

    def _missing(self, field: str) -> TableGenError:
        return self._error(f"Record `{self.key}' does not have a field named `{field}'!\n")

    def _no_string(self, field: str) -> TableGenError:
        problem = "exists but does not have a string initializer!"
        return self._error(f"Record `{self.key}', ` field `{field}' {problem}")

    def _wrong_item(self, field: str, kind: str, item: Value) -> TableGenError:
        return self._wrong(field, f"exists but does not have a list of {kind} value: {item.text()}")

    def _wrong(self, field: str, problem: str) -> TableGenError:
        return self._error(f"Record `{self.key}', field `{field}' {problem}")

    def _error(self, message: str) -> TableGenError:
        return TableGenError(Diagnostic(ERROR, message, None, self.key))


UNSET: Final[Value] = Unset(NO_TYPE)
ZERO_BIT: Final = Bit(0)
ONE_BIT: Final = Bit(1)
_SMALL_INTS: Final = [Int(value) for value in range(1024)]
_WIDE: Final = 1 << 60


def type_of(value: Value) -> Type:
    """A def's type is its list of parents, so this notes the read."""
    type = value.type
    if (type is NO_TYPE or type is ANY_RECORD) and isinstance(value, Record):
        if not ACTIVE.state.is_evaluating:
            value._note(LINEAGE)
        return value._loaded()._lineage.type
    return type


def end_evaluation(record_source: RecordSource) -> None:
    """Hand the records over to queries, which must not learn a def's type without `type_of`."""
    state = ACTIVE.state
    state.record_source, state.is_evaluating = record_source, False
    for record in state.records.values():
        if record.type is not NO_TYPE:
            record.type = ANY_RECORD


def _record_source() -> RecordSource:
    record_source = ACTIVE.state.record_source
    assert record_source is not None
    return record_source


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
    found = ACTIVE.state.ints.get(value)
    if found is None:
        found = ACTIVE.state.ints[value] = Int(value)
    return found


def make_str(value: str, is_code: bool = False) -> Str:
    spend_on_text(len(value))
    table = ACTIVE.state.codes if is_code else ACTIVE.state.strings
    found = table.get(value)
    if found is None:
        check_size(len(value))
        spend_on_text(len(value))
        if ACTIVE.state.uses_placeholders and spells_number(value):
            raise NumbersNeededError
        found = table[value] = Str(value, is_code)
    return found


def make_bits(bits: list[Value]) -> Bits:
    found = find_compound(bits_of(len(bits)), bits, None, 1)
    if isinstance(found, Bits):
        return found
    made = Bits(bits)
    if made.height > 1 and any(bit.is_wrapped_in_bits() for bit in bits):
        made.mask |= RESTLESS
    add_compound(made)
    return made


def make_list(items: list[Value], element: Type) -> ListValue:
    type = list_of(element)
    found = find_compound(type, items, None, 2 if items else len(type.text))
    if isinstance(found, ListValue):
        return found
    made = ListValue(items, type)
    add_compound(made)
    return made


def make_labels(head: str | None, names: list[str | None]) -> Labels:
    spend(3 * len(names))
    key = (head, *names)
    found = ACTIVE.state.labels.get(key)
    if found is None:
        found = ACTIVE.state.labels[key] = Labels(head, names)
    return found


def make_dag(parts: list[Value], labels: Labels) -> Dag:
    """`parts` are the arguments, then the operator."""
    found = find_compound(DAG, parts, labels, labels.serial)
    if isinstance(found, Dag):
        return found
    made = Dag(parts, labels)
    add_compound(made)
    return made


def record_named(key: str) -> Record:
    """The one object for a name, whether or not such a def exists yet."""
    found = ACTIVE.state.records.get(key)
    if found is None:
        found = ACTIVE.state.records[key] = Record(key)
    return found
