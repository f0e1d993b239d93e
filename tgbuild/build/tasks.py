"""The doit tasks: `TARGET:OUTPUT` for each output in tgbuild.toml.

doit only schedules. Whether a task is up to date is asked of the engine each time, so nothing
depends on doit's own state or on modification times.
"""

import atexit
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Final, final

import doit.cmd_run
from doit.exceptions import TaskFailed

from tgbuild.build.console import say
from tgbuild.build.project.config import Config
from tgbuild.build.scheduling.goals import Goal, goals_of
from tgbuild.build.scheduling.workers import WatchfulRunner
from tgbuild.build.settings import CONFIG_NAME
from tgbuild.build.workspace import trim_cache
from tgbuild.syntax.diagnostics import RefusalError

_ONE_THREAD: Final = threading.Lock()  # doit can run tasks in threads, but records are global.


def task_definition(goal: Goal) -> dict[str, Any]:
    def build() -> dict[str, Any] | TaskFailed:
        with _ONE_THREAD:
            return goal.build() or TaskFailed(f"{output.name} was not built", report=False)

    def is_current() -> bool:
        with _ONE_THREAD:
            return goal.is_current()

    output, job = goal.output, goal.output.job
    return {
        "name": output.name,
        "doc": f"{job.plugin or '-' + job.action} of {job.root}",
        "actions": [build],
        "uptodate": [is_current],
        "targets": goal.targets(),
        "clean": True,
    }


@final
class TableGenTasks:
    """Assign one to a global name in dodo.py, and doit finds the tasks of a tgbuild.toml."""

    def __init__(self, config: str | os.PathLike[str] = CONFIG_NAME) -> None:
        def create_doit_tasks() -> Iterator[dict[str, Any]]:
            try:
                goals = goals_of(Config(os.fspath(config)))
            except RefusalError as refusal:
                say(refusal.text)
                sys.exit(1)
            atexit.register(trim_cache, goals[0].workspace.settings)
            # Handlers run last first. A KeyboardInterrupt in one would be printed.
            atexit.register(signal.signal, signal.SIGINT, signal.SIG_DFL)
            _save_no_state_for({goal.output.target for goal in goals})
            for goal in goals:
                yield {"basename": goal.output.target, **task_definition(goal)}

        doit.cmd_run.MRunner = WatchfulRunner
        sys.excepthook = partial(_report_unless_interrupt, sys.excepthook)
        # doit sorts task creators by their line of source, which needs a plain function.
        self.create_doit_tasks = create_doit_tasks


def _save_no_state_for(targets: set[str]) -> None:
    """A kill or a full disk can tear doit's state file, and then doit no longer starts."""
    manager = doit.Globals.dep_manager
    if manager is not None:
        manager.save_success = partial(_save_unless_among, targets, manager.save_success)


def _save_unless_among(
    targets: set[str], save: Callable[..., object], task: Any, **details: object
) -> None:
    if task.name.partition(":")[0] not in targets:
        save(task, **details)


def _report_unless_interrupt(report: Callable[..., object], kind: type, *details: object) -> None:
    if kind is KeyboardInterrupt:
        atexit.unregister(trim_cache)
    else:
        report(kind, *details)
