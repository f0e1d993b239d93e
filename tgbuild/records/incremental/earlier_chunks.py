"""Says what has become of the defs of a chunk that today's snapshot does not have.

A trace goes on naming such a chunk until its query runs again, which may be never. So the answer is
kept in a slot for the earlier chunk, as the list

    heirs     the digests of the chunks that had its defs
    lost      the hashes of the keys that no def had
    changed   see `ChangedRows`

It stays right as long as the first two are.
"""

from typing import final

from tgbuild.records.incremental.chunks import Chunk
from tgbuild.records.incremental.content import Content, earlier_content
from tgbuild.records.incremental.snapshot import Snapshot
from tgbuild.records.incremental.value_pool import words_of
from tgbuild.records.tracking import LOCATIONS
from tgbuild.records.values import Record
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest
from tgbuild.syntax.short_hashes import short_hash

# For each tag (see tracking.py), the rows in which it has changed, as words.
ChangedRows = dict[str, bytes]


@final
class EarlierChunks:
    def __init__(self, store: Store, snapshot: Snapshot) -> None:
        self.current = {chunk.digest for chunk in snapshot.chunks}
        self._store = store
        self._snapshot = snapshot
        self._code = code_digest("records")
        self._known: dict[bytes, ChangedRows | None] = {}

    def changes(self, chunk: bytes) -> ChangedRows | None:
        """None if the cache has lost the chunk."""
        if chunk not in self._known:
            self._known[chunk] = self._stored_or_compared(chunk)
        return self._known[chunk]

    def _stored_or_compared(self, chunk: bytes) -> ChangedRows | None:
        slot = digest(self._code + b"changes" + chunk)
        stored = self._store.read(slot)
        if stored is not None:
            heirs, lost, known = unpack(stored)
            if self.current.issuperset(heirs) and not any(map(self._snapshot.chunk_of, lost)):
                return dict(known)
        content = earlier_content(self._store, chunk)
        if content is None:
            return None
        heirs, lost, changed = self._compare(content)
        self._store.write(slot, pack([heirs, lost, changed]))
        return changed

    def _compare(self, content: Content) -> tuple[list[bytes], list[int], ChangedRows]:
        self._snapshot.restore_classes()
        heirs: set[bytes] = set()
        lost: list[int] = []
        changed: dict[str, list[int]] = {}
        for row, key in enumerate(content.names):
            record = self._snapshot.find(key)
            for name in _differences(content, row, record):
                changed.setdefault(content.shape(row).tag(name), []).append(row)
            if record is None:
                lost.append(short_hash(key))
            else:
                heirs.add(home_of(record).digest)
        return sorted(heirs), lost, {name: words_of(rows) for name, rows in changed.items()}


def _differences(content: Content, row: int, record: Record | None) -> list[str]:
    names = content.differences(row, record)
    if record is not None:
        old, new = content.locations(row), record._locations()
        if [each.packed() for each in old] != [each.packed() for each in new]:
            names.append(LOCATIONS)
    return names


def home_of(record: Record) -> Chunk:
    chunk = record._storage
    assert isinstance(chunk, Chunk)
    return chunk
