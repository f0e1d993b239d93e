"""The order that libstdc++'s `std::sort` gives, for outputs that show how it breaks ties.

It is an introsort: quicksort on a median of three, heapsort where that nests too deeply, and a
last pass of insertion sort, which is stable.
"""

from collections.abc import Sequence
from typing import Any, Final, final

_SHORT_RUN: Final = 16


def ranks_of(keys: Sequence[Any]) -> list[int]:
    """Small integers that compare as the keys do."""
    ranks = {key: rank for rank, key in enumerate(sorted(set(keys)))}
    return [ranks[key] for key in keys]


def unstably_sorted(keys: Sequence[Any]) -> list[int]:
    """The positions of the keys, in sorted order."""
    order = list(range(len(keys)))
    if len(keys) > _SHORT_RUN and len(set(keys)) < len(keys):
        _Shuffle(ranks_of(keys), order).divide(0, len(keys), 2 * (len(keys).bit_length() - 1))
    return sorted(order, key=keys.__getitem__)


@final
class _Shuffle:
    """The passes that can reorder equal keys."""

    def __init__(self, ranks: list[int], order: list[int]) -> None:
        self._ranks = ranks
        self._order = order

    def divide(self, start: int, end: int, depth: int) -> None:
        if end - start <= _SHORT_RUN:
            return
        if depth == 0:
            self._heap_sort(start, end - start)
            return
        self._swap(start, self._median(start + 1, (start + end) // 2, end - 1))
        cut = self._partition(start, end)
        self.divide(start, cut, depth - 1)
        self.divide(cut, end, depth - 1)

    def _rank(self, at: int) -> int:
        return self._ranks[self._order[at]]

    def _swap(self, first: int, second: int) -> None:
        order = self._order
        order[first], order[second] = order[second], order[first]

    def _median(self, first: int, middle: int, last: int) -> int:
        a, b, c = self._rank(first), self._rank(middle), self._rank(last)
        if a < b:
            return middle if b < c else last if a < c else first
        return first if a < c else last if b < c else middle

    def _partition(self, start: int, end: int) -> int:
        pivot = self._rank(start)
        low, high = start + 1, end - 1
        while True:
            while self._rank(low) < pivot:
                low += 1
            while pivot < self._rank(high):
                high -= 1
            if low >= high:
                return low
            self._swap(low, high)
            low, high = low + 1, high - 1

    def _heap_sort(self, start: int, size: int) -> None:
        for top in range(size // 2 - 1, -1, -1):
            self._sift(start, top, size)
        for rest in range(size - 1, 0, -1):
            self._swap(start, start + rest)
            self._sift(start, 0, rest)

    def _sift(self, start: int, top: int, size: int) -> None:
        """Take the top entry all the way down along the greater children, then back up."""
        at = top
        while 2 * at + 1 < size:
            child = min(2 * at + 2, size - 1)
            if self._rank(start + child) < self._rank(start + 2 * at + 1):
                child -= 1
            self._swap(start + at, start + child)
            at = child
        while at > top and self._rank(start + (at - 1) // 2) < self._rank(start + at):
            self._swap(start + at, start + (at - 1) // 2)
            at = (at - 1) // 2
