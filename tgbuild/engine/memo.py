"""Answers a query from the store if what it read still holds, and otherwise runs it.

A call's key is a digest of tgbuild's code, the release, the query's name and its arguments. The
store keeps the call's last few runs under that key (see runs.py), and each result as a blob.
"""

from collections.abc import Callable
from typing import Any, Final, final

from tgbuild.engine.runs import Run, StoredCall, unpack_call
from tgbuild.engine.traces import Trace, TraceWriter, unpack_trace
from tgbuild.records.evaluate.symbol_table import StartOverError
from tgbuild.records.evaluated_input import EvaluatedInput
from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import Reads
from tgbuild.records.values import Record, record_named
from tgbuild.store.codec import decode, encode, import_own, register
from tgbuild.store.files import DamageError
from tgbuild.store.hashing import code_digest, digest, digest_of
from tgbuild.store.timeline import TIMELINE
from tgbuild.syntax.diagnostics import Diagnostic, unpack_diagnostic

_RUNS_KEPT: Final = 4  # Enough for an undo, a second root and a branch.
# Decoded results stay in memory while there are no more than so many, or so many bytes of them.
_RESULTS_KEPT: Final = 48
_BYTES_KEPT: Final = 8 << 20
_MANY_CALLS: Final = (
    16  # A query with so many is confirmed, which spares other processes its check.
)

FUNCTIONS: Final[dict[str, Callable[..., object]]] = {}

register(Record, "r", lambda record: record.key, record_named)


@final
class Answer:
    def __init__(self, result: bytes, trace: Trace, packed: bytes) -> None:
        self.result = result
        # What callers depend on. One that was plain has to learn that this no longer is.
        self.mark = result if trace.is_plain else result + b"!"
        self.trace = digest(packed)
        self.events = trace.events


@final
class Call:
    def __init__(
        self, key: bytes, name: str, packed: bytes, arguments: tuple[Any, ...] | None
    ) -> None:
        self.key = key
        self.name = name
        self.packed = packed
        self.arguments = arguments  # None if only their packed form is at hand.


@final
class Engine:
    def __init__(self, input: EvaluatedInput, family: str, jobs: int) -> None:
        """Become the engine of the active input.

        Each family has its own keys, so that targets do not push out each other's runs.
        """
        self.state = ACTIVE.state
        self.state.engine = self
        self.input = input
        self.db = input.db
        self.store = input.store
        self.jobs = jobs
        self.ran: dict[str, int] = {}  # How often each query had to run.
        self.hits = 0  # How many were answered from the store.
        self.values: dict[bytes, object] = {}  # Results that were asked for by value.
        self.memos: dict[object, dict[Any, tuple[object, Reads]]] = {}  # Of each shared function.
        code = code_digest("emit")
        self._prefix = digest_of(code, input.db.release.key, family)
        self._writer = TraceWriter(input)
        self._answers: dict[bytes, Answer] = {}
        self._verdicts: dict[bytes, bool] = {}
        self._doubtful: set[bytes] = set()  # These cannot be confirmed without running a query.
        self._failed: set[bytes] = set()
        self._recent: dict[bytes, tuple[object, int]] = {}  # With the size of each.
        self._recent_bytes = 0
        self._files: dict[bytes, bytes] = {}

    def call(self, name: str, arguments: tuple[Any, ...]) -> Call:
        packed = encode(list(arguments))
        return Call(digest(self._prefix + name.encode() + packed), name, packed, arguments)

    def result(self, call: Call) -> bytes:
        """The digest of a query's result. The running query now depends on it."""
        answer = self.answer(call)
        reads = ACTIVE.state.reads
        if call.key not in reads.calls:
            reads.calls[call.key] = answer.mark
            reads.events.append(call.key)
        return answer.result

    def answer(self, call: Call) -> Answer:
        answer = self._answers.get(call.key)
        if answer is not None:
            return answer
        store = self.store
        stored = store.read(call.key)
        answer = self._check(call.key, stored, True)
        if answer is not None:
            return answer
        store.locks.acquire(call.key)
        try:
            latest = store.read(call.key)
            answer = None if latest == stored else self._check(call.key, latest, True)
            return answer or self._run(call, [] if latest is None else unpack_call(latest).runs)
        finally:
            store.locks.release(call.key)

    def known(self, call: Call) -> Answer | None:
        """The answer, if it can be had without running any query."""
        answer = self._answers.get(call.key)
        return answer or self._check(call.key, self.store.read(call.key), False)

    def confirm(self, call: Call) -> None:
        """Store that an answer holds in this snapshot, so that the next check ends at once."""
        stored = self.store.read(call.key)
        if stored is None:
            return
        known = unpack_call(stored)
        for run in known.runs:
            if digest(run.trace) == self._answers[call.key].trace:
                if run.snapshot != self.input.snapshot.digest:
                    run.snapshot = self.input.snapshot.digest
                    self.store.write(call.key, known.packed())
                return

    def load(self, result: bytes) -> object:
        if result in self._recent:
            value, size = self._recent[result]
        else:
            data = self.store.get(result)
            value, size = decode(data), len(data)
        self._remember(result, value, size)
        return value

    def save(self, value: object) -> bytes:
        data = encode(value)
        result = self.store.put(data)
        self._remember(result, value, len(data))
        return result

    def save_file(self, content: bytes) -> bytes:
        """Store an output as it is, under the digest of its bytes."""
        key = self.store.put(content)
        self._files[key] = content
        return key

    def take_files(self) -> dict[bytes, bytes]:
        """The outputs that were saved since the last call, which spares reading them back."""
        files, self._files = self._files, {}
        return files

    def _remember(self, result: bytes, value: object, size: int) -> None:
        recent = self._recent
        if recent.pop(result, None) is None:
            self._recent_bytes += size
        recent[result] = (value, size)
        while len(recent) > _RESULTS_KEPT and self._recent_bytes > _BYTES_KEPT:
            _, freed = recent.pop(next(iter(recent)))
            self._recent_bytes -= freed

    def _run(self, call: Call, earlier: list[Run]) -> Answer:
        if call.name not in FUNCTIONS:
            import_own(call.name.partition(":")[0])
        arguments = decode(call.packed) if call.arguments is None else call.arguments
        if not _is_probe(call.name):
            self.ran[call.name] = self.ran.get(call.name, 0) + 1
        start = TIMELINE.now()
        caller, reads = ACTIVE.state.reads, Reads()
        ACTIVE.state.reads = reads
        try:
            result = self.save(FUNCTIONS[call.name](self.db, *arguments))
        except BaseException:
            caller.use(reads)  # What it said is still printed, and a caller may catch the error.
            raise
        finally:
            ACTIVE.state.reads = caller
        trace = self._writer.trace(reads)
        packed = trace.packed()
        runs = [Run(self.input.snapshot.digest, result, packed), *earlier[: _RUNS_KEPT - 1]]
        self.store.write(call.key, StoredCall(call.name, call.packed, runs).packed())
        TIMELINE.add(call.name.removeprefix("tgbuild."), start, {})
        return self._accept(call.key, result, trace, packed)

    def _accept(self, key: bytes, result: bytes, trace: Trace, packed: bytes) -> Answer:
        if not trace.is_plain:
            self._writer.eventful.add(key)
        answer = self._answers[key] = Answer(result, trace, packed)
        return answer

    def _check(self, key: bytes, stored: bytes | None, may_run: bool) -> Answer | None:
        if stored is None:
            return None
        runs, snapshot = unpack_call(stored).runs, self.input.snapshot.digest
        # Only the latest run is worth running other queries for.
        for index, run in enumerate(runs + runs[:1] if may_run else runs):
            trace = unpack_trace(run.trace)
            is_confirmed = run.snapshot == snapshot and trace.is_plain
            if is_confirmed or self._holds(trace, index == len(runs)):
                self.hits += 1
                answer = self._accept(key, run.result, trace, run.trace)
                if not is_confirmed and trace.is_plain and len(trace.calls) >= _MANY_CALLS:
                    self.confirm(Call(key, "", b"", None))
                return answer
        return None

    def _holds(self, trace: Trace, may_run: bool) -> bool:
        if not self.input.reads_hold(trace.rows, trace.fields):
            return False
        for probe, answer in trace.probes.items():
            if self.input.probes.answer(probe) != answer:
                return False
        for evidence in trace.evidence:
            if not self._evidence_holds(evidence, may_run):
                return False
        for key, mark in trace.calls.items():
            if self._current_mark(key, may_run) != mark:
                return False
        return True

    def _evidence_holds(self, evidence: bytes, may_run: bool) -> bool:
        if evidence in self._verdicts:
            return self._verdicts[evidence]
        if not may_run and evidence in self._doubtful:
            return False
        stored = self.store.read(evidence)
        holds = stored is not None and self._holds(unpack_trace(stored), may_run)
        if holds or may_run:
            self._verdicts[evidence] = holds
        else:
            self._doubtful.add(evidence)
        return holds

    def _current_mark(self, key: bytes, may_run: bool) -> bytes | None:
        answer = self._answers.get(key)
        if answer is not None:
            return answer.mark
        if key in self._failed or (not may_run and key in self._doubtful):
            return None
        stored = self.store.read(key)
        if stored is None:
            return None
        answer = None if may_run else self._check(key, stored, False)
        if answer is None:
            known = unpack_call(stored)
            if may_run or _is_probe(known.name):
                answer = self.attempt(Call(key, known.name, known.arguments, None))
        if answer is None:
            (self._failed if may_run else self._doubtful).add(key)
        return None if answer is None else answer.mark

    def attempt(self, call: Call) -> Answer | None:
        """Run a query ahead of its caller. If it fails, the caller will find out for itself."""
        caller = ACTIVE.state.reads
        ACTIVE.state.reads = Reads()
        try:
            return self.answer(call)
        except (DamageError, StartOverError):
            raise
        except Exception:
            return None
        finally:
            ACTIVE.state.reads = caller

    def diagnostics(self, reads: Reads) -> list[Diagnostic]:
        """All that was said under `reads`, in order, and once for each query."""
        said: list[Diagnostic] = []
        self._replay(self._writer.events(reads), said, set())
        return said

    def _replay(self, events: list[Any], said: list[Diagnostic], seen: set[bytes]) -> None:
        for event in events:
            if isinstance(event, bytes):
                key, inner = event, self._answers[event].events
            elif isinstance(event[0], bytes):  # A packed diagnostic starts with a string.
                key, inner = event
            else:
                said.append(unpack_diagnostic(event))
                continue
            if key not in seen:
                seen.add(key)
                self._replay(inner, said, seen)


def _is_probe(name: str) -> bool:
    """See positions.py."""
    return name.startswith("tgbuild.engine.")


def current_engine() -> Engine:
    engine = ACTIVE.state.engine
    assert isinstance(engine, Engine), "queries run only inside a build"
    return engine
