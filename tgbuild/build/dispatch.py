"""Has an output made by tgbuild's own emitter or by the real llvm-tblgen, as `Choices` says."""

from typing import TYPE_CHECKING, final

from tgbuild.build.caching.results import Results
from tgbuild.build.caching.shared_cache import SharedCache
from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import AGREES, DELEGATED, DIFFERS, Job, Result
from tgbuild.build.llvm_tblgen.binary import Binary
from tgbuild.build.llvm_tblgen.choice import Choices
from tgbuild.build.llvm_tblgen.verification import Verifier, verdict_slot
from tgbuild.build.settings import ALWAYS, FIRST, NEVER, Settings
from tgbuild.emit.backends import Sight
from tgbuild.emit.request import BINARY_DIGEST, BINARY_PATH, DelegationError, NoBinaryError
from tgbuild.releases.known import DEFAULT_RELEASE
from tgbuild.store.hashing import digest_of
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text

if TYPE_CHECKING:
    from tgbuild.build.native.generator import Generator


@final
class Dispatcher:
    """The evaluator is imported only once a result is not to be had without it."""

    def __init__(self, settings: Settings, reader: Reader, jobs: int) -> None:
        self._settings = settings
        self._reader = reader
        self._store = reader.store
        self._jobs = jobs
        url = settings.remote
        shared_cache = None if url is None else SharedCache(settings, url, self._store)
        self.choices = Choices(settings, reader)
        self.verifier = Verifier(reader, shared_cache)
        self._results = Results(reader, shared_cache)
        self._generator: Generator | None = None

    @property
    def generator(self) -> "Generator":
        if self._generator is None:
            from tgbuild.build.native.generator import Generator

            self._generator = Generator(self._reader, self._jobs, self.choices.release_of)
        return self._generator

    def take_evaluated(self) -> int:
        return 0 if self._generator is None else self._generator.take_evaluated()

    def produce(self, job: Job, may_run: bool) -> Result | None:
        """Without `may_run`, the result is None if an emitter or llvm-tblgen would have to run."""
        self._reader.summary(job.source)  # An input that cannot be read is the first error.
        tree = self.choices.tree(job)
        is_usual = tree.release is DEFAULT_RELEASE and not (tree.objection() or tree.changes())
        if job.complaint and is_usual and not job.names_binary:
            raise RefusalError(job.complaint)
        if self.is_own(job):
            try:
                result = self._checked_result(job, may_run)
            except DelegationError as reason:
                result = self._delegate(job, self.choices.binary(job, str(reason)), True, may_run)
                if result is not None:
                    self._note_once(result, f"{reason}, so llvm-tblgen makes -{job.action}")
        else:
            is_known = self.choices.is_known(job)
            result = self._delegate(job, self.choices.binary(job), is_known, may_run)
            if result is not None and tree.objection(job.action):
                subject = "all outputs" if tree.objection() else f"-{job.action}"
                self._note_once(
                    result, f"{tree.objection(job.action)}, so llvm-tblgen makes {subject}"
                )
        if result is not None:
            result.consulted += self.choices.consulted(job) + job.named_files
        return result

    def is_own(self, job: Job) -> bool:
        """Whether tgbuild has an emitter that it may use for the job."""
        return not self.choices.obstacle(job)

    def verify_mode(self, job: Job) -> str:
        return self._settings.verify or (FIRST if self.choices.is_suspect(job) else NEVER)

    def generate(self, job: Job, may_run: bool) -> Result | None:
        """What tgbuild's own emitter gives, whatever finished results the cache has."""
        self.choices.tree(job)
        if job.backend.uses_stub:
            binary = self.choices.any_binary(job)
            job.request.options[BINARY_PATH] = binary.path if binary else ""
            job.request.options[BINARY_DIGEST] = binary.digest.hex() if binary else ""
        try:
            return self.generator.generate(job, may_run)
        except NoBinaryError:
            raise self.choices.no_stub_runner(job) from None

    def _delegate(self, job: Job, binary: Binary, is_known: bool, may_run: bool) -> Result | None:
        """`is_known` says that what the binary reads for this call is what the table says."""

        def make() -> Result | None:
            from tgbuild.build.llvm_tblgen.delegation import Delegator

            delegator = Delegator(self._reader, self.generator, self._results)
            return delegator.make(job, binary, is_known, may_run)

        sight = job.sight if is_known else Sight.BYTES
        result = self._results.obtain(job, binary.digest, sight, make)
        if result is not None:
            result.binary = binary.reliance
        return result

    def _checked_result(self, job: Job, may_run: bool) -> Result | None:
        """tgbuild's own result, unless `verify` finds that the real llvm-tblgen's is another."""
        mode = self.verify_mode(job)
        binary = self.choices.checker(job) if mode != NEVER and job.has_original else None
        if binary is None:
            return self._own_result(job, may_run)
        verdict = self.verifier.verdict(job, binary)
        if verdict == DIFFERS:
            return self._delegate(job, binary, False, may_run)
        if verdict == AGREES and mode != ALWAYS:
            result = self._own_result(job, may_run)
        elif may_run:
            result = self.verifier.compare(job, binary, lambda: self._own_result(job, True))
        else:
            return None
        if result is not None:
            result.binary = binary.reliance
            result.verdict = b"" if result.state == DELEGATED else verdict_slot(job, binary)
        return result

    def _own_result(self, job: Job, may_run: bool) -> Result | None:
        if job.plugin:  # Only the engine knows which files its code is in.
            return self.generate(job, may_run)
        binary = self.choices.any_binary(job) if job.backend.uses_stub else None
        maker = digest_of(self.choices.tree(job).release.key, binary and binary.digest)
        result = self._results.obtain(job, maker, job.sight, lambda: self.generate(job, may_run))
        if result is not None and binary is not None:
            result.binary = binary.reliance
        return result

    def _note_once(self, result: Result, message: str) -> None:
        slot = digest_of("note", message)
        if result.state and self._store.read(slot) is None:
            self._store.write(slot, b"")
            result.notes.append(as_text(f"note: {message}\n"))
