"""The doit tasks: `TARGET:OUTPUT` for each output in tgbuild.toml.

doit only schedules. Whether a task is up to date is asked of the engine each time, so nothing
depends on doit's own state or on modification times.
"""

import atexit
import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, final

import doit.cmd_run
from doit.exceptions import TaskFailed

from tgbuild.build.config import Config
from tgbuild.build.console import say
from tgbuild.build.goals import Goal, goals_of
from tgbuild.build.settings import CONFIG_NAME, core_count
from tgbuild.build.workers import WatchfulRunner
from tgbuild.build.workspace import trim_cache
from tgbuild.syntax.diagnostics import RefusalError


def task_definition(goal: Goal) -> dict[str, Any]:
    def build() -> dict[str, Any] | TaskFailed:
        return goal.build() or TaskFailed(f"{output.name} was not built", report=False)

    output, job = goal.output, goal.output.job
    paths = goal.paths()
    return {
        "name": output.name,
        "doc": f"{job.plugin or '-' + job.action} of {job.root}",
        "actions": [build],
        "uptodate": [goal.is_current],
        # Releases before 22 write fewer files, and doit reruns a task that lacks a target.
        "targets": [p for p in paths if os.path.exists(p) or not os.path.exists(paths[0])],
        "clean": True,
    }


@final
class TableGenTasks:
    """Assign one to a global name in dodo.py, and doit finds the tasks of a tgbuild.toml."""

    def __init__(self, config: str | os.PathLike[str] = CONFIG_NAME) -> None:
        def create_doit_tasks() -> Iterator[dict[str, Any]]:
            try:
                goals = goals_of(Config(os.fspath(config)), core_count())
            except RefusalError as refusal:
                say(refusal.text)
                sys.exit(1)
            atexit.register(trim_cache, goals[0].workspace.settings)
            for goal in goals:
                yield {"basename": goal.output.target, **task_definition(goal)}

        doit.cmd_run.MRunner = WatchfulRunner
        sys.excepthook = partial(_report_unless_interrupt, sys.excepthook)
        # doit sorts task creators by their line of source, which needs a plain function.
        self.create_doit_tasks = create_doit_tasks


def _report_unless_interrupt(report: Callable[..., object], kind: type, *details: object) -> None:
    if kind is not KeyboardInterrupt:
        report(kind, *details)
