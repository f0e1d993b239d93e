"""Runs goals as doit tasks, without a dodo.py and without doit's state file."""

import multiprocessing
import queue
from collections.abc import Callable
from multiprocessing.queues import Queue
from typing import Any, Final, final

from doit.control import TaskControl
from doit.dependency import Dependency, JsonDB
from doit.reporter import ZeroReporter
from doit.runner import MRunner, Runner
from doit.task import Stream, Task, dict_to_task

from tgbuild.build.goals import Goal, forecast_all
from tgbuild.build.jobs import CURRENT
from tgbuild.build.tasks import task_definition
from tgbuild.syntax.diagnostics import RefusalError

# These take longest, so they start first. Any other backend that tgbuild lacks follows them.
_SLOWEST: Final = [
    "gen-asm-matcher",
    "gen-disassembler",
    "gen-dag-isel",
    "gen-global-isel",
    "gen-instr-info",
    "gen-register-info",
    "gen-subtarget",
]
_FORK: Final = multiprocessing.get_context("fork")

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


@final
class _WatchfulQueue(Queue):  # type: ignore[type-arg]
    """doit would wait for ever on a worker that was killed, and a worker on a killed build."""

    def __init__(self) -> None:
        super().__init__(ctx=_FORK)

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        while True:
            try:
                return super().get(timeout=0.5)
            except queue.Empty:
                parent = multiprocessing.parent_process()
                if parent is not None and not parent.is_alive():
                    raise SystemExit(1) from None
                if parent is None and any(worker.exitcode for worker in _WORKERS):
                    raise RefusalError("error: a worker process was killed\n") from None


_WORKERS: Final[list[Any]] = []


def _worker(**arguments: Any) -> Any:
    _WORKERS.append(_FORK.Process(**arguments))
    return _WORKERS[-1]


@final
class _Runner(MRunner):  # type: ignore[misc]
    Queue = staticmethod(_WatchfulQueue)
    Child = staticmethod(_worker)


def run_goals(goals: list[Goal], jobs: int, listener: Listener) -> None:
    """Tell the listener of each goal what its action returned, or None if it failed."""
    tasks = []
    for number, goal in sorted(enumerate(goals), key=lambda each: _start_order(goals, each[1])):
        definition = {**task_definition(goal), "name": str(number)}
        definition["uptodate"] = [_currency(goal, goals, jobs)]
        tasks.append(dict_to_task(definition))
    control = TaskControl(tasks)
    control.process(None)
    common = (Dependency(_Memory, ""), _Reporter(goals, listener), True, False, Stream(2))
    workers = min(jobs, len(tasks))
    runner = _Runner(*common, num_process=workers) if workers > 1 else Runner(*common)
    try:
        runner.run_all(control.task_dispatcher())
    finally:
        while _WORKERS:
            _WORKERS.pop().terminate()


def _start_order(goals: list[Goal], goal: Goal) -> tuple[int, int]:
    job = goal.output.job
    first = next(at for at, each in enumerate(goals) if each.output.target == goal.output.target)
    if job.action in _SLOWEST:
        return first, _SLOWEST.index(job.action)
    return first, len(_SLOWEST) + (job.backend is not None)


def _currency(goal: Goal, goals: list[Goal], jobs: int) -> Callable[[], bool]:
    def is_current() -> bool:
        forecast_all([each for each in goals if each.output.target == goal.output.target], jobs)
        return goal.is_current()

    return is_current
