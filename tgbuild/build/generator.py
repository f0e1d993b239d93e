"""Evaluates a job's input and runs its backend, each only as far as an edit reaches."""

import importlib
import os
import resource
import sys
from typing import Final, final

from tgbuild.build.arguments import STANDARD_STREAM
from tgbuild.build.jobs import Job, Result
from tgbuild.emit.backends import backend_of
from tgbuild.emit.request import Option, Request
from tgbuild.engine.memo import CURRENT, Engine, current_engine
from tgbuild.engine.queries import query
from tgbuild.engine.sharing import claim_core
from tgbuild.records.database import Database
from tgbuild.records.session import evaluate_plainly, open_database
from tgbuild.records.tracking import TRACKER, Reads
from tgbuild.records.world import StartOverError
from tgbuild.store.files import Store
from tgbuild.syntax.diagnostics import ERROR, RefusalError, TableGenError
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.outline import Outline, read_outline
from tgbuild.syntax.sources import Sources, as_text

# The limits on nesting keep well within both.
_PYTHON_FRAMES: Final = 200_000
_STACK_BYTES: Final = 64 * 1024 * 1024

_fresh_contents: Final[dict[bytes, bytes]] = {}


@query
def output(
    db: Database, action: str, options: dict[str, Option], input_name: str, stem: str
) -> dict[str, bytes]:
    """The digest of each file of a backend."""
    emit = importlib.import_module(backend_of(action).module).emit
    digests: dict[str, bytes] = {}
    for suffix, content in emit(db, Request(options, input_name, stem)).items():
        digests[suffix] = db.store.put(content)
        _fresh_contents[digests[suffix]] = content
    return digests


@final
class Generator:
    def __init__(self, store: Store, sources: Sources, jobs: int) -> None:
        self._store = store
        self._sources = sources
        self._jobs = jobs
        self.evaluated = 0  # Statements.
        self._open: tuple[bytes, Engine] | None = None
        self._refusals: dict[bytes, RefusalError] = {}
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _PYTHON_FRAMES))
        soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
        if 0 <= soft < _STACK_BYTES and not 0 <= hard < _STACK_BYTES:
            resource.setrlimit(resource.RLIMIT_STACK, (_STACK_BYTES, hard))

    def generate(self, job: Job, may_run: bool) -> Result | None:
        """The result's `inputs` are all paths that were tried."""
        if job.backend.prints_world:
            return self._print_world(job) if may_run else None
        core = claim_core(self._store, self._jobs)
        try:
            try:
                return self._emit(job, self._engine(job.source, False), may_run)
            except StartOverError:
                return self._emit(job, self._engine(job.source, True), may_run)
        finally:
            if core is not None:
                self._store.unlock(core)

    def _outline(self, source: Input) -> Outline:
        root = self._sources.file(source.root)
        if root is None:
            reason = self._sources.failures[source.root]
            raise RefusalError(
                f"error: Could not open input file '{as_text(source.root)}': {reason}\n"
            )
        return read_outline(self._store, self._sources, root, source.folders, source.macros)

    def _print_world(self, job: Job) -> Result:
        self._open = CURRENT.engine = None
        outline = self._outline(job.source)
        keeps_places = job.action == "print-detailed-records"
        evaluation = evaluate_plainly(self._store, outline, job.source, keeps_places)
        emit = importlib.import_module(job.backend.module).emit
        content = emit(evaluation.world, outline).encode("latin-1")
        digest = self._store.put(content)
        result = Result({"": digest}, [evaluation.messages([]), ""], outline.probed)
        result.contents, result.ran = {digest: content}, {output.name: 1}
        self.evaluated += evaluation.evaluated
        return result

    def _engine(self, source: Input, is_pristine: bool) -> Engine:
        if source.key in self._refusals:
            raise self._refusals[source.key]
        is_open = self._open is not None and self._open[0] == source.key
        if self._open is None or not is_open or CURRENT.engine is not self._open[1] or is_pristine:
            self._open = CURRENT.engine = None
            try:
                outline = self._outline(source)
                db = open_database(self._store, self._sources, outline, source, is_pristine)
            except RefusalError as refusal:
                self._refusals[source.key] = refusal
                raise
            self.evaluated += db.evaluated
            family = os.path.basename(os.path.dirname(os.path.abspath(source.root)))
            CURRENT.engine = Engine(db, family, self._jobs)
            self._open = (source.key, current_engine())
        return self._open[1]

    def _emit(self, job: Job, engine: Engine, may_run: bool) -> Result | None:
        db, request = engine.db, job.request
        arguments = (job.action, request.options, request.input_name, request.output_stem)
        call = engine.call(output.name, arguments)
        reads = TRACKER.current = Reads()
        engine.ran = {}
        if not may_run and engine.known(call) is None:
            return None
        warnings = db.evaluation_messages()
        try:
            files = output(db, *arguments)
        except TableGenError as error:
            said = engine.diagnostics(reads) + error.diagnostics
            raise RefusalError(warnings + db.render(said)) from None
        said = engine.diagnostics(reads)
        errors = sum(each.severity == ERROR and each.record is not None for each in said)
        if errors:
            shown = files.values() if job.output == STANDARD_STREAM else []
            printed = b"".join([db.store.get(digest) for digest in shown])
            raise RefusalError(warnings + db.render(said), errors, printed)
        engine.confirm(call)
        result = Result(files, [warnings, db.render(said)], db.outline.probed)
        result.contents, result.ran = _fresh_contents.copy(), engine.ran
        _fresh_contents.clear()
        return result
