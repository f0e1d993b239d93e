"""An evaluated input, as emitters see it. Every public method notes what it was asked."""

from bisect import bisect_right
from typing import Final, final

from tgbuild.records.anonymous import PREFIX, fill_in, name_order
from tgbuild.records.evaluate.symbol_table import StartOverError
from tgbuild.records.incremental.chunks import Chunk, Content
from tgbuild.records.incremental.class_summaries import ClassFields
from tgbuild.records.incremental.snapshot import Snapshot
from tgbuild.records.incremental.value_pool import words_of
from tgbuild.records.tracking import TRACKER
from tgbuild.records.values import REGISTRY, Library, Record
from tgbuild.store.files import Store
from tgbuild.store.hashing import digest
from tgbuild.syntax.diagnostics import Diagnostic, Location, error_at, unpack_diagnostic
from tgbuild.syntax.outline import Outline
from tgbuild.syntax.sources import Sources, as_path

# A probe is one of these characters, and then what it is about.
_DERIVED: Final = "d"
_CREATED: Final = "o"
_ORDER: Final = "r"
_DEF: Final = "f"
_CLASS: Final = "c"
_NUMBER: Final = "n"
_POSITIONS: Final = "p"
_FILE: Final = "t"
_SUMMARIES: Final = "s"
# Their answers can change while all statements stay the same.
TEXT_PROBES: Final = (_POSITIONS, _FILE)


@final
class Database(Library):
    def __init__(
        self, store: Store, sources: Sources, outline: Outline, snapshot: Snapshot
    ) -> None:
        self.store = store
        self.snapshot = snapshot
        self.outline = outline
        self.evaluated = 0  # How many statements this process evaluated to get here.
        self.folder = sources.folder  # What relative paths start from.
        self._sources = sources
        self._answers: dict[str, object] = {}
        self._lists: dict[str, list[Record]] = {}
        self._places: dict[str, list[tuple[Chunk, int]]] = {}
        self._live = {chunk.digest for chunk in snapshot.chunks}
        self._changed_cells: dict[bytes, set[int] | None] = {}
        self._by_base = sorted(snapshot.chunks, key=lambda chunk: (chunk.base, chunk.cell_count))
        self._bases = [chunk.base for chunk in self._by_base]
        REGISTRY.library = self

    def derived(self, name: str) -> list[Record]:
        """The defs that derive from a class, ordered by name with digit runs as numbers."""
        self.require_class(name)
        return self.derived_if_defined(name)

    def derived_if_defined(self, name: str) -> list[Record]:
        self._ask(_DERIVED + name)
        return self._list(_DERIVED + name).copy()

    def derived_in_creation_order(self, name: str) -> list[Record]:
        self.require_class(name)
        self._ask(_CREATED + name)
        return self._list(_CREATED + name).copy()

    def in_creation_order(self, records: list[Record]) -> list[Record]:
        probe = _ORDER + "\u0100".join([record.key for record in records])
        self._ask(probe)
        return self._list(probe).copy() if records else []

    def find(self, name: str) -> Record | None:
        """The def with this name or key."""
        return self.snapshot.find(name) if self._ask(_DEF + name) else None

    def has_class(self, name: str) -> bool:
        return bool(self._ask(_CLASS + name))

    def require_class(self, name: str) -> None:
        if not self.has_class(name):
            raise error_at(None, f"The class '{name}' is not defined\n")

    def searchable_classes(self) -> dict[str, ClassFields]:
        """The classes whose only parent is or derives from `SearchableTable`, by name."""
        self._ask(_SUMMARIES)
        return self.snapshot.summaries

    def spell(self, text: str) -> str:
        """Fill in the anonymous numbers of all keys in `text`."""
        return fill_in(text, self._number)

    def positions(self, record: Record) -> list[tuple[str, int]]:
        """The path and line of a def, then of each `defm` that led to it."""
        self._ask(_POSITIONS + record.key)
        return self._positions(record)

    def file_text(self, path: str) -> str | None:
        """A file that a flag names."""
        self._ask(_FILE + path)
        file = self._sources.file(as_path(path))
        return None if file is None else file.text

    def load(self, record: Record) -> None:
        self.snapshot.load(record)

    def _number(self, placeholder: str) -> int:
        number = self._ask(_NUMBER + placeholder)
        assert isinstance(number, int)
        return number

    def _ask(self, probe: str) -> object:
        answer = TRACKER.current.probes[probe] = self.answer(probe)
        return answer

    def answer(self, probe: str) -> object:
        """Today's answer to a probe, in the form in which it is stored. This is not noted."""
        answer = self._answers.get(probe)
        if answer is None:
            answer = self._answers[probe] = self._work_out(probe)
        return answer

    def _work_out(self, probe: str) -> object:
        kind, subject = probe[0], probe[1:]
        if kind == _NUMBER:
            return self.snapshot.number(subject)
        if kind == _DEF:
            return self.snapshot.find(subject) is not None
        if kind == _CLASS:
            return subject in self.snapshot.hierarchy()
        if kind == _SUMMARIES:
            return digest(ascii(self.snapshot.summaries).encode())
        if kind == _FILE:
            return self._sources.digests([as_path(subject)])
        if kind == _POSITIONS:
            record = self.snapshot.find(subject)
            return "" if record is None else ascii(self._positions(record))
        if kind == _ORDER:
            names = [record.key for record in self._list(probe)]
        else:
            names = [chunk.content().names[row] for chunk, row in self._rows(probe)]
        return digest("\u0100".join(names).encode())

    def _list(self, probe: str) -> list[Record]:
        if probe not in self._lists:
            self.snapshot.restore_classes()
            if probe[0] == _ORDER:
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
                    if probe[0] == _DERIVED:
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

    def _positions(self, record: Record) -> list[tuple[str, int]]:
        return [self.outline.path_and_line(each) for each in self._exact(record.locations())]

    def _exact(self, locations: list[Location]) -> list[Location]:
        if not self.snapshot.is_pristine and any(each.is_shared for each in locations):
            raise StartOverError
        return locations

    def resolved(self, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
        """Diagnostics with today's numbers in their text, and their records' locations."""
        spell = self.snapshot.spell
        found: list[Diagnostic] = []
        for each in diagnostics:
            record = None if each.record is None else self.snapshot.find(each.record)
            locations = self._exact(
                (each.locations or []) if record is None else record.locations()
            )
            name = None if each.record is None else spell(each.record)
            found.append(
                Diagnostic(each.severity, spell(each.message), locations, name, each.field)
            )
        return found

    def render(self, diagnostics: list[Diagnostic]) -> str:
        """Diagnostics for stderr."""
        return self.outline.render(self.resolved(diagnostics))

    def evaluation_messages(self) -> str:
        """The warnings and notes of evaluation itself."""
        outline = self.outline
        said = {position: each.copy() for position, each in outline.messages.items()}
        for key, packed in self.snapshot.diagnostics.items():
            statement = outline.find(key)
            assert statement is not None
            said.setdefault(statement.position, []).extend([unpack_diagnostic(p) for p in packed])
        return self.render([each for position in sorted(said) for each in said[position]])

    def group_cells(self, cells: set[int]) -> dict[bytes, bytes]:
        """Cells that were read, by the digest of their chunk and counted from its start."""
        grouped: dict[bytes, bytes] = {}
        ordered = sorted(cells)
        start = 0
        while start < len(ordered):
            chunk = self._by_base[bisect_right(self._bases, ordered[start]) - 1]
            base = chunk.base
            end = bisect_right(ordered, base + chunk.cell_count - 1, start)
            assert end > start
            grouped[chunk.digest] = words_of([cell - base for cell in ordered[start:end]])
            start = end
        return grouped

    def cells_hold(self, grouped: dict[bytes, bytes]) -> bool:
        """Whether cells that were read from any snapshot have the same values in this one."""
        for chunk in grouped.keys() - self._live:
            if chunk not in self._changed_cells:
                self._changed_cells[chunk] = self._compare(chunk)
            changed = self._changed_cells[chunk]
            if changed is None or not changed.isdisjoint(memoryview(grouped[chunk]).cast("I")):
                return False
        return True

    def _compare(self, chunk: bytes) -> set[int] | None:
        payload = self.store.read(chunk)
        if payload is None:
            return None
        self.snapshot.restore_classes()
        content = Content(payload)
        changed: set[int] = set()
        for row, name in enumerate(content.names):
            for cell in content.differences(row, self.snapshot.find(name)):
                changed.add(content.first_cells[row] + cell)
        return changed


def concerns(probe: str, key: str, superclasses: str) -> bool:
    """Whether a def that comes or goes changes a probe's answer."""
    if probe[0] in (_DERIVED, _CREATED):
        return f" {probe[1:]} " in superclasses
    return probe == _DEF + key


def describe_probe(probe: str) -> str:
    """What it means that a probe has another answer."""
    kind, subject = probe[0], probe[1:]
    if kind in (_DERIVED, _CREATED):
        return f"the defs of class {subject} are others, or stand in another order"
    if kind in (_DEF, _CLASS):
        return f"{subject} came or went"
    if kind == _FILE:
        return f"{subject} changed"
    if kind == _SUMMARIES:
        return "the classes that derive from SearchableTable changed"
    if kind == _NUMBER:
        return "anonymous defs have other numbers"
    return "defs stand in another order" if kind == _ORDER else "defs stand on other lines"


def _creation_order(record: Record) -> int:
    chunk = record.shelf
    assert isinstance(chunk, Chunk)
    return chunk.first_statement << 32 | record.row
