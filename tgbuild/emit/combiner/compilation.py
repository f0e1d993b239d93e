"""Compiles the rules of an input, once for all its combiners."""

from typing import Final, NamedTuple

from tgbuild.emit.combiner.drafts import Draft, Snippet
from tgbuild.emit.combiner.dump import rule_text
from tgbuild.emit.combiner.inference import settle_types
from tgbuild.emit.combiner.lowering import lower
from tgbuild.emit.combiner.remarks import Rejected, Remark, Reporter
from tgbuild.emit.combiner.rules import choices, find_roots, read_rule
from tgbuild.emit.combiner.validation import validate
from tgbuild.emit.match_table.batches import Batch
from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import query
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable
from tgbuild.syntax.diagnostics import TableGenError

_RULES_PER_CHUNK: Final = 32


@storable
class Debugging(NamedTuple):
    """The options that change how a rule is compiled."""

    stops_after_parse: bool
    labels_predicates: bool
    logs_inference: bool


@storable
class CompiledRule(NamedTuple):
    """All that a combiner needs of a rule. Its texts hold `placeholders`."""

    batch: Batch | None  # None if the rule is faulty, or only its dump is wanted.
    snippets: list[Snippet]
    dump: str
    remarks: list[Remark]
    fatal_error: list[list[object]]  # The packed diagnostics of an error that ends the run.


def compiled_rules(
    db: Database, wanted: list[Record], debugging: Debugging
) -> dict[Record, CompiledRule]:
    """The wanted rules, and some others.

    The chunks are cut from all rules of the input, so that they are the same for every combiner.
    """
    known = db.derived_if_defined("GICombineRule")
    members, strays = set(wanted), set(wanted).difference(known)
    chunks = [each for each in chunked(known, _RULES_PER_CHUNK) if not members.isdisjoint(each)]
    chunks += [[record] for record in wanted if record in strays]
    results = compile_rules.map(db, [(chunk, debugging) for chunk in chunks])
    compiled: dict[Record, CompiledRule] = {}
    for position, chunk in enumerate(chunks):
        compiled.update(zip(chunk, results[position].load(), strict=True))
    return compiled


@query
def compile_rules(db: Database, records: list[Record], debugging: Debugging) -> list[CompiledRule]:
    """Reports nothing and never fails, since no combiner may list a faulty rule."""
    return [_compiled_or_faulty(db, record, debugging) for record in records]


def _compiled_or_faulty(db: Database, record: Record, debugging: Debugging) -> CompiledRule:
    reporter = Reporter([], record, None)
    try:
        return _compiled(db, record, debugging, reporter)
    except Rejected:
        return CompiledRule(None, [], "", reporter.remarks, [])
    except TableGenError as error:
        packed = [diagnostic.packed() for diagnostic in error.diagnostics]
        return CompiledRule(None, [], "", reporter.remarks, packed)


def _compiled(
    db: Database, record: Record, debugging: Debugging, reporter: Reporter
) -> CompiledRule:
    rule = read_rule(db, record, reporter)
    settle_types(db, rule, debugging.logs_inference)
    roots = find_roots(rule)
    validate(rule, roots.matched)
    all_choices = choices(rule)
    if debugging.stops_after_parse:
        return CompiledRule(None, [], rule_text(rule, roots, all_choices), reporter.remarks, [])
    draft = Draft(db.release, rule, roots, debugging.labels_predicates)
    for choice in all_choices:
        lower(draft, choice)
    return CompiledRule(draft.builder.finish(), list(draft.snippets), "", reporter.remarks, [])
