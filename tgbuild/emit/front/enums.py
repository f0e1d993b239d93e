"""`-print-enums`: the names of a class's defs."""

from tgbuild.emit.request import Request
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    names = "".join([f"{record.name}, " for record in db.derived(request.text("class"))])
    return {"": f"{names}\n".encode("latin-1")}
