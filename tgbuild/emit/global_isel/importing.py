"""Imports patterns, a chunk at a time."""

from typing import Final, final

from tgbuild.emit.global_isel.batches import (
    PASSED_THROUGH,
    Batch,
    Bodies,
    Demands,
    Requirement,
    Rules,
    Verdicts,
)
from tgbuild.emit.global_isel.equivalents import check_equivalents
from tgbuild.emit.global_isel.fragment_predicates import root_objection
from tgbuild.emit.global_isel.listing import CONDITION_END, Listing
from tgbuild.emit.global_isel.priority import shape_of
from tgbuild.emit.global_isel.result_import import ResultActions
from tgbuild.emit.global_isel.skipping import Skipped
from tgbuild.emit.global_isel.source_import import SourceMatch, Trail
from tgbuild.engine.queries import Ref, query
from tgbuild.model.integers import signed
from tgbuild.model.patterns.catalog import pattern_chunks
from tgbuild.model.patterns.pattern import Pattern, PatternChunk
from tgbuild.model.patterns.storage.loading import load_patterns
from tgbuild.model.patterns.tree import Node
from tgbuild.model.subtarget_features import condition
from tgbuild.model.value_types import TYPE_NUMBERS, VALUE_TYPES
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_IS_BFLOAT: Final = [facts.scalar == TYPE_NUMBERS["bf16"] for facts in VALUE_TYPES]
_FEATURE_CHECK_SIZE: Final = 3


def rule_batches(db: Database, optimise: bool) -> list[Batch]:
    """All batches in the order of rule ids: each chunk's originals, then each chunk's variants."""
    chunks = pattern_chunks(db)
    check_equivalents(db)
    pairs = [ref.load() for ref in _import_chunk.map(db, [(each, optimise, 0) for each in chunks])]
    batches: list[Batch] = []
    awaited = 0
    for half in range(2):
        for position, pair in enumerate(pairs):
            batch = pair[half]
            if awaited and batch.used_inherited:
                batch = _import_chunk(db, chunks[position], optimise, awaited)[half]
            if batch.awaited != PASSED_THROUGH:
                awaited = batch.awaited
            batches.append(batch)
    return batches


@query
def _import_chunk(db: Database, chunk: PatternChunk, optimise: bool, awaited: int) -> list[Batch]:
    """The batch of a chunk's originals, and that of its variants."""
    originals = _Importer(db, optimise, awaited)
    variants = _Importer(db, optimise, awaited)
    for pattern in load_patterns(db, chunk):
        (variants if pattern.is_variant else originals).add(pattern)
    return [originals.batch(), variants.batch()]


@final
class _Importer:
    """Gathers one batch."""

    def __init__(self, db: Database, optimise: bool, awaited: int) -> None:
        self.db: Database = db
        self.optimise: bool = optimise
        self.trail: Trail = Trail(awaited)
        self.id_count: int = 0
        self.renderer_count: int = 0
        self.bodies: Bodies = Bodies()
        self.ids: list[int] = []
        self.opcodes: list[str] = []
        self.operand_counts: list[int] = []
        self.complexities: list[int] = []
        self.shapes: list[str] = []
        self.conditions: list[str] = []
        self.body_ends: list[int] = []
        self.failures: dict[int, tuple[Record, str]] = {}
        self.records: list[Record] = []
        self.reasons: list[str] = []
        self.trees: dict[int, str] = {}
        self.unnumbered: list[int] = []
        self.is_conditional: dict[Record, bool] = {}  # Of each predicate, by first use.
        self.mode_conditions: dict[str, None] = {}
        self.requirement_lines: dict[str, int] = {}
        self.requirements: list[Requirement] = []

    def add(self, pattern: Pattern) -> None:
        reason = _exclusion(pattern)
        if reason:
            self.unnumbered.append(len(self.records))
        else:
            reason = self._attempt(pattern)
            self.id_count += 1
        self.records.append(pattern.record)
        self.reasons.append(reason)

    def _attempt(self, pattern: Pattern) -> str:
        predicates = self._declare_features(pattern)
        objection = root_objection(pattern.result)
        if objection:
            return f"Dst pattern root isn't a trivial operator ({objection})"
        objection = root_objection(pattern.source)
        if objection:
            return f"Src pattern root isn't a trivial operator ({objection})"
        source = SourceMatch(self.db, pattern.record, self.trail)
        result = ResultActions(self.db, pattern, source, self.trail)
        try:
            source.match_root(pattern.source)
            action_lines = result.lines()
        except Skipped as skipped:
            reason: str = skipped.args[0]
            if len(skipped.args) > 1:
                self.trees[len(self.records)] = skipped.args[1]
            return reason
        if result.failure:
            self.failures[len(self.ids)] = (pattern.record, result.failure)
        if predicates or pattern.mode_condition:
            self.bodies.entries.append(self._requirement_line(predicates, pattern.mode_condition))
        self._add_match(pattern, source)
        self._add_actions(pattern, action_lines, result.mutates_root)
        return ""

    def _declare_features(self, pattern: Pattern) -> list[Record]:
        conditional: list[Record] = []
        for predicate in pattern.predicates:
            if predicate not in self.is_conditional:
                self.is_conditional[predicate] = condition(predicate) != ""
            if self.is_conditional[predicate]:
                conditional.append(predicate)
        if pattern.mode_condition:
            self.mode_conditions[pattern.mode_condition] = None
        return conditional

    def _requirement_line(self, predicates: list[Record], mode_condition: str) -> int:
        key = "\n".join([predicate.key for predicate in predicates]) + "\n\n" + mode_condition
        line = self.requirement_lines.get(key)
        if line is None:
            line = self.requirement_lines[key] = self.bodies.reserve("", _FEATURE_CHECK_SIZE)
            self.requirements.append(Requirement(line, predicates, mode_condition))
        return line

    def _add_match(self, pattern: Pattern, source: SourceMatch) -> None:
        root = source.instructions[0]
        listing = Listing(source.instructions, self.optimise)
        for position in range(len(listing.lines)):
            self.bodies.add(listing.lines[position], listing.ranks[position])
        self.ids.append(self.id_count)
        self.opcodes.append(source.root_opcode)
        self.operand_counts.append(len(root.operands))
        self.complexities.append(signed(pattern.complexity, 32))
        self.shapes.append(shape_of(root))
        self.conditions.append(CONDITION_END.join(listing.conditions))
        self.renderer_count = max(self.renderer_count, source.renderer_count)

    def _add_actions(self, pattern: Pattern, lines: list[str], mutates_root: bool) -> None:
        bodies = self.bodies
        comment = f"// {pattern.source.text()}  =>  {pattern.result.text()}"
        bodies.entries.append(bodies.reserve(comment, 0))
        for line in lines:
            bodies.add(line, 0)
        bodies.add("GIR_Done," if mutates_root else "GIR_EraseRootFromParent_Done,", 0)
        self.body_ends.append(len(bodies.entries))

    def batch(self) -> Batch:
        trail = self.trail
        rules = Rules(
            self.ids,
            self.opcodes,
            self.operand_counts,
            self.complexities,
            self.shapes,
            self.conditions,
            self.body_ends,
            self.bodies.entries,
            self.bodies.lines,
            self.bodies.sizes,
        )
        predicates = [predicate for predicate, used in self.is_conditional.items() if used]
        modes = list(self.mode_conditions)
        is_untouched = trail.is_inherited and not trail.used_inherited
        return Batch(
            self.id_count,
            rules,
            self.requirements,
            self.failures,
            Demands(predicates, modes, sorted(trail.type_codes), self.renderer_count),
            Ref.of(self.db, Verdicts(self.records, self.reasons, self.trees, self.unnumbered)),
            PASSED_THROUGH if is_untouched else trail.awaited,
            trail.used_inherited,
        )


def _exclusion(pattern: Pattern) -> str:
    """Why a pattern is left out without a warning, if it is."""
    if pattern.is_ignored_by_gisel:
        return "GISelShouldIgnore is set"
    if _has_bfloat(pattern.source):
        return "GlobalISel cannot tell bf16 from f16"
    return ""


def _has_bfloat(node: Node) -> bool:
    for types in node.types:
        if _IS_BFLOAT[types.value_type]:
            return True
    return any(_has_bfloat(child) for child in node.children)
