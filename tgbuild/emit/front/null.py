"""`-null-backend`: evaluate, and print nothing."""

from tgbuild.emit.request import Request
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    return {"": b""}
