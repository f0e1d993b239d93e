"""Reads the two blobs that hold a chunk's defs (see chunks.py). A def is a *row* of both.

Much is asked of defs' names and classes alone, so those have a small blob of their own. Its digest
is the chunk's. It is the list

    names       each def's key, in the order of creation
    columns     four arrays with a word for each def: its shape, its first cell, its statement,
                and 0 or, if it is named by a number that this chunk uses up, 1 + that one's rank
    shapes      see `Shape`
    numbered    for each statement, the placeholders that it used up, joined
    places      packed: [locations, each def's indices into those]
    values      the digest of the second blob

The second is the list

    layouts     as `Layout.code` gives them
    cells       a word for each field of each def: the index of its value in the pool
    pool        see value_pool.py
"""

from array import array
from bisect import bisect_left
from typing import Any, final

from tgbuild.records.anonymous import WIDTH
from tgbuild.records.incremental.value_pool import PoolReader, word_at
from tgbuild.records.required_fields import lacks_value
from tgbuild.records.shapes import Layout, Lineage, kind_of, layout_named, lineage_of
from tgbuild.records.tracking import ALL_VALUES, EXISTENCE, LAYOUT, LINEAGE, VALUELESS
from tgbuild.records.values import Record, Value
from tgbuild.store.files import DamageError, Store, unpack
from tgbuild.syntax.diagnostics import Location, unpack_location


@final
class Shape:
    """What the defs of one kind have in common."""

    def __init__(self, unnamed: bool, parents: list[str], superclasses: str, layout: int) -> None:
        self.unnamed = unnamed
        self.parents = parents
        self.superclasses = superclasses  # As `Lineage.code` gives them.
        self.layout = layout  # An index into the chunk's layouts.
        self._lineage: Lineage | None = None

    def packed(self) -> list[object]:
        return [self.unnamed, self.parents, self.superclasses, self.layout]

    def lineage(self) -> Lineage:
        if self._lineage is None:
            self._lineage = lineage_of(self.parents)
        return self._lineage

    def tag(self, field: str) -> str:
        """Under what a read of this field of such a def is noted."""
        return kind_of(self.superclasses).tag(field)

    def has_lineage_of(self, record: Record) -> bool:
        return (
            self.unnamed == record._unnamed
            and self.lineage() is record._lineage
            and self.superclasses == record._lineage.code()
        )


@final
class _Values:
    """The second blob."""

    def __init__(self, payload: bytes) -> None:
        codes, cells, pool = unpack(payload)
        self.layouts = [layout_named(code) for code in codes]
        self.cells: bytes = cells
        self.pool = PoolReader(pool)


@final
class _Correspondence:
    """Where the fields of an old layout are in a new one."""

    def __init__(self, old: Layout, new: Layout) -> None:
        self.slots: list[int] = []  # -1 for a field that is gone, or has another type.
        for field in old.own_fields():
            slot = new.slot(field.name)
            self.slots.append(slot if slot >= 0 and new.fields[slot].type is field.type else -1)
        added = [field.name for field in new.own_fields() if old.slot(field.name) < 0]
        self.differences = [] if old.code() == new.code() else [LAYOUT, *added]


@final
class Content:
    """A chunk's blobs, decoded no further than they are used."""

    def __init__(self, store: Store, payload: bytes) -> None:
        names, columns, shapes, numbered, places, values = unpack(payload)
        self.names: list[str] = names
        shape_of, first_cells, statements, own_ranks = columns
        self._shape_of = _numbers(shape_of)
        self._first_cells = _numbers(first_cells)
        self.statements = _numbers(statements)
        self.own_ranks = _numbers(own_ranks)
        self._shapes = [Shape(*each) for each in shapes]
        self.numbered: list[str] = numbered
        self._packed_places: bytes = places
        self._places: Any = None
        self._store = store
        self._values_digest: bytes = values
        self._values: _Values | None = None
        self._rows: dict[str, int] = {}
        self._ranks: dict[str, int] = {}
        self._correspondences: dict[tuple[int, Layout], _Correspondence] = {}

    def row(self, name: str) -> int:
        if not self._rows:
            self._rows = {each: row for row, each in enumerate(self.names)}
        return self._rows.get(name, -1)

    def rows_of(self, statement: int) -> range:
        owners = self.statements
        return range(bisect_left(owners, statement), bisect_left(owners, statement + 1))

    def rows_deriving(self, name: str) -> list[int]:
        word = f" {name} "
        fits = [word in shape.superclasses for shape in self._shapes]
        return [row for row, shape in enumerate(self._shape_of) if fits[shape]]

    def ranks(self) -> dict[str, int]:
        """For each placeholder, how many numbers the chunk uses up before it."""
        if not self._ranks:
            self._ranks = {each: rank for rank, each in enumerate(_split("".join(self.numbered)))}
        return self._ranks

    def rank(self, placeholder: str) -> int:
        return self.ranks().get(placeholder, -1)

    def placeholders(self, statement: int) -> list[str]:
        return _split(self.numbered[statement])

    def shape(self, row: int) -> Shape:
        return self._shapes[self._shape_of[row]]

    def layout(self, row: int) -> Layout:
        return self._loaded_values().layouts[self.shape(row).layout]

    def value(self, row: int, slot: int) -> Value:
        values = self._loaded_values()
        return values.pool.value(word_at(values.cells, self._first_cells[row] + slot))

    def _loaded_values(self) -> _Values:
        values = self._values
        if values is None:
            values = self._values = _Values(self._store.get(self._values_digest))
        return values

    def locations(self, row: int) -> list[Location]:
        if self._places is None:
            table, indices = unpack(self._packed_places)
            self._places = ([unpack_location(each) for each in table], indices)
        table, indices = self._places
        return [table[index] for index in indices[row]]

    def differences(self, row: int, record: Record | None) -> list[str]:
        """What `record` does not have as the row does, by field or by a name in tracking.py.

        Locations are left out.
        """
        if record is None:
            return [EXISTENCE]
        shape, layout = self.shape(row), self.layout(row)
        key = (shape.layout, record._layout)
        known = self._correspondences.get(key)
        if known is None:
            known = self._correspondences[key] = _Correspondence(layout, record._layout)
        changed = known.differences.copy()
        if not shape.has_lineage_of(record):
            changed.insert(0, LINEAGE)
        has_same_values = lacks_same_values = True
        for slot, new_slot in enumerate(known.slots):
            old = self.value(row, slot)
            new = None if new_slot < 0 else record._at(new_slot)
            if new is not old:
                changed.append(layout.fields[slot].name)
                has_same_values = False
                if new is None or lacks_value(old) != lacks_value(new):
                    lacks_same_values = False
        if not has_same_values:
            changed += [ALL_VALUES] if lacks_same_values else [ALL_VALUES, VALUELESS]
        return changed


def earlier_content(store: Store, digest: bytes) -> Content | None:
    """That of a chunk which no snapshot in use has, so that the cache is free to have lost it."""
    try:
        content = Content(store, store.get(digest))
        content._loaded_values()
    except DamageError:
        return None
    return content


def _numbers(words: bytes) -> list[int]:
    return array("I", words).tolist()


def _split(placeholders: str) -> list[str]:
    return [placeholders[at : at + WIDTH] for at in range(0, len(placeholders), WIDTH)]
