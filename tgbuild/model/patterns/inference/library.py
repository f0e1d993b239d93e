"""Checks every def that patterns could use, whether or not one does."""

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import query
from tgbuild.model.patterns.inference.default_operands import check_default_operands
from tgbuild.model.patterns.inference.forest import report_errors
from tgbuild.model.patterns.inference.fragments import typed_fragment, written_fragment
from tgbuild.model.patterns.sd_nodes import complex_pattern, sd_node, sd_node_named
from tgbuild.model.patterns.symbols import INTRINSIC_NODES
from tgbuild.records.database import Database
from tgbuild.records.values import Record


@query
def check_operators(db: Database) -> None:
    """llvm-tblgen goes through each class backwards, which decides the error that is reported."""
    for record in reversed(db.derived("SDNode")):
        sd_node(db, record)
    for name in INTRINSIC_NODES:
        sd_node_named(db, name)
    for record in reversed(db.derived("SDNodeXForm")):
        record.record("Opcode")
        record.string("XFormFunction")
    for record in reversed(db.derived("ComplexPattern")):
        complex_pattern(db, record)


@query
def check_operands(db: Database) -> None:
    check_default_operands(db)


@query
def check_fragments(db: Database, for_results: bool) -> dict[str, int]:
    """Returns how many predicate scopes the fragments take, by key, in the order they take them."""
    records = [r for r in db.derived("PatFrags") if r.isa("OutPatFrag") == for_results]
    counts: dict[str, int] = {}
    for chunk in chunked(records, 256):
        counts.update(_check_fragment_chunk(db, chunk))
    return counts


@query
def _check_fragment_chunk(db: Database, records: list[Record]) -> dict[str, int]:
    for record in records:
        report_errors(record, written_fragment(db, record).errors)
    counts: dict[str, int] = {}
    for record in records:
        fragment = typed_fragment(db, record)
        report_errors(record, fragment.errors)
        if fragment.scope_count:
            counts[record.key] = fragment.scope_count
    return counts
