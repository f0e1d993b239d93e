"""The stable sort of the C++ library that llvm-tblgen is built with.

Rule priority is not a weak order: a rule can tie with two that do not tie with each other. The
result then depends on which pairs the sort compares, so `list.sort` would give other bytes. The
schedule is: sort each half by inserting into runs of seven and merging runs of doubling length,
then merge the halves, from the back if the first is the longer.
"""

from typing import Final

_RUN: Final = 7


class Ordering:
    """A comparison of the integers being sorted."""

    def precedes(self, first: int, second: int) -> bool:
        """Whether `first` has to come before `second`."""
        raise NotImplementedError


def merge_sort(items: list[int], ordering: Ordering) -> list[int]:
    """The items in order, as a new list."""
    middle = (len(items) + 1) // 2
    halves = _sort_half(items[:middle], ordering) + _sort_half(items[middle:], ordering)
    result = halves.copy()
    if len(items) % 2:
        _merge_backward(halves, middle, result, ordering)
    else:
        _merge(halves, 0, middle, len(items), result, ordering)
    return result


def _sort_half(items: list[int], ordering: Ordering) -> list[int]:
    count = len(items)
    for start in range(0, count, _RUN):
        _insertion_sort(items, start, min(start + _RUN, count), ordering)
    spare = items.copy()
    width = _RUN
    while width < count:
        start = 0
        while start < count:
            stop = min(start + 2 * width, count)
            _merge(items, start, min(start + width, count), stop, spare, ordering)
            start = stop
        items, spare = spare, items
        width *= 2
    return items


def _insertion_sort(items: list[int], start: int, stop: int, ordering: Ordering) -> None:
    for position in range(start + 1, stop):
        item = items[position]
        to_front = ordering.precedes(item, items[start])
        hole = position
        while hole > start and (to_front or ordering.precedes(item, items[hole - 1])):
            items[hole] = items[hole - 1]
            hole -= 1
        items[hole] = item


def _merge(
    source: list[int], start: int, middle: int, stop: int, target: list[int], ordering: Ordering
) -> None:
    left = start
    right = middle
    for position in range(start, stop):
        if left == middle or (right < stop and ordering.precedes(source[right], source[left])):
            target[position] = source[right]
            right += 1
        else:
            target[position] = source[left]
            left += 1


def _merge_backward(source: list[int], middle: int, target: list[int], ordering: Ordering) -> None:
    left = middle - 1
    right = len(source) - 1
    for position in range(len(source) - 1, -1, -1):
        if right < middle or (left >= 0 and ordering.precedes(source[right], source[left])):
            target[position] = source[left]
            left -= 1
        else:
            target[position] = source[right]
            right -= 1
