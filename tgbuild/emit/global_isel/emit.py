"""The entry point of `-gen-global-isel`."""

from io import BytesIO

from tgbuild.emit.global_isel.importing import Imported, import_patterns
from tgbuild.emit.global_isel.rule_coverage import covered_rules
from tgbuild.emit.global_isel.selector import after_table, before_table
from tgbuild.emit.global_isel.skipping import in_full
from tgbuild.emit.match_table.declarations import Declarations
from tgbuild.emit.match_table.table import COMMENTED_COVERAGE, COUNTED_COVERAGE, write_table
from tgbuild.emit.request import Request
from tgbuild.records.database import Database
from tgbuild.records.reporting import warning


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """The selector of the target."""
    optimise = request.flag("optimize-match-table")
    coverage = COUNTED_COVERAGE if request.flag("instrument-gisel-coverage") else COMMENTED_COVERAGE
    runs = import_patterns(db, optimise)
    _warn(db, runs, request)
    batches = [run.batch for run in runs]
    declarations = Declarations(db, batches)
    out = BytesIO()
    out.write(before_table(db, declarations).encode("latin-1"))
    write_table(db, batches, declarations, optimise, coverage, out)
    out.write(after_table(db, declarations).encode("latin-1"))
    return {"": out.getvalue()}


def _warn(db: Database, runs: list[Imported], request: Request) -> None:
    """Name the skipped patterns and the rules that no test ran, as far as the flags ask."""
    explains_skips = request.flag("warn-on-skipped-patterns")
    path = request.text("gisel-coverage-file")
    covered = covered_rules(db, path) if path else None
    if not explains_skips and covered is None:
        return
    rule_id = 0
    for run in runs:
        verdicts = run.verdicts.load()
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
