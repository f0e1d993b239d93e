"""An output of tgbuild.toml, and bringing its files up to date."""

import os
from typing import Any, final

from tgbuild.build.caching.history import note_build
from tgbuild.build.cores import core_count
from tgbuild.build.failures import failure_text
from tgbuild.build.jobs import CURRENT, RAN, RESTORED, Result
from tgbuild.build.outputs.files import outdated, write_outputs
from tgbuild.build.project.config import Config, Output
from tgbuild.build.scheduling.announcer import Announcer
from tgbuild.build.workspace import Workspace
from tgbuild.store.files import pack, unpack
from tgbuild.store.timeline import TIMELINE
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text


@final
class Goal:
    def __init__(
        self,
        output: Output,
        workspace: Workspace,
        announcer: Announcer,
        written: dict[str, set[str]],
    ) -> None:
        self.output = output
        self.workspace = workspace
        self.evaluated = 0  # Statements, while finding out whether it is up to date.
        self._folder = workspace.sources.folder
        self._announcer = announcer
        self._written = written  # The paths of all outputs, by base name.
        self._forecast = ""
        self._result: Result | None = None  # If the forecast found one.
        self._is_quiet = False

    def paths(self) -> list[str]:
        paths = self.output.job.paths()
        return [os.path.relpath(os.path.join(self._folder, path)) for path in paths]

    def targets(self) -> list[str]:
        """The paths that have to exist. Releases before 22 write fewer files than `paths` has."""
        job, paths = self.output.job, self.paths()
        result = None if all(map(os.path.exists, paths)) else self.workspace.stored(job)
        suffixes = zip(("", *job.suffixes), paths, strict=True)
        sections = [os.path.join(self._folder, job.path(each)) for each in job.section_suffixes()]
        return [
            *[path for suffix, path in suffixes if result is None or suffix in result.files],
            *map(os.path.relpath, filter(os.path.exists, sections)),
        ]

    def forecast(self) -> str:
        """CURRENT, RESTORED, or RAN if something has to run. This writes no output."""
        if not self._forecast:
            workspace = self.workspace
            try:
                result, is_due = workspace.healing(self._look)
            except Exception:
                result, is_due = None, True  # Building meets the same error, and can report it.
            self.evaluated = workspace.take_evaluated()
            if result is not None and self._included_output():
                result = None
            if result is None or is_due:
                self._forecast = RAN if result is None else RESTORED
            else:
                self._forecast, self._result = CURRENT, result
                self._say(result.messages)
        return self._forecast

    def _look(self) -> tuple[Result | None, bool]:
        """The result if nothing has to run for it, and whether a file has to be written."""
        job, workspace = self.output.job, self.workspace
        result = workspace.known_result(job)
        files = result and workspace.laid_out(job, result)
        return result, files is None or bool(outdated(job, files, self._folder))

    def is_settled(self) -> bool:
        """Whether the forecast takes no evaluation."""
        return bool(self._forecast) or self.workspace.stored(self.output.job) is not None

    def look_ahead(self) -> list[Any]:
        """Make the forecast in a forked process, for `adopt` in the first."""
        self._is_quiet = True
        return [self.forecast(), self.evaluated]

    def adopt(self, forecast: str, evaluated: int) -> None:
        if forecast == CURRENT:
            self.forecast()  # This is a hit now, and says its warnings.
        else:
            self._forecast = forecast
        self.evaluated += evaluated

    def is_current(self) -> bool:
        if self.forecast() == CURRENT and self._result is not None:
            note_build(self.workspace.reader, self.output.job, self._result, CURRENT)
        return self.forecast() == CURRENT

    def build(self) -> dict[str, Any] | None:
        """What happened, or None after reporting an error."""
        try:
            result, state = self.workspace.healing(self._build)
        except Exception as error:
            self._say([failure_text(error, "tgbuild")])
            return None
        self._say(result.notes + result.messages)
        return {"state": state, "ran": result.ran, "evaluated": self.workspace.take_evaluated()}

    def _build(self) -> tuple[Result, str]:
        job = self.output.job
        clash = self._included_output()
        if clash:
            problem = f"{job.root} includes {clash}, which is an output of the same build"
            raise RefusalError(
                as_text(f"error: {problem}; make it from a tgbuild.toml of its own first\n")
            )
        result = self.workspace.result(job)
        start = TIMELINE.now()
        files = self.workspace.laid_out(job, result)
        suffixes = outdated(job, files, self._folder)
        os.makedirs(os.path.dirname(os.path.join(self._folder, job.output)), exist_ok=True)
        write_outputs(self.workspace.store, job, files, self._folder, suffixes, "")
        TIMELINE.add(f"write {job.output}", start, {"files": len(suffixes)})
        state = result.state or (RESTORED if suffixes else CURRENT)
        note_build(self.workspace.reader, job, result, state)
        return result, state

    def _included_output(self) -> str:
        """A build reads each file once, so it cannot read what it writes."""
        for path in self.workspace.reader.summary(self.output.job.source).paths:
            written = self._written.get(path.rpartition(os.sep)[2], ())
            if written and os.path.abspath(os.path.join(self._folder, path)) in written:
                return path
        return ""

    def _say(self, texts: list[str]) -> None:
        if not self._is_quiet:
            self._announcer.say(texts)


def forecast_all(goals: list[Goal], jobs: int) -> None:
    """Check the goals of the first input here, and the others in a second process meanwhile."""
    first = goals[0].output.job.source.key
    others = [g for g in goals if g.output.job.source.key != first and not g.is_settled()]
    child = 0
    if jobs > 1 and others:
        reading, writing = os.pipe()
        child = os.fork()
        if not child:
            try:
                os.write(writing, pack([goal.look_ahead() for goal in others]))
            finally:
                os._exit(0)
        os.close(writing)
    for goal in goals:
        if not child or goal not in others:
            goal.forecast()
    if child:
        with open(reading, "rb") as pipe:
            answers = pipe.read()
        os.waitpid(child, 0)
        for goal, answer in zip(others, unpack(answers) if answers else [], strict=False):
            goal.adopt(*answer)


def goals_of(config: Config, jobs: int | None = None) -> list[Goal]:
    """Those of one input stand together, since a process holds one input's records at a time."""
    workspace = Workspace(
        config.settings, config.folder, jobs or config.settings.jobs or core_count()
    )
    announcer = Announcer(workspace.store.locks)
    by_input: dict[tuple[str, bytes], list[Goal]] = {}
    written: dict[str, set[str]] = {}
    for output in config.outputs():
        for path in output.job.paths():
            whole = os.path.abspath(os.path.join(config.folder, path))
            written.setdefault(os.path.basename(path), set()).add(whole)
        key = (output.target, output.job.source.key)
        by_input.setdefault(key, []).append(Goal(output, workspace, announcer, written))
    return [goal for goals in by_input.values() for goal in goals]
