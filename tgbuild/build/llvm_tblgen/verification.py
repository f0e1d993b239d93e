"""Compares a native backend with the real llvm-tblgen, and keeps the verdict in a slot."""

from collections.abc import Callable
from typing import final

from tgbuild.build.caching.shared_cache import SharedCache
from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import AGREES, DIFFERS, Job, Result
from tgbuild.build.llvm_tblgen.binary import Binary, CrashError
from tgbuild.store.files import Store
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text


@final
class Verifier:
    def __init__(self, reader: Reader, shared_cache: SharedCache | None) -> None:
        self._reader = reader
        self._store = reader.store
        self._shared_cache = shared_cache

    def verdict(self, job: Job, binary: Binary) -> bytes | None:
        """What was found earlier, here or by a machine that writes to the shared cache."""
        slot = verdict_slot(job, binary)
        own = self._store.read(slot)
        verdict = own if self._shared_cache is None else self._shared_cache.verdict(slot, own)
        if verdict is not None and verdict != own:
            self._store.write(slot, verdict)
        return verdict

    def note(self, job: Job, binary: Binary, verdict: bytes) -> None:
        self._store.write(verdict_slot(job, binary), verdict)
        self.verdict(job, binary)  # Shares it.

    def compare(self, job: Job, binary: Binary, own: Callable[[], Result | None]) -> Result | None:
        """The result to use: tgbuild's own if the two agree."""
        try:
            theirs = binary.run(self._reader, job)
        except CrashError:
            return own()
        try:
            ours = own()
        except RefusalError:
            ours = None
        if not theirs.is_lasting:
            return theirs
        if ours and contents(job, ours, self._store) == contents(job, theirs, self._store):
            self.note(job, binary, AGREES)
            return ours
        self.note(job, binary, DIFFERS)
        mismatch = f"tgbuild's -{job.action} of {job.root} differs from {binary.path}'s"
        theirs.notes.append(as_text(f"note: {mismatch}, which is used from now on\n"))
        return theirs


def verdict_slot(job: Job, binary: Binary) -> bytes:
    subject = (binary.digest, job.action, job.request.input_name)
    return digest_of("verdict", code_digest("emit"), subject)


def contents(job: Job, result: Result, store: Store) -> dict[str, bytes]:
    """What a result puts where."""
    placed: dict[str, bytes] = {}
    for suffix in result.files:
        placed[job.path(suffix)] = placed.get(job.path(suffix), b"") + result.content(suffix, store)
    return placed
