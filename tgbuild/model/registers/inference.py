"""Adds the register classes that make three operations on classes always have an answer.

- `A_with_I`: the members of A that have a sub-register at index I.
- `A_and_B`: the common members.
- `A_with_I_in_B`: the members of A whose sub-register at I is in B.

A set that can be reached in several ways is named after the first, so the order of the search is
part of the output.
"""

from typing import Final, final

from tgbuild.model.masks import flags_of
from tgbuild.model.registers.classes import DeclaredClass, Sizes
from tgbuild.model.registers.families import NO_FAMILY, Families, Projection
from tgbuild.model.registers.sub_registers import SubRegisterGraph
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
        self.projects_into: list[int] = []  # Pairs, flat: an index, a class with all it selects.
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


@final
class Inference:
    """Runs the search; `drafts` then holds all classes."""

    def __init__(
        self, graph: SubRegisterGraph, declared: list[DeclaredClass], artificial: int
    ) -> None:
        self.families = Families(graph, [entry.members for entry in declared])
        self.drafts: list[UnsortedClass] = []
        families = range(self.families.count)
        self._index_names = graph.indices.names
        self._composites = graph.composition.composites
        self._index_order = outer_first_order(self._composites)
        self._is_real_index = flags_of(graph.real_indices, len(self._index_names))
        self._real = [~self.families.narrowed(family, artificial) for family in families]
        self._holders = [self.families.holders(family) for family in families]
        self._relatives: list[list[UnsortedClass]] = [[] for _ in families]
        self._known: list[dict[Sizes, dict[int, int]]] = [{} for _ in families]
        for entry in declared:
            self._declare(entry)
        self._search()

    def _declare(self, entry: DeclaredClass) -> None:
        family = self.families.family_of(entry.members)
        draft = UnsortedClass(
            entry.name, family, self.families.narrowed(family, entry.members), entry
        )
        draft.record = entry.record
        draft.is_artificial = entry.is_artificial
        if not entry.is_artificial:
            self._peers(draft).setdefault(draft.members, len(self.drafts))
        self._append(draft)

    def _search(self) -> None:
        """Work in rounds: the classes of one round are visited in the next."""
        drafts = self.drafts
        round_end = len(drafts)
        number = 0
        while number < len(drafts):
            draft = drafts[number]
            number += 1
            # llvm-tblgen also skips the end of a round here, and so never ends another one.
            if draft.is_artificial:
                continue
            self._split_by_index(draft, number - 1)
            self._intersect(draft)
            self._split_by_target(draft, 0)
            if number == round_end:
                round_end = len(drafts)
                for earlier in drafts[:number]:
                    self._split_by_target(earlier, number)

    def _split_by_index(self, draft: UnsortedClass, number: int) -> None:
        real_members = draft.members & self._real[draft.family]
        peers = self._peers(draft)
        for index, holders in self._holders[draft.family].items():
            members = holders & real_members
            if members == draft.members:
                draft.with_index[index] = number
            elif members and self._is_real_index[index]:
                if members not in peers:
                    self._derive(draft, members, f"{draft.name}_with_{self._index_names[index]}")
                draft.with_index[index] = peers[members]
        draft.full_indices = [i for i in self._index_order if draft.with_index.get(i) == number]

    def _intersect(self, draft: UnsortedClass) -> None:
        """An intersection has the sizes of the class with the stricter spill slot."""
        for other in list(self._relatives[draft.family]):
            members = draft.members & other.members
            if members and other is not draft:
                swap = other.sizes[1:] > draft.sizes[1:]
                first = other if swap else draft
                if members not in self._peers(first):
                    second = draft if swap else other
                    self._derive(first, members, f"{first.name}_and_{second.name}")

    def _split_by_target(self, draft: UnsortedClass, first_target: int) -> None:
        """If a class projects whole into another, the other's search covers the inner indices."""
        if not draft.full_indices:
            return
        peers = self._peers(draft)
        covered: set[int] = set()
        for index in draft.full_indices:
            if index in covered:
                continue
            projection = self._projection(draft.family, index)
            is_whole = False
            for position, target in enumerate(projection.targets):
                if target < first_target:
                    continue
                members = draft.members & projection.preimages[position]
                if members == draft.members:
                    draft.projects_into.append(index)
                    draft.projects_into.append(target)
                    is_whole = True
                elif members and members not in peers:
                    self._derive_preimage(draft, members, index, self.drafts[target])
            if is_whole:
                covered.update(self._composites[index].values())

    def _projection(self, family: int, index: int) -> Projection:
        """The projection, with the preimages of all classes so far."""
        projection = self.families.projection(family, index)
        for number in range(projection.classes_seen, len(self.drafts)):
            target = self.drafts[number]
            if not target.is_artificial and target.family in projection.by_distance:
                preimage = projection.preimage(target.family, target.members)
                if preimage:
                    projection.targets.append(number)
                    projection.preimages.append(preimage)
        projection.classes_seen = len(self.drafts)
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
        draft = self._derive(parent, members, name)
        draft.selector = selector
        draft.selected = selected

    def _derive(self, parent: UnsortedClass, members: int, name: str) -> UnsortedClass:
        draft = UnsortedClass(name, parent.family, members, parent.declared)
        draft.is_artificial = not members & self._real[parent.family]
        self._peers(draft)[members] = len(self.drafts)
        self._append(draft)
        return draft

    def _append(self, draft: UnsortedClass) -> None:
        self.drafts.append(draft)
        if draft.family != NO_FAMILY:
            self._relatives[draft.family].append(draft)

    def _peers(self, draft: UnsortedClass) -> dict[int, int]:
        """The classes of the same family and sizes, by their members."""
        return self._known[draft.family].setdefault(draft.sizes, {})
