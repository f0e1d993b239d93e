"""The older way to ask for a table: a class that derives from `SearchableTable`."""

from typing import Final

from tgbuild.emit.searchable_tables.descriptions import Enum, Field, Lookup, Table
from tgbuild.records.database import Database
from tgbuild.records.incremental.class_summaries import ClassFields
from tgbuild.records.reporting import fatal

_SETTINGS: Final = ("SearchableFields", "EnumNameField", "EnumValueField")


def legacy_descriptions(db: Database) -> tuple[list[Enum], list[Table]]:
    """Each such class gets a table, and also an enum if its `EnumNameField` is set."""
    enums: list[Enum] = []
    tables: list[Table] = []
    for name, fields in db.searchable_classes().items():
        name_field, value_field = fields.get("EnumNameField"), fields.get("EnumValueField")
        if isinstance(name_field, str):
            value_field = value_field if isinstance(value_field, str) else ""
            enums.append(Enum(f"{name}Values", name.upper(), name, name_field, value_field))
        tables.append(_table(name, fields))
    return enums, tables


def _table(name: str, fields: ClassFields) -> Table:
    keys = fields.get("SearchableFields")
    if not isinstance(keys, list):
        problem = "exists but does not have a list value"
        raise fatal(None, f"Record `{name}', field `SearchableFields' {problem}")
    columns = [Field(field, False, None) for field in fields if field not in _SETTINGS]
    lookups = [Lookup(f"lookup{name}By{key}", [key], False, False, False, None) for key in keys]
    return Table(f"{name}sList", name.upper(), name, name, None, columns, lookups, None)
