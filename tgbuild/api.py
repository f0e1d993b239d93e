"""What a backend of your own may use. docs/backends.md has an example.

A backend is a function `(db: Database, request: Request) -> str`. tgbuild notes which fields it
reads, and calls it again only if one of those or the backend's own code has changed. So it has to
depend on nothing else, and must not keep records from one call to the next.
"""

from collections.abc import Callable

from tgbuild.emit.request import Request
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, note, warning
from tgbuild.records.values import UNSET, Bit, Bits, Dag, Int, ListValue, Record, Str, Value

Backend = Callable[[Database, Request], str]

__all__ = [
    "UNSET",
    "Backend",
    "Bit",
    "Bits",
    "Dag",
    "Database",
    "Int",
    "ListValue",
    "Record",
    "Request",
    "Str",
    "Value",
    "error",
    "fatal",
    "note",
    "warning",
]
