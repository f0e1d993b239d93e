"""Evaluates a job's input and runs tgbuild's own backend, each only as far as an edit reaches."""

import importlib
import os
from collections.abc import Callable
from functools import partial
from typing import TypeVar, final

from tgbuild.build.arguments import STANDARD_STREAM
from tgbuild.build.caching.summaries import Reader, allow_deep_recursion
from tgbuild.build.jobs import RAN, Job, Result
from tgbuild.build.native.open_inputs import OpenInputs
from tgbuild.emit.backends import backend_of
from tgbuild.emit.request import Option, Request
from tgbuild.engine.memo import Call, Engine, current_engine
from tgbuild.engine.queries import query
from tgbuild.engine.sharing import claim_core
from tgbuild.records.database import Database
from tgbuild.records.evaluate.symbol_table import StartOverError
from tgbuild.records.evaluated_input import EvaluatedInput
from tgbuild.records.incremental.snapshot import Snapshot
from tgbuild.records.loading import evaluate_plainly, open_input, reopen_input
from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import Reads
from tgbuild.releases.release import Release
from tgbuild.store.hashing import code_digest
from tgbuild.store.timeline import TIMELINE
from tgbuild.syntax.diagnostics import ERROR, Diagnostic, RefusalError, TableGenError
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.outline import LazyOutline

T = TypeVar("T")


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
    engine = current_engine()
    request = Request(options, input_name, stem)
    if plugin:
        from tgbuild.build.native.plugins import code_files, run_plugin

        contents = {"": run_plugin(plugin, engine.input, request)}
    else:
        contents = importlib.import_module(backend_of(action).module).emit(db, request)
    digests = {suffix: engine.save_file(content) for suffix, content in contents.items()}
    return digests, code_files(plugin, engine.input) if plugin else []


def output_call(engine: Engine, job: Job) -> Call:
    request = job.request
    arguments = (job.action, job.plugin, request.options, request.input_name, request.output_stem)
    return engine.call(output.name, (code_digest("build"), *arguments))


@final
class Generator:
    def __init__(
        self,
        reader: Reader,
        jobs: int,
        release_of: Callable[[Input], Release],
    ) -> None:
        allow_deep_recursion()
        self._release_of = release_of
        self._reader = reader
        self._store = reader.store
        self._jobs = jobs
        self._evaluated = 0
        self._open = OpenInputs()
        self._refusals: dict[bytes, RefusalError] = {}

    def take_evaluated(self) -> int:
        count, self._evaluated = self._evaluated, 0
        return count

    def snapshot(self, source: Input) -> Snapshot:
        return self._engine(source, False).input.snapshot

    def with_engine(self, source: Input, work: Callable[[Engine], T]) -> T:
        try:
            return work(self._engine(source, False))
        except StartOverError:
            return work(self._engine(source, True))

    def generate(self, job: Job, may_run: bool) -> Result | None:
        """Without `may_run`, the result is None if a query would have to run for it."""
        if job.backend.needs_symbols:
            return self._print_symbols(job, job.backend.module) if may_run else None
        core = self._store.locks.core = claim_core(self._store, self._jobs)
        try:
            return self.with_engine(job.source, lambda engine: self._emit(job, engine, may_run))
        finally:
            if core is not None:
                self._store.locks.release(core)

    def _print_symbols(self, job: Job, module: str) -> Result:
        self._open.close_all()
        outline = self._reader.outline(job.source)
        keeps_places = job.action == "print-detailed-records"
        release = self._release_of(job.source)
        evaluation = evaluate_plainly(self._store, outline, job.source, release, keeps_places)
        self._evaluated += evaluation.evaluated
        content = (
            importlib.import_module(module).emit(evaluation.symbols, outline).encode("latin-1")
        )
        digest = self._store.put(content)
        result = Result({"": digest}, [evaluation.messages([])])
        result.contents, result.state = {digest: content}, RAN
        return result

    def _engine(self, source: Input, is_pristine: bool) -> Engine:
        release = self._release_of(source)
        key = source.key + release.key
        if key in self._refusals:
            raise self._refusals[key]
        engine = None if is_pristine else self._open.resume(key)
        if engine is not None:
            return engine
        self._open.make_room(key, os.path.dirname(source.root))
        start = TIMELINE.now()
        try:
            input = self._open_input(source, release, is_pristine)
        except RefusalError as refusal:
            self._refusals[key] = refusal
            raise
        self._evaluated += input.evaluated
        hits = sum(chunk.statement_count for chunk in input.snapshot.chunks) - input.evaluated
        TIMELINE.add(
            "evaluate", start, {"input": source.root, "hits": hits, "misses": input.evaluated}
        )
        family = " ".join([target.key for target in input.db.derived_if_defined("Target")])
        engine = Engine(input, family, self._jobs)
        self._open.add(key, engine)
        return engine

    def _open_input(self, source: Input, release: Release, is_pristine: bool) -> EvaluatedInput:
        store, sources = self._store, self._reader.sources
        summary, read = self._reader.summary(source), partial(self._reader.outline, source)
        if summary.lines and not is_pristine:
            outline = LazyOutline(read, False)
            input = reopen_input(store, sources, outline, source, release, summary.statements)
            if input is not None:
                return input
        return open_input(store, sources, read(), source, release, is_pristine)

    def _emit(self, job: Job, engine: Engine, may_run: bool) -> Result | None:
        input = engine.input
        call = output_call(engine, job)
        reads = ACTIVE.state.reads = Reads()
        start, engine.ran, engine.hits = TIMELINE.now(), {}, 0
        try:
            if not may_run and engine.known(call) is None:
                return None
            files, code = output(input.db, *(call.arguments or ()))
        except TableGenError as error:
            said = engine.diagnostics(reads) + error.diagnostics
            raise RefusalError(self._failure(job, input, said)) from None
        finally:
            counts: dict[str, object] = {"hits": engine.hits, "misses": sum(engine.ran.values())}
            TIMELINE.add(f"{'emit' if may_run else 'check'} {job.output}", start, counts)
        said = engine.diagnostics(reads)
        errors = sum(each.severity == ERROR and each.record is not None for each in said)
        if errors:
            shown = files.values() if job.output == STANDARD_STREAM else []
            printed = b"".join([self._store.get(digest) for digest in shown])
            raise RefusalError(self._failure(job, input, said), errors, printed)
        engine.confirm(call)
        result = Result(files, [input.evaluation_messages(), input.render(said)])
        result.contents, result.ran = engine.take_files(), engine.ran
        result.consulted, result.state = list(code), RAN if engine.ran else ""
        return result

    def _failure(self, job: Job, input: EvaluatedInput, said: list[Diagnostic]) -> str:
        warnings, resolved = input.evaluation_messages(), input.resolved(said)
        if any(each.field for each in resolved):
            # Where each field was set is too much to store, so find out now.
            self._open.close_all()
            release = input.db.release
            symbols = evaluate_plainly(
                self._store, input.outline.get(), job.source, release, True
            ).symbols
            for each in resolved:
                place = each.record and each.field and symbols.field_place(each.record, each.field)
                each.locations = [place] if place else each.locations
        return warnings + input.outline.get().render(resolved)
