"""Enums with one entry for each def of a class."""

from typing import NamedTuple

from tgbuild.emit.searchable_tables.descriptions import Enum
from tgbuild.engine.queries import query
from tgbuild.model.integers import known_bits, signed
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Bit, Bits, Int, Record, Value
from tgbuild.store.codec import storable


@storable
class Enumerator(NamedTuple):
    name: str
    value: int


@query
def enum_entries(db: Database, enum: Enum) -> dict[str, Enumerator]:
    """The name and value of each entry, by the key of its def, in the order of the enum."""
    records = db.derived(enum.entry_class)
    field = enum.name_field
    names = [db.spell(record.string(field)) if field else record.name for record in records]
    if enum.value_field:
        values = [_value(record, enum.value_field) for record in records]
        return {record.key: Enumerator(names[at], values[at]) for at, record in enumerate(records)}
    order = sorted(range(len(names)), key=names.__getitem__)
    return {records[at].key: Enumerator(names[at], value) for value, at in enumerate(order)}


@query
def enum_text(db: Database, enum: Enum) -> bytes:
    body = "".join([f"  {name} = {value},\n" for name, value in enum_entries(db, enum).values()])
    text = f"#ifdef GET_{enum.guard}_DECL\nenum {enum.name} {{\n{body}}};\n#endif\n\n"
    return db.spell(text).encode("latin-1")


def signed_number(value: Value) -> int | None:
    """An `int`, `bit` or `bits` value as an `int64_t`."""
    if isinstance(value, Bits):
        return signed(known_bits(value), 64)
    if isinstance(value, Int):
        return value.value
    return value.value if isinstance(value, Bit) else None


def _value(record: Record, field: str) -> int:
    number = signed_number(record.value(field))
    if number is None:
        raise fatal(record, f"Record `{record.key}', field `{field}' is not a number")
    return number
