"""`-print-sets`: the elements of every def of class `Set`."""

from tgbuild.emit.request import Request
from tgbuild.records.database import Database
from tgbuild.records.sets import SetEvaluator
from tgbuild.records.values import Record


def print_sets(db: Database) -> str:
    sets = SetEvaluator(db, _name)
    sets.expand_field("Set", "Elements")
    lines = []
    for record in db.derived("Set"):
        elements = "".join([" " + name for name in sets.expand(record)])
        lines.append(f"{record.name} = [{elements} ]\n")
    return "".join(lines)


def _name(record: Record) -> str:
    return record.name


def emit(db: Database, request: Request) -> dict[str, bytes]:
    return {"": print_sets(db).encode("latin-1")}
