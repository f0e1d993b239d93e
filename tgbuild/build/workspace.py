"""Gets a job's result. If no input file changed, that needs none of the evaluator.

A slot is keyed on the job, the settings and today's contents of the paths that the input tries. It
holds `[files, messages, other paths that were consulted, a digest of those, the binary relied on,
the slot of the comparison with it]`.
"""

import gc
import os
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, final

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import DIFFERS, Job, Reliance, Result
from tgbuild.build.llvm_tblgen.locator import signature
from tgbuild.build.settings import Settings
from tgbuild.store.files import DamageError, Store, pack, unpack
from tgbuild.store.hashing import digest_of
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
        self.reader = Reader(self.store, self.sources)
        self._dispatcher: Dispatcher | None = None
        libraries = os.environ.get("LD_LIBRARY_PATH")  # It can give a binary other code.
        self._mode = digest_of(libraries, settings.release, settings.verify)

    def dispatcher(self) -> "Dispatcher":
        if self._dispatcher is None:
            from tgbuild.build.dispatch import Dispatcher

            self._dispatcher = Dispatcher(self.settings, self.reader, self.jobs)
        return self._dispatcher

    def result(self, job: Job) -> Result:
        result = self.stored(job) or self._produce(job, True)
        assert result is not None
        return result

    def known_result(self, job: Job) -> Result | None:
        """The result, unless an emitter or llvm-tblgen would have to run for it."""
        return self.stored(job) or self._produce(job, False)

    def stored(self, job: Job) -> Result | None:
        """The result of this job on these very files, if there is one."""
        if self.settings.writes_remote:
            return None  # The dispatcher has to see to it that the server has the result.
        summary = self.reader.stored_summary(job.source)
        stored = None if summary is None else self.store.read(self._slot(job))
        if stored is None:
            return None
        files, messages, consulted, contents, binary, verdict = unpack(stored)
        result = Result(files, messages)
        result.consulted = consulted
        result.binary = binary and Reliance(*binary)
        is_replaced = result.binary and signature(result.binary.names) != result.binary.signature
        is_refuted = verdict and self.store.read(verdict) == DIFFERS
        if is_replaced or is_refuted or contents != self.sources.state(consulted):
            return None
        self._keep_files(result)
        return result

    def laid_out(self, job: Job, result: Result) -> Result:
        """The files of a result in the job's layout."""
        if not job.is_split:
            return result
        from tgbuild.build.layout.placement import split_result

        return split_result(self.store, job, result, self.sources.folder)

    def take_evaluated(self) -> int:
        """How many statements have been evaluated since this was last asked."""
        return 0 if self._dispatcher is None else self._dispatcher.take_evaluated()

    def healing(self, work: Callable[[], T]) -> T:
        """Do the work, and once more without the cache's contents if those are damaged."""
        try:
            return work()
        except DamageError:
            self.store.distrust()
            self._dispatcher = None
            return work()

    def _produce(self, job: Job, may_run: bool) -> Result | None:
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

    def _remember(self, job: Job, result: Result) -> None:
        contents = self.sources.state(result.consulted)
        entry = [result.files, result.messages, result.consulted, contents, result.binary]
        self.store.write(self._slot(job), pack([*entry, result.verdict]))
        self._keep_files(result)

    def _keep_files(self, result: Result) -> None:
        """A current output's blobs are not read, and must not be evicted before their slot."""
        for blob in result.files.values():
            self.store.touch(blob)

    def _slot(self, job: Job) -> bytes:
        binary = signature([job.llvm_tblgen or ""]) if job.names_binary else job.llvm_tblgen
        state = self.reader.summary(job.source).state
        return digest_of("result", self._mode, binary, job.key, state)


def trim_cache(settings: Settings) -> None:
    """For the end of a build. Any sooner, eviction could take what the build still needs."""
    store = Store(settings.cache)
    if not store.is_counted():
        from tgbuild.store.upkeep import recount

        recount(store)
    if store.usage() > settings.cache_size:
        from tgbuild.store.eviction import evict

        evict(settings.cache, settings.cache_size)
