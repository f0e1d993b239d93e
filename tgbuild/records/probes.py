"""Answers the questions about an input that are not about the contents of one def.

A *probe* is such a question, written as a string: which defs derive from a class, whether a name
exists, what number an anonymous def has. A query's trace keeps each probe with a short form of its
answer, so that the engine can ask again after an edit and compare.
"""

from typing import Final, final

from tgbuild.records.anonymous import PREFIX, fill_in, name_order
from tgbuild.records.evaluate.symbol_table import StartOverError
from tgbuild.records.incremental.chunks import Chunk
from tgbuild.records.incremental.snapshot import Snapshot
from tgbuild.records.incremental.value_pool import unpack_value
from tgbuild.records.state import ACTIVE
from tgbuild.records.values import ListValue, Record, RecordSource
from tgbuild.store.files import Store
from tgbuild.store.hashing import code_digest, digest
from tgbuild.syntax.diagnostics import Location
from tgbuild.syntax.outline import Outline
from tgbuild.syntax.sources import Sources, as_path

# A probe is one of these characters, and then what it is about.
DERIVED: Final = "d"
CREATED: Final = "o"
ORDER: Final = "r"
DEF: Final = "f"
CLASS: Final = "c"
NUMBER: Final = "n"
POSITIONS: Final = "p"
FILE: Final = "t"
SUMMARIES: Final = "s"
LIST_LENGTH: Final = "l"
# Their answers can change while all statements stay the same.
TEXT_PROBES: Final = (POSITIONS, FILE)
_FEW_CHUNKS: Final = 4


@final
class Probes(RecordSource):
    def __init__(
        self, store: Store, sources: Sources, outline: Outline, snapshot: Snapshot
    ) -> None:
        self._store = store
        self.sources = sources
        self.snapshot = snapshot
        self._outline = outline
        self._answers: dict[str, object] = {}
        self._roster = digest(
            code_digest("records") + b"".join([c.roster for c in snapshot.chunks])
        )
        self._lines: dict[tuple[int, int], tuple[str, int]] = {}
        self._lists: dict[str, list[Record]] = {}
        self._places: dict[str, list[tuple[Chunk, int]]] = {}

    def spell(self, text: str) -> str:
        return fill_in(text, self._number)

    def load(self, record: Record) -> None:
        self.snapshot.load(record)

    def _number(self, placeholder: str) -> int:
        number = self.ask(NUMBER + placeholder)
        assert isinstance(number, int)
        return number

    def ask(self, probe: str) -> object:
        """The answer, on which the running query now depends."""
        answer = ACTIVE.state.reads.probes[probe] = self.answer(probe)
        return answer

    def answer(self, probe: str) -> object:
        """Today's answer to a probe, in the form in which it is stored. This is not noted."""
        answer = self._answers.get(probe)
        if answer is None:
            answer = self._answers[probe] = self._work_out(probe)
        return answer

    def _work_out(self, probe: str) -> object:
        kind, subject = probe[0], probe[1:]
        if kind == NUMBER:
            return self.snapshot.number(subject)
        if kind == DEF:
            return self.snapshot.find(subject) is not None
        if kind == CLASS:
            return subject in self.snapshot.hierarchy()
        if kind == SUMMARIES:
            return digest(ascii(self.snapshot.summaries).encode())
        if kind == LIST_LENGTH:
            return self._list_length(subject)
        if kind == FILE:
            return self.sources.digests([as_path(subject)])
        if kind == POSITIONS:
            record = self.snapshot.find(subject)
            return "" if record is None else ascii(self.positions(record))
        if kind == ORDER:
            return digest("\u0100".join([record.key for record in self.records(probe)]).encode())
        return self._members_digest(probe)

    def _members_digest(self, probe: str) -> bytes:
        """For a large class, a slot that is keyed on all defs' names holds it.

        Listing such a class loads most chunks, while most edits change no name.
        """
        word = f" {probe[1:]} "
        is_large = sum([word in chunk.classes for chunk in self.snapshot.chunks]) > _FEW_CHUNKS
        slot = digest(self._roster + probe.encode())
        answer = self._store.read(slot) if is_large else None
        if answer is None:
            names = [chunk.content().names[row] for chunk, row in self._rows(probe)]
            answer = digest("\u0100".join(names).encode())
            if is_large:
                self._store.write(slot, answer)
        return answer

    def _list_length(self, name: str) -> int:
        variable = self.snapshot.declarations().variables.get(name)
        self.snapshot.restore_classes()
        value = None if variable is None else unpack_value(variable.value)
        return len(value.items) if isinstance(value, ListValue) else -1

    def records(self, probe: str) -> list[Record]:
        if probe not in self._lists:
            self.snapshot.restore_classes()
            if probe[0] == ORDER:
                found = [self.snapshot.find(key) for key in probe[1:].split("\u0100")]
                records = sorted([each for each in found if each is not None], key=_creation_order)
            else:
                records = [chunk.record(row) for chunk, row in self._rows(probe)]
            self._lists[probe] = records
        return self._lists[probe]

    def _rows(self, probe: str) -> list[tuple[Chunk, int]]:
        """Where the defs that derive from a class are."""
        if probe not in self._places:
            self._places[probe] = self._find_rows(probe)
        return self._places[probe]

    def _find_rows(self, probe: str) -> list[tuple[Chunk, int]]:
        name = probe[1:]
        word = f" {name} "
        rows: list[tuple[Chunk, int]] = []
        keys: list[str] = []
        for chunk in self.snapshot.chunks:
            if word in chunk.classes:
                for row in chunk.content().rows_deriving(name):
                    rows.append((chunk, row))
                    if probe[0] == DERIVED:
                        keys.append(self._sort_key(chunk, row))
        if not keys:
            return rows
        return [rows[index] for index in sorted(range(len(rows)), key=keys.__getitem__)]

    def _sort_key(self, chunk: Chunk, row: int) -> str:
        content = chunk.content()
        rank = content.own_ranks[row]
        if rank:
            digits = str(chunk.first_number + rank - 1)
            return f"{PREFIX}0{chr(len(digits))}{digits}"
        return name_order(self.snapshot.spell(content.names[row]))

    def positions(self, record: Record) -> list[tuple[str, int]]:
        return [self._path_and_line(each) for each in self.exact(record._locations())]

    def _path_and_line(self, location: Location) -> tuple[str, int]:
        """The defs of one multiclass share their locations."""
        key = (location.statement, location.token)
        if key not in self._lines:
            self._lines[key] = self._outline.path_and_line(location)
        return self._lines[key]

    def exact(self, locations: list[Location]) -> list[Location]:
        """Only an evaluation from nothing knows where a def of `Class<args>` was first written."""
        if not self.snapshot.is_pristine and any(each.is_shared for each in locations):
            raise StartOverError
        return locations


def concerns(probe: str, key: str, superclasses: str) -> bool:
    """Whether a def that comes or goes changes a probe's answer."""
    if probe[0] in (DERIVED, CREATED):
        return f" {probe[1:]} " in superclasses
    return probe == DEF + key


def describe_probe(probe: str) -> str:
    """What it means that a probe has another answer."""
    kind, subject = probe[0], probe[1:]
    if kind in (DERIVED, CREATED):
        return f"the defs of class {subject} are others, or stand in another order"
    if kind in (DEF, CLASS):
        return f"{subject} came or went"
    if kind in (FILE, LIST_LENGTH):
        return f"{subject} changed"
    if kind == SUMMARIES:
        return "the classes that derive from SearchableTable changed"
    if kind == NUMBER:
        return "anonymous defs have other numbers"
    return "defs stand in another order" if kind == ORDER else "defs stand on other lines"


def _creation_order(record: Record) -> int:
    chunk = record._storage
    assert isinstance(chunk, Chunk)
    return chunk.first_statement << 32 | record._row
