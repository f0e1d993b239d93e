"""The entry point of `-gen-global-isel`."""

from io import BytesIO

from tgbuild.emit.global_isel.batches import Batch
from tgbuild.emit.global_isel.declarations import Declarations
from tgbuild.emit.global_isel.importing import rule_batches
from tgbuild.emit.global_isel.layout import Arranger, ordered_rules
from tgbuild.emit.global_isel.rule_coverage import covered_rules
from tgbuild.emit.global_isel.selector import after_table, before_table
from tgbuild.emit.global_isel.skipping import in_full
from tgbuild.emit.global_isel.table import write_table
from tgbuild.emit.request import Request
from tgbuild.records.database import Database
from tgbuild.records.reporting import warning


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """The selector of the target."""
    optimise = request.flag("optimize-match-table")
    counts_coverage = request.flag("instrument-gisel-coverage")
    batches = rule_batches(db, optimise)
    _warn(db, batches, request)
    declarations = Declarations(db, batches)
    rules = ordered_rules(db, batches, declarations)
    arranger = Arranger(db, declarations, counts_coverage)
    parts = arranger.optimised(rules) if optimise else arranger.one_by_one(rules)
    out = BytesIO()
    out.write(before_table(db, declarations).encode("latin-1"))
    write_table(parts, counts_coverage, out)
    out.write(after_table(db).encode("latin-1"))
    return {"": out.getvalue()}


def _warn(db: Database, batches: list[Batch], request: Request) -> None:
    """Name the skipped patterns and the rules that no test ran, as far as the flags ask."""
    explains_skips = request.flag("warn-on-skipped-patterns")
    path = request.text("gisel-coverage-file")
    covered = covered_rules(db, path) if path else None
    if not explains_skips and covered is None:
        return
    rule_id = 0
    for batch in batches:
        verdicts = batch.verdicts.load()
        unnumbered = set(verdicts.unnumbered)
        for position, record in enumerate(verdicts.records):
            if position in unnumbered:
                continue
            reason = in_full(verdicts.reasons[position], verdicts.trees.get(position, ""))
            if reason and explains_skips:
                warning(record, "Skipped pattern: " + reason)
            elif not reason and covered is not None and rule_id not in covered:
                warning(record, "Pattern is not covered by a test")
            rule_id += 1
