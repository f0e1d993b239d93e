"""Runs the tasks through doit without a dodo.py, and without doit's state file."""

from typing import Any, final

from doit.control import TaskControl
from doit.dependency import Dependency, JsonDB
from doit.reporter import ZeroReporter
from doit.runner import MRunner, Runner
from doit.task import Stream, Task, dict_to_task

from tgbuild.build.tasks import CURRENT, OutputTask


class _Memory(JsonDB):  # type: ignore[misc]
    def __init__(self, name: str, **_: object) -> None:
        self.name = name
        self._db: dict[str, Any] = {}

    def dump(self) -> None:
        pass


@final
class _Reporter(ZeroReporter):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(None, {})
        self.results: dict[str, dict[str, Any]] = {}

    def skip_uptodate(self, task: Task) -> None:
        self.results[task.name] = {"state": CURRENT, "ran": {}, "evaluated": 0}

    def add_success(self, task: Task) -> None:
        self.results[task.name] = task.values
        if task.values["state"] != CURRENT:
            print(f"{task.values['state']:9}{task.targets[0]}", flush=True)


def run_tasks(tasks: list[OutputTask], jobs: int) -> list[dict[str, Any] | None]:
    """What each task's action returned, or None where it failed. One failure stops no other."""
    runnable = []
    for number, task in enumerate(tasks):
        definition = {**task.definition(), "name": str(number)}
        del definition["basename"]
        runnable.append(dict_to_task(definition))
    control = TaskControl(runnable)
    control.process(None)
    reporter = _Reporter()
    common = (Dependency(_Memory, ""), reporter, True, False, Stream(2))
    workers = min(jobs, len(tasks))
    runner = MRunner(*common, num_process=workers) if workers > 1 else Runner(*common)
    runner.run_all(control.task_dispatcher())
    return [reporter.results.get(task.name) for task in runnable]
