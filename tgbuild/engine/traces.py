"""The stored form of what one run of a query read.

A *trace* is all that the run's result depends on. If every part of it is the same after an edit,
the trace *holds*, and the result is used again. It is stored as the list

    rows       for each chunk's digest, the rows of the defs that were read
    fields     the tags of the fields that were read, each between newlines
    probes     other questions to the database, and their answers
    calls      the keys of the queries that it called, and the marks of their answers
    evidence   digests of further traces, for shared functions that read a lot
    events     what it said: a packed diagnostic, a query's key, or [digest, a shared one's events]
    is_plain   nothing in or below it said anything or looked at a position or a file
"""

from typing import Any, Final, final

from tgbuild.records.evaluated_input import EvaluatedInput
from tgbuild.records.probes import TEXT_PROBES
from tgbuild.records.tracking import Reads
from tgbuild.records.values import Record
from tgbuild.store.files import pack, unpack
from tgbuild.store.hashing import digest
from tgbuild.syntax.diagnostics import Diagnostic

_INLINE_LIMIT: Final = 400  # A shared function with more reads is stored and checked once.


@final
class Trace:
    def __init__(
        self,
        rows: dict[bytes, bytes],
        fields: str,
        probes: dict[str, object],
        calls: dict[bytes, bytes],
        evidence: list[bytes],
        events: list[Any],
        is_plain: bool,
    ) -> None:
        self.rows = rows
        self.fields = fields
        self.probes = probes
        self.calls = calls
        self.evidence = evidence
        self.events = events
        self.is_plain = is_plain

    def packed(self) -> bytes:
        reads = [self.rows, self.fields, self.probes, self.calls, self.evidence]
        return pack([*reads, self.events, self.is_plain])


def unpack_trace(packed: bytes) -> Trace:
    rows, fields, probes, calls, evidence, events, is_plain = unpack(packed)
    return Trace(rows, fields, probes, calls, evidence, events, is_plain)


@final
class TraceWriter:
    def __init__(self, input: EvaluatedInput) -> None:
        self._input = input
        self._evidence: dict[Reads, tuple[bytes, bool]] = {}
        self._events: dict[Reads, list[Any]] = {}
        self.eventful: set[bytes] = set()  # Keys of the queries that are not plain.

    def trace(self, reads: Reads) -> Trace:
        records: list[Record] = []
        fields: set[str] = set()
        probes: dict[str, object] = {}
        calls: dict[bytes, bytes] = {}
        evidence: list[bytes] = []
        is_plain = True
        seen: set[Reads] = set()
        pending: list[Diagnostic | bytes | Reads] = [reads]
        owners: list[Reads] = [reads]
        # Calls stay in their order, since a check may run one and relies on those before it.
        while pending:
            event, owner = pending.pop(), owners.pop()
            if isinstance(event, bytes):
                calls[event] = owner.calls[event]
            elif isinstance(event, Reads) and event not in seen:
                seen.add(event)
                if event is not reads and _size(event) > _INLINE_LIMIT:
                    key, is_quiet = self._sealed(event)
                    evidence.append(key)
                    is_plain = is_plain and is_quiet
                    continue
                records += event.records
                fields.update(event.fields)
                if event.probes:
                    probes.update(event.probes)
                for index in range(len(event.events) - 1, -1, -1):
                    pending.append(event.events[index])
                    owners.append(event)
        events = self.events(reads)
        is_plain = is_plain and not events and not any(p.startswith(TEXT_PROBES) for p in probes)
        rows, names = self._input.group_rows(records), "\n".join(["", *sorted(fields), ""])
        return Trace(rows, names, probes, calls, evidence, events, is_plain)

    def _sealed(self, reads: Reads) -> tuple[bytes, bool]:
        if reads not in self._evidence:
            trace = self.trace(reads)
            self._evidence[reads] = (self._input.store.put(trace.packed()), trace.is_plain)
        return self._evidence[reads]

    def events(self, reads: Reads) -> list[Any]:
        events: list[Any] = []
        for event in reads.events:
            if isinstance(event, Diagnostic):
                events.append(event.packed())
            elif isinstance(event, bytes):
                if event in self.eventful:
                    events.append(event)
            elif event.events:
                inner = self._events.get(event)
                if inner is None:
                    inner = self._events[event] = self.events(event)
                if inner:
                    events.append([digest(pack(inner)), inner])
        return events


def _size(reads: Reads) -> int:
    return len(reads.records) + len(reads.probes) + len(reads.events)
