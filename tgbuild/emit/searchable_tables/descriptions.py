"""What `GenericEnum`, `GenericTable` and `SearchIndex` defs ask for."""

from typing import NamedTuple

from tgbuild.records.database import Database
from tgbuild.records.reporting import error_at_field, fatal, fatal_at_field, fatal_note
from tgbuild.records.values import Record, Str
from tgbuild.store.codec import storable


@storable
class Enum(NamedTuple):
    name: str
    guard: str
    entry_class: str
    name_field: str  # If empty, an entry has its def's name.
    value_field: str  # If empty, the entries are numbered in name order.


@storable
class Field(NamedTuple):
    name: str
    is_code: bool
    enum: Enum | None


@storable
class Lookup(NamedTuple):
    """A function that searches a table."""

    name: str
    key: list[str]
    is_primary: bool  # The table itself is sorted by its key. Others have an index.
    has_early_out: bool
    returns_range: bool
    record: Record | None

    def refusal(self, message: str) -> Exception:
        """An error at the place where the key is given."""
        if self.record is None:
            return fatal(None, message)
        return fatal_at_field(self.record, "PrimaryKey" if self.is_primary else "Key", message)


@storable
class Table(NamedTuple):
    name: str
    guard: str
    row_type: str
    row_class: str
    filter_field: str | None  # A bit that says whether a def of the class is a row.
    fields: list[Field]
    lookups: list[Lookup]  # The primary one comes first.
    record: Record | None


def generic_enum(db: Database, record: Record) -> Enum:
    name_field = "" if record.is_unset("NameField") else record.string("NameField")
    value_field = "" if record.is_unset("ValueField") else record.string("ValueField")
    return Enum(record.key, record.key, _filter_class(db, record, "Enum"), name_field, value_field)


def generic_tables(db: Database) -> list[Table]:
    tables = {record: _table(db, record) for record in db.derived("GenericTable")}
    for index in db.derived("SearchIndex"):
        owner = index.record("Table")
        if owner not in tables:
            message = f"SearchIndex '{index.key}' refers to nonexistent table '{owner.key}"
            raise fatal_at_field(index, "Table", message)
        lookup = Lookup(index.key, index.strings("Key"), False, index.bit("EarlyOut"), False, index)
        tables[owner].lookups.append(lookup)
    return list(tables.values())


def _table(db: Database, record: Record) -> Table:
    row_type = record.string("CppTypeName")
    fields = [_field(db, record, name) for name in record.strings("Fields")]
    row_class = _filter_class(db, record, "Table")
    filter_field = record.optional_string("FilterClassField")
    lookups = [] if record.is_unset("PrimaryKey") else [_primary_lookup(record)]
    return Table(record.key, record.key, row_type, row_class, filter_field, fields, lookups, record)


def _primary_lookup(table: Record) -> Lookup:
    return Lookup(
        table.string("PrimaryKeyName"),
        table.strings("PrimaryKey"),
        True,
        table.bit("PrimaryKeyEarlyOut"),
        table.bit("PrimaryKeyReturnRange"),
        table,
    )


def _field(db: Database, table: Record, name: str) -> Field:
    hint = f"TypeOf_{name}"
    if not table.has(hint):
        return Field(name, False, None)
    given = table.value(hint)
    if isinstance(given, Str):
        if given.value == "code":
            return Field(name, True, None)
        named = db.find(given.value)
        if named is not None and named.isa("GenericEnum"):
            return Field(name, False, generic_enum(db, named))
    error_at_field(table, hint, f"Table '{table.key}' has invalid '{hint}': {given.text()}")
    raise fatal_note(
        None, "The 'TypeOf_xxx' field must be a string naming a GenericEnum record, or \"code\""
    )


def _filter_class(db: Database, record: Record, kind: str) -> str:
    name = record.string("FilterClass")
    if not db.has_class(name):
        raise fatal_at_field(record, "FilterClass", f"{kind} FilterClass '{name}' does not exist")
    return name
