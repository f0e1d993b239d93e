"""`tgbuild build`."""

import json
from typing import Any

import click

from tgbuild.build.jobs import CURRENT, RAN
from tgbuild.build.outputs.files import write_files
from tgbuild.build.scheduling.goals import Goal
from tgbuild.cli.progress import Progress
from tgbuild.cli.selection import config_option, jobs_option, names_argument, select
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
        run_goals(goals, goals[0].workspace.jobs, progress.add)
    finally:
        progress.close()
        if trace is not None:
            TIMELINE.close(start)
    if report is not None:
        write_files({report: [_report(goals, progress.results).encode()]})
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
