"""Sub-register indices: the declared ones, and those made up for unnamed sub-registers."""

from itertools import accumulate
from typing import Final, NamedTuple, final

from tgbuild.engine.queries import shared
from tgbuild.model.hardware_modes import mode_count, object_per_mode
from tgbuild.model.namespaces import namespace_of, qualified
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

UNKNOWN: Final = 0xFFFF  # A size or an offset. Both are 16 bits wide, so this is the source's -1.


@storable
class IndexNames(NamedTuple):
    names: list[str]
    namespaces: list[str]

    def qualified(self, index: int) -> str:
        return qualified(self.namespaces[index], self.names[index])


@storable
class Composition(NamedTuple):
    """How indices compose, and which bits they select."""

    composites: list[dict[int, int]]  # [outer][inner] selects `inner` of what `outer` selects.
    offsets: list[list[int]]  # [index][mode]
    sizes: list[list[int]]

    def copied(self) -> "Composition":
        return Composition(
            [dict(row) for row in self.composites],
            [list(row) for row in self.offsets],
            [list(row) for row in self.sizes],
        )


def compose(composition: Composition, outer: int, inner: int, result: int) -> int:
    """Offer `result` as the composite, and return the composite: the first offer stands.

    Either way, `result` gets the range that the pair implies if its offset is unknown.
    """
    offsets = composition.offsets[result]
    if UNKNOWN in offsets:
        for mode in range(len(offsets)):
            outer_offset = composition.offsets[outer][mode]
            inner_offset = composition.offsets[inner][mode]
            if offsets[mode] == UNKNOWN and outer_offset != UNKNOWN and inner_offset != UNKNOWN:
                offsets[mode] = (outer_offset + inner_offset) & UNKNOWN
                composition.sizes[result][mode] = composition.sizes[inner][mode]
    return composition.composites[outer].setdefault(inner, result)


@shared
def declared_index_positions(db: Database) -> dict[Record, int]:
    """Declared indices come before all others, in name order."""
    return {record: position for position, record in enumerate(db.derived("SubRegIndex"))}


@final
class IndexTable:
    """All indices, while more are being made up."""

    def __init__(self, db: Database) -> None:
        self.names: list[str] = []
        self.namespaces: list[str] = []
        self.composition = Composition([], [], [])
        # For an index that selects what several others do together: those others.
        self.pieces: list[list[int]] = []
        self._by_pieces: dict[tuple[int, ...], int] = {}
        self._mode_count = mode_count(db)
        positions = declared_index_positions(db)
        for record in positions:
            self._declare(db, record)
        for record in positions:
            self._relate(record, positions)

    def composite(self, outer: int, inner: int) -> int:
        """The composite of two indices, made up if there is none."""
        result = self.composition.composites[outer].get(inner)
        if result is not None:
            return result
        name = f"{self.names[outer]}_then_{self.names[inner]}"
        return compose(self.composition, outer, inner, self._add(name, self.namespaces[outer]))

    def flatten_pieces(self) -> None:
        """Split all pieces as far as they go, which `concatenation` relies on."""
        for index in range(len(self.names)):
            if self.pieces[index]:
                self.pieces[index] = self._smallest_pieces(index, 0)
                self._by_pieces.setdefault(tuple(self.pieces[index]), index)

    def concatenation(self, parts: list[int]) -> int:
        """The index that selects what `parts` do together, made up if there is none."""
        pieces = [piece for part in parts for piece in self.pieces[part] or [part]]
        index = self._by_pieces.get(tuple(pieces))
        if index is None:
            name = "_".join([self.names[piece] for piece in pieces])
            index = self._by_pieces[tuple(pieces)] = self._add(name, self.namespaces[pieces[0]])
            self.pieces[index] = pieces
            for mode in range(self._mode_count):
                self._span(index, mode)
        return index

    def _add(self, name: str, namespace: str) -> int:
        self.names.append(name)
        self.namespaces.append(namespace)
        self.pieces.append([])
        self.composition.composites.append({})
        self.composition.offsets.append([UNKNOWN] * self._mode_count)
        self.composition.sizes.append([UNKNOWN] * self._mode_count)
        return len(self.names) - 1

    def _declare(self, db: Database, record: Record) -> None:
        index = self._add(record.name, namespace_of(record))
        for mode, chosen in enumerate(object_per_mode(db, record, "SubRegRanges", "SubRegRange")):
            source = record if chosen is None else chosen
            self.composition.sizes[index][mode] = source.integer("Size") & UNKNOWN
            self.composition.offsets[index][mode] = source.integer("Offset") & UNKNOWN

    def _relate(self, record: Record, positions: dict[Record, int]) -> None:
        index = positions[record]
        pair = [positions[other] for other in record.records("ComposedOf")]
        if pair and len(pair) != 2:
            raise fatal(record, "ComposedOf must have exactly two entries")
        if pair and compose(self.composition, pair[0], pair[1], index) != index:
            raise fatal(record, "Ambiguous ComposedOf entries")
        self.pieces[index] = [positions[other] for other in record.records("CoveringSubRegIndices")]
        if len(self.pieces[index]) == 1:
            raise fatal(record, "CoveringSubRegIndices must have two or more entries")

    def _smallest_pieces(self, index: int, depth: int) -> list[int]:
        if depth > len(self.names):
            raise fatal(None, f"SubRegIndex {self.names[index]} is a part of itself")
        smallest: list[int] = []
        for piece in self.pieces[index]:
            smallest.extend(self._smallest_pieces(piece, depth + 1))
        return smallest or [index]

    def _span(self, index: int, mode: int) -> None:
        """A concatenation has an offset only if each piece starts where the last one ends."""
        offsets = [self.composition.offsets[piece][mode] for piece in self.pieces[index]]
        sizes = [self.composition.sizes[piece][mode] for piece in self.pieces[index]]
        if UNKNOWN not in sizes and UNKNOWN not in accumulate(sizes):
            self.composition.sizes[index][mode] = sum(sizes) & UNKNOWN
        ends = [offsets[piece] + sizes[piece] for piece in range(len(sizes) - 1)]
        if UNKNOWN not in sizes[:-1] and ends == offsets[1:]:
            self.composition.offsets[index][mode] = offsets[0]
