"""Runs goals as doit tasks, without a dodo.py and without doit's state file."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, final

from doit.control import TaskControl
from doit.dependency import Dependency, JsonDB
from doit.reporter import ZeroReporter
from doit.runner import Runner
from doit.task import Stream, Task, dict_to_task

from tgbuild.build.jobs import CURRENT
from tgbuild.build.scheduling.goals import Goal, forecast_all
from tgbuild.build.scheduling.workers import WatchfulRunner
from tgbuild.build.tasks import task_definition

Listener = Callable[[Goal, dict[str, Any] | None], None]


class _Memory(JsonDB):  # type: ignore[misc]
    def __init__(self, name: str, **_: object) -> None:
        self.name = name
        self._db: dict[str, Any] = {}

    def dump(self) -> None:
        pass


@final
class _Reporter(ZeroReporter):  # type: ignore[misc]
    def __init__(self, goals: list[Goal], listener: Listener) -> None:
        super().__init__(None, {})
        self._goals = goals
        self._listener = listener

    def skip_uptodate(self, task: Task) -> None:
        self._listener(self._goals[int(task.name)], {"state": CURRENT, "ran": {}, "evaluated": 0})

    def add_success(self, task: Task) -> None:
        self._listener(self._goals[int(task.name)], task.values)

    def add_failure(self, task: Task, failure: object) -> None:
        self._listener(self._goals[int(task.name)], None)


def run_goals(goals: list[Goal], jobs: int, listener: Listener) -> None:
    """Tell the listener of each goal what its action returned, or None if it failed."""
    by_target: dict[str, list[Goal]] = {}
    for goal in goals:
        by_target.setdefault(goal.output.target, []).append(goal)
    tasks = []
    for siblings in by_target.values():
        look_ahead = cache(partial(forecast_all, siblings, jobs))
        for goal in _in_starting_order(siblings):
            definition = {**task_definition(goal), "name": str(goals.index(goal))}
            definition["uptodate"] = [_currency(goal, look_ahead)]
            tasks.append(dict_to_task(definition))
    control = TaskControl(tasks)
    control.process(None)
    common = (Dependency(_Memory, ""), _Reporter(goals, listener), True, False, Stream(2))
    workers = min(jobs, len(tasks))
    runner = WatchfulRunner(*common, num_process=workers) if workers > 1 else Runner(*common)
    runner.run_all(control.task_dispatcher())


def _in_starting_order(goals: list[Goal]) -> list[Goal]:
    """The costliest first. While that types the patterns, the next ones should not need those."""
    first, *rest = sorted(goals, key=lambda goal: -goal.output.job.backend.cost)
    return [first, *sorted(rest, key=_can_start_later)]


def _can_start_later(goal: Goal) -> bool:
    backend = goal.output.job.backend
    return backend.reads_patterns or backend.cost < 2


def _currency(goal: Goal, look_ahead: Callable[[], None]) -> Callable[[], bool]:
    def is_current() -> bool:
        look_ahead()
        return goal.is_current()

    return is_current
