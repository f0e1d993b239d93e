"""How two snapshots differ in the records that someone may read."""

from collections.abc import Sequence
from typing import Final, final

from tgbuild.records.incremental.chunks import Chunk
from tgbuild.records.incremental.content import Content
from tgbuild.records.incremental.snapshot import Snapshot
from tgbuild.records.required_fields import lacks_value
from tgbuild.records.tracking import LAYOUT, LINEAGE, is_field
from tgbuild.records.values import Bit, Bits, ListValue, Record, Value

ADDED: Final = "added"
REMOVED: Final = "removed"
CHANGED: Final = "changed"
OTHER: Final = "other"  # The order of records, their anonymous numbers, or the classes.


@final
class Relevance:
    """What a reader is known not to read. By default it reads everything.

    A def does not count if it derives from an `unread` class and from no `read` one, and has
    none of the `read_fields`.
    `unread_fields` are of instructions that lack the field `read_whole`. Without `sees_numbers`,
    anonymous defs may be renumbered as long as their order stays. Of the global variables, only
    `read_variables` count.
    """

    def __init__(
        self,
        unread: Sequence[str] = (),
        read: Sequence[str] = (),
        read_fields: Sequence[str] = (),
        unread_fields: Sequence[str] = (),
        read_whole: str = "",
        read_variables: Sequence[str] = (),
        sees_numbers: bool = True,
    ) -> None:
        self._unread = frozenset(unread)
        self._read = frozenset(read)
        self._read_fields = read_fields
        self._unread_fields = frozenset(unread_fields)
        self._read_whole = read_whole
        self.sees_numbers = sees_numbers
        self.read_variables = read_variables
        self._verdicts: dict[str, bool] = {}

    def counts_change(self, name: str, record: Record) -> bool:
        """`name` is one of the `Content.differences` that leave `record` different."""
        if not record._lineage.includes("Instruction"):
            return True
        if record._layout.slot(self._read_whole) >= 0:
            return True
        slot = record._layout.slot(name)
        # A field that is fetched and not used still has to have a value.
        return name not in self._unread_fields or slot < 0 or lacks_value(record._at(slot))

    def counts(self, content: Content, row: int) -> bool:
        shape = content.shape(row)
        if shape.superclasses not in self._verdicts:
            names = shape.superclasses.split()
            counts = self._unread.isdisjoint(names) or not self._read.isdisjoint(names)
            self._verdicts[shape.superclasses] = counts
        return self._verdicts[shape.superclasses] or any(
            content.layout(row).slot(name) >= 0 for name in self._read_fields
        )


@final
class Difference:
    def __init__(self, kind: str, key: str, field: str = "", old: str = "", new: str = "") -> None:
        self.kind = kind
        self.key = key  # The record's. For OTHER, a sentence.
        self.field = field
        self.old = old  # For a record that came or went, its superclasses.
        self.new = new  # For a pattern that came or went, its source and its result.


def row_differences(
    content: Content, row: int, record: Record | None, names: list[str]
) -> list[Difference]:
    """Describe some of the `Content.differences` of an old row."""
    key, layout = content.names[row], content.layout(row)
    if record is None:
        return [_whole_def(REMOVED, content, row)]
    found: list[Difference] = []
    if LINEAGE in names:
        old, new = content.shape(row).superclasses.strip(), record._lineage.code().strip()
        found.append(Difference(CHANGED, key, LINEAGE, old, new))
    if any(name == LAYOUT or (is_field(name) and layout.slot(name) < 0) for name in names):
        before = {field.name for field in layout.own_fields()}
        after = {field.name for field in record._layout.own_fields()}
        old, new = " ".join(sorted(before - after)), " ".join(sorted(after - before))
        found.append(Difference(CHANGED, key, LAYOUT, old or "...", new or "..."))
    for name in names:
        if layout.slot(name) >= 0:
            value, slot = content.value(row, layout.slot(name)), record._layout.slot(name)
            found.extend(_field_changes(key, name, value, record._at(slot) if slot >= 0 else None))
    return found


def _whole_def(kind: str, content: Content, row: int) -> Difference:
    shape, texts = content.shape(row), []
    if " Pattern " in shape.superclasses:
        slots = [content.layout(row).slot(name) for name in ("PatternToMatch", "ResultInstrs")]
        for slot in [each for each in slots if each >= 0]:
            value = content.value(row, slot)
            parts = value.items if isinstance(value, ListValue) else [value]
            texts.append(", ".join([part.text() for part in parts]).replace("?:$", "$"))
    return Difference(kind, content.names[row], "", shape.superclasses, " as ".join(texts))


def _field_changes(key: str, name: str, old: Value, new: Value | None) -> list[Difference]:
    """Of `bits`, each run of constants or of other bits in which something changed."""
    if not (isinstance(old, Bits) and isinstance(new, Bits) and len(old.bits) == len(new.bits)):
        return [Difference(CHANGED, key, name, old.text(), "(none)" if new is None else new.text())]
    width = len(old.bits)
    kinds = [(isinstance(old.bits[i], Bit), isinstance(new.bits[i], Bit)) for i in range(width)]
    starts = [i for i in range(width) if i == 0 or kinds[i] != kinds[i - 1]]
    found: list[Difference] = []
    for start, end in zip(starts, [*starts[1:], width], strict=False):
        before, after = _bits_text(old.bits[start:end]), _bits_text(new.bits[start:end])
        if before != after:
            span = f"{{{end - 1}-{start}}}" if end - start > 1 else f"{{{start}}}"
            found.append(Difference(CHANGED, key, name + span * (len(starts) > 1), before, after))
    return found[::-1]


def _bits_text(bits: list[Value]) -> str:
    texts = [bit.text() for bit in bits[::-1]]
    return "0b" + "".join(texts) if isinstance(bits[0], Bit) else "{ " + ", ".join(texts) + " }"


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
            names = content.differences(row, record)
            if record is not None:
                names = [name for name in names if relevance.counts_change(name, record)]
            found.extend(row_differences(content, row, record, names))
    known = {chunk.content().names[row] for chunk, row in before if row >= 0}
    for chunk, row in after:
        if row >= 0 and len(found) < most and chunk.content().names[row] not in known:
            found.append(_whole_def(ADDED, chunk.content(), row))
    if found:
        return found
    for name in relevance.read_variables:
        if _variable(old, name) != _variable(new, name):
            return [Difference(OTHER, f"{name} changed")]
    if _order(before) != _order(after):
        return [Difference(OTHER, "defs stand in another order")]
    if not _numbers_agree(_numbers(old, shared), _numbers(new, shared), relevance):
        return [Difference(OTHER, "anonymous defs have other numbers")]
    return [] if old.hierarchy() == new.hierarchy() else [Difference(OTHER, "the classes differ")]


def _variable(snapshot: Snapshot, name: str) -> list[bytes] | None:
    variable = snapshot.declarations().variables.get(name)
    return None if variable is None else variable.value


def _rows(snapshot: Snapshot, shared: set[bytes], relevance: Relevance) -> list[tuple[Chunk, int]]:
    """The rows that count, with a row of -1 for each chunk that both snapshots have."""
    rows: list[tuple[Chunk, int]] = []
    for chunk in snapshot.chunks:
        if chunk.digest in shared:
            rows.append((chunk, -1))
        else:
            content = chunk.content()
            rows.extend(
                [(chunk, r) for r in range(len(content.names)) if relevance.counts(content, r)]
            )
    return rows


def _order(rows: list[tuple[Chunk, int]]) -> list[object]:
    return [chunk.digest if row < 0 else chunk.content().names[row] for chunk, row in rows]


def _numbers_agree(old: dict[object, int], new: dict[object, int], relevance: Relevance) -> bool:
    if relevance.sees_numbers:
        return all(new.get(each, number) == number for each, number in old.items())
    return [each for each in old if each in new] == [each for each in new if each in old]


def _numbers(snapshot: Snapshot, shared: set[bytes]) -> dict[object, int]:
    """In order, the number of each placeholder. A shared chunk's first stands for all of its."""
    numbers: dict[object, int] = {}
    for chunk in snapshot.chunks:
        if chunk.digest not in shared:
            for placeholder, rank in chunk.content().ranks().items():
                numbers[placeholder] = chunk.first_number + rank
        elif chunk.number_count:
            numbers[chunk.digest] = chunk.first_number
    return numbers
