"""Answers the questions about an input that are not about the contents of one def.

A *probe* is such a question, written as a string: which defs derive from a class, whether a name
exists, what number an anonymous def has. A query's trace keeps each probe with a short form of its
answer, so that the engine can ask again after an edit and compare.
"""

from typing import Final, final

from tgbuild.records.anonymous import PREFIX, fill_in, name_order
from tgbuild.records.evaluate.symbol_table import StartOverError
from tgbuild.records.incremental.chunks import OPEN_MARK, Chunk
from tgbuild.records.incremental.snapshot import Snapshot
from tgbuild.records.incremental.value_pool import unpack_value
from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import LOCATIONS
from tgbuild.records.values import ListValue, Record, RecordSource, record_named
from tgbuild.store.files import Store
from tgbuild.store.hashing import code_digest, digest
from tgbuild.syntax.diagnostics import Location
from tgbuild.syntax.outline import LazyOutline
from tgbuild.syntax.short_hashes import short_hash
from tgbuild.syntax.sources import Sources, as_path

# A probe is one of these characters, and then what it is about.
DERIVED: Final = "d"
CREATED: Final = "o"
ORDER: Final = "r"
DEF: Final = "f"
CLASS: Final = "c"
NUMBER: Final = "n"
POSITIONS: Final = "p"
STATEMENT: Final = "m"
PRISTINE: Final = "e"
FILE: Final = "t"
SUMMARIES: Final = "s"
LIST_LENGTH: Final = "l"
# Their answers can change while all statements stay the same.
TEXT_PROBES: Final = (POSITIONS, STATEMENT, FILE)
_FEW_CHUNKS: Final = 4


@final
class Probes(RecordSource):
    def __init__(
        self, store: Store, sources: Sources, outline: LazyOutline, snapshot: Snapshot
    ) -> None:
        self._store = store
        self.sources = sources
        self.snapshot = snapshot
        self._outline = outline
        self._answers: dict[str, object] = {}
        self._code = code_digest("records")
        self._roster = digest(b"".join([chunk.roster for chunk in snapshot.chunks]))
        # By location, since the defs of one multiclass share theirs.
        self._lines: dict[tuple[int, int], tuple[str, int]] = {}
        self._lists: dict[str, list[Record]] = {}
        self._key_lists: dict[str, list[str]] = {}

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
            return self.snapshot.chunk_of(short_hash(subject)) is not None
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
        if kind == STATEMENT:
            return self._outline.get().position_mark(int(subject))
        if kind == PRISTINE:
            return self.snapshot.is_pristine
        if kind == ORDER:
            return self._keys_digest(probe)
        return self._members_digest(probe)

    def _keys_digest(self, probe: str) -> bytes:
        return digest("\u0100".join(self._keys(probe)).encode())

    def _members_digest(self, probe: str) -> bytes:
        """For a large class, a slot that is keyed on its marks in all chunks holds it.

        Listing such a class loads many chunks, while most edits leave its members as they are.
        """
        marks = [mark for chunk in self.snapshot.chunks if (mark := chunk.mark(probe[1:]))]
        is_large = len(marks) > _FEW_CHUNKS
        if OPEN_MARK in marks:
            marks.append(self._roster)
        slot = digest(b"".join([self._code, probe.encode(), *marks]))
        answer = self._store.read(slot) if is_large else None
        if answer is None:
            answer = self._keys_digest(probe)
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
            self._lists[probe] = [record_named(key) for key in self._keys(probe)]
        return self._lists[probe]

    def _keys(self, probe: str) -> list[str]:
        """Those of the defs that a probe lists."""
        if probe not in self._key_lists:
            find = self._in_creation_order if probe[0] == ORDER else self._members
            self._key_lists[probe] = find(probe)
        return self._key_lists[probe]

    def _in_creation_order(self, probe: str) -> list[str]:
        places: list[tuple[int, int, str]] = []
        for key in probe[1:].split("\u0100"):
            code = short_hash(key)
            chunk = self.snapshot.chunk_of(code)
            if chunk is not None:
                places.append((chunk.first_statement, chunk.row_of(code), key))
        return [key for _, _, key in sorted(places)]

    def _members(self, probe: str) -> list[str]:
        name = probe[1:]
        keys: list[str] = []
        order: list[str] = []
        for chunk in self.snapshot.chunks:
            if chunk.has_members(name):
                names = chunk.content().names
                for row in chunk.content().rows_deriving(name):
                    keys.append(names[row])
                    if probe[0] == DERIVED:
                        order.append(self._sort_key(chunk, row))
        if not order:
            return keys
        return [keys[index] for index in sorted(range(len(keys)), key=order.__getitem__)]

    def _sort_key(self, chunk: Chunk, row: int) -> str:
        content = chunk.content()
        rank = content.own_ranks[row]
        if rank:
            digits = str(chunk.first_number + rank - 1)
            return f"{PREFIX}0{chr(len(digits))}{digits}"
        return name_order(self.snapshot.spell(content.names[row]))

    def positions(self, record: Record) -> list[tuple[str, int]]:
        return [self._path_and_line(each) for each in self.exact(record._locations())]

    def first_position(self, record: Record) -> tuple[str, int]:
        """The running query now depends on the def's statement, and on where that stands.

        That is more than a POSITIONS probe depends on, but is checked without loading the def.
        """
        record._note(LOCATIONS)
        location = self.exact(record._locations()[:1])[0]
        if location.is_shared:
            self.ask(PRISTINE)
        self.ask(f"{STATEMENT}{location.statement}")
        return self._path_and_line(location)

    def _path_and_line(self, location: Location) -> tuple[str, int]:
        key = (location.statement, location.token)
        if key not in self._lines:
            self._lines[key] = self._outline.get().path_and_line(location)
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
    if kind == PRISTINE:
        return "an anonymous def may have been written elsewhere first"
    if kind == NUMBER:
        return "anonymous defs have other numbers"
    return "defs stand in another order" if kind == ORDER else "defs stand on other lines"
