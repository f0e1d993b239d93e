"""Adds the register classes that make three operations on classes always have an answer.

- `A_with_I`: the members of A that have a sub-register at index I.
- `A_and_B`: the common members.
- `A_with_I_in_B`: the members of A whose sub-register at I is in B.

A set that can be reached in several ways is named after the first, so the order of the search is
part of the output.
"""

from bisect import bisect_left
from typing import Final, final

from tgbuild.model.masks import flags_of
from tgbuild.model.registers.classes import DeclaredClass, Sizes
from tgbuild.model.registers.families import NO_FAMILY, Families, Projection
from tgbuild.model.registers.sub_registers.graph import SubRegisterGraph
from tgbuild.records.values import Record

_NO_INDEX: Final = -1


@final
class UnsortedClass:
    """A class before the classes are sorted. Other classes are named by their order of creation."""

    def __init__(self, name: str, family: int, members: int, declared: DeclaredClass) -> None:
        self.name = name
        self.family = family
        self.members = members  # A mask over the family.
        self.declared = declared  # The class itself, or the one whose sizes it has.
        self.sizes: Sizes = declared.sizes
        self.record: Record | None = None
        self.is_artificial = False
        self.with_index: dict[int, int] = {}  # [index]: its largest sub-class that has the index.
        self.full_indices: list[int] = []  # Those that all members have, outer ones first.
        self.projects_into: dict[int, list[int]] = {}  # [index]: classes with all it selects.
        # For `A_with_I_in_B`: I, and the name of B.
        self.selector = _NO_INDEX
        self.selected = ""


def outer_first_order(composites: list[dict[int, int]]) -> list[int]:
    """The indices, each before those that it composes into, and otherwise in ascending order."""
    finished: list[int] = []
    seen = [False] * len(composites)
    for index in range(len(composites) - 1, -1, -1):
        _finish(index, composites, seen, finished)
    return finished[::-1]


def _finish(index: int, rows: list[dict[int, int]], seen: list[bool], finished: list[int]) -> None:
    if not seen[index]:
        seen[index] = True
        for inner in sorted(rows[index], reverse=True):
            _finish(rows[index][inner], rows, seen, finished)
        finished.append(index)


def _spill_slot(sizes: Sizes) -> tuple[int, int]:
    return sizes.spill_size, sizes.spill_alignment


@final
class Inference:
    """Runs the search; `classes` then holds all classes."""

    def __init__(
        self, graph: SubRegisterGraph, declared: list[DeclaredClass], artificial: int
    ) -> None:
        self.families = Families(graph, [entry.members for entry in declared])
        self.classes: list[UnsortedClass] = []
        families = range(self.families.count)
        self._index_names = graph.indices.names
        self._composites = graph.composition.composites
        self._index_order = outer_first_order(self._composites)
        self._is_real_index = flags_of(graph.real_indices, len(self._index_names))
        self._real = [~self.families.narrowed(family, artificial) for family in families]
        self._holders = [self.families.holders(family) for family in families]
        self._relatives: list[list[int]] = [[] for _ in families]  # The classes of each.
        self._known: list[dict[Sizes, dict[int, int]]] = [{} for _ in families]
        for entry in declared:
            self._declare(entry)
        self._search()

    def _declare(self, entry: DeclaredClass) -> None:
        family = self.families.family_of(entry.members)
        current = UnsortedClass(
            entry.name, family, self.families.narrowed(family, entry.members), entry
        )
        current.record = entry.record
        current.is_artificial = entry.is_artificial
        if not entry.is_artificial:
            self._peers(current).setdefault(current.members, len(self.classes))
        self._append(current)

    def _search(self) -> None:
        """Work in rounds: the classes of one round are visited in the next."""
        classes = self.classes
        round_end = len(classes)
        number = 0
        while number < len(classes):
            current = classes[number]
            number += 1
            # If an artificial class is the last of a round, llvm-tblgen ends no further round.
            if current.is_artificial:
                continue
            self._split_by_index(current, number - 1)
            self._intersect(current)
            self._split_by_target(current, 0)
            if number == round_end:
                round_end = len(classes)
                for earlier in classes[:number]:
                    self._split_by_target(earlier, number)

    def _split_by_index(self, current: UnsortedClass, number: int) -> None:
        real_members = current.members & self._real[current.family]
        peers = self._peers(current)
        for index, holders in self._holders[current.family].items():
            members = holders & real_members
            if members == current.members:
                current.with_index[index] = number
            elif members and self._is_real_index[index]:
                if members not in peers:
                    self._derive(
                        current, members, f"{current.name}_with_{self._index_names[index]}"
                    )
                current.with_index[index] = peers[members]
        current.full_indices = [i for i in self._index_order if current.with_index.get(i) == number]

    def _intersect(self, current: UnsortedClass) -> None:
        """An intersection has the sizes of the class with the stricter spill slot."""
        for number in self._relatives[current.family].copy():
            other = self.classes[number]
            members = current.members & other.members
            if members and other is not current:
                swap = _spill_slot(other.sizes) > _spill_slot(current.sizes)
                first = other if swap else current
                if members not in self._peers(first):
                    second = current if swap else other
                    self._derive(first, members, f"{first.name}_and_{second.name}")

    def _split_by_target(self, current: UnsortedClass, first_target: int) -> None:
        """Derive `A_with_I_in_B` for each class B from `first_target` on.

        If all of A projects into some B at I, the composites that start with I are skipped, since
        the search from B deals with them.
        """
        if not current.full_indices:
            return
        peers = self._peers(current)
        covered: set[int] = set()
        for index in current.full_indices:
            if index in covered:
                continue
            projection = self._projection(current.family, index)
            is_whole = False
            for position, target in enumerate(projection.targets):
                if target < first_target:
                    continue
                members = current.members & projection.preimages[position]
                if members == current.members:
                    current.projects_into.setdefault(index, []).append(target)
                    is_whole = True
                elif members and members not in peers:
                    self._derive_preimage(current, members, index, self.classes[target])
            if is_whole:
                covered.update(self._composites[index].values())

    def _projection(self, family: int, index: int) -> Projection:
        """The projection, with the preimages of all classes so far."""
        projection = self.families.projection(family, index)
        if projection.classes_seen == len(self.classes):
            return projection
        unseen: list[int] = []
        for reached in projection.by_distance:
            numbers = self._relatives[reached]
            unseen += numbers[bisect_left(numbers, projection.classes_seen) :]
        for number in sorted(unseen):
            target = self.classes[number]
            if not target.is_artificial:
                preimage = projection.preimage(target.family, target.members)
                if preimage:
                    projection.targets.append(number)
                    projection.preimages.append(preimage)
        projection.classes_seen = len(self.classes)
        return projection

    def _derive_preimage(
        self, parent: UnsortedClass, members: int, index: int, target: UnsortedClass
    ) -> None:
        """`A_with_I_in_B_with_J_in_C` is shortened to `A_with_K_in_C` if I and J compose into K."""
        selector = self._composites[index].get(target.selector, _NO_INDEX)
        selected = target.selected
        if selector == _NO_INDEX:
            selector = index
            selected = target.name
        name = f"{parent.name}_with_{self._index_names[selector]}_in_{selected}"
        derived = self._derive(parent, members, name)
        derived.selector = selector
        derived.selected = selected

    def _derive(self, parent: UnsortedClass, members: int, name: str) -> UnsortedClass:
        derived = UnsortedClass(name, parent.family, members, parent.declared)
        derived.is_artificial = not members & self._real[parent.family]
        self._peers(derived)[members] = len(self.classes)
        self._append(derived)
        return derived

    def _append(self, current: UnsortedClass) -> None:
        if current.family != NO_FAMILY:
            self._relatives[current.family].append(len(self.classes))
        self.classes.append(current)

    def _peers(self, current: UnsortedClass) -> dict[int, int]:
        """The classes of the same family and sizes, by their members."""
        return self._known[current.family].setdefault(current.sizes, {})
