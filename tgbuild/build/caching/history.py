"""What each output file was last built from.

`tgbuild why` compares with this, and so does a delegated backend that is keyed on records. Other
worktrees and earlier builds share the rest of the cache, so only this says what *this* file held.
A slot, keyed on the file's absolute path, holds a `History`.
"""

import os
from typing import NamedTuple

from tgbuild.build.arguments import STANDARD_STREAM
from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import CURRENT, Job, Result
from tgbuild.store.files import pack, unpack
from tgbuild.store.hashing import code_digest, digest_of


class Build(NamedTuple):
    summary: bytes  # The key of the input's `Summary`.
    statements: bytes  # The digest of the input's tokens.
    call: bytes  # The job's `portable_key`.
    binary: str  # The signature of the llvm-tblgen that it relied on, if any.
    consulted: dict[str, bytes]  # The digests of the other files that it depended on.
    files: dict[str, bytes]  # The digest of each file that it gave, by suffix.


class History(NamedTuple):
    latest: Build
    state: str  # How the file was last brought up to date, when it was not current.
    before: Build | None  # The build before that one.


def history_of(reader: Reader, job: Job) -> History | None:
    stored = None if job.output == STANDARD_STREAM else reader.store.read(_slot(reader, job))
    if stored is None:
        return None
    latest, state, before = unpack(stored)
    return History(Build(*latest), state, before and Build(*before))


def note_build(reader: Reader, job: Job, result: Result, state: str) -> None:
    summary, binary = reader.summary(job.source), result.binary.signature if result.binary else ""
    digests = zip(result.consulted, reader.sources.digests(result.consulted), strict=True)
    consulted = {path: digest for path, digest in digests if digest}
    build = Build(
        summary.state, summary.statements, job.portable_key, binary, consulted, result.files
    )
    old = history_of(reader, job)
    if old is None or state != CURRENT:
        new = History(build, state, old and old.latest)
    else:
        new = old._replace(latest=build)
    if new != old and job.output != STANDARD_STREAM:
        reader.store.write(_slot(reader, job), pack(new))


def _slot(reader: Reader, job: Job) -> bytes:
    path = os.path.realpath(os.path.join(reader.sources.folder, job.output))
    return digest_of("history", code_digest("build"), path)
