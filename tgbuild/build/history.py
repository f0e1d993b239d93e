"""What a delegated job's input was at its last two runs, for `tgbuild why`.

The slot holds a list, latest first, of `[each path's digest, the snapshot's digest or None]`.
"""

from typing import Any

from tgbuild.build.generator import Generator
from tgbuild.build.jobs import Job
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax.sources import Sources


def note_run(
    store: Store, sources: Sources, generator: Generator, job: Job, paths: list[str]
) -> None:
    snapshot = generator.open_snapshot(job.source)
    run = [dict(zip(paths, sources.digests(paths), strict=True)), snapshot]
    store.write(_slot(job), pack([run, *past_runs(store, job)[:1]]))


def past_runs(store: Store, job: Job) -> list[Any]:
    stored = store.read(_slot(job))
    return [] if stored is None else list(unpack(stored))


def _slot(job: Job) -> bytes:
    return digest_of("history", code_digest("build"), job.key)
