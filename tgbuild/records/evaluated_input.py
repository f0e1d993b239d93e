"""An evaluated input, as the engine and the build see it. Nothing here notes what it reads."""

from array import array
from typing import final

from tgbuild.records.database import Database
from tgbuild.records.incremental.chunks import Chunk
from tgbuild.records.incremental.earlier_chunks import EarlierChunks, home_of
from tgbuild.records.incremental.snapshot import Snapshot
from tgbuild.records.incremental.value_pool import words_of
from tgbuild.records.probes import Probes
from tgbuild.records.state import next_stamp
from tgbuild.records.tracking import EXISTENCE
from tgbuild.records.values import Record, end_evaluation
from tgbuild.releases.release import Release
from tgbuild.store.files import Store
from tgbuild.syntax.diagnostics import Diagnostic, unpack_diagnostic
from tgbuild.syntax.outline import LazyOutline
from tgbuild.syntax.sources import Sources


@final
class EvaluatedInput:
    def __init__(
        self,
        store: Store,
        sources: Sources,
        outline: LazyOutline,
        release: Release,
        snapshot: Snapshot,
        evaluated: int,
    ) -> None:
        self.store = store
        self.snapshot = snapshot
        self.outline = outline
        self.evaluated = evaluated  # How many statements this process evaluated to get here.
        self.folder = sources.folder  # What relative paths start from.
        self.probes = Probes(store, sources, outline, snapshot)
        self.db = Database(self.probes, release)  # All that a query is given.
        self._earlier = EarlierChunks(store, snapshot)
        end_evaluation(self.probes)

    def resolved(self, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
        """Diagnostics with today's numbers in their text, and their records' locations."""
        spell = self.snapshot.spell
        found: list[Diagnostic] = []
        for each in diagnostics:
            record = None if each.record is None else self.snapshot.find(each.record)
            locations = self.probes.exact(
                (each.locations or []) if record is None else record._locations()
            )
            name = None if each.record is None else spell(each.record)
            found.append(
                Diagnostic(each.severity, spell(each.message), locations, name, each.field)
            )
        return found

    def render(self, diagnostics: list[Diagnostic]) -> str:
        """Diagnostics for stderr."""
        return self.outline.get().render(self.resolved(diagnostics)) if diagnostics else ""

    def evaluation_messages(self) -> str:
        """The warnings and notes of evaluation itself."""
        if not self.outline.has_messages and not self.snapshot.diagnostics:
            return ""
        outline = self.outline.get()
        said = {position: each.copy() for position, each in outline.messages.items()}
        for key, packed in self.snapshot.diagnostics.items():
            statement = outline.find(key)
            assert statement is not None
            said.setdefault(statement.position, []).extend([unpack_diagnostic(p) for p in packed])
        return self.render([each for position in sorted(said) for each in said[position]])

    def group_rows(self, records: list[Record]) -> dict[bytes, bytes]:
        """The rows of the defs, each once, by the digest of their chunk."""
        grouped: dict[Chunk, list[int]] = {}
        stamp = next_stamp()
        for record in records:
            if record._fields_stamp != stamp:
                record._fields_stamp = stamp
                chunk = home_of(record)
                rows = grouped.get(chunk)
                if rows is None:
                    rows = grouped[chunk] = []
                rows.append(record._row)
        return {chunk.digest: words_of(rows) for chunk, rows in grouped.items()}

    def reads_hold(self, grouped: dict[bytes, bytes], fields: str) -> bool:
        """Whether defs of any snapshot are the same in this one, in the fields with these tags.

        Each tag stands between newlines.
        """
        for chunk in grouped.keys() - self._earlier.current:
            changed = self._earlier.changes(chunk)
            if changed is None:
                return False
            for name, rows in changed.items():
                is_read = name == EXISTENCE or f"\n{name}\n" in fields
                if is_read and not set(array("I", rows)).isdisjoint(array("I", grouped[chunk])):
                    return False
        return True
