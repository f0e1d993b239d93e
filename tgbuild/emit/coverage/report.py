"""Gathers the verdicts of the three selectors, from the same code that their emitters run."""

from typing import NamedTuple

from tgbuild.emit.fast_isel.choices import refusal
from tgbuild.emit.global_isel.importing import import_patterns
from tgbuild.emit.global_isel.skipping import in_full
from tgbuild.engine.queries import query
from tgbuild.model.patterns.catalog import pattern_chunks
from tgbuild.model.patterns.instruction_facts import mentions_null_fragment, own_pattern
from tgbuild.model.patterns.pattern import PatternChunk
from tgbuild.model.patterns.storage.loading import load_patterns
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


class Refusal(NamedTuple):
    """Why a selector leaves a pattern out. Patterns with the same trouble have the same `gist`."""

    gist: str
    reason: str


class Place(NamedTuple):
    """A line of the input."""

    file: str
    line: int


class PatternCoverage(NamedTuple):
    """One pattern. A def yields one for each alternative, commuted form and hardware mode.

    A selector's field is None if it takes the pattern.
    """

    name: str  # Of the `Pattern` or `Instruction` def.
    file: str
    line: int
    instantiated_at: list[Place]  # The `defm`s that made the def, innermost first.
    source: str
    result: str
    condition: str  # C++, or "".
    is_variant: bool
    dag_isel: Refusal | None
    fast_isel: Refusal | None
    global_isel: Refusal | None


@storable
class Form(NamedTuple):
    """What is stored of a pattern. Its strings may hold the keys of anonymous defs."""

    record: Record
    source: str
    result: str
    condition: str
    is_variant: bool
    fast_isel: str | None


def report(db: Database) -> list[PatternCoverage]:
    """Patterns in the order of GlobalISel's rules, then the defs that yield no pattern."""
    refs = _forms.map(db, [(chunk,) for chunk in pattern_chunks(db)])
    forms = sorted([form for ref in refs for form in ref.load()], key=lambda form: form.is_variant)
    entries = [
        _entry(db, form, None, _refusal(db, form.fast_isel, ""), global_isel)
        for form, global_isel in zip(forms, _global_isel_refusals(db), strict=True)
    ]
    fruitful = {form.record for form in forms}
    for record in _defs_with_patterns(db):
        if record not in fruitful:
            form, reason = _barren(record)
            dropped = Refusal(reason, reason)
            entries.append(_entry(db, form, dropped, dropped, dropped))
    return entries


@query
def _forms(db: Database, chunk: PatternChunk) -> list[Form]:
    return [
        Form(
            pattern.record,
            pattern.source.text(),
            pattern.result.text(),
            pattern.condition,
            pattern.is_variant,
            refusal(db, pattern),
        )
        for pattern in load_patterns(db, chunk)
    ]


def _global_isel_refusals(db: Database) -> list[Refusal | None]:
    refusals: list[Refusal | None] = []
    for run in import_patterns(db, True):
        verdicts = run.verdicts.load()
        reasons = verdicts.reasons.copy()
        imported = [position for position, reason in enumerate(reasons) if not reason]
        for rule, failure in run.batch.failures.items():
            reasons[imported[rule]] = "error: " + failure.message
        for position, reason in enumerate(reasons):
            refusals.append(_refusal(db, reason, verdicts.trees.get(position, "")))
    return refusals


def _refusal(db: Database, reason: str | None, tree: str) -> Refusal | None:
    return Refusal(db.spell(reason), db.spell(in_full(reason, tree))) if reason else None


def _defs_with_patterns(db: Database) -> list[Record]:
    instructions = db.derived_in_creation_order("Instruction")
    return [record for record in instructions if own_pattern(record)] + db.derived("Pattern")


def _barren(record: Record) -> tuple[Form, str]:
    """A def that yields no pattern, as it is written, and why it yields none."""
    reason = "no alternative of the source has possible types"
    if not record.isa("Pattern"):
        source = ", ".join([entry.text() for entry in own_pattern(record)])
        return Form(record, source, record.key, "", False, None), reason
    matched = record.dag("PatternToMatch")
    results = [entry.text() for entry in record.items("ResultInstrs")]
    if mentions_null_fragment(matched):
        reason = "the source mentions null_frag"
    elif not results:
        reason = "the pattern has no result"
    return Form(record, matched.text(), ", ".join(results), "", False, None), reason


def _entry(
    db: Database,
    form: Form,
    dag_isel: Refusal | None,
    fast_isel: Refusal | None,
    global_isel: Refusal | None,
) -> PatternCoverage:
    places = [Place(file, line) for file, line in db.positions(form.record)]
    return PatternCoverage(
        form.record.name,
        places[0].file,
        places[0].line,
        places[1:],
        db.spell(form.source),
        db.spell(form.result),
        db.spell(form.condition),
        form.is_variant,
        dag_isel,
        fast_isel,
        global_isel,
    )
