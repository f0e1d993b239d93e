"""Looks back at stored runs: which queries an output called, and what it read that has changed."""

from array import array
from typing import final

from tgbuild.engine.memo import Call, Engine
from tgbuild.engine.runs import Run, unpack_call
from tgbuild.engine.traces import Trace, unpack_trace
from tgbuild.records.evaluated_input import EvaluatedInput
from tgbuild.records.incremental.comparison import (
    ADDED,
    OTHER,
    REMOVED,
    Difference,
    row_differences,
)
from tgbuild.records.incremental.content import earlier_content
from tgbuild.records.probes import concerns, describe_probe
from tgbuild.records.tracking import ALL_VALUES, VALUELESS
from tgbuild.store.files import Store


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
        self._calls: set[tuple[bytes, bytes]] = set()
        self._visit(name, unpack_trace(packed))

    def _visit(self, name: str, trace: Trace) -> None:
        self.traces.append(trace)
        if trace.rows or trace.probes:
            self.readers.add(name)
        for evidence in trace.evidence:
            stored = None if (evidence, name) in self._seen else self._store.read(evidence)
            self._seen.add((evidence, name))
            if stored is not None:
                self._visit(name, unpack_trace(stored))
        for key, mark in trace.calls.items():
            if (key, mark) not in self._calls:
                self._calls.add((key, mark))
                self._visit_call(key, mark)
            if key in self._names:
                self.edges.add((self._names[key], name))

    def _visit_call(self, key: bytes, mark: bytes) -> None:
        stored = self._store.read(key)
        if stored is not None:
            known = unpack_call(stored)
            name = known.name
            self.counts[name] = self.counts.get(name, 0) + (key not in self._names)
            self._names[key] = name
            # Several runs may have given this result, from records that differed.
            for run in known.runs:
                if mark.startswith(run.result):
                    self._visit(name, unpack_trace(run.trace))


def stored_runs(engine: Engine, call: Call) -> list[Run]:
    """The latest comes first."""
    stored = engine.store.read(call.key)
    return [] if stored is None else unpack_call(stored).runs


def changes_read(
    engine: Engine, call: Call, changes: list[Difference], files: dict[str, bytes]
) -> list[Difference]:
    """Those of the changes that a stored run of an output read, itself or through other queries.

    If there are none, what else has changed for the run that gave `files`, such as a def's line.
    If there is no such run any more, all of the changes.
    """
    input = engine.input
    fields: set[tuple[str, str]] = set()
    failed: set[str] = set()
    others: list[Difference] | None = None
    for run in stored_runs(engine, call):
        probes: set[str] = set()
        for trace in RunTree(engine.store, call.name, run.trace).traces:
            for chunk, rows in trace.rows.items():
                if not input.reads_hold({chunk: rows}, trace.fields):
                    fields.update(map(_subject, _changes_in(input, chunk, rows, trace.fields)))
            for probe, old in trace.probes.items():
                if input.probes.answer(probe) != old:
                    probes.add(probe)
        failed |= probes
        if others is None and all(
            each in (engine.store.read(run.result) or b"") for each in files.values()
        ):
            others = [Difference(OTHER, text) for text in sorted(set(map(describe_probe, probes)))]
    found = [
        each
        for each in changes
        if _subject(each) in fields
        or (each.kind in (ADDED, REMOVED) and any(concerns(p, each.key, each.old) for p in failed))
    ]
    return sorted(found, key=lambda each: each.kind != ADDED) or (
        changes if others is None else others
    )


def _subject(change: Difference) -> tuple[str, str]:
    return change.key, change.field.partition("{")[0]


def _changes_in(input: EvaluatedInput, chunk: bytes, rows: bytes, fields: str) -> list[Difference]:
    """Those that a trace has read of an earlier chunk."""
    content = earlier_content(input.store, chunk)
    if content is None:
        return []
    read = set(fields.split())
    found: list[Difference] = []
    for row in array("I", rows):
        record = input.snapshot.find(content.names[row])
        names = content.differences(row, record)
        seen = [name for name in names if content.shape(row).tag(name) in read]
        sees_all = ALL_VALUES in seen or VALUELESS in seen
        found.extend(row_differences(content, row, record, names if sees_all else seen))
    return found
