"""The entry point of `tgbuild coverage`."""

from tgbuild.emit.coverage.render import as_json, summary
from tgbuild.emit.coverage.report import report
from tgbuild.emit.request import Request
from tgbuild.model.target import target_name
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """The summary, or with the flag `json` the whole report."""
    target = db.spell(target_name(db))
    if not request.flag("json"):
        return {"": summary(target, report(db)).encode("latin-1")}
    # JSON has to be UTF-8, which the strings of the input need not be.
    return {"": as_json(target, report(db)).encode("latin-1").decode(errors="replace").encode()}
