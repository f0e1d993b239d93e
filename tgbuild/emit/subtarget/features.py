"""The tables of subtarget features and of processors."""

from typing import NamedTuple

from tgbuild.emit.c_syntax import boolean
from tgbuild.emit.feature_bitsets import feature_bitset, feature_enumeration
from tgbuild.emit.letter_case import lower_case
from tgbuild.emit.unstable_sort import unstably_sorted
from tgbuild.engine.queries import query
from tgbuild.model.scheduling.processors import (
    by_unique_name,
    machine_models,
    model_identity,
    processors,
)
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import warning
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
    return Features(
        feature_enumeration(db, target),
        _macro_calls(records),
        _feature_table(db, records),
        "".join([_assignment(target, record) for record in records]),
    )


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


def _feature_table(db: Database, records: list[Record]) -> Table:
    target = target_name(db)
    named = by_unique_name(db, [record for record in records if record.string("Name")], "Feature")
    if not named:
        return Table("", 0)
    rows = [
        f'  {{ "{feature.string("Name")}", "{feature.string("Desc")}", {target}::{feature.key}, '
        f"{feature_bitset(db, feature.records('Implies'))} }},\n"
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
        masks = f"{feature_bitset(db, plain)}, {feature_bitset(db, tuning)}"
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
