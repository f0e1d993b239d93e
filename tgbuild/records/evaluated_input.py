"""An evaluated input, as the engine and the build see it. Nothing here notes what it reads."""

from bisect import bisect_right
from typing import final

from tgbuild.records.database import Database
from tgbuild.records.incremental.chunks import Content
from tgbuild.records.incremental.snapshot import Snapshot
from tgbuild.records.incremental.value_pool import words_of
from tgbuild.records.probes import Probes
from tgbuild.records.values import end_evaluation
from tgbuild.releases.release import Release
from tgbuild.store.files import Store
from tgbuild.syntax.diagnostics import Diagnostic, unpack_diagnostic
from tgbuild.syntax.outline import Outline
from tgbuild.syntax.sources import Sources


@final
class EvaluatedInput:
    def __init__(
        self,
        store: Store,
        sources: Sources,
        outline: Outline,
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
        self._live = {chunk.digest for chunk in snapshot.chunks}
        self._changed_cells: dict[bytes, set[int] | None] = {}
        self._by_base = sorted(snapshot.chunks, key=lambda chunk: (chunk.base, chunk.cell_count))
        self._bases = [chunk.base for chunk in self._by_base]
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
