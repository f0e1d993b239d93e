"""Gets a job's result. If no input file changed, that needs none of the evaluator.

Two kinds of slot make this so. One holds the paths that an input last tried, found or not. The
other is keyed on today's contents of those paths and on the job, and holds `[files, messages]`.
"""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, final

from tgbuild.build.jobs import Job, Result
from tgbuild.emit.backends import FILE_OPTIONS
from tgbuild.store.files import DamageError, Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax.sources import Sources, as_path

if TYPE_CHECKING:
    from tgbuild.build.generator import Generator

T = TypeVar("T")


@final
class Workspace:
    """One build. It sees each input file in one state."""

    def __init__(self, cache: str, folder: str, jobs: int) -> None:
        self.store = Store(cache)
        self.sources = Sources(folder)
        self.jobs = jobs
        self._generator: Generator | None = None
        self._states: dict[bytes, tuple[bytes, list[str]] | None] = {}
        self._code = code_digest("store", "syntax", "records", "engine", "model", "emit", "build")

    def result(self, job: Job, may_run: bool) -> Result | None:
        """Without `may_run`, None if an emitter would have to run."""
        state = self._state(job)
        stored = None if state is None else self.store.read(self._slot(job, state[0]))
        if state is not None and stored is not None:
            files, messages = unpack(stored)
            return Result(files, messages, self._inputs(job, state[1]))
        if self._generator is None:
            from tgbuild.build.generator import Generator

            self._generator = Generator(self.store, self.sources, self.jobs)
        was_collecting = gc.isenabled()
        gc.disable()  # Nearly all that a build allocates lives until its end.
        try:
            result = self._generator.generate(job, may_run)
        finally:
            if was_collecting:
                gc.freeze()
                gc.enable()
        if result is not None:
            self._remember(job, result)
        return result

    def take_evaluated(self) -> int:
        """How many statements have been evaluated since this was last asked."""
        if self._generator is None:
            return 0
        count, self._generator.evaluated = self._generator.evaluated, 0
        return count

    def healing(self, work: Callable[[], T]) -> T:
        """Do the work, and once more without the cache's contents if those are damaged."""
        try:
            return work()
        except DamageError:
            self.store.distrust()
            self._generator = None
            self._states.clear()
            return work()

    def _remember(self, job: Job, result: Result) -> None:
        probed = result.inputs
        state = self._state(job)
        if state is None or state[1] != probed:
            self.store.write(self._paths_slot(job), pack(probed))
            state = self._states[job.source.key] = self._state_of(probed)
        self.store.write(self._slot(job, state[0]), pack([result.files, result.messages]))
        result.inputs = self._inputs(job, probed)

    def _state(self, job: Job) -> tuple[bytes, list[str]] | None:
        if job.source.key not in self._states:
            stored = self.store.read(self._paths_slot(job))
            self._states[job.source.key] = (
                None if stored is None else self._state_of(unpack(stored))
            )
        return self._states[job.source.key]

    def _state_of(self, paths: list[str]) -> tuple[bytes, list[str]]:
        return digest_of(paths, self.sources.digests(paths)), paths

    def _paths_slot(self, job: Job) -> bytes:
        return digest_of("paths", self._code, job.source.key)

    def _slot(self, job: Job, state: bytes) -> bytes:
        request = job.request
        named = self.sources.digests(_named_files(job))
        call = (job.action, request.options, request.input_name, request.output_stem, named)
        return digest_of("result", self._code, job.source.key, state, call)

    def _inputs(self, job: Job, probed: list[str]) -> list[str]:
        return [path for path in probed + _named_files(job) if self.sources.file(path) is not None]


def _named_files(job: Job) -> list[str]:
    options = job.request.options
    return [as_path(str(options[name])) for name in FILE_OPTIONS if options.get(name)]
