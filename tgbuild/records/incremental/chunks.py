"""Stores the defs of a run of statements.

A *chunk* is such a run: a few hundred consecutive statements and the defs that they made. It is
the unit in which defs are stored, loaded and compared, so an edit rewrites only the chunks that it
reaches. content.py describes its two blobs.

A third blob, the *ledger*, has the dependencies of each statement, and last their union. It is
stored apart, so that a chunk's digest depends on its defs alone.
"""

from array import array
from typing import Final, final

from tgbuild.records.anonymous import PREFIX
from tgbuild.records.evaluate.symbol_table import Outcome
from tgbuild.records.incremental.content import Content, Shape
from tgbuild.records.incremental.value_pool import PoolWriter, words_of
from tgbuild.records.shapes import Lineage
from tgbuild.records.types import NO_TYPE
from tgbuild.records.values import Record, RecordStorage, Value, record_named
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import digest
from tgbuild.syntax.diagnostics import Location
from tgbuild.syntax.short_hashes import short_hash

_MARK_SIZE: Final = 8
# The mark of a class whose members' order of names can depend on other chunks.
OPEN_MARK: Final = bytes(_MARK_SIZE)


@final
class Chunk(RecordStorage):
    """What a snapshot knows of a chunk without loading it."""

    def __init__(
        self,
        store: Store,
        digest: bytes,
        values_digest: bytes,
        ledger_digest: bytes,
        statement_count: int,
        is_closed: bool,
        number_count: int,
        classes: str,
        marks: bytes,
        hashes: bytes,
        roster: bytes,
    ) -> None:
        self._store = store
        self.digest = digest
        self._values_digest = values_digest
        self._ledger_digest = ledger_digest
        self.statement_count = statement_count
        self.is_closed = is_closed  # Its last statement ends a chunk wherever it stands.
        self.number_count = number_count
        self.classes = classes  # That its records derive from, as in `Lineage.code`.
        self._marks = marks  # One for each of those classes.
        # Of its records' keys, and of the placeholders that are not in the key of one of those.
        self.hashes = hashes
        self.roster = roster  # A digest of its records' keys and classes, and of its placeholders.
        self.first_statement = 0
        self.first_number = 0
        self._content: Content | None = None
        self._ledger: list[bytes] | None = None
        self._rows: dict[int, int] = {}

    def summary(self) -> list[object]:
        """The arguments that make it again, after the store."""
        return [
            self.digest,
            self._values_digest,
            self._ledger_digest,
            self.statement_count,
            self.is_closed,
            self.number_count,
            self.classes,
            self._marks,
            self.hashes,
            self.roster,
        ]

    def touch(self) -> None:
        """Count its blobs as used. Most edits do not read them, and eviction would take them."""
        for blob in (self.digest, self._values_digest, self._ledger_digest):
            self._store.touch(blob)

    def has_members(self, name: str) -> bool:
        """Whether any of its defs derives from a class."""
        return f" {name} " in self.classes

    def content(self) -> Content:
        content = self._content
        if content is None:
            content = self._content = Content(self._store, self._store.get(self.digest))
        return content

    def reads(self, statement: int) -> "array[int]":
        """The dependencies that a statement read. With -1, those that any did."""
        if self._ledger is None:
            self._ledger = unpack(self._store.get(self._ledger_digest))
        assert self._ledger is not None
        return array("I", self._ledger[statement])

    def mark(self, name: str) -> bytes:
        """A digest of which defs derive from a class and in what order, or b"" if none does."""
        at = self.classes.find(f" {name} ")
        if at < 0:
            return b""
        start = self.classes.count(" ", 0, at) * _MARK_SIZE
        return self._marks[start : start + _MARK_SIZE]

    def row_of(self, key_hash: int) -> int:
        """Where a hash is among its `hashes`, or -1. For a def's, that is the def's row."""
        if not self._rows:
            self._rows = {code: row for row, code in enumerate(array("Q", self.hashes))}
        return self._rows.get(key_hash, -1)

    def value(self, row: int, slot: int) -> Value:
        return self.content().value(row, slot)

    def locations(self, row: int) -> list[Location]:
        return self.content().locations(row)

    def record(self, row: int) -> Record:
        content = self.content()
        record = record_named(content.names[row])
        if record.type is NO_TYPE:
            shape = content.shape(row)
            record._attach(content.layout(row), shape.lineage(), shape.unnamed)
            record._storage, record._row = self, row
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
        self.layouts: dict[str, int] = {}
        self._shape_indices: dict[tuple[bool, Lineage, int], int] = {}
        self._location_indices: dict[Location, int] = {}

    def add(self, record: Record, statement: int, rank: int) -> None:
        self.shape_of.append(self._shape(record))
        self.first_cells.append(len(self.cells))
        self.statements.append(statement)
        self.own_ranks.append(rank)
        self.records.append(record)
        self.places.append([self._location(each) for each in record._locations()])
        cells, pool = self.cells, self.pool
        for value in record._all_values():
            cells.append(pool.add(value))

    def _shape(self, record: Record) -> int:
        if self.records:
            last = self.records[-1]
            is_alike = last._layout is record._layout and last._lineage is record._lineage
            if is_alike and last._unnamed == record._unnamed:
                return self.shape_of[-1]
        layout = self.layouts.setdefault(record._layout.code(), len(self.layouts))
        key = (record._unnamed, record._lineage, layout)
        index = self._shape_indices.get(key, -1)
        if index < 0:
            index = self._shape_indices[key] = len(self.shapes)
            parents = [parent.name for parent in record._lineage.parents]
            self.shapes.append(Shape(record._unnamed, parents, record._lineage.code(), layout))
        return index

    def marks(self) -> dict[str, bytes]:
        """The `Chunk.mark` of each class. Classes that have the same shapes share the work."""
        shapes_of: dict[str, list[int]] = {}
        for index, shape in enumerate(self.shapes):
            for name in shape.superclasses.split():
                shapes_of.setdefault(name, []).append(index)
        rows_of: list[list[int]] = [[] for _ in self.shapes]
        for row, index in enumerate(self.shape_of):
            rows_of[index].append(row)
        known: dict[tuple[int, ...], bytes] = {}
        marks: dict[str, bytes] = {}
        for name in sorted(shapes_of):
            key = tuple(shapes_of[name])
            if key not in known:
                known[key] = self._mark(sorted([row for index in key for row in rows_of[index]]))
            marks[name] = known[key]
        return marks

    def _mark(self, rows: list[int]) -> bytes:
        names = [self.records[row].key for row in rows]
        ranks = [self.own_ranks[row] for row in rows]
        for index, name in enumerate(names):
            if not ranks[index] and not name.isascii():
                return OPEN_MARK
        return digest("\u0100".join(names).encode() + words_of(ranks))[:_MARK_SIZE]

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
    values = store.put(pack([list(writer.layouts), words_of(writer.cells), writer.pool.packed()]))
    content = [
        names,
        [words_of(column) for column in columns],
        [shape.packed() for shape in writer.shapes],
        ["".join(outcome.numbered) for outcome in outcomes],
        pack([writer.locations, writer.places]),
        values,
    ]
    marks = writer.marks()
    lineages = [shape.superclasses for shape in writer.shapes]
    hashes = [record.key_hash for record in writer.records]
    hashes.extend([short_hash(name[len(PREFIX) :]) for name in ranks])
    chunk = Chunk(
        store,
        digest=store.put(pack(content)),
        values_digest=values,
        ledger_digest=store.put(pack(_ledger(outcomes))),
        statement_count=len(outcomes),
        is_closed=is_closed,
        number_count=len(placeholders),
        classes=f" {' '.join(marks)} ",
        marks=b"".join(marks.values()),
        hashes=array("Q", hashes).tobytes(),
        roster=digest(pack([names, writer.shape_of, lineages, placeholders])),
    )
    for row, record in enumerate(writer.records):
        record._storage, record._row = chunk, row
    return chunk


def _ledger(outcomes: list[Outcome]) -> list[bytes]:
    union: set[int] = set()
    for outcome in outcomes:
        union.update(outcome.reads)
    return [array("I", reads).tobytes() for reads in [*[each.reads for each in outcomes], union]]
