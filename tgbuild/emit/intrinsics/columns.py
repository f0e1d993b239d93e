"""What the implementation's tables need of a chunk of intrinsics. Nothing here holds a number."""

from typing import NamedTuple

from tgbuild.emit.intrinsics.attribute_sets import Attributes, attributes_of
from tgbuild.engine.queries import Ref, query
from tgbuild.model.intrinsics.definition import BUILTIN_FIELDS, enum_name, function_name
from tgbuild.model.intrinsics.properties import Properties, property_source, read_properties
from tgbuild.records.database import Database
from tgbuild.records.values import Record, Value
from tgbuild.store.codec import storable


@storable
class AttributeColumn(NamedTuple):
    distinct: list[Attributes]  # In the order of first use.
    choices: list[int]  # For each intrinsic, a place in `distinct`.


@storable
class BuiltinColumn(NamedTuple):
    """The intrinsics that one compiler has a builtin for. The lists are parallel."""

    target: str
    builtins: list[str]
    enum_names: list[str]


@storable
class Columns(NamedTuple):
    """Each is stored apart, so that a table is keyed on those that it shows."""

    names: Ref[list[str]]
    overloaded: Ref[list[bool]]
    signatures: Ref[list[bytes]]
    attributes: Ref[AttributeColumn]
    printer_cases: Ref[list[str]]  # Empty for an intrinsic without an `ArgInfo`.
    builtins: list[Ref[BuiltinColumn]]  # Parallel to `BUILTIN_FIELDS`.


@query
def intrinsic_columns(db: Database, chunk: Ref[list[Record]], target: str) -> Columns:
    records = chunk.load()
    places: dict[tuple[Value, Value], int] = {}
    distinct: list[Properties] = []
    choices: list[int] = []
    for record in records:
        choices.append(places.setdefault(property_source(record), len(distinct)))
        if choices[-1] == len(distinct):
            distinct.append(read_properties(db, record))
    type_infos = [record.record("TypeInfo") for record in records]
    signatures = {each: _signature(each) for each in dict.fromkeys(type_infos)}
    cases = [_printer_case(each, target, distinct[choices[at]]) for at, each in enumerate(records)]
    attributes = [attributes_of(db.release, each) for each in distinct]
    return Columns(
        Ref.of(db, [function_name(db, record) for record in records]),
        Ref.of(db, [each.bit("isOverloaded") for each in type_infos]),
        Ref.of(db, [signatures[each] for each in type_infos]),
        Ref.of(db, AttributeColumn(attributes, choices)),
        Ref.of(db, cases),
        [Ref.of(db, _builtins(db, records, target, field)) for field in BUILTIN_FIELDS],
    )


def _signature(type_info: Record) -> bytes:
    return bytes([code & 0xFF for code in type_info.integers("TypeSig")])


def _printer_case(record: Record, target: str, properties: Properties) -> str:
    if not properties.printers:
        return ""
    scope = f"{target}::" if target else ""
    cases: list[str] = []
    for parameter, printer in properties.printers.items():
        call = f"      {scope}{printer.function}(OS, ImmArgVal);\n" if printer.function else ""
        cases.append(
            f'    case {parameter}:\n      OS << "{printer.label}=";\n{call}      return;\n'
        )
    return f"""\
  case {enum_name(record)}:
    switch (ArgIdx) {{
{"".join(cases)}    }}
    break;
"""


def _builtins(db: Database, records: list[Record], target: str, field: str) -> BuiltinColumn:
    column = BuiltinColumn(target, [], [])
    for record in records:
        builtin = record.optional_string(field)
        if builtin:
            column.builtins.append(db.spell(builtin))
            column.enum_names.append(enum_name(record))
    return column
