"""`tgbuild why`: what made an output run, or would."""

from typing import Final

import click

from tgbuild.build.caching.history import file_digests, past_runs
from tgbuild.build.console import show
from tgbuild.build.jobs import CURRENT, RAN
from tgbuild.build.llvm_tblgen.delegation import relevance_of
from tgbuild.build.native.generator import output_call
from tgbuild.build.scheduling.goals import Goal
from tgbuild.cli.selection import complete_names, config_option, select
from tgbuild.engine.inspection import changes_since, stored_runs
from tgbuild.engine.memo import Engine
from tgbuild.records.database import Database
from tgbuild.records.incremental.comparison import (
    CHANGED,
    OTHER,
    Difference,
    Relevance,
    differences,
)
from tgbuild.records.incremental.snapshot import load_snapshot
from tgbuild.syntax.sources import as_text

_SHOWN: Final = 20
_VALUE_WIDTH: Final = 100


@click.command()
@click.argument("name", metavar="OUTPUT", shell_complete=complete_names)
@config_option
@click.option("-a", "--all", "in_full", is_flag=True, help="Show every change, and whole values.")
def why(name: str, path: str | None, in_full: bool) -> int:
    """Name the records and fields that made an output run.

    If the output is out of date, name those that will make it run.
    """
    for goal in select(path, (name,)):
        is_due = goal.forecast() == RAN
        reasons = goal.workspace.healing(lambda: _reasons(goal, is_due, in_full))  # noqa: B023
        title = as_text(goal.paths()[0])
        if goal.forecast() not in (CURRENT, RAN):
            show(f"{title} is missing or differs, and will be restored from the cache\n")
        elif not reasons:
            verb = "has to run" if is_due else "is current. It last ran"
            show(f"{title} {verb} because the cache had no earlier result to compare with\n")
        else:
            if len(reasons) > _SHOWN and not in_full:
                reasons[_SHOWN:] = [f"and {len(reasons) - _SHOWN} more; --all shows them"]
            show(f"{title} {'has to run' if is_due else 'is current. It last ran'} because:\n")
            show("".join(f"  {reason}\n" for reason in reasons))
    return 0


def _reasons(goal: Goal, is_due: bool, in_full: bool) -> list[str]:
    job, workspace = goal.output.job, goal.workspace
    generator = workspace.dispatcher().generator
    delegated = past_runs(workspace.store, job)
    baseline = delegated[0 if is_due else 1 :][:1]

    def native(engine: Engine) -> list[str]:
        call = output_call(engine, job)
        # Of a current output, the runs before the one that holds say what changed.
        for run in stored_runs(engine, call)[:2]:
            changes = changes_since(engine, call, run)
            if changes:
                return [_describe(engine.db, change, in_full) for change in changes]
        return []

    def narrowed(engine: Engine) -> list[str]:
        old = load_snapshot(workspace.store, baseline[0][1])
        relevance = relevance_of(job) or Relevance()
        found = differences(old, engine.db.snapshot, relevance, 1 << 40) if old else []
        return [_describe(engine.db, change, in_full) for change in found]

    if not delegated:
        return generator.with_engine(job.source, native)
    if not baseline:
        return []
    records = generator.with_engine(job.source, narrowed) if baseline[0][1] else []
    now = file_digests(workspace.reader, job)
    changed = [path for path in now | baseline[0][0] if now.get(path) != baseline[0][0].get(path)]
    return records or [as_text(f"{path} changed, and llvm-tblgen reads it") for path in changed]


def _describe(db: Database, change: Difference, in_full: bool) -> str:
    if change.kind == OTHER:
        return change.key
    record = db.snapshot.find(change.key)
    places = [] if record is None else db.positions(record)
    place = f"{places[-1][0]}:{places[-1][1]}: " if places else ""
    if change.kind != CHANGED:
        classes = " ".join(change.old.split()[-1:])
        return _spelt(db, f"{place}{change.kind} def {change.key}{classes and ' : '}{classes}")
    old, new = (change.old, change.new) if in_full else _trimmed(change.old, change.new)
    return _spelt(db, f"{place}{change.key}.{change.field}: {old} -> {new}").replace("\n", "\\n")


def _spelt(db: Database, text: str) -> str:
    """A def that is gone has no number any more."""
    return db.snapshot.spell(text).replace("anonymous_-1", "(anonymous)")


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
