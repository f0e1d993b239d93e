"""Decides who makes an output, tgbuild or the real llvm-tblgen."""

from typing import TYPE_CHECKING, final

from tgbuild.build.caching.results import Results
from tgbuild.build.caching.shared_cache import SharedCache
from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import AGREES, DELEGATED, DIFFERS, Job, Result
from tgbuild.build.llvm_tblgen.binary import Binary, binary_on_path, named_binary
from tgbuild.build.llvm_tblgen.release_detection import Tree, survey
from tgbuild.build.llvm_tblgen.verification import Verifier, verdict_slot
from tgbuild.build.settings import ALWAYS, FIRST, NATIVE_RELEASE, NEVER, Settings, setting_names
from tgbuild.emit.backends import Sight
from tgbuild.emit.request import BINARY_DIGEST, BINARY_PATH, DelegationError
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
        self.verifier = Verifier(reader, shared_cache)
        self._results = Results(reader, shared_cache)
        self._binaries: dict[str, Binary] = {}
        self._trees: dict[tuple[bytes, str | None], Tree] = {}
        self._generator: Generator | None = None

    @property
    def generator(self) -> "Generator":
        if self._generator is None:
            from tgbuild.build.native.generator import Generator

            self._generator = Generator(self._reader, self._jobs)
        return self._generator

    def take_evaluated(self) -> int:
        return 0 if self._generator is None else self._generator.take_evaluated()

    def produce(self, job: Job, may_run: bool) -> Result | None:
        """Without `may_run`, the result is None if an emitter or llvm-tblgen would have to run."""
        self._reader.summary(job.source)  # An input that cannot be read is the first error.
        tree = self._tree(job) if job.has_original else Tree()
        objection = _objection(tree)
        if job.complaint and not (objection or job.names_binary):
            raise RefusalError(job.complaint)
        if self.is_own(job):
            try:
                result = self._generate(job, may_run)
            except DelegationError:
                result = self._delegate(job, self.binary(job), True, may_run)
        else:
            is_known = not (objection or job.complaint)
            result = self._delegate(job, self.binary(job), is_known, may_run)
            if result is not None and objection:
                self._note_once(result, f"{objection}, so llvm-tblgen makes all its outputs")
        if result is not None:
            result.consulted += tree.consulted + job.named_files
        return result

    def is_own(self, job: Job) -> bool:
        """Whether tgbuild has an emitter that it may use for the job."""
        if not job.has_original:
            return True
        return not (job.complaint or _objection(self._tree(job))) and job.backend.is_native

    def can_evaluate(self, job: Job) -> bool:
        """Whether tgbuild's evaluation of the input is known to be llvm-tblgen's."""
        return not job.has_original or not _objection(self._tree(job))

    def binary(self, job: Job) -> Binary:
        """The llvm-tblgen that goes with a job's tree. It is an error if there is none."""
        tree = self._tree(job)
        binary = self._binary_of(job)
        if binary is None:
            cause = _objection(tree) or f"tgbuild needs the real llvm-tblgen for -{job.action}"
            wanted = "this tree's own" if tree.fork else f"an LLVM {tree.release or NATIVE_RELEASE}"
        elif _objection(tree) and tree.headers is not None:
            from tgbuild.build.llvm_tblgen.fitness import compared_paths, misfit

            tree.consulted = list(dict.fromkeys(tree.consulted + compared_paths(tree.headers)))
            problem = misfit(self._reader, binary, tree.headers)
            if not problem:
                return binary
            cause = f"{binary.path} was not built from this tree: {problem}"
            wanted = "this tree's own, up-to-date"
        else:
            return binary
        message = f"error: {cause}. Set {setting_names('llvm_tblgen')} to {wanted} llvm-tblgen\n"
        raise RefusalError(as_text(message))

    def _binary_of(self, job: Job) -> Binary | None:
        tree = self._tree(job)
        if job.llvm_tblgen is not None or tree.fork:
            return self._named(job)
        return binary_on_path(self._store, tree.release or NATIVE_RELEASE)

    def _named(self, job: Job) -> Binary | None:
        name = job.llvm_tblgen
        if name is None or not job.names_binary:
            return None
        if name not in self._binaries:
            self._binaries[name] = named_binary(self._store, name)
        return self._binaries[name]

    def _tree(self, job: Job) -> Tree:
        key = (job.source.key, job.llvm_tblgen)
        if key not in self._trees:
            tree = survey(self._reader, job.source)
            if tree.release is None and self._settings.release is not None:
                tree.release = self._settings.release
                tree.fork *= tree.release == NATIVE_RELEASE  # Only that one's files are known.
            self._trees[key] = self._matched(tree, self._named(job))
        return self._trees[key]

    def _matched(self, tree: Tree, named: Binary | None) -> Tree:
        if named is None:
            return tree
        if tree.release is None:
            tree.release = named.release
        if named.release != tree.release:
            clash = f"{named.path} is of LLVM {named.release}, but this tree is of {tree.release}"
            raise RefusalError(as_text(f"error: {clash}; change {setting_names('llvm_tblgen')}\n"))
        return tree

    def _delegate(self, job: Job, binary: Binary, is_known: bool, may_run: bool) -> Result | None:
        """`is_known` says that the binary is a stock 22.1 and that all arguments are its own."""

        def make() -> Result | None:
            from tgbuild.build.llvm_tblgen.delegation import Delegator

            delegator = Delegator(self._reader, self.generator, self._results)
            return delegator.make(job, binary, is_known, may_run)

        sight = job.sight if is_known else Sight.BYTES
        result = self._results.obtain(job, binary.digest, sight, make)
        if result is not None:
            result.binary = binary.reliance
        return result

    def _generate(self, job: Job, may_run: bool) -> Result | None:
        # A binary that is only found on PATH is a stock one, as is one built from known sources.
        is_suspect = job.has_original and job.names_binary and not self._tree(job).has_known_sources
        mode = self._settings.verify or (FIRST if is_suspect else NEVER)
        is_checked = mode != NEVER and job.has_original
        binary = self._binary_of(job) if is_checked else None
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
            return self.generator.generate(job, may_run)
        binary = self._stub_runner(job)
        maker = b"" if binary is None else binary.digest
        result = self._results.obtain(job, maker, job.sight, lambda: self.generate(job, may_run))
        if result is not None and binary is not None:
            result.binary = binary.reliance
        return result

    def generate(self, job: Job, may_run: bool) -> Result | None:
        """What tgbuild's own emitter gives, whatever finished results the cache has."""
        self._stub_runner(job)
        return self.generator.generate(job, may_run)

    def _stub_runner(self, job: Job) -> Binary | None:
        """The llvm-tblgen that the job's backend runs on its stub. The job is told of it."""
        if not job.backend.uses_stub:
            return None
        binary = self.binary(job)
        job.request.options |= {BINARY_PATH: binary.path, BINARY_DIGEST: binary.digest.hex()}
        return binary

    def _note_once(self, result: Result, message: str) -> None:
        slot = digest_of("note", message)
        if result.state and self._store.read(slot) is None:
            self._store.write(slot, b"")
            result.notes.append(as_text(f"note: {message}\n"))


def _objection(tree: Tree) -> str:
    """Why tgbuild's own emitters cannot be used, if they cannot."""
    if tree.release not in (None, NATIVE_RELEASE):
        return f"this tree is of LLVM {tree.release}, and tgbuild generates for {NATIVE_RELEASE}"
    return tree.fork and f"this tree is not plain LLVM {NATIVE_RELEASE}: {tree.fork}"
