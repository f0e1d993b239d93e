"""Demands that fields have values, without depending on what the values are.

llvm-tblgen fetches many fields that a backend then ignores, and stops if one is blank. Reading
them in the usual way would make every edit to one run that backend again.
"""

from collections.abc import Callable, Sequence
from typing import Final

from tgbuild.records.tracking import BLANKS_CELL, TRACKER, Reads
from tgbuild.records.values import Bit, Bits, Dag, Int, ListValue, Record, Str, Value

_UNHEARD: Final = Reads()


def is_blank(value: Value) -> bool:
    """Whether it is unset or unresolved, or a list with such an item."""
    if isinstance(value, ListValue):
        return any(is_blank(item) for item in value.items)
    return not isinstance(value, Bit | Int | Str | Record | Dag | Bits)


def require(record: Record, read: Callable[[Record, str], object], fields: Sequence[str]) -> None:
    """Raise what `read`, such as `Record.bit`, would raise for any of the fields."""
    caller = TRACKER.current
    caller.cells.add(record.loaded().base + BLANKS_CELL)
    TRACKER.current = _UNHEARD
    try:
        for field in fields:
            read(record, field)
    finally:
        TRACKER.current = caller
        _UNHEARD.cells.clear()
