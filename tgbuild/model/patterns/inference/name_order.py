"""Sorts defs by name while depending on anonymous numbers as little as possible."""

from tgbuild.engine.queries import query
from tgbuild.records.anonymous import PLACEHOLDER, name_order
from tgbuild.records.database import Database
from tgbuild.records.values import Record


def key_order(key: str) -> str:
    """The sort key of a name, as if every anonymous number in it were the same."""
    return name_order(key if key.isascii() else PLACEHOLDER.sub("0", key))


def in_name_order(db: Database, records: list[Record]) -> list[Record]:
    """As `Database.derived` would list them."""
    stems = [PLACEHOLDER.split(record.key)[0] for record in records if not record.key.isascii()]
    if len(set(stems)) < len(stems):
        return _by_real_name(db, records)
    return sorted(records, key=lambda record: key_order(record.key))


@query
def _by_real_name(db: Database, records: list[Record]) -> list[Record]:
    """A query, so that new numbers in the same order change nothing for the caller."""
    return sorted(records, key=lambda record: name_order(record.name))
