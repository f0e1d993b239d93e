"""Examines the patterns chunk by chunk, and renders the choices that they yield.

Most patterns yield none. An edit to one of those leaves its chunk's findings equal, and so stops
before the table is built.
"""

from typing import NamedTuple

from tgbuild.emit.banner import banner
from tgbuild.emit.fast_isel.choices import Choice, Examiner
from tgbuild.emit.fast_isel.render import render_range_checks, render_table
from tgbuild.emit.fast_isel.table import build_table
from tgbuild.emit.request import Request
from tgbuild.engine.queries import Ref, query
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.model.patterns.catalog import pattern_chunks
from tgbuild.model.patterns.pattern import Pattern, PatternChunk
from tgbuild.model.patterns.storage.loading import load_patterns
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Findings(NamedTuple):
    """What some patterns add to the output."""

    choices: list[Choice]
    range_checks: list[Record]


@storable
class ChunkFindings(NamedTuple):
    originals: Findings
    variants: Findings


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """The selector's one file."""
    chunks = [ref.load() for ref in _findings_by_chunk(db)]
    choices: list[Choice] = []
    range_checks: list[Record] = []
    # In pattern order, all variants come after all originals.
    for findings in [chunk.originals for chunk in chunks] + [chunk.variants for chunk in chunks]:
        choices.extend(findings.choices)
        range_checks.extend(findings.range_checks)
    range_checks = list(dict.fromkeys(range_checks))
    text = (
        banner(f'"Fast" Instruction Selector for the {target_name(db)} target')
        + render_range_checks(db, range_checks)
        + render_table(db, instruction_namespace(db), build_table(choices, range_checks))
    )
    return {"": db.spell(text).encode("latin-1")}


@query
def _findings_by_chunk(db: Database) -> list[Ref[ChunkFindings]]:
    return examine_chunk.map(db, [(chunk,) for chunk in pattern_chunks(db)])


@query
def examine_chunk(db: Database, chunk: PatternChunk) -> ChunkFindings:
    """The findings of a chunk's originals, and those of its variants."""
    patterns = load_patterns(db, chunk)
    return ChunkFindings(
        _examine(db, [pattern for pattern in patterns if not pattern.is_variant]),
        _examine(db, [pattern for pattern in patterns if pattern.is_variant]),
    )


def _examine(db: Database, patterns: list[Pattern]) -> Findings:
    examiner = Examiner(db)
    verdicts = [examiner.examine(pattern) for pattern in patterns]
    choices = [verdict for verdict in verdicts if not isinstance(verdict, str)]
    return Findings(choices, examiner.range_checks)
