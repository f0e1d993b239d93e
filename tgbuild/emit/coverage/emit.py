"""The entry point of `tgbuild coverage`."""

from tgbuild.emit.coverage.render import as_json, summary
from tgbuild.emit.coverage.report import report
from tgbuild.emit.request import Request
from tgbuild.model.target import target_name
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """The summary, or with the flag `json` the whole report."""
    render = as_json if request.flag("json") else summary
    return {"": render(db.spell(target_name(db)), report(db)).encode("latin-1")}
