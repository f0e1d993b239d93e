"""What the running query has read and said. The record API writes here, and the engine reads.

A query's reads of defs are kept as two sets: the defs, and the *tags* of the fields. A tag is a
field's name together with the def's *kind*, which is the first of its superclasses. The query
counts as having read each of those fields of each of those defs of that kind. Queries mostly do
just that, and the two sets are far smaller than their product.

Every question that is not about one def's contents is a *probe* (see probes.py).
"""

from typing import TYPE_CHECKING, Final, final

from tgbuild.syntax.diagnostics import Diagnostic

if TYPE_CHECKING:
    from tgbuild.records.values import Record

# What else can be read of a def. These are noted like fields, under names that no field can have.
EXISTENCE: Final = "(existence)"  # Every read depends on it, whether or not it is noted.
LINEAGE: Final = "(superclasses)"
LAYOUT: Final = "(fields)"  # The list of their declarations.
ALL_VALUES: Final = "(values)"
VALUELESS: Final = "(valueless)"  # Which fields have no value. A new field does not change it.
LOCATIONS: Final = "(locations)"


def is_field(name: str) -> bool:
    return not name.startswith("(")


@final
class Kind:
    def __init__(self, name: str) -> None:
        self._name = name
        self._tags: dict[str, str] = {}

    def tag(self, field: str) -> str:
        tag = self._tags.get(field)
        if tag is None:
            tag = self._tags[field] = field if field == EXISTENCE else f"{self._name}.{field}"
        return tag


@final
class Reads:
    def __init__(self) -> None:
        self.records: list[Record] = []  # One comes again if another reader came between.
        self.fields: set[str] = set()  # Their tags.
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
