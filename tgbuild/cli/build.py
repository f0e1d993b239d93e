"""`tgbuild build` and `tgbuild watch`."""

import json
import os
import sys
from typing import Any

import click

from tgbuild.build.jobs import CURRENT, RAN
from tgbuild.build.outputs.files import write_files
from tgbuild.build.scheduling.goals import Goal
from tgbuild.build.settings import core_count
from tgbuild.cli.progress import Progress
from tgbuild.cli.selection import config_option, jobs_option, load_config, names_argument, select
from tgbuild.store.timeline import TIMELINE


@click.command()
@names_argument
@config_option
@jobs_option
@click.option("-n", "--dry-run", is_flag=True, help="Say what would run, and write no output.")
@click.option("--report", metavar="FILE", help="Write what happened to each output, as JSON.")
@click.option("--trace", metavar="FILE", help="Write a timeline that Perfetto opens.")
def build(
    names: tuple[str, ...],
    path: str | None,
    jobs: int | None,
    dry_run: bool,
    report: str | None,
    trace: str | None,
) -> int:
    """Bring outputs up to date.

    NAMES are targets, outputs or TARGET:OUTPUT. The default is everything.
    """
    start = TIMELINE.now()
    goals = select(path, names, jobs)
    if dry_run:
        return _forecast(goals)
    from tgbuild.build.scheduling.scheduler import run_goals

    if trace is not None:
        TIMELINE.open(trace)
    progress = Progress(goals)
    try:
        run_goals(goals, jobs or core_count(), progress.add)
    finally:
        progress.close()
        if trace is not None:
            TIMELINE.close(start)
    if report is not None:
        write_files({report: _report(goals, progress.results).encode()})
    return int(None in progress.results.values())


def _forecast(goals: list[Goal]) -> int:
    due = [goal for goal in goals if goal.forecast() != CURRENT]
    for goal in due:
        click.echo(f"would {'run    ' if goal.forecast() == RAN else 'restore'} {goal.paths()[0]}")
    click.echo(f"{len(goals) - len(due)} of {len(goals)} outputs are current")
    return 0


def _report(goals: list[Goal], results: dict[Goal, dict[str, Any] | None]) -> str:
    plain = [goal.output.name for goal in goals]
    named = {
        goal.output.name if plain.count(goal.output.name) == 1 else goal.output.full_name: results[
            goal
        ]
        for goal in goals
    }
    done = {name: result for name, result in named.items() if result is not None}
    evaluated = [goal.evaluated for goal in goals] + [each["evaluated"] for each in done.values()]
    report = {
        "outputs": {name: result["state"] for name, result in done.items()},
        "failed": [name for name in named if name not in done],
        "queries": {name: result["ran"] for name, result in done.items()},
        "statements": sum(evaluated),
    }
    return json.dumps(report, indent=2) + "\n"


@click.command()
@names_argument
@config_option
@jobs_option
def watch(names: tuple[str, ...], path: str | None, jobs: int | None) -> int:
    """Build, and build again whenever a file is saved. Stop with Ctrl-C."""
    import subprocess

    import watchfiles

    config = load_config(path).path
    # A new process each time also picks up edits to the configuration and to users' backends.
    command = [sys.executable, "-P", "-m", "tgbuild", "build", "-f", config]
    command += [*(["-j", str(jobs)] if jobs else []), "--", *names]
    inputs, folders = _watched(config, names)
    while True:
        # The first round only sets up the watch, so a save during the first build is not lost.
        is_first = True
        for changes in watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            debounce=300,
            step=30,
            rust_timeout=50,
            yield_on_timeout=True,
        ):
            if is_first or any(each in inputs or each.endswith(".py") for _, each in changes):
                is_first = False
                subprocess.run(command)
                click.echo("watching for changes")
                try:
                    inputs, now = _watched(config, names)
                except Exception:
                    continue  # The build has said what is wrong with the configuration.
                if not now <= folders:
                    folders |= now
                    break


def _watched(config: str, names: tuple[str, ...]) -> tuple[set[str], set[str]]:
    """The paths where an input is or could appear, and the folders that hold them."""
    from tgbuild.syntax.lines import possible_paths

    goals = select(config, names)
    sources = goals[0].workspace.sources
    paths = {os.path.abspath(config)}
    for job in {goal.output.job.source.key: goal.output.job for goal in goals}.values():
        paths.update(possible_paths(sources, job.source.root, job.source.folders))
    for goal in goals:
        paths.update([goal.output.job.plugin.rpartition(":")[0], *goal.output.job.named_files])
    inputs = set()
    for path in [os.path.join(sources.folder, each) for each in paths if each]:
        folder, name = os.path.split(path)
        # A link can be replaced, and so can the file that it leads to.
        inputs.update([os.path.join(os.path.realpath(folder), name), os.path.realpath(path)])
    return inputs, {folder for folder in map(os.path.dirname, inputs) if os.path.isdir(folder)}
