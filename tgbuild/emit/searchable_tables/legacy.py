"""The older way to ask for a table: a class that derives from `SearchableTable`."""

from typing import Final

from tgbuild.emit.searchable_tables.descriptions import Enum, Field, Lookup, Table
from tgbuild.records.database import Database
from tgbuild.records.types import class_named
from tgbuild.records.values import Record

_BASE: Final = "SearchableTable"
_SETTINGS: Final = ("SearchableFields", "EnumNameField", "EnumValueField")


def legacy_descriptions(db: Database) -> tuple[list[Enum], list[Table]]:
    """A table for each such class with a single parent, and an enum unless it declines one."""
    members: dict[str, list[Record]] = {}
    for record in db.derived_if_defined(_BASE):
        for name in record.superclasses():
            each = class_named(name)
            if len(each.parents) == 1 and each.derives_from(class_named(_BASE)):
                members.setdefault(name, []).append(record)
    enums: list[Enum] = []
    tables: list[Table] = []
    for name in sorted(members):
        model = min(members[name], key=lambda record: len(record.field_names()))
        name_field = model.optional_string("EnumNameField")
        if name_field is not None:
            value_field = model.optional_string("EnumValueField") or ""
            enums.append(Enum(f"{name}Values", name.upper(), name, name_field, value_field))
        tables.append(_table(name, model.field_names(), model.strings("SearchableFields")))
    return enums, tables


def _table(name: str, field_names: list[str], keys: list[str]) -> Table:
    fields = [Field(field, False, None) for field in field_names if field not in _SETTINGS]
    lookups = [Lookup(f"lookup{name}By{key}", [key], False, False, False, None) for key in keys]
    return Table(f"{name}sList", name.upper(), name, name, None, fields, lookups, None)
