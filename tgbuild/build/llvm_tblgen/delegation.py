"""Runs the real llvm-tblgen, unless none of the records that its backend reads has changed.

That is known only of the disassembler. It counts as reading all records, less those that it is
known not to read. A slot holds the `Run` for one list of statements, and another the
latest of any worktree. Only runs that said nothing are kept.
"""

import re
from typing import Final, NamedTuple, final

from tgbuild.build.caching.history import history_of
from tgbuild.build.caching.results import Results
from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import Job, Result
from tgbuild.build.llvm_tblgen.binary import Binary
from tgbuild.build.native.generator import Generator
from tgbuild.records.incremental.comparison import Relevance, differences
from tgbuild.records.incremental.snapshot import load_snapshot
from tgbuild.store.files import pack, unpack
from tgbuild.store.hashing import digest_of
from tgbuild.syntax.diagnostics import RefusalError

_NUMBERED: Final = re.compile(rb"(?:nonymous|NONYMOUS)_[0-9]")
_FIRST_ERROR: Final = re.compile(r"(?m)^.*:[0-9]+: error: .*")


def relevance_of(job: Job, prints_numbers: bool = True) -> Relevance | None:
    """`prints_numbers` says whether the output holds the name of an anonymous def."""
    reading = job.backend.reading
    return None if reading is None else Relevance(*reading, prints_numbers)


class Run(NamedTuple):
    snapshot: bytes
    files: dict[str, bytes]
    prints_numbers: bool  # Whether the files hold the name of an anonymous def.


@final
class Delegator:
    def __init__(self, reader: Reader, generator: Generator, results: Results) -> None:
        self._reader = reader
        self._store = reader.store
        self._generator = generator
        self._results = results

    def make(self, job: Job, binary: Binary, is_known: bool, may_run: bool) -> Result | None:
        try:
            return self._make(job, binary, is_known, may_run)
        except RefusalError as theirs:
            raise (self._with_hints(job, theirs) if is_known else theirs) from None

    def _with_hints(self, job: Job, theirs: RefusalError) -> RefusalError:
        """Our own evaluation's error if it is the same, since that may have a note to add."""
        try:
            self._generator.snapshot(job.source)
        except RefusalError as ours:
            first = _FIRST_ERROR.search(theirs.text)
            if first is not None and first[0] in ours.text:
                return ours
        return theirs

    def _make(self, job: Job, binary: Binary, is_known: bool, may_run: bool) -> Result | None:
        snapshot = self._snapshot(job) if is_known else None
        if snapshot is None:
            return binary.run(self._reader, job) if may_run else None
        call = digest_of(self._results.circumstances(job, binary.digest), job.portable_key)
        history, latest = history_of(self._reader, job), digest_of("latest delegated", call)
        own = [] if history is None else [digest_of("delegated", call, history.latest.statements)]
        found = self._on_same_records(job, [*own, latest])
        if found is not None:
            result, prints_numbers = found
        elif may_run:
            result = binary.run(self._reader, job)
            prints_numbers = any(_NUMBERED.search(each) for each in result.contents.values())
        else:
            return None
        if result.is_lasting and not any(result.messages):
            statements = self._reader.summary(job.source).statements
            for slot in (digest_of("delegated", call, statements), latest):
                self._store.write(slot, pack(Run(snapshot, result.files, prints_numbers)))
        return result

    def _snapshot(self, job: Job) -> bytes | None:
        """Today's snapshot, if the job can be keyed on its records."""
        if relevance_of(job) is None or not self._reader.summary(job.source).lines:
            return None
        try:
            snapshot = self._generator.snapshot(job.source)
        except RefusalError:
            return None  # llvm-tblgen says what is wrong.
        return None if snapshot.diagnostics else snapshot.digest

    def _on_same_records(self, job: Job, slots: list[bytes]) -> tuple[Result, bool] | None:
        stored = next(filter(None, map(self._store.read, slots)), None)
        if stored is None:
            return None
        earlier, files, prints_numbers = Run(*unpack(stored))
        old, relevance = load_snapshot(self._store, earlier), relevance_of(job, prints_numbers)
        new = self._generator.snapshot(job.source)
        if old is None or relevance is None or differences(old, new, relevance, 1):
            return None
        return Result(files, []), prints_numbers
