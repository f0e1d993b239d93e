"""What a delegated job's input was at its last two runs, for `tgbuild why`.

The slot holds a list, latest first, of `[each path's digest, the snapshot's digest or None]`.
"""

from typing import Any

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import Job
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of


def note_run(reader: Reader, job: Job, snapshot: bytes | None) -> None:
    run = [file_digests(reader, job), snapshot]
    reader.store.write(_slot(job), pack([run, *past_runs(reader.store, job)[:1]]))


def file_digests(reader: Reader, job: Job) -> dict[str, bytes | None]:
    paths = reader.summary(job.source).paths
    return dict(zip(paths, reader.sources.digests(paths), strict=True))


def past_runs(store: Store, job: Job) -> list[Any]:
    stored = store.read(_slot(job))
    return [] if stored is None else list(unpack(stored))


def _slot(job: Job) -> bytes:
    return digest_of("history", code_digest("build"), job.key)
