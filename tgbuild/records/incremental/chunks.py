"""Stores the defs of a run of statements as one blob.

A *chunk* is such a run: a few hundred consecutive statements and the defs that they made. It is
the unit in which defs are stored, loaded and compared, so an edit rewrites only the chunks that it
reaches. A def is a *row* of its chunk. The blob is the list

    names       each def's key, in the order of creation
    columns     four arrays with a word for each def: its shape, its first cell, its statement,
                and 0 or, if it is named by a number that this chunk uses up, 1 + that one's rank
    shapes      see `Shape`
    numbered    for each statement, the placeholders that it used up, joined
    cells       a word for each cell; a field's is the index of its value in the pool
    pool        see value_pool.py
    places      packed: [locations, each def's indices into those]

A second blob, the *ledger*, has the dependencies of each statement, and last their union. It is
stored apart, so that a chunk's digest depends on its defs alone.
"""

from array import array
from bisect import bisect_left
from typing import Any, final

from tgbuild.records.anonymous import PREFIX, WIDTH
from tgbuild.records.evaluate.symbol_table import Outcome
from tgbuild.records.incremental.value_pool import PoolReader, PoolWriter, words_of
from tgbuild.records.required_fields import lacks_value
from tgbuild.records.shapes import Layout, Lineage, layout_named, lineage_of
from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import FIRST_FIELD_CELL, LAYOUT_CELL, LINEAGE_CELL, VALUELESS_CELL
from tgbuild.records.types import NO_TYPE
from tgbuild.records.values import Record, RecordStorage, Value, record_named
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import digest, short_hash
from tgbuild.syntax.diagnostics import Location, unpack_location


@final
class Shape:
    """What the defs of one kind have in common."""

    def __init__(self, unnamed: bool, parents: list[str], superclasses: str, fields: str) -> None:
        self.unnamed = unnamed
        self.parents = parents
        self.superclasses = superclasses  # As `Lineage.code` gives them.
        self.fields = fields  # As `Layout.code` gives them.
        self._layout: Layout | None = None
        self._lineage: Lineage | None = None

    def packed(self) -> list[object]:
        return [self.unnamed, self.parents, self.superclasses, self.fields]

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
            self.unnamed == record._unnamed
            and self.lineage() is record._lineage
            and self.superclasses == record._lineage.code()
        )


@final
class Content:
    """A chunk's blob, decoded no further than it is used."""

    def __init__(self, payload: bytes) -> None:
        names, columns, shapes, numbered, cells, pool, places = unpack(payload)
        self.names: list[str] = names
        shape_of, first_cells, statements, own_ranks = columns
        self._shape_of = _numbers(shape_of)
        self.first_cells = _numbers(first_cells)
        self.statements = _numbers(statements)
        self.own_ranks = _numbers(own_ranks)
        self._shapes = [Shape(*each) for each in shapes]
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
        is_same_layout = shape.fields == record._layout.code()
        if not is_same_layout:
            changed.append(LAYOUT_CELL)
        first = self.first_cells[row] + FIRST_FIELD_CELL
        lacks_same_values = True
        for slot in range(layout.size):
            new_slot = slot
            if not is_same_layout:
                field = layout.fields[slot]
                new_slot = record._layout.slot(field.name)
                if new_slot >= 0 and record._layout.fields[new_slot].type is not field.type:
                    new_slot = -1
            if new_slot < 0 or record._at(new_slot) is not self.value(first + slot):
                changed.append(FIRST_FIELD_CELL + slot)
                if new_slot < 0:
                    lacks_same_values = False
                elif lacks_same_values:
                    old, new = self.value(first + slot), record._at(new_slot)
                    lacks_same_values = lacks_value(old) == lacks_value(new)
        if not lacks_same_values:
            changed.append(VALUELESS_CELL)
        return changed


def _numbers(words: bytes) -> list[int]:
    return array("I", words).tolist()


def _split(placeholders: str) -> list[str]:
    return [placeholders[at : at + WIDTH] for at in range(0, len(placeholders), WIDTH)]


@final
class Chunk(RecordStorage):
    """What a snapshot knows of a chunk without loading it."""

    def __init__(
        self,
        store: Store,
        digest: bytes,
        ledger_digest: bytes,
        statement_count: int,
        is_closed: bool,
        cell_count: int,
        number_count: int,
        classes: str,
        hashes: bytes,
        roster: bytes,
    ) -> None:
        self._store = store
        self.digest = digest
        self._ledger_digest = ledger_digest
        self.statement_count = statement_count
        self.is_closed = is_closed  # Its last statement ends a chunk wherever it stands.
        self.cell_count = cell_count
        self.number_count = number_count
        self.classes = classes  # That its records derive from, as in `Lineage.code`.
        # Of its records' keys, and of the placeholders that are not in the key of one of those.
        self.hashes = hashes
        self.roster = roster  # A digest of its records' keys and classes, and of its placeholders.
        self.base = ACTIVE.state.cell_count  # The number of its first cell.
        ACTIVE.state.cell_count += cell_count
        self.first_statement = 0
        self.first_number = 0
        self._content: Content | None = None
        self._ledger: list[bytes] | None = None

    def summary(self) -> list[object]:
        """The arguments that make it again, after the store."""
        return [
            self.digest,
            self._ledger_digest,
            self.statement_count,
            self.is_closed,
            self.cell_count,
            self.number_count,
            self.classes,
            self.hashes,
            self.roster,
        ]

    def content(self) -> Content:
        content = self._content
        if content is None:
            content = self._content = Content(self._store.get(self.digest))
        return content

    def reads(self, statement: int) -> "array[int]":
        """The dependencies that a statement read. With -1, those that any did."""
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
            record._attach(shape.layout(), shape.lineage(), shape.unnamed)
            record._storage, record._row = self, row
            record._base = self.base + content.first_cells[row]
        return record


@final
class _ChunkWriter:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.shape_of: list[int] = []
        self.first_cells: list[int] = []
        self.statements: list[int] = []
        self.own_ranks: list[int] = []
        self.shapes: list[Shape] = []
        self.cells: list[int] = []
        self.pool = PoolWriter()
        self.places: list[list[int]] = []
        self.locations: list[list[int]] = []
        self._shape_indices: dict[tuple[bool, Lineage, str], int] = {}
        self._location_indices: dict[Location, int] = {}

    def add(self, record: Record, statement: int, rank: int) -> None:
        self.shape_of.append(self._shape(record))
        self.first_cells.append(len(self.cells))
        self.statements.append(statement)
        self.own_ranks.append(rank)
        self.records.append(record)
        self.places.append([self._location(each) for each in record._locations()])
        cells, pool = self.cells, self.pool
        for _ in range(FIRST_FIELD_CELL):
            cells.append(0)
        for value in record._all_values():
            cells.append(pool.add(value))

    def _shape(self, record: Record) -> int:
        if self.records:
            last = self.records[-1]
            is_alike = last._layout is record._layout and last._lineage is record._lineage
            if is_alike and last._unnamed == record._unnamed:
                return self.shape_of[-1]
        fields = record._layout.code()
        key = (record._unnamed, record._lineage, fields)
        index = self._shape_indices.get(key, -1)
        if index < 0:
            index = self._shape_indices[key] = len(self.shapes)
            parents = [parent.name for parent in record._lineage.parents]
            self.shapes.append(Shape(record._unnamed, parents, record._lineage.code(), fields))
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
            record._values, record._places = record._all_values(), record._locations()
    placeholders = [each for outcome in outcomes for each in outcome.numbered]
    ranks = {PREFIX + each: rank + 1 for rank, each in enumerate(placeholders)}
    writer = _ChunkWriter()
    for statement, outcome in enumerate(outcomes):
        for record in outcome.records:
            writer.add(record, statement, ranks.pop(record.key, 0))
    names = [record.key for record in writer.records]
    columns = [writer.shape_of, writer.first_cells, writer.statements, writer.own_ranks]
    content = [
        names,
        [words_of(column) for column in columns],
        [shape.packed() for shape in writer.shapes],
        ["".join(outcome.numbered) for outcome in outcomes],
        words_of(writer.cells),
        writer.pool.packed(),
        pack([writer.locations, writer.places]),
    ]
    classes = sorted({name for shape in writer.shapes for name in shape.superclasses.split()})
    lineages = [shape.superclasses for shape in writer.shapes]
    hashes = [record.key_hash for record in writer.records]
    hashes.extend([short_hash(name[len(PREFIX) :]) for name in ranks])
    chunk = Chunk(
        store,
        digest=store.put(pack(content)),
        ledger_digest=store.put(pack(_ledger(outcomes))),
        statement_count=len(outcomes),
        is_closed=is_closed,
        cell_count=len(writer.cells),
        number_count=len(placeholders),
        classes=f" {' '.join(classes)} ",
        hashes=array("Q", hashes).tobytes(),
        roster=digest(pack([names, writer.shape_of, lineages, placeholders])),
    )
    for row, record in enumerate(writer.records):
        record._storage, record._row, record._base = (
            chunk,
            row,
            chunk.base + writer.first_cells[row],
        )
    return chunk


def _ledger(outcomes: list[Outcome]) -> list[bytes]:
    union: set[int] = set()
    for outcome in outcomes:
        union.update(outcome.reads)
    return [array("I", reads).tobytes() for reads in [*[each.reads for each in outcomes], union]]
