"""Finished results, under keys that other worktrees and machines can find.

A result's slot holds `[files, messages]`, and has one of two keys. The loose one covers the input's
tokens and no folder. The exact one covers the bytes and the spelt paths of all files. That is for
a result with messages, which quote both, and for a backend that is unknown or prints paths.
"""

from collections.abc import Callable
from typing import final

from tgbuild.build.caching.shared_cache import SharedCache
from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import Job, Result
from tgbuild.emit.backends import Sight
from tgbuild.store.files import pack, unpack
from tgbuild.store.hashing import code_digest, digest_of


@final
class Results:
    def __init__(self, reader: Reader, shared_cache: SharedCache | None) -> None:
        self._reader = reader
        self._store = reader.store
        self._shared_cache = shared_cache
        self._code = code_digest("build")

    def obtain(
        self, job: Job, maker: bytes, sight: Sight, make: Callable[[], Result | None]
    ) -> Result | None:
        """What `maker` has made of such an input, here or elsewhere, or else what `make` gives."""
        keys, shared_cache = self._keys(job, maker, sight), self._shared_cache
        stored = next(filter(None, map(self._store.read, keys)), None)
        result = None if stored is None else Result(*unpack(stored))
        subject = digest_of("input", self._code, self._reader.summary(job.source).statements)
        if result is None and shared_cache is not None:
            result = shared_cache.download(subject, keys, job)
        result = result or make()
        if result is not None and result.is_lasting:
            key = keys[-1] if any(result.messages) else keys[0]
            if stored is None:
                self._store.write(key, pack([result.files, result.messages]))
            if shared_cache is not None:
                shared_cache.upload(subject, key, job, result)
        return result

    def circumstances(self, job: Job, maker: bytes) -> bytes:
        """A digest of what a result depends on beside the job and its input."""
        return digest_of(self._code, maker, self._reader.sources.digests(job.named_files))

    def _keys(self, job: Job, maker: bytes, sight: Sight) -> list[bytes]:
        summary, call = self._reader.summary(job.source), self.circumstances(job, maker)
        exact = digest_of("exact", call, job.key, summary.state)
        if sight is Sight.BYTES or not summary.lines:
            return [exact]
        tokens = summary.lines if sight is Sight.LINES else summary.statements
        return [digest_of("loose", call, job.portable_key, tokens), exact]
