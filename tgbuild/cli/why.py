"""`tgbuild why`: what made an output run, or would."""

from functools import partial
from typing import Final

import click

from tgbuild.build.caching.history import history_of
from tgbuild.build.console import show
from tgbuild.build.jobs import CURRENT, RAN, RESTORED
from tgbuild.build.reasons import reasons_since
from tgbuild.build.scheduling.goals import Goal
from tgbuild.cli.selection import complete_names, config_option, select
from tgbuild.syntax.sources import as_text

_SHOWN: Final = 20


@click.command()
@click.argument("name", metavar="OUTPUT", shell_complete=complete_names)
@config_option
@click.option("-a", "--all", "in_full", is_flag=True, help="Show every change, and whole values.")
def why(name: str, path: str | None, in_full: bool) -> int:
    """Name the records and fields that made an output run.

    If the output is out of date, name those that have changed since its last build.
    """
    for goal in select(path, (name,)):
        verdict, reasons = goal.workspace.healing(partial(_explanation, goal, in_full))
        if len(reasons) > _SHOWN and not in_full:
            reasons[_SHOWN:] = [f"and {len(reasons) - _SHOWN} more; --all shows them"]
        show(f"{as_text(goal.paths()[0])} {verdict}{' because:' if reasons else ''}\n")
        show("".join(f"  {reason}\n" for reason in reasons))
    return 0


def _explanation(goal: Goal, in_full: bool) -> tuple[str, list[str]]:
    job, workspace, forecast = goal.output.job, goal.workspace, goal.forecast()
    history = history_of(workspace.reader, job)
    if forecast != CURRENT:
        verdict = "has to run" if forecast == RAN else "will be restored from the cache"
        baseline = history and history.latest
    elif history is None or history.state == CURRENT:
        return "is current, and was so when tgbuild first saw it", []
    else:
        event = "was last restored from the cache" if history.state == RESTORED else "last ran"
        verdict, baseline = f"is current. It {event}", history.before
    if baseline is None:
        return verdict, ["the cache knew of no earlier build of this file"]
    lost = "the cache had lost its result" if "restored" not in verdict else ""
    reasons = reasons_since(workspace, job, baseline, in_full)
    return verdict, reasons or [lost or "the file was missing, or someone else had changed it"]
