"""Evaluates a job's input and runs tgbuild's own backend, each only as far as an edit reaches."""

import importlib
from collections.abc import Callable
from typing import Final, TypeVar, final

from tgbuild.build.arguments import STANDARD_STREAM
from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import RAN, Job, Result
from tgbuild.build.native.plugins import code_files, run_plugin
from tgbuild.emit.backends import backend_of
from tgbuild.emit.request import Option, Request
from tgbuild.engine.memo import CURRENT, Call, Engine
from tgbuild.engine.queries import query
from tgbuild.engine.sharing import claim_core
from tgbuild.records.database import Database
from tgbuild.records.evaluate.symbol_table import StartOverError
from tgbuild.records.loading import evaluate_plainly, open_database
from tgbuild.records.tracking import TRACKER, Reads
from tgbuild.store.hashing import code_digest
from tgbuild.store.timeline import TIMELINE
from tgbuild.syntax.diagnostics import ERROR, Diagnostic, RefusalError, TableGenError
from tgbuild.syntax.inputs import Input

T = TypeVar("T")

_fresh_contents: Final[dict[bytes, bytes]] = {}


@query
def output(
    db: Database,
    code: bytes,
    action: str,
    plugin: str,
    options: dict[str, Option],
    input_name: str,
    stem: str,
) -> tuple[dict[str, bytes], list[str]]:
    """The digest of each file of a backend, and the files of any user's code that made them.

    `code` is there for the key alone: the engine's keys do not cover the source of `build`.
    """
    request = Request(options, input_name, stem)
    if plugin:
        contents = {"": run_plugin(plugin, db, request)}
    else:
        contents = importlib.import_module(backend_of(action).module).emit(db, request)
    digests = {suffix: db.store.put(content) for suffix, content in contents.items()}
    _fresh_contents.update({digests[suffix]: content for suffix, content in contents.items()})
    return digests, code_files(plugin, db) if plugin else []


def output_call(engine: Engine, job: Job) -> Call:
    request = job.request
    arguments = (job.action, job.plugin, request.options, request.input_name, request.output_stem)
    return engine.call(output.name, (code_digest("build"), *arguments))


@final
class Generator:
    def __init__(self, reader: Reader, jobs: int) -> None:
        self._reader = reader
        self._store = reader.store
        self._jobs = jobs
        self._evaluated = 0
        self._open: dict[bytes, Engine] = {}  # One at most, since values are interned globally.
        self._refusals: dict[bytes, RefusalError] = {}

    def take_evaluated(self) -> int:
        count, self._evaluated = self._evaluated, 0
        return count

    def database(self, source: Input) -> Database:
        return self._engine(source, False).db

    def open_snapshot(self, source: Input) -> bytes | None:
        """The digest of the input's snapshot, if that has been needed."""
        return self._open[source.key].db.snapshot.digest if source.key in self._open else None

    def with_engine(self, source: Input, work: Callable[[Engine], T]) -> T:
        try:
            return work(self._engine(source, False))
        except StartOverError:
            return work(self._engine(source, True))

    def generate(self, job: Job, may_run: bool) -> Result | None:
        """Without `may_run`, the result is None if a query would have to run for it."""
        if job.backend is not None and job.backend.prints_world:
            return self._print_world(job, job.backend.module) if may_run else None
        core = claim_core(self._store, self._jobs)
        try:
            return self.with_engine(job.source, lambda engine: self._emit(job, engine, may_run))
        finally:
            if core is not None:
                self._store.locks.release(core)

    def _close(self) -> None:
        self._open.clear()
        CURRENT.engine = None

    def _print_world(self, job: Job, module: str) -> Result:
        self._close()
        outline = self._reader.outline(job.source)
        keeps_places = job.action == "print-detailed-records"
        evaluation = evaluate_plainly(self._store, outline, job.source, keeps_places)
        self._evaluated += evaluation.evaluated
        content = importlib.import_module(module).emit(evaluation.world, outline).encode("latin-1")
        digest = self._store.put(content)
        result = Result({"": digest}, [evaluation.messages([])])
        result.contents, result.state = {digest: content}, RAN
        return result

    def _engine(self, source: Input, is_pristine: bool) -> Engine:
        if source.key in self._refusals:
            raise self._refusals[source.key]
        engine = self._open.get(source.key)
        if engine is not None and engine is CURRENT.engine and not is_pristine:
            return engine
        self._close()
        outline = self._reader.outline(source)
        start = TIMELINE.now()
        try:
            db = open_database(self._store, self._reader.sources, outline, source, is_pristine)
        except RefusalError as refusal:
            self._refusals[source.key] = refusal
            raise
        self._evaluated += db.evaluated
        hits = len(outline.statements) - db.evaluated
        TIMELINE.add(
            "evaluate", start, {"input": source.root, "hits": hits, "misses": db.evaluated}
        )
        family = " ".join([target.key for target in db.derived_if_defined("Target")])
        engine = CURRENT.engine = self._open[source.key] = Engine(db, family, self._jobs)
        return engine

    def _emit(self, job: Job, engine: Engine, may_run: bool) -> Result | None:
        db = engine.db
        call = output_call(engine, job)
        reads = TRACKER.current = Reads()
        start, engine.ran, engine.hits = TIMELINE.now(), {}, 0
        try:
            if not may_run and engine.known(call) is None:
                return None
            files, code = output(db, *(call.arguments or ()))
        except TableGenError as error:
            said = engine.diagnostics(reads) + error.diagnostics
            raise RefusalError(self._failure(job, db, said)) from None
        finally:
            counts: dict[str, object] = {"hits": engine.hits, "misses": sum(engine.ran.values())}
            TIMELINE.add(f"{'emit' if may_run else 'check'} {job.output}", start, counts)
        said = engine.diagnostics(reads)
        errors = sum(each.severity == ERROR and each.record is not None for each in said)
        if errors:
            shown = files.values() if job.output == STANDARD_STREAM else []
            printed = b"".join([db.store.get(digest) for digest in shown])
            raise RefusalError(self._failure(job, db, said), errors, printed)
        engine.confirm(call)
        result = Result(files, [db.evaluation_messages(), db.render(said)])
        result.contents, result.ran = _fresh_contents.copy(), engine.ran
        result.consulted, result.state = list(code), RAN if engine.ran else ""
        _fresh_contents.clear()
        return result

    def _failure(self, job: Job, db: Database, said: list[Diagnostic]) -> str:
        warnings, resolved = db.evaluation_messages(), db.resolved(said)
        if any(each.field for each in resolved):
            # Where each field was set is too much to store, so find out now.
            self._close()
            world = evaluate_plainly(self._store, db.outline, job.source, True).world
            for each in resolved:
                place = each.record and each.field and world.field_place(each.record, each.field)
                each.locations = [place] if place else each.locations
        return warnings + db.outline.render(resolved)
