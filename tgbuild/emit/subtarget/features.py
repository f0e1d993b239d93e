"""The tables of subtarget features and of processors."""

from typing import NamedTuple

from tgbuild.emit.c_syntax import boolean
from tgbuild.emit.guards import in_namespace
from tgbuild.emit.letter_case import lower_case
from tgbuild.emit.unstable_sort import unstably_sorted
from tgbuild.engine.queries import query, shared
from tgbuild.model.integers import unsigned
from tgbuild.model.masks import mask_of
from tgbuild.model.scheduling.processors import (
    by_unique_name,
    machine_models,
    model_identity,
    processors,
)
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal, warning
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Table(NamedTuple):
    text: str
    size: int


@storable
class Features(NamedTuple):
    enumeration: str
    macro_calls: str
    table: Table
    assignments: str  # The statements that set the subtarget's fields.


@query
def features(db: Database) -> Features:
    target = target_name(db)
    records = db.derived("SubtargetFeature")
    if len(records) >= 64 * db.release.feature_words:
        raise fatal(None, "Too many subtarget features! Bump MAX_SUBTARGET_FEATURES.")
    return Features(
        _enumeration(target, records),
        _macro_calls(records),
        _feature_table(db, records),
        "".join([_assignment(target, record) for record in records]),
    )


def _enumeration(target: str, records: list[Record]) -> str:
    if not records:
        return ""
    members = "".join([f"  {record.key} = {number},\n" for number, record in enumerate(records)])
    return in_namespace(target, f"enum {{\n{members}  NumSubtargetFeatures = {len(records)}\n}};\n")


def _macro_calls(records: list[Record]) -> str:
    """One for each feature that sets a plain boolean field."""
    fields = [record.string("FieldName") for record in records]
    lines: list[str] = []
    for place in unstably_sorted(fields):
        field, value = fields[place], records[place].string("Value")
        if value in ("true", "false") and "[" not in field:
            getter = lower_case(field[:1]) + field[1:]
            default = boolean(value == "false")
            lines.append(f"GET_SUBTARGETINFO_MACRO({field}, {default}, {getter})\n")
    return "".join(lines)


def _assignment(target: str, feature: Record) -> str:
    """A field that is not boolean gets the highest value of its features."""
    field, value = feature.string("FieldName"), feature.string("Value")
    is_higher = "" if value in ("true", "false") else f" && {field} < {value}"
    return f"  if (Bits[{target}::{feature.key}]{is_higher}) {field} = {value};\n"


@shared
def _feature_numbers(db: Database) -> dict[Record, int]:
    return {record: number for number, record in enumerate(db.derived("SubtargetFeature"))}


def _mask(db: Database, members: list[Record]) -> str:
    numbers = _feature_numbers(db)
    mask = mask_of([numbers[member] for member in members])
    words = [f"{unsigned(mask >> 64 * n, 64):#x}ULL, " for n in range(db.release.feature_words)]
    return "{ { { " + "".join(words) + "} } }"


def _feature_table(db: Database, records: list[Record]) -> Table:
    target = target_name(db)
    named = by_unique_name(db, [record for record in records if record.string("Name")], "Feature")
    if not named:
        return Table("", 0)
    rows = [
        f'  {{ "{feature.string("Name")}", "{feature.string("Desc")}", {target}::{feature.key}, '
        f"{_mask(db, feature.records('Implies'))} }},\n"
        for feature in named
    ]
    text = f"""\
// Sorted (by key) array of values for CPU features.
extern const llvm::SubtargetFeatureKV {target}FeatureKV[] = {{
{"".join(rows)}}};
"""
    return Table(text, len(rows))


@query
def processor_table(db: Database) -> Table:
    model_names = {model.identity: model.name for model in machine_models(db)}
    rows: list[str] = []
    for processor in processors(db):
        name = processor.string("Name")
        plain, tuning = processor.records("Features"), processor.records("TuneFeatures")
        _warn_of_repeats(name, plain, tuning)
        masks = f"{_mask(db, plain)}, {_mask(db, tuning)}"
        rows.append(f' {{ "{name}", {masks}, &{model_names[model_identity(processor)]} }},\n')
    text = f"""\
// Sorted (by key) array of values for CPU subtype.
extern const llvm::SubtargetSubTypeKV {target_name(db)}SubTypeKV[] = {{
{"".join(rows)}}};
"""
    return Table(text, len(rows))


def _warn_of_repeats(processor: str, plain: list[Record], tuning: list[Record]) -> None:
    for place, feature in enumerate(plain):
        if plain.index(feature) < place:
            name = feature.string("Name")
            warning(None, f"Processor {processor} contains duplicate feature '{name}'")
    for place, feature in enumerate(tuning):
        name = feature.string("Name")
        if tuning.index(feature) < place:
            warning(None, f"Processor {processor} contains duplicate tune feature '{name}'")
        if feature in plain:
            warning(
                None, f"Processor {processor} has '{name}' in both feature and tune feature sets"
            )


@query
def name_table(db: Database) -> Table:
    records = processors(db) + db.derived_if_defined("ProcessorAlias")
    names = sorted([record.string("Name") for record in records])
    rows = ",\n".join([f'"{name}"' for name in names])
    text = f"""\
// Sorted array of names of CPU subtypes, including aliases.
extern const llvm::StringRef {target_name(db)}Names[] = {{
{rows}}};
"""
    return Table(text, len(names))
