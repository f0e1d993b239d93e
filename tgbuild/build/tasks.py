"""The doit tasks: `TARGET:OUTPUT` for each output in tgbuild.toml.

doit only schedules. Whether a task is up to date is asked of the engine each time, so nothing
depends on doit's own state or on modification times.
"""

import os
import sys
from collections.abc import Iterator
from typing import Any, Final, final

from doit.exceptions import TaskFailed

from tgbuild.build.config import Config, Output
from tgbuild.build.failures import failure_text
from tgbuild.build.jobs import Result
from tgbuild.build.outputs import outdated, say, write_outputs
from tgbuild.build.settings import CONFIG_NAME, core_count
from tgbuild.build.workspace import Workspace
from tgbuild.syntax.diagnostics import RefusalError

CURRENT: Final = "current"
RESTORED: Final = "restored"
RAN: Final = "ran"


@final
class OutputTask:
    def __init__(self, output: Output, workspace: Workspace, said: set[str]) -> None:
        self.output = output
        self.evaluated = 0  # Statements, while finding out whether it is up to date.
        self._workspace = workspace
        self._folder = workspace.sources.folder
        self._said = said

    def definition(self) -> dict[str, Any]:
        output = self.output
        paths = [os.path.join(self._folder, path) for path in output.job.paths()]
        return {
            "basename": output.target,
            "name": output.name,
            "doc": f"-{output.job.action} of {output.job.source.root}",
            "actions": [self.build],
            "uptodate": [self.is_current],
            "targets": [os.path.relpath(path) for path in paths],
            "clean": True,
        }

    def is_current(self) -> bool:
        job, workspace = self.output.job, self._workspace
        try:
            result = workspace.healing(lambda: workspace.result(job, False))
        except Exception:
            return False  # The action meets the same error, and can report it.
        finally:
            self.evaluated = workspace.take_evaluated()
        if result is None or outdated(job, result, self._folder):
            return False
        self._say(result.messages)
        return True

    def build(self) -> dict[str, object] | TaskFailed:
        try:
            result, state = self._workspace.healing(self._build)
        except Exception as error:
            self._say([failure_text(error, "tgbuild")])
            return TaskFailed(f"{self.output.name} was not built", report=False)
        self._say(result.messages)
        return {"state": state, "ran": result.ran, "evaluated": self._workspace.take_evaluated()}

    def _build(self) -> tuple[Result, str]:
        job = self.output.job
        result = self._workspace.result(job, True)
        assert result is not None
        suffixes = outdated(job, result, self._folder)
        os.makedirs(os.path.dirname(os.path.join(self._folder, job.output)), exist_ok=True)
        write_outputs(self._workspace.store, job, result, self._folder, suffixes, "")
        return result, RAN if result.ran else RESTORED if suffixes else CURRENT

    def _say(self, texts: list[str]) -> None:
        """Outputs of one input have the same warnings and errors. Once is enough."""
        for text in texts:
            if text and text not in self._said:
                self._said.add(text)
                say(text)


def output_tasks(config: Config, jobs: int) -> list[OutputTask]:
    workspace = Workspace(config.cache, config.folder, jobs)
    said: set[str] = set()
    return [OutputTask(output, workspace, said) for output in config.outputs()]


@final
class TableGenTasks:
    """Assign one to a global name in dodo.py, and doit finds the tasks of a tgbuild.toml."""

    def __init__(self, config: str | os.PathLike[str] = CONFIG_NAME) -> None:
        def create_doit_tasks() -> Iterator[dict[str, Any]]:
            try:
                tasks = output_tasks(Config(os.fspath(config)), core_count())
            except RefusalError as refusal:
                say(refusal.text)
                sys.exit(1)
            for task in tasks:
                yield task.definition()

        # doit sorts task creators by their line of source, which needs a plain function.
        self.create_doit_tasks = create_doit_tasks
