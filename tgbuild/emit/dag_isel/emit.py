"""`-gen-dag-isel`."""

from io import BytesIO

from tgbuild.emit.banner import banner
from tgbuild.emit.dag_isel.branches import Trunk
from tgbuild.emit.dag_isel.builder import Style
from tgbuild.emit.dag_isel.functions import after_table, before_table
from tgbuild.emit.dag_isel.listing import Lister, Listing, factored_branches
from tgbuild.emit.dag_isel.matchers import MatcherChunk, chunk_matchers
from tgbuild.emit.dag_isel.notation import Notation
from tgbuild.emit.dag_isel.numbering import Numbering
from tgbuild.emit.dag_isel.ordering import ordered_matchers
from tgbuild.emit.dag_isel.steps import KIND_COUNT
from tgbuild.emit.dag_isel.table import Lines, Subtrie, Table
from tgbuild.emit.request import Request
from tgbuild.engine.queries import Ref
from tgbuild.model.patterns.catalog import pattern_chunks
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal, log
from tgbuild.records.values import Record


def emit(db: Database, request: Request) -> dict[str, bytes]:
    style = Style(not request.flag("omit-comments"), request.flag("instrument-coverage"))
    refs = chunk_matchers.map(db, [(chunk, style) for chunk in pattern_chunks(db)])
    chunks = [ref.load() for ref in refs]
    matchers = ordered_matchers(db, chunks)
    _report_refusal(chunks, matchers)
    notation = Notation(db.release, style.comments)
    trunk, branches, kind_counts = _trie(db, Trunk(matchers), notation)
    output = BytesIO()
    table = Table(trunk, branches, notation, output)
    numbering = _numbering(db, table, chunks, notation)
    size = table.measure()
    title = db.spell(f"DAG Instruction Selector for the {target_name(db)} target")
    output.write((banner(title) + before_table(notation)).encode("latin-1"))
    table.write(db)
    output.write(db.spell(after_table(db, size, kind_counts, numbering, style)).encode("latin-1"))
    return {"": output.getvalue()}


def _report_refusal(chunks: list[MatcherChunk], matchers: list[str]) -> None:
    refusals = {stand_in: why for chunk in chunks for stand_in, why in chunk.refusals.items()}
    if refusals:
        first = next(refusals[matcher] for matcher in matchers if matcher in refusals)
        if first.preface:
            log(first.preface)
        raise fatal(None, first.message)


def _trie(
    db: Database, trunk: Trunk, notation: Notation
) -> tuple[Subtrie, list[Subtrie], list[int]]:
    """The listed trunk and branches, and how often each kind of step occurs in them."""
    bundles = trunk.bundles()
    arguments = [
        (Ref.of(db, [trunk.branches[number].matchers for number in bundle]), notation.comments)
        for bundle in bundles
    ]
    listings = [ref.load() for ref in factored_branches.map(db, arguments)]
    subtries: dict[int, Subtrie] = {}
    for bundle, listing in zip(bundles, listings, strict=True):
        subtries.update(zip(bundle, _subtries(listing), strict=True))
    lister = Lister(notation)
    lister.add(trunk.root)
    listings.append(lister.listing())
    branches = [subtries[number] for number in range(len(subtries))]
    counts = [sum([each.kind_counts[kind] for each in listings]) for kind in range(KIND_COUNT)]
    return _subtries(listings[-1])[0], branches, counts


def _subtries(listing: Listing) -> list[Subtrie]:
    lines = Lines(listing)
    return [Subtrie(lines, outline) for outline in listing.outlines]


def _numbering(
    db: Database, table: Table, chunks: list[MatcherChunk], notation: Notation
) -> Numbering:
    mentioned: dict[str, Record] = {}
    conditions: dict[str, str] = {}
    for chunk in chunks:
        mentioned.update(chunk.mentioned)
        conditions.update(chunk.conditions)
    return Numbering(db, table.late_lines(), mentioned, conditions, notation)
