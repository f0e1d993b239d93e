"""The hash table that keeps one object for each distinct list, dag, bits or expression."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from tgbuild.records.interning import Compound, Value
    from tgbuild.records.types import Type

_HASH: Final = (1 << 28) - 1


@final
class CompoundTable:
    """Chained hashing on the parts' serial numbers, which spares a key object for each value."""

    def __init__(self) -> None:
        self._buckets: list[Compound | None] = [None] * 4096
        self._count = 0
        self.hash = 0  # Of the latest `find`, for the `add` that follows it.

    def release(self) -> None:
        for first in self._buckets:
            value = first
            while value is not None:
                value.memo = None  # It may be the value itself, and the cycle collector is off.
                value = value.next

    def find(self, type: Type, parts: list[Value], detail: object, seed: int) -> Compound | None:
        code = seed & _HASH
        for part in parts:
            code = (code * 1000003 + part.serial) & _HASH
            code ^= code >> 13
        self.hash = code
        found = self._buckets[code & (len(self._buckets) - 1)]
        while found is not None:
            is_alike = found.hash == code and found.type is type and found.detail is detail
            if is_alike and _are_same(found.parts, parts):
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


def _are_same(first: list[Value], second: list[Value]) -> bool:
    if len(first) != len(second):
        return False
    for index in range(len(first)):
        if first[index] is not second[index]:
            return False
    return True
