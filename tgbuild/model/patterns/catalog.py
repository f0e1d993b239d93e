"""All patterns of a target, in chunks.

Each chunk is typed on its own, and comes with a short summary. From the summaries this module works
out what depends on several chunks: which variants repeat another pattern, the numbers of predicate
scopes and of intrinsics, and the inferred flags of instructions. A chunk is handed out with only
the answers that concern it, so that an edit leaves the other chunks equal.
"""

from typing import NamedTuple

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query, shared
from tgbuild.model.intrinsics import check_intrinsics, intrinsic_ids
from tgbuild.model.opcodes import check_instructions
from tgbuild.model.patterns.expansion.variants import repeats
from tgbuild.model.patterns.inference.flags import FlagSolver
from tgbuild.model.patterns.inference.library import (
    check_fragments,
    check_operands,
    check_operators,
)
from tgbuild.model.patterns.inference.name_order import key_order
from tgbuild.model.patterns.inference.target_types import target_types
from tgbuild.model.patterns.pattern import PatternChunk
from tgbuild.model.patterns.storage.chunks import TypedChunk, type_instructions, type_patterns
from tgbuild.model.patterns.storage.loading import load_patterns
from tgbuild.model.target import target_record
from tgbuild.records.database import Database


class _Catalog(NamedTuple):
    chunks: list[PatternChunk]
    flags: FlagSolver
    flags_are_sound: bool


@query
def pattern_chunks(db: Database) -> list[PatternChunk]:
    """The instructions' own patterns in the order of their creation, then `Pattern` defs by name.

    Also reports whatever is wrong with the target, as far as instruction selection goes.
    """
    catalog = _catalog(db)
    if not catalog.flags_are_sound:
        patterns = [pattern for chunk in catalog.chunks for pattern in load_patterns(db, chunk)]
        FlagSolver(db).diagnose(sorted(patterns, key=lambda pattern: pattern.is_variant))
    return catalog.chunks


@query
def instruction_flags(db: Database) -> dict[str, int]:
    """The declared and inferred flags of every instruction, by key. See `pattern`."""
    pattern_chunks.ref(db)
    return _catalog(db).flags.table()


@shared
def _catalog(db: Database) -> _Catalog:
    typed, scope_bases = _type_all(db)
    solver = FlagSolver(db)
    is_sound = solver.solve([c.flag_rows for c in typed], [c.instructions for c in typed])
    numbers = intrinsic_ids(db)
    chunks = [
        PatternChunk(
            chunk.packed,
            tuple(redundant),
            tuple([_scope_number(scope_bases, label) for label in chunk.scopes]),
            tuple(solver.flags_of(chunk.instructions)),
            tuple([numbers[key] for key in chunk.intrinsics]),
        )
        for chunk, redundant in zip(typed, _redundant_variants(typed), strict=True)
    ]
    return _Catalog(chunks, solver, is_sound)


def _type_all(db: Database) -> tuple[list[TypedChunk], dict[str, int]]:
    """The chunks that have patterns, and for each def how many predicate scopes precede its own.

    The steps are in llvm-tblgen's order, because diagnostics and scope numbers depend on it.
    """
    target_record(db)
    check_intrinsics(db)
    target_types(db)
    check_operators(db)
    counts = dict(check_fragments(db, False))
    check_operands(db)
    check_instructions(db)
    own = [ref.load() for ref in _instruction_chunks(db)]
    early = {owner: count for chunk in own for owner, count in chunk.operand_scope_counts.items()}
    counts.update({owner: early[owner] for owner in sorted(early, key=key_order)})
    for chunk in own:
        counts.update(chunk.scope_counts)
    counts.update(check_fragments(db, True))
    others = [ref.load() for ref in _pattern_def_chunks(db)]
    for chunk in others:
        counts.update(chunk.scope_counts)
    return [chunk for chunk in own + others if chunk.original_digests], _running_totals(counts)


@query
def _instruction_chunks(db: Database) -> list[Ref[TypedChunk]]:
    """A query of its own, so that an edit to a `Pattern` def need not list the instructions."""
    chunks = chunked(db.derived_in_creation_order("Instruction"))
    return type_instructions.map(db, [(chunk,) for chunk in chunks])


@query
def _pattern_def_chunks(db: Database) -> list[Ref[TypedChunk]]:
    return type_patterns.map(db, [(chunk,) for chunk in chunked(db.derived("Pattern"))])


def _running_totals(counts: dict[str, int]) -> dict[str, int]:
    totals: dict[str, int] = {}
    total = 0
    for owner, count in counts.items():
        totals[owner] = total
        total += count
    return totals


def _scope_number(bases: dict[str, int], label: str) -> int:
    owner, _, number = label.rpartition(" ")
    return bases[owner] + int(number)


def _redundant_variants(chunks: list[TypedChunk]) -> list[list[int]]:
    """For each chunk, the variants that repeat any written pattern, or an earlier variant."""
    rivals: dict[bytes, list[str]] = {}
    for chunk in chunks:
        for digest in chunk.variant_digests:
            rivals[digest] = []
    for chunk in chunks:
        for index, digest in enumerate(chunk.original_digests):
            if digest in rivals:
                rivals[digest].append(chunk.names[chunk.original_names[index]])
    return [_redundant_in(chunk, rivals) for chunk in chunks]


def _redundant_in(chunk: TypedChunk, rivals: dict[bytes, list[str]]) -> list[int]:
    redundant: list[int] = []
    names = chunk.names
    for index, digest in enumerate(chunk.variant_digests):
        others = rivals[digest]
        if others and any(repeats(names[chunk.variant_repeated_names[index]], o) for o in others):
            redundant.append(index)
        else:
            others.append(names[chunk.variant_names[index]])
    return redundant
