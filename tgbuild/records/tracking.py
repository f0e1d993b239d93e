"""What the running query has read and said. The record API writes here, and the engine reads.

A *cell* is the smallest part of a def that a query can depend on. A def has one for the value of
each field, and three more: for its superclasses, for its list of fields, and for which of those
have no value. A new field does not change that last one. Every question that is not about one def's
contents is a *probe* (see probes.py).
"""

from typing import Final, final

from tgbuild.syntax.diagnostics import Diagnostic

# The order of a def's cells.
LINEAGE_CELL: Final = 0
LAYOUT_CELL: Final = 1
VALUELESS_CELL: Final = 2
FIRST_FIELD_CELL: Final = 3


@final
class Reads:
    def __init__(self) -> None:
        self.cells: set[int] = set()  # Numbered across the chunks that this process has loaded.
        # Answers to all other questions. A key's first character says what was asked.
        self.probes: dict[str, object] = {}
        self.calls: dict[bytes, bytes] = {}  # The keys of other queries, and what they answered.
        # In order: its own diagnostics, the keys of the queries that it called, and the Reads
        # of the shared functions that it used.
        self.events: list[Diagnostic | bytes | Reads] = []
        self.used: set[Reads] = set()
        self.last_user: Reads | None = None

    def use(self, other: "Reads") -> None:
        if other.last_user is not self:
            other.last_user = self
            if other not in self.used:
                self.used.add(other)
                self.events.append(other)
