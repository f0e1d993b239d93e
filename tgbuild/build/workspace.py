"""Gets a job's result. If no input file changed, that needs none of the evaluator.

Two kinds of slot make this so. One holds the paths that an input last tried, found or not. The
other is keyed on today's contents of those paths, on the job and on the settings. It holds
`[files, messages, other paths that were consulted, a digest of those, the binary relied on,
the slot of the comparison with it]`.
"""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, final

from tgbuild.build.jobs import DIFFERS, STANDARD_INPUT, Job, Result
from tgbuild.build.locator import locate, signature
from tgbuild.build.settings import Settings
from tgbuild.store.files import DamageError, Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax.sources import Sources

if TYPE_CHECKING:
    from tgbuild.build.dispatch import Dispatcher

T = TypeVar("T")


@final
class Workspace:
    """One build. It sees each input file in one state."""

    def __init__(self, settings: Settings, folder: str, jobs: int) -> None:
        self.settings = settings
        self.store = Store(settings.cache)
        self.sources = Sources(folder)
        self.jobs = jobs
        self._dispatcher: Dispatcher | None = None
        self._states: dict[bytes, tuple[bytes, list[str]] | None] = {}
        self._code = code_digest("build")
        named = locate(settings.llvm_tblgen) if settings.names_binary else None
        binary = signature(named) if named else settings.llvm_tblgen
        self._mode = digest_of(self._code, binary, settings.release, settings.verify)

    def dispatcher(self) -> "Dispatcher":
        if self._dispatcher is None:
            from tgbuild.build.dispatch import Dispatcher

            self._dispatcher = Dispatcher(self.settings, self.store, self.sources, self.jobs)
        return self._dispatcher

    def result(self, job: Job) -> Result:
        result = self._result(job, True)
        assert result is not None
        return result

    def known_result(self, job: Job) -> Result | None:
        """The result, unless an emitter or llvm-tblgen would have to run for it."""
        return self._result(job, False)

    def inputs(self, result: Result) -> list[str]:
        """The files that a result depends on."""
        paths = [path for path in result.probed + result.consulted if path != STANDARD_INPUT]
        found = [path for path in dict.fromkeys(paths) if self.sources.file(path) is not None]
        return found + result.binary[:1]

    def take_evaluated(self) -> int:
        """How many statements have been evaluated since this was last asked."""
        return 0 if self._dispatcher is None else self._dispatcher.generator.take_evaluated()

    def healing(self, work: Callable[[], T]) -> T:
        """Do the work, and once more without the cache's contents if those are damaged."""
        try:
            return work()
        except DamageError:
            self.store.distrust()
            self._dispatcher = None
            self._states.clear()
            return work()

    def _result(self, job: Job, may_run: bool) -> Result | None:
        result = self.stored(job)
        if result is not None:
            return result
        was_collecting = gc.isenabled()
        gc.disable()  # Nearly all that a build allocates lives until its end.
        try:
            result = self.dispatcher().produce(job, may_run)
        finally:
            if was_collecting:
                gc.freeze()
                gc.enable()
        if result is not None and result.is_lasting:
            self._remember(job, result)
        return result

    def stored(self, job: Job) -> Result | None:
        """The result of this job on these very files, if there is one."""
        state = self._state(job)
        stored = None if state is None else self.store.read(self._slot(job, state[0]))
        if state is None or stored is None:
            return None
        files, messages, consulted, contents, binary, verdict = unpack(stored)
        is_replaced = binary and signature(binary[0]) != binary[1]
        is_refuted = verdict and self.store.read(verdict) == DIFFERS
        if is_replaced or is_refuted or contents != self.sources.state(consulted):
            return None
        result = Result(files, messages)
        result.probed, result.consulted, result.binary = state[1], consulted, binary
        return result

    def _remember(self, job: Job, result: Result) -> None:
        state = self._state(job)
        if state is None or state[1] != result.probed:
            self.store.write(self._paths_slot(job), pack(result.probed))
            state = self._states[job.source.key] = self._state_of(result.probed)
        contents = self.sources.state(result.consulted)
        entry = [result.files, result.messages, result.consulted, contents, result.binary]
        self.store.write(self._slot(job, state[0]), pack([*entry, result.verdict]))

    def _state(self, job: Job) -> tuple[bytes, list[str]] | None:
        key = job.source.key
        if self._states.get(key) is None:
            stored = self.store.read(self._paths_slot(job))
            self._states[key] = None if stored is None else self._state_of(unpack(stored))
        return self._states[key]

    def _state_of(self, paths: list[str]) -> tuple[bytes, list[str]]:
        return self.sources.state(paths), paths

    def _paths_slot(self, job: Job) -> bytes:
        return digest_of("paths", self._code, job.source.key)

    def _slot(self, job: Job, state: bytes) -> bytes:
        return digest_of("result", self._mode, job.key, state)
