"""Relates classes through sub-register indices.

Class A *projects into* class B at index I if the sub-register at I of every member of A is in B.
"""

from typing import NamedTuple, final

from tgbuild.engine.queries import query, shared
from tgbuild.model.masks import bits_of
from tgbuild.model.registers.hierarchy import class_hierarchy
from tgbuild.model.registers.inference import outer_first_order
from tgbuild.model.registers.sub_registers.graph import sub_register_graph
from tgbuild.records.database import Database
from tgbuild.store.codec import storable


@storable
class Nesting(NamedTuple):
    """The parts of the `Hierarchy` that stay the same when registers are only renumbered."""

    member_counts: list[int]
    sub_classes: list[int]
    with_index: list[dict[int, int]]
    projects_into: list[dict[int, list[int]]]
    creation_order: list[int]


@query
def class_nesting(db: Database) -> Nesting:
    whole = class_hierarchy(db)
    counts = [members.bit_count() for members in whole.members]
    return Nesting(
        counts, whole.sub_classes, whole.with_index, whole.projects_into, whole.creation_order
    )


@query
def _composites(db: Database) -> list[dict[int, int]]:
    return sub_register_graph(db).composition.composites


@query
def super_register_classes(db: Database) -> list[dict[int, int]]:
    """[class][index]: the classes that project into it at the index.

    Inference leaves out the projections that follow from two others; they are added here.
    """
    nesting = class_nesting(db)
    sources: list[dict[int, int]] = [{} for _ in nesting.creation_order]
    for source, projections in enumerate(nesting.projects_into):
        bit = 1 << source
        for index, targets in projections.items():
            for target in targets:
                sources[target][index] = sources[target].get(index, 0) | bit
    composites = _composites(db)
    for inner in outer_first_order(composites):
        composite_of = {outer: row[inner] for outer, row in enumerate(composites) if inner in row}
        if composite_of:
            for target in nesting.creation_order:
                _extend(sources, target, inner, composite_of)
    return [{index: by_index[index] for index in sorted(by_index)} for by_index in sources]


def _extend(
    sources: list[dict[int, int]], target: int, inner: int, composite_of: dict[int, int]
) -> None:
    """What projects into a class that projects into `target` at `inner` reaches `target` too."""
    by_index = sources[target]
    for middle in bits_of(by_index.get(inner, 0)):
        for outer, classes in list(sources[middle].items()):
            composite = composite_of.get(outer)
            if composite is not None:
                by_index[composite] = by_index.get(composite, 0) | classes


@final
class ClassMatcher:
    """Chooses the classes for the two sides of a sub-register copy."""

    def __init__(self, db: Database) -> None:
        nesting = class_nesting(db)
        self._with_index = nesting.with_index
        self._sub_classes = nesting.sub_classes
        self._sizes = nesting.member_counts
        self._sources = super_register_classes(db)
        # [index]: the classes that something projects into, largest first; all that project.
        self._targets: dict[int, list[int]] = {}
        self._projecting: dict[int, int] = {}
        for target in self._largest_first(list(range(len(self._sizes))), -1):
            for index, classes in self._sources[target].items():
                self._targets.setdefault(index, []).append(target)
                self._projecting[index] = self._projecting.get(index, 0) | classes

    def match(self, position: int, index: int) -> tuple[int, int] | None:
        """The largest sub-class that projects at `index`, and the class that it fits best.

        That is the largest target with no more registers than it has, or else the smallest.
        """
        widest = self._with_index[position].get(index)
        if widest is None:
            return None
        candidates = self._sub_classes[widest] & self._projecting.get(index, 0)
        if not candidates:
            return None
        if candidates >> position & 1 and self._sizes[position] == self._sizes[widest]:
            source = position
        else:
            source = self._largest_first(bits_of(candidates), position)[0]
        bit = 1 << source
        targets = [target for target in self._targets[index] if self._sources[target][index] & bit]
        if position in targets:
            targets = self._largest_first(targets, position)
        for target in targets:
            if self._sizes[target] <= self._sizes[source]:
                return source, target
        return source, targets[-1]

    def _largest_first(self, classes: list[int], favoured: int) -> list[int]:
        """Among classes of one size, `favoured` goes first and the rest by position."""
        ranked = sorted([(-self._sizes[c], c != favoured, c) for c in classes])
        return [position for _, _, position in ranked]


@shared
def class_matcher(db: Database) -> ClassMatcher:
    return ClassMatcher(db)
