"""The instructions that the tree bars from folding, and the entries that it adds by hand."""

from typing import Final, NamedTuple

from tgbuild.emit.request import DelegationError, Request
from tgbuild.emit.x86.exception_lists import as_name, exception_lists
from tgbuild.emit.x86.folding.flags import FLAG_VALUES
from tgbuild.records.database import Database

FILE: Final = "utils/TableGen/X86ManualFoldTables.def"


class ListedEntry(NamedTuple):
    register_form: str
    memory_form: str
    flags: int


class Exceptions(NamedTuple):
    barred: list[str]
    entries: list[ListedEntry]


def read_exceptions(db: Database, request: Request) -> Exceptions:
    lists = exception_lists(db, request, FILE, {"NOFOLD": 1, "ENTRY": 3})
    return Exceptions(
        [as_name(call[0]) for call in lists["NOFOLD"]],
        [
            ListedEntry(as_name(register), as_name(memory), _flags(flags))
            for register, memory, flags in lists["ENTRY"]
        ],
    )


def _flags(expression: str) -> int:
    flags = 0
    for term in expression.split("|"):
        value = FLAG_VALUES.get(term.strip())
        if value is None:
            raise DelegationError(f"{FILE} has the unknown flags '{expression}'")
        flags |= value
    return flags
