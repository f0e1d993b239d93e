"""Demands that fields have values, without depending on what the values are.

llvm-tblgen fetches many fields that a backend then ignores, and stops if one has no value.
Reading them in the usual way would make every edit to one run that backend again.
"""

from collections.abc import Callable, Sequence
from typing import Final

from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import LAYOUT, VALUELESS
from tgbuild.records.values import Bit, Bits, Dag, Int, ListValue, Record, Str, Value
from tgbuild.syntax.diagnostics import TableGenError

_READERS: Final[dict[str, Callable[[Record, str], object]]] = {
    "bit": Record.bit,
    "int": Record.integer,
    "string": Record.string,
    "def": Record.record,
    "list": Record.items,
    "list<int>": Record.integers,
    "list<def>": Record.records,
}


def lacks_value(value: Value) -> bool:
    """Whether it is unset or unresolved, or a list with such an item."""
    if isinstance(value, ListValue):
        return any(lacks_value(item) for item in value.items)
    return not isinstance(value, Bit | Int | Str | Record | Dag | Bits)


def require_fields_of(record: Record, class_name: str) -> None:
    """`require` all that the input's release demands of a class."""
    for required in ACTIVE.state.release.required_fields[class_name]:
        require(record, _READERS[required.type], required.names)


def require(record: Record, read: Callable[[Record, str], object], fields: Sequence[str]) -> None:
    """Raise what `read`, such as `Record.bit`, would raise for any of the fields."""
    record._note(VALUELESS)
    state = ACTIVE.state
    caller, state.reads = state.reads, state.ignored_reads
    record._reader = state.reads.fields  # So the ignored reads keep no list of defs.
    try:
        for field in fields:
            read(record, field)
    except TableGenError:
        caller.fields.add(record._lineage.kind().tag(LAYOUT))  # A missing field may come later.
        raise
    finally:
        state.reads = caller
        record._reader = caller.fields
