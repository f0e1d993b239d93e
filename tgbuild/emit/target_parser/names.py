"""The `Name` fields by which users choose features and processors."""

from tgbuild.emit.unstable_sort import unstably_sorted
from tgbuild.records.database import Database
from tgbuild.records.values import Record


def spelling(db: Database, record: Record) -> str:
    return db.spell(record.string("Name"))


def by_spelling(db: Database, records: list[Record]) -> list[Record]:
    """Several records may have one name here, and all of them are printed."""
    return [records[at] for at in unstably_sorted([spelling(db, record) for record in records])]
