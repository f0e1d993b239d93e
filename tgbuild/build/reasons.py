"""Puts into words how a job's input differs from that of an earlier build."""

import os
from typing import Final

from tgbuild.build.caching.history import Build
from tgbuild.build.caching.summaries import Summary
from tgbuild.build.jobs import Job
from tgbuild.build.llvm_tblgen.delegation import relevance_of
from tgbuild.build.native.generator import output_call
from tgbuild.build.workspace import Workspace
from tgbuild.engine.inspection import changes_read
from tgbuild.engine.memo import Engine
from tgbuild.records.evaluated_input import EvaluatedInput
from tgbuild.records.incremental.comparison import (
    CHANGED,
    OTHER,
    Difference,
    Relevance,
    differences,
)
from tgbuild.records.loading import snapshot_of
from tgbuild.store.files import unpack
from tgbuild.syntax.sources import as_text

_VALUE_WIDTH: Final = 100
_ALL: Final = 1 << 40


def reasons_since(workspace: Workspace, job: Job, build: Build, in_full: bool) -> list[str]:
    """The changes that the job can see: in records if those are known, and else in files."""
    dispatcher = workspace.dispatcher()
    reasons = ["its command line changed"] if build.call != job.portable_key else []

    now = workspace.sources.digests(list(build.consulted))
    for (path, old), new in zip(build.consulted.items(), now, strict=True):
        reasons += [as_text(f"{os.path.normpath(path)} changed")] * (old != new)

    def in_records(engine: Engine) -> list[str]:
        old = snapshot_of(workspace.store, job.source, engine.db.release, build.statements)
        if old is None:
            return []
        is_own = dispatcher.is_own(job)
        relevance = None if is_own else relevance_of(job)
        changes = differences(old, engine.input.snapshot, relevance or Relevance(), _ALL)
        if is_own and not job.backend.needs_symbols:
            changes = changes_read(engine, output_call(engine, job), changes, build.files)
        return [_describe(engine.input, change, in_full) for change in changes]

    if not dispatcher.choices.tree(job).objection():
        reasons += dispatcher.generator.with_engine(job.source, in_records)
    reasons = reasons or _changed_files(workspace, job, build)
    if not reasons and not dispatcher.is_own(job):
        is_same = build.binary == dispatcher.choices.binary(job).reliance.signature
        reasons = [] if is_same else ["llvm-tblgen changed"]
    return reasons


def _changed_files(workspace: Workspace, job: Job, build: Build) -> list[str]:
    new, stored = workspace.reader.summary(job.source), workspace.store.read(build.summary)
    if stored is None:
        return [] if new.state == build.summary else ["its input changed"]
    old = Summary(*unpack(stored))
    before, now = (dict(zip(each.paths, each.digests, strict=True)) for each in (old, new))
    return [
        as_text(f"{path} changed") for path in now | before if now.get(path) != before.get(path)
    ]


def _describe(input: EvaluatedInput, change: Difference, in_full: bool) -> str:
    if change.kind == OTHER:
        return change.key
    record = input.snapshot.find(change.key)
    places = [] if record is None else input.db.positions(record)
    place = f"{places[-1][0]}:{places[-1][1]}: " if places else ""
    if change.kind == CHANGED:
        old, new = (change.old, change.new) if in_full else _trimmed(change.old, change.new)
        text = f"{change.key}.{change.field}: {old} -> {new}"
    else:
        parent = " ".join(change.old.split()[-1:])
        text = f"{change.kind} def {change.key}{parent and ' : '}{parent}"
        text += change.new and f", which selects {change.new}"
    # A def that is gone has no number any more.
    spelt = input.snapshot.spell(place + text).replace("anonymous_-1", "(anonymous)")
    return spelt.replace("\n", "\\n")


def _trimmed(old: str, new: str) -> tuple[str, str]:
    """Long values, from shortly before where they part."""
    alike = next(
        (at for at, (a, b) in enumerate(zip(old, new + "\0", strict=False)) if a != b), len(old)
    )
    start = max(0, alike - _VALUE_WIDTH // 2)
    if max(len(old), len(new)) <= _VALUE_WIDTH:
        return old, new

    def part(text: str) -> str:
        end = start + _VALUE_WIDTH
        return f"{'...' * (start > 0)}{text[start:end]}{'...' * (end < len(text))}"

    return part(old), part(new)
