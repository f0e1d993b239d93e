"""The stored result of evaluating one list of statements.

Its blob is the list

    is_reusable   whether a later evaluation may start from it
    is_pristine   whether it was evaluated from nothing
    keys          the statements' keys, as 64-bit words
    chunks        a summary of each (see `Chunk`)
    diagnostics   by statement key: its warnings and notes
    hierarchy     packed: each class's parents
    declarations  packed: see `Declarations`
    summaries     the fields of some classes: see `class_summaries`
"""

from array import array
from typing import Any, final

from tgbuild.records.anonymous import PREFIX, fill_in
from tgbuild.records.incremental.chunks import Chunk
from tgbuild.records.incremental.class_summaries import ClassFields
from tgbuild.records.types import class_named
from tgbuild.records.values import Library, Record
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import short_hash


class MissingRecordError(Exception):
    """A stored result names a record that is gone."""


@final
class Declarations:
    """What statements define beside records. Statements are named by their keys."""

    def __init__(self, parts: Any) -> None:
        self.types: dict[str, list[int]] = parts[0]  # Classes, multiclasses and aliases.
        self.variables: dict[str, list[Any]] = parts[1]  # [statement, packed value]
        self.members: dict[int, list[str]] = parts[2]  # Of the statements inside a defset.
        self.redeclared: list[str] = parts[3]
        self.classes: dict[str, int] = parts[4]  # With the first statement that declares each.

    def packed(self) -> bytes:
        return pack([self.types, self.variables, self.members, self.redeclared, self.classes])


@final
class Snapshot(Library):
    def __init__(self, digest: bytes, parts: Any, chunks: list[Chunk]) -> None:
        self.digest = digest
        self.is_reusable: bool = parts[0]
        self.is_pristine: bool = parts[1]
        self.keys: bytes = parts[2]
        self.chunks = chunks
        self.diagnostics: dict[int, list[Any]] = parts[4]
        self._packed_hierarchy: bytes = parts[5]
        self._packed_declarations: bytes = parts[6]
        self.summaries: dict[str, ClassFields] = parts[7]
        self._hierarchy: dict[str, list[str]] | None = None
        self._index: dict[int, Chunk] | None = None
        self._knows_classes = False
        statement = number = 0
        for chunk in chunks:
            chunk.first_statement, chunk.first_number = statement, number
            statement += chunk.statement_count
            number += chunk.number_count

    def statement_keys(self) -> list[int]:
        return array("Q", self.keys).tolist()

    def declarations(self) -> Declarations:
        return Declarations(unpack(self._packed_declarations))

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

    def succeed(self, earlier: "Snapshot | None") -> None:
        """Take over what this process knows from making this snapshot out of `earlier`."""
        self._knows_classes = True
        if earlier is None or earlier._index is None:
            return
        index = self._index = earlier._index
        old, new = set(earlier.chunks), set(self.chunks)
        for chunk in old - new:
            for code in array("Q", chunk.hashes):
                index.pop(code, None)
        for chunk in new - old:
            index.update(dict.fromkeys(array("Q", chunk.hashes), chunk))

    def chunk_of(self, code: int) -> Chunk | None:
        index = self._index
        if index is None:
            index = self._index = {}
            for chunk in self.chunks:
                index.update(dict.fromkeys(array("Q", chunk.hashes), chunk))
        return index.get(code)

    def find(self, key: str) -> Record | None:
        chunk = self.chunk_of(short_hash(key))
        row = -1 if chunk is None else chunk.content().row(key)
        if chunk is None or row < 0:
            return None
        self.restore_classes()
        return chunk.record(row)

    def load(self, record: Record) -> None:
        if self.find(record.key) is None:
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
    parts = unpack(payload)
    return Snapshot(digest, parts, [Chunk(store, summary) for summary in parts[3]])
