"""How two snapshots differ in the records that someone may read."""

from typing import Final, final

from tgbuild.records.chunks import Chunk, Content, Shape
from tgbuild.records.snapshot import Snapshot
from tgbuild.records.tracking import FIRST_FIELD_CELL, LAYOUT_CELL, LINEAGE_CELL
from tgbuild.records.values import Record

ADDED: Final = "added"
REMOVED: Final = "removed"
CHANGED: Final = "changed"
OTHER: Final = "other"  # The order of records, their anonymous numbers, or the classes.


@final
class Relevance:
    """A def does not count if it derives from an `unread` class and from no `read` one."""

    def __init__(self, unread: list[str], read: list[str]) -> None:
        self._unread = frozenset(unread)
        self._read = frozenset(read)
        self._verdicts: dict[str, bool] = {}

    def counts(self, shape: Shape) -> bool:
        if shape.superclasses not in self._verdicts:
            names = shape.superclasses.split()
            counts = self._unread.isdisjoint(names) or not self._read.isdisjoint(names)
            self._verdicts[shape.superclasses] = counts
        return self._verdicts[shape.superclasses]


@final
class Difference:
    def __init__(self, kind: str, key: str, field: str = "", old: str = "", new: str = "") -> None:
        self.kind = kind
        self.key = key  # The record's. For OTHER, a sentence.
        self.field = field
        self.old = old  # For a record that came or went, its superclasses.
        self.new = new


def cell_differences(
    content: Content, row: int, record: Record | None, cells: list[int]
) -> list[Difference]:
    """Describe cells of an old row, counted from its first, that `record` does not have alike."""
    key, shape = content.names[row], content.shape(row)
    if record is None:
        return [Difference(REMOVED, key, "", shape.superclasses)]
    found: list[Difference] = []
    for cell in cells:
        if cell == LINEAGE_CELL:
            old, new = shape.superclasses.strip(), record.lineage.code().strip()
            found.append(Difference(CHANGED, key, "(superclasses)", old, new))
        elif cell == LAYOUT_CELL:
            before = {field.name for field in shape.layout().own_fields()}
            after = {field.name for field in record.layout.own_fields()}
            old, new = " ".join(sorted(before - after)), " ".join(sorted(after - before))
            found.append(Difference(CHANGED, key, "(fields)", old or "...", new or "..."))
        else:
            name = shape.layout().fields[cell - FIRST_FIELD_CELL].name
            slot = record.layout.slot(name)
            old = content.value(content.first_cells[row] + cell).text()
            found.append(
                Difference(
                    CHANGED, key, name, old, record.at(slot).text() if slot >= 0 else "(none)"
                )
            )
    return found


def differences(old: Snapshot, new: Snapshot, relevance: Relevance, most: int) -> list[Difference]:
    """Up to about `most` of them. None means that a reader could not tell the two apart."""
    if old.digest == new.digest:
        return []
    new.restore_classes()
    shared = {chunk.digest for chunk in old.chunks} & {chunk.digest for chunk in new.chunks}
    before, after = _rows(old, shared, relevance), _rows(new, shared, relevance)
    found: list[Difference] = []
    for chunk, row in before:
        if row >= 0 and len(found) < most:
            content = chunk.content()
            record = new.find(content.names[row])
            found.extend(cell_differences(content, row, record, content.differences(row, record)))
    known = {chunk.content().names[row] for chunk, row in before if row >= 0}
    for chunk, row in after:
        if row >= 0 and len(found) < most and chunk.content().names[row] not in known:
            content = chunk.content()
            found.append(Difference(ADDED, content.names[row], "", content.shape(row).superclasses))
    if found:
        return found
    if _order(before) != _order(after):
        return [Difference(OTHER, "defs stand in another order")]
    if not _numbers_agree(old, new, shared):
        return [Difference(OTHER, "anonymous defs have other numbers")]
    return [] if old.hierarchy() == new.hierarchy() else [Difference(OTHER, "the classes differ")]


def _rows(snapshot: Snapshot, shared: set[bytes], relevance: Relevance) -> list[tuple[Chunk, int]]:
    """The rows that count, with a row of -1 for each chunk that both snapshots have."""
    rows: list[tuple[Chunk, int]] = []
    for chunk in snapshot.chunks:
        if chunk.digest in shared:
            rows.append((chunk, -1))
        else:
            content = chunk.content()
            rows.extend(
                [
                    (chunk, r)
                    for r in range(len(content.names))
                    if relevance.counts(content.shape(r))
                ]
            )
    return rows


def _order(rows: list[tuple[Chunk, int]]) -> list[object]:
    return [chunk.digest if row < 0 else chunk.content().names[row] for chunk, row in rows]


def _numbers_agree(old: Snapshot, new: Snapshot, shared: set[bytes]) -> bool:
    """Whether every placeholder that both have stands for the same number in both."""
    if _starts(old, shared) != _starts(new, shared):
        return False
    before, after = _numbers(old, shared), _numbers(new, shared)
    return all(after.get(placeholder, number) == number for placeholder, number in before.items())


def _starts(snapshot: Snapshot, shared: set[bytes]) -> list[int]:
    return [c.first_number for c in snapshot.chunks if c.digest in shared and c.number_count]


def _numbers(snapshot: Snapshot, shared: set[bytes]) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for chunk in snapshot.chunks:
        if chunk.digest not in shared:
            for placeholder, rank in chunk.content().ranks().items():
                numbers[placeholder] = chunk.first_number + rank
    return numbers
