"""Stores the result of evaluating one list of statements.

A *snapshot* is that result: the chunks that hold the defs, and what a later evaluation needs in
order to start from them. Snapshots share the chunks in which they agree. The blob is a list of
each chunk's summary (see `Chunk`), and then a list of

    is_reusable   whether a later evaluation may start from it
    is_pristine   whether it was evaluated from nothing
    keys          the statements' keys, as 64-bit words
    diagnostics   by statement key: its warnings and notes
    hierarchy     packed: each class's parents
    declarations  packed: see `Declarations`
    summaries     the fields of some classes: see class_summaries.py
"""

from array import array
from typing import Any, final

from tgbuild.records.anonymous import PREFIX, fill_in
from tgbuild.records.incremental.chunk_index import ChunkIndex
from tgbuild.records.incremental.chunks import Chunk
from tgbuild.records.incremental.class_summaries import ClassFields
from tgbuild.records.types import class_named
from tgbuild.records.values import Record, RecordSource
from tgbuild.store.files import Store, pack, unpack
from tgbuild.syntax.short_hashes import short_hash


class MissingRecordError(Exception):
    """A stored result names a record that is gone."""


@final
class StoredVariable:
    def __init__(self, statement: int, value: list[bytes]) -> None:
        self.statement = statement
        self.value = value  # As `pack_value` gives it.


@final
class Declarations:
    """What statements define beside records. Statements are named by their keys."""

    def __init__(self) -> None:
        self.types: dict[str, list[int]] = {}  # Classes, multiclasses and aliases.
        self.variables: dict[str, StoredVariable] = {}
        self.members: dict[int, list[str]] = {}  # Of the statements inside a defset.
        self.redeclared: list[str] = []
        self.classes: dict[str, int] = {}  # With the first statement that declares each.

    def packed(self) -> bytes:
        variables = {name: [each.statement, each.value] for name, each in self.variables.items()}
        return pack([self.types, variables, self.members, self.redeclared, self.classes])


def _unpack_declarations(packed: bytes) -> Declarations:
    found = Declarations()
    found.types, variables, found.members, found.redeclared, found.classes = unpack(packed)
    found.variables = {name: StoredVariable(*each) for name, each in variables.items()}
    return found


@final
class Snapshot(RecordSource):
    def __init__(
        self,
        chunks: list[Chunk],
        is_reusable: bool,
        is_pristine: bool,
        keys: bytes,
        diagnostics: dict[int, list[Any]],
        hierarchy: bytes,
        declarations: bytes,
        summaries: dict[str, ClassFields],
    ) -> None:
        self.digest = b""  # It has one once it is saved or loaded.
        self.chunks = chunks
        self.is_reusable = is_reusable
        self.is_pristine = is_pristine
        self.keys = keys
        self.diagnostics = diagnostics
        self._packed_hierarchy = hierarchy
        self._packed_declarations = declarations
        self.summaries = summaries
        self._hierarchy: dict[str, list[str]] | None = None
        self._index: ChunkIndex | None = None
        self._knows_classes = False
        statement = number = 0
        for chunk in chunks:
            chunk.first_statement, chunk.first_number = statement, number
            statement += chunk.statement_count
            number += chunk.number_count

    def save(self, store: Store) -> None:
        rest = [
            self.is_reusable,
            self.is_pristine,
            self.keys,
            self.diagnostics,
            self._packed_hierarchy,
            self._packed_declarations,
            self.summaries,
        ]
        self.digest = store.put(pack([[chunk.summary() for chunk in self.chunks], rest]))

    def statement_keys(self) -> list[int]:
        return array("Q", self.keys).tolist()

    def declarations(self) -> Declarations:
        return _unpack_declarations(self._packed_declarations)

    def hierarchy(self) -> dict[str, list[str]]:
        if self._hierarchy is None:
            self._hierarchy = unpack(self._packed_hierarchy)
        assert self._hierarchy is not None
        return self._hierarchy

    def restore_classes(self) -> None:
        """Give the classes their parents, which a record needs before it is loaded."""
        if not self._knows_classes:
            self._knows_classes = True
            for name, parents in self.hierarchy().items():
                if parents:
                    class_named(name).set_parents([class_named(each) for each in parents])

    def keep_classes(self) -> None:
        """This process has just evaluated it, so the classes have their parents already."""
        self._knows_classes = True

    def chunk_of(self, code: int) -> Chunk | None:
        if self._index is None:
            self._index = ChunkIndex(self.chunks)
        return self._index.find(code)

    def find(self, key: str) -> Record | None:
        return self._find(key, short_hash(key))

    def _find(self, key: str, key_hash: int) -> Record | None:
        chunk = self.chunk_of(key_hash)
        row = -1 if chunk is None else chunk.content().row(key)
        if chunk is None or row < 0:
            return None
        self.restore_classes()
        return chunk.record(row)

    def load(self, record: Record) -> None:
        if self._find(record.key, record.key_hash) is None:
            raise MissingRecordError(record.key)

    def number(self, placeholder: str) -> int:
        """The anonymous number that a placeholder stands for, or -1."""
        for name in (PREFIX + placeholder, placeholder):
            chunk = self.chunk_of(short_hash(name))
            rank = -1 if chunk is None else chunk.content().rank(placeholder)
            if chunk is not None and rank >= 0:
                return chunk.first_number + rank
        return -1

    def spell(self, text: str) -> str:
        return fill_in(text, self.number)


def load_snapshot(store: Store, digest: bytes | None) -> Snapshot | None:
    payload = None if digest is None else store.read(digest)
    if digest is None or payload is None:
        return None
    summaries, rest = unpack(payload)
    snapshot = Snapshot([Chunk(store, *summary) for summary in summaries], *rest)
    snapshot.digest = digest
    return snapshot
