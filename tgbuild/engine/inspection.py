"""Looks back at stored runs: which queries an output called, and what it read that has changed."""

from typing import Any, final

from tgbuild.engine.memo import Call, Engine
from tgbuild.engine.traces import Trace
from tgbuild.records.database import concerns, describe_probe
from tgbuild.records.incremental.chunks import Content
from tgbuild.records.incremental.comparison import (
    ADDED,
    CHANGED,
    OTHER,
    Difference,
    Relevance,
    cell_differences,
    differences,
)
from tgbuild.records.incremental.snapshot import load_snapshot
from tgbuild.store.files import Store, unpack


@final
class RunTree:
    """One run of a query, with the runs below it."""

    def __init__(self, store: Store, name: str, packed: bytes) -> None:
        self.traces: list[Trace] = []
        self.counts = {name: 1}  # How many results of each query.
        self.edges: set[tuple[str, str]] = set()  # From a query to one that uses its result.
        self.readers: set[str] = set()  # The queries that read records themselves.
        self._store = store
        self._names: dict[bytes, str] = {}
        self._seen: set[tuple[bytes, str]] = set()
        self._visit(name, Trace(unpack(packed)))

    def _visit(self, name: str, trace: Trace) -> None:
        self.traces.append(trace)
        if trace.cells or trace.probes:
            self.readers.add(name)
        for evidence in trace.evidence:
            stored = None if (evidence, name) in self._seen else self._store.read(evidence)
            self._seen.add((evidence, name))
            if stored is not None:
                self._visit(name, Trace(unpack(stored)))
        for key, mark in trace.calls.items():
            if key not in self._names:
                self._visit_call(key, mark)
            if key in self._names:
                self.edges.add((self._names[key], name))

    def _visit_call(self, key: bytes, mark: bytes) -> None:
        stored = self._store.read(key)
        if stored is not None:
            name, _, runs = unpack(stored)
            self._names[key] = name
            self.counts[name] = self.counts.get(name, 0) + 1
            for packed in [run[2] for run in runs if mark.startswith(run[1])][:1]:
                self._visit(name, Trace(unpack(packed)))


def stored_runs(engine: Engine, call: Call) -> list[Any]:
    """Latest first: `[snapshot, result, packed trace]`."""
    stored = engine.db.store.read(call.key)
    return [] if stored is None else list(unpack(stored)[2])


def changes_since(engine: Engine, call: Call, run: Any) -> list[Difference]:
    """What a run read, itself or through other queries, that is different today."""
    db = engine.db
    traces = RunTree(db.store, call.name, run[2]).traces
    read: dict[bytes, set[int]] = {}
    failed: set[str] = set()
    for trace in traces:
        for chunk, cells in trace.cells.items():
            if not db.cells_hold({chunk: cells}):
                read.setdefault(chunk, set()).update(memoryview(cells).cast("I"))
        failed.update([probe for probe, old in trace.probes.items() if db.answer(probe) != old])
    found = [
        each for chunk, marked in read.items() for each in _changed_cells(engine, chunk, marked)
    ]
    old = load_snapshot(db.store, run[0])
    everything = [] if old is None else differences(old, db.snapshot, Relevance(), 1 << 40)
    explained: set[str] = set()
    for each in everything:
        if each.kind != CHANGED and each.kind != OTHER:
            probes = [probe for probe in failed if concerns(probe, each.key, each.old)]
            explained.update(probes)
            if probes:
                found.append(each)
    found.extend([Difference(OTHER, describe_probe(probe)) for probe in sorted(failed - explained)])
    unique = {(each.kind, each.key, each.field): each for each in found}
    return sorted(unique.values(), key=lambda each: (each.kind == OTHER, each.kind != ADDED))


def _changed_cells(engine: Engine, chunk: bytes, read: set[int]) -> list[Difference]:
    payload = engine.db.store.read(chunk)
    if payload is None:
        return [Difference(OTHER, "records that it read are no longer in the cache")]
    content = Content(payload)
    found: list[Difference] = []
    for row, name in enumerate(content.names):
        record, first = engine.db.snapshot.find(name), content.first_cells[row]
        cells = [cell for cell in content.differences(row, record) if first + cell in read]
        if cells:
            found.extend(cell_differences(content, row, record, cells))
    return found
