"""Imports patterns, a chunk at a time."""

from typing import NamedTuple, final

from tgbuild.emit.global_isel.bindings import Bindings
from tgbuild.emit.global_isel.equivalents import check_equivalents
from tgbuild.emit.global_isel.result.tree import ResultWalk
from tgbuild.emit.global_isel.skipping import Skipped
from tgbuild.emit.global_isel.source.captures import PASSED_THROUGH, Captures, Handover
from tgbuild.emit.global_isel.source.fragment_predicates import check_root
from tgbuild.emit.global_isel.source.tree import SourceWalk
from tgbuild.emit.match_table import actions
from tgbuild.emit.match_table.batch_builder import BatchBuilder
from tgbuild.emit.match_table.batches import Batch
from tgbuild.engine.queries import Ref, query
from tgbuild.model.patterns.catalog import pattern_chunks
from tgbuild.model.patterns.pattern import Pattern, PatternChunk
from tgbuild.model.patterns.storage.loading import load_patterns
from tgbuild.model.patterns.tree import Node
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Verdicts(NamedTuple):
    """What became of each pattern. Only warnings and reports need this."""

    records: list[Record]
    reasons: list[str]  # "" for a pattern that became a rule.
    trees: dict[int, str]  # By position, the tree that a reason quotes.
    unnumbered: list[int]  # The positions of patterns left out silently; they take no rule id.


@storable
class Imported(NamedTuple):
    """What came of a run of patterns."""

    batch: Batch
    verdicts: Ref[Verdicts]
    handover: Handover


@storable
class ImportedChunk(NamedTuple):
    """The two runs of a chunk. They are apart because all variants come after all originals."""

    originals: Imported
    variants: Imported


def import_patterns(db: Database, optimise: bool) -> list[Imported]:
    """All runs in the order of rule ids: each chunk's originals, then each chunk's variants.

    Chunks are imported side by side, as if no captures were awaited before them. The rare run
    for which that is wrong, and matters, is imported again.
    """
    chunks = pattern_chunks(db)
    check_equivalents(db)
    refs = _import_chunk.map(db, [(chunk, optimise, 0) for chunk in chunks])
    first_tries: list[ImportedChunk] = [ref.load() for ref in refs]
    runs: list[Imported] = []
    awaited = 0
    for variants in (False, True):
        for position, first_try in enumerate(first_tries):
            run = _run_of(first_try, variants)
            if awaited and run.handover.used_inherited:
                run = _run_of(_import_chunk(db, chunks[position], optimise, awaited), variants)
            if run.handover.awaited != PASSED_THROUGH:
                awaited = run.handover.awaited
            runs.append(run)
    return runs


def _run_of(chunk: ImportedChunk, variants: bool) -> Imported:
    return chunk.variants if variants else chunk.originals


@query
def _import_chunk(db: Database, chunk: PatternChunk, optimise: bool, awaited: int) -> ImportedChunk:
    originals = _Importer(db, optimise, awaited)
    variants = _Importer(db, optimise, awaited)
    for pattern in load_patterns(db, chunk):
        (variants if pattern.is_variant else originals).add(pattern)
    return ImportedChunk(originals.finish(), variants.finish())


@final
class _Importer:
    """Gathers one run. A skipped pattern still takes a rule id, and declares what it got to."""

    def __init__(self, db: Database, optimise: bool, awaited: int) -> None:
        self._db: Database = db
        self._batch: BatchBuilder = BatchBuilder(db.release, optimise)
        self._captures: Captures = Captures(awaited)
        self._verdicts: Verdicts = Verdicts([], [], {}, [])

    def add(self, pattern: Pattern) -> None:
        verdicts = self._verdicts
        position = len(verdicts.records)
        reason = _exclusion(pattern)
        if reason:
            verdicts.unnumbered.append(position)
        else:
            try:
                self._add_rule(pattern)
            except Skipped as skipped:
                reason = skipped.reason
                if skipped.tree:
                    verdicts.trees[position] = skipped.tree
        verdicts.records.append(pattern.record)
        verdicts.reasons.append(reason)

    def finish(self) -> Imported:
        verdicts = Ref.of(self._db, self._verdicts)
        return Imported(self._batch.finish(), verdicts, self._captures.handover())

    def _add_rule(self, pattern: Pattern) -> None:
        rule = self._batch.start_rule(pattern.predicates, pattern.mode_condition)
        check_root(pattern.result, "Dst")
        check_root(pattern.source, "Src")
        bindings = Bindings(pattern.record, rule)
        SourceWalk(self._db, bindings, self._batch, self._captures).match(pattern.source)
        rule.actions = ResultWalk(self._db, pattern, bindings, self._batch).all_actions()
        origin = f"{pattern.source.text()}  =>  {pattern.result.text()}"
        rule.actions.insert(0, actions.comment(origin))
        rule.complexity = pattern.complexity
        self._batch.add(rule)


def _exclusion(pattern: Pattern) -> str:
    """Why a pattern is left out without a warning, if it is."""
    if pattern.is_ignored_by_gisel:
        return "GISelShouldIgnore is set"
    if _has_bfloat(pattern.source):
        return "GlobalISel cannot tell bf16 from f16"
    return ""


def _has_bfloat(node: Node) -> bool:
    table = value_types()
    for types in node.types:
        if table.facts[types.value_type].scalar == table.bf16:
            return True
    return any(_has_bfloat(child) for child in node.children)
