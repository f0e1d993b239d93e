"""A run of statements' records as one blob.

A chunk's blob is the list

    names       each record's key, in the order of creation
    rows        four words for each record: its shape, its first cell, its statement, and, if its
                name is just a number that this chunk uses up, 1 + that number's rank
    shapes      [is it unnamed, its parents, `Lineage.code`, `Layout.code`]
    numbered    for each statement, the placeholders that it used up, joined
    cells       a word for each cell; a field's is the index of its value in the pool
    pool        see value_pool.py
    places      packed: [locations, each record's indices into those]

A second blob, the *ledger*, has the symbols that each statement read, and last their union. It
is apart so that a chunk's digest depends on its records alone.
"""

from array import array
from bisect import bisect_left
from typing import Any, Final, final

from tgbuild.records.anonymous import PREFIX, WIDTH
from tgbuild.records.evaluate.symbol_table import Outcome
from tgbuild.records.incremental.value_pool import PoolReader, PoolWriter, words_of
from tgbuild.records.required_fields import is_blank
from tgbuild.records.shapes import Layout, Lineage, layout_named, lineage_of
from tgbuild.records.tracking import BLANKS_CELL, FIRST_FIELD_CELL, LAYOUT_CELL, LINEAGE_CELL
from tgbuild.records.types import NO_TYPE
from tgbuild.records.values import Record, Shelf, Value, record_named
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import short_hash
from tgbuild.syntax.diagnostics import Location, unpack_location


@final
class _CellCounter:
    def __init__(self) -> None:
        self.next = 0


_CELLS: Final = _CellCounter()


@final
class Shape:
    def __init__(self, parts: Any) -> None:
        self.unnamed: bool = parts[0]
        self.parents: list[str] = parts[1]
        self.superclasses: str = parts[2]
        self.fields: str = parts[3]
        self._layout: Layout | None = None
        self._lineage: Lineage | None = None

    def layout(self) -> Layout:
        if self._layout is None:
            self._layout = layout_named(self.fields)
        return self._layout

    def lineage(self) -> Lineage:
        if self._lineage is None:
            self._lineage = lineage_of(self.parents)
        return self._lineage

    def has_lineage_of(self, record: Record) -> bool:
        return (
            self.unnamed == record.unnamed
            and self.lineage() is record.lineage
            and self.superclasses == record.lineage.code()
        )


@final
class Content:
    """A chunk's blob, decoded no further than it is used."""

    def __init__(self, payload: bytes) -> None:
        names, rows, shapes, numbered, cells, pool, places = unpack(payload)
        self.names: list[str] = names
        table: list[int] = array("I", rows).tolist()
        self._shape_of = table[0::4]
        self.first_cells = table[1::4]
        self.statements = table[2::4]
        self.own_ranks = table[3::4]
        self._shapes = [Shape(each) for each in shapes]
        self.numbered: list[str] = numbered
        self._cells = memoryview(cells).cast("I")
        self._packed_pool: list[bytes] = pool
        self._pool: PoolReader | None = None
        self._packed_places: bytes = places
        self._places: Any = None
        self._rows: dict[str, int] = {}
        self._ranks: dict[str, int] = {}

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

    def value(self, cell: int) -> Value:
        pool = self._pool
        if pool is None:
            pool = self._pool = PoolReader(self._packed_pool)
        return pool.value(self._cells[cell])

    def locations(self, row: int) -> list[Location]:
        if self._places is None:
            self._places = unpack(self._packed_places)
        table, indices = self._places
        return [unpack_location(table[index]) for index in indices[row]]

    def differences(self, row: int, record: Record | None) -> list[int]:
        """The cells of a row, counted from its first, that `record` does not have alike."""
        shape = self.shape(row)
        layout = shape.layout()
        if record is None:
            return list(range(FIRST_FIELD_CELL + layout.size))
        changed = [] if shape.has_lineage_of(record) else [LINEAGE_CELL]
        is_same_layout = shape.fields == record.layout.code()
        if not is_same_layout:
            changed.append(LAYOUT_CELL)
        first = self.first_cells[row] + FIRST_FIELD_CELL
        has_same_blanks = is_same_layout
        for slot in range(layout.size):
            new_slot = slot
            if not is_same_layout:
                field = layout.fields[slot]
                new_slot = record.layout.slot(field.name)
                if new_slot >= 0 and record.layout.fields[new_slot].type is not field.type:
                    new_slot = -1
            if new_slot < 0 or record.at(new_slot) is not self.value(first + slot):
                changed.append(FIRST_FIELD_CELL + slot)
                if has_same_blanks:
                    old, new = self.value(first + slot), record.at(slot)
                    has_same_blanks = is_blank(old) == is_blank(new)
        if not has_same_blanks:
            changed.append(BLANKS_CELL)
        return changed


def _split(placeholders: str) -> list[str]:
    return [placeholders[at : at + WIDTH] for at in range(0, len(placeholders), WIDTH)]


@final
class Chunk(Shelf):
    """What a snapshot knows of a chunk without loading it."""

    def __init__(self, store: Store, summary: Any) -> None:
        self._store = store
        self.summary = summary
        self.digest: bytes = summary[0]
        self._ledger_digest: bytes = summary[1]
        self.statement_count: int = summary[2]
        self.is_closed: bool = summary[3]  # Its last statement ends a chunk wherever it stands.
        self.cell_count: int = summary[4]
        self.number_count: int = summary[5]
        self.classes: str = summary[6]  # That its records derive from, as in `Lineage.code`.
        # Of its records' keys, and of the placeholders that are not in the key of one of those.
        self.hashes: bytes = summary[7]
        self.base = _CELLS.next
        _CELLS.next += self.cell_count
        self.first_statement = 0
        self.first_number = 0
        self._content: Content | None = None
        self._ledger: list[bytes] | None = None

    def content(self) -> Content:
        content = self._content
        if content is None:
            content = self._content = Content(self._store.get(self.digest))
        return content

    def reads(self, statement: int) -> "array[int]":
        """The symbols that a statement read. With -1, those that any did."""
        if self._ledger is None:
            self._ledger = unpack(self._store.get(self._ledger_digest))
        assert self._ledger is not None
        return array("I", self._ledger[statement])

    def cell(self, cell: int) -> Value:
        return self.content().value(cell - self.base)

    def locations(self, row: int) -> list[Location]:
        return self.content().locations(row)

    def record(self, row: int) -> Record:
        content = self.content()
        record = record_named(content.names[row])
        if record.type is NO_TYPE:
            shape = content.shape(row)
            record.attach(shape.layout(), shape.lineage(), shape.unnamed)
            record.shelf, record.row = self, row
            record.base = self.base + content.first_cells[row]
        return record


@final
class _ChunkWriter:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.rows: list[int] = []
        self.shapes: list[list[Any]] = []
        self.cells: list[int] = []
        self.pool = PoolWriter()
        self.places: list[list[int]] = []
        self.locations: list[list[int]] = []
        self._shape_indices: dict[tuple[bool, Lineage, str], int] = {}
        self._location_indices: dict[Location, int] = {}

    def add(self, record: Record, statement: int, rank: int) -> None:
        self.rows.append(self._shape(record))
        self.rows.append(len(self.cells))
        self.rows.append(statement)
        self.rows.append(rank)
        self.records.append(record)
        self.places.append([self._location(each) for each in record.locations()])
        cells, pool = self.cells, self.pool
        for _ in range(FIRST_FIELD_CELL):
            cells.append(0)
        for value in record.all_values():
            cells.append(pool.add(value))

    def _shape(self, record: Record) -> int:
        if self.records:
            last = self.records[-1]
            is_alike = last.layout is record.layout and last.lineage is record.lineage
            if is_alike and last.unnamed == record.unnamed:
                return self.rows[-4]
        key = (record.unnamed, record.lineage, record.layout.code())
        index = self._shape_indices.get(key, -1)
        if index < 0:
            index = self._shape_indices[key] = len(self.shapes)
            parents = [parent.name for parent in record.lineage.parents]
            self.shapes.append([record.unnamed, parents, record.lineage.code(), key[2]])
        return index

    def _location(self, location: Location) -> int:
        index = self._location_indices.get(location, -1)
        if index < 0:
            index = self._location_indices[location] = len(self.locations)
            self.locations.append(location.packed())
        return index


def write_chunk(store: Store, outcomes: list[Outcome], is_closed: bool) -> Chunk:
    """Store the statements' records, which from then on belong to the new chunk."""
    for outcome in outcomes:
        for record in outcome.records:
            record.values, record.places = record.all_values(), record.locations()
    placeholders = [each for outcome in outcomes for each in outcome.numbered]
    ranks = {PREFIX + each: rank + 1 for rank, each in enumerate(placeholders)}
    writer = _ChunkWriter()
    for statement, outcome in enumerate(outcomes):
        for record in outcome.records:
            writer.add(record, statement, ranks.pop(record.key, 0))
    names = [record.key for record in writer.records]
    content = [
        names,
        words_of(writer.rows),
        writer.shapes,
        ["".join(outcome.numbered) for outcome in outcomes],
        words_of(writer.cells),
        writer.pool.packed(),
        pack([writer.locations, writer.places]),
    ]
    classes = sorted({name for shape in writer.shapes for name in shape[2].split()})
    hashes = [record.symbol for record in writer.records]
    hashes.extend([short_hash(name[len(PREFIX) :]) for name in ranks])
    summary = [
        store.put(pack(content)),
        store.put(pack(_ledger(outcomes))),
        len(outcomes),
        is_closed,
        len(writer.cells),
        len(placeholders),
        f" {' '.join(classes)} ",
        array("Q", hashes).tobytes(),
    ]
    chunk = Chunk(store, summary)
    for row, record in enumerate(writer.records):
        record.shelf, record.row, record.base = chunk, row, chunk.base + writer.rows[4 * row + 1]
    return chunk


def _ledger(outcomes: list[Outcome]) -> list[bytes]:
    union: set[int] = set()
    for outcome in outcomes:
        union.update(outcome.reads)
    return [array("I", reads).tobytes() for reads in [*[each.reads for each in outcomes], union]]
