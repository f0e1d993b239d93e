"""The base of all values, and the table that keeps one object for each distinct value.

The table is global, so a process works on one input at a time. `evaluation.py` clears it.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from tgbuild.records.budget import OBJECT_STEPS, LimitError, spend
from tgbuild.records.types import Type
from tgbuild.syntax.limits import LIST_LENGTH, VALUE_BYTES, VALUE_DEPTH

# A value's mask is the union of its parts' masks. The low bits are a Bloom filter of the names
# of its free variables, which lets a substitution skip what it cannot change.
VARIABLE_BITS: Final = 57
VARIABLES: Final = (1 << 57) - 1
LATE: Final = 1 << 57  # It looks a record up by name, which the last pass tries again.
RESTLESS: Final = 1 << 58  # Any pass changes it, whatever that pass substitutes.
OPEN: Final = 1 << 59  # It holds an expression.

_HASH: Final = (1 << 28) - 1
_HUGE: Final = 1 << 40


def check_length(length: int) -> None:
    if length > LIST_LENGTH:
        raise LimitError(f"a list or dag is longer than the limit of {LIST_LENGTH} items")


def check_size(size: int) -> None:
    if size > VALUE_BYTES:
        raise LimitError(f"a value, written out, is larger than the limit of {VALUE_BYTES} bytes")


@mypyc_attr(acyclic=True)
class Value:
    def __init__(self, type: Type) -> None:
        self.type = type  # Ask `type_of` instead: a stored record's is known only once loaded.
        self.mask = 0
        self.height = 0
        # About the length of its text. Parts are shared, so that can be far above its memory.
        self.size = 1
        spend(OBJECT_STEPS)
        self.serial = TABLE.next_serial()
        # A note that is valid for the pass, statement or encoder whose stamp this is.
        self.stamp = -1
        self.memo: Value | None = None
        self.index = 0

    def text(self) -> str:
        """The value as TableGen prints it."""
        raise NotImplementedError

    def is_wrapped_in_bits(self) -> bool:
        """Whether a bit taken from it reads `x{0}` even if it is one bit itself."""
        return False


@mypyc_attr(acyclic=True)
class Compound(Value):
    """A value that is made of others. With equal parts, `type` and `detail` tell two apart."""

    def __init__(self, type: Type, parts: list[Value], detail: object, size: int) -> None:
        """`size` is that of its text without the parts and their separators."""
        super().__init__(type)
        self.parts = parts
        self.detail = detail
        self.hash = 0
        self.fingerprint = -1
        self.next: Compound | None = None
        mask = height = 0
        for part in parts:
            mask |= part.mask
            size += part.size + 2
            if part.height > height:
                height = part.height
        if height >= VALUE_DEPTH:
            raise LimitError(f"a value nests deeper than the limit of {VALUE_DEPTH}")
        check_length(len(parts))
        spend(len(parts))
        # Expressions in real classes are larger than this, so only steps limit those.
        if not mask & OPEN:
            check_size(size)
        self.size = min(size, _HUGE)
        self.mask = mask
        self.height = height + 1

    def text(self) -> str:
        spend(8 * len(self.parts) + (self.size >> 3))
        return self.compose([part.text() for part in self.parts])

    def compose(self, texts: list[str]) -> str:
        """Its text, from those of its parts."""
        raise NotImplementedError


@final
class Table:
    """Chained hashing on the parts' serial numbers, which spares a key object for each value."""

    def __init__(self) -> None:
        self._buckets: list[Compound | None] = [None] * 4096
        self._count = 0
        self._serial = 0
        self._stamp = 0
        self.hash = 0  # Of the latest `find`, for the `add` that follows it.

    def clear(self) -> None:
        for first in self._buckets:
            value = first
            while value is not None:
                value.memo = None  # It may be the value itself, and the cycle collector is off.
                value = value.next
        self._buckets = [None] * 4096
        self._count = 0

    def next_serial(self) -> int:
        self._serial += 1
        return self._serial

    def next_stamp(self) -> int:
        self._stamp += 1
        return self._stamp

    def find(self, type: Type, parts: list[Value], detail: object, seed: int) -> Compound | None:
        spend(len(parts) + 2)
        code = seed & _HASH
        for part in parts:
            code = (code * 1000003 + part.serial) & _HASH
            code ^= code >> 13
        self.hash = code
        found = self._buckets[code & (len(self._buckets) - 1)]
        while found is not None:
            is_alike = found.hash == code and found.type is type and found.detail is detail
            if is_alike and same_values(found.parts, parts):
                return found
            found = found.next
        return None

    def add(self, value: Compound) -> None:
        value.hash = self.hash
        self._count += 1
        if self._count > len(self._buckets):
            self._grow()
        self._link(value)

    def _link(self, value: Compound) -> None:
        slot = value.hash & (len(self._buckets) - 1)
        value.next = self._buckets[slot]
        self._buckets[slot] = value

    def _grow(self) -> None:
        old = self._buckets
        self._buckets = [None] * (4 * len(old))
        for first in old:
            value = first
            while value is not None:
                following = value.next
                self._link(value)
                value = following


def same_values(first: list[Value], second: list[Value]) -> bool:
    if len(first) != len(second):
        return False
    for index in range(len(first)):
        if first[index] is not second[index]:
            return False
    return True


TABLE: Final = Table()
