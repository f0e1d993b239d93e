"""The performance counters of a processor."""

from typing import NamedTuple

from tgbuild.emit.unstable_sort import unstably_sorted
from tgbuild.engine.queries import query
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Validation(NamedTuple):
    event: str
    counter: str


@storable
class Counters(NamedTuple):
    """A processor's counters, each given by its name in libpfm. An empty name means none."""

    name: str
    cycles: str
    micro_operations: str
    issue: dict[str, str]  # By the resource that it counts.
    validation: list[Validation]  # Sorted by event number.

    def used(self) -> list[str]:
        checks = [each.counter for each in self.validation]
        return [self.cycles, self.micro_operations, *self.issue.values(), *checks]


@query
def processor_counters(db: Database, record: Record) -> Counters:
    issue: dict[str, str] = {}
    for entry in record.records("IssueCounters"):
        resource = entry.string("ResourceName")
        if not resource:
            raise fatal(entry, "invalid empty ResourceName")
        if resource in issue:
            raise fatal(entry, f"duplicate ResourceName {resource}")
        issue[resource] = _counter(db, entry)
    checks = record.records("ValidationCounters")
    validation = [
        Validation(entry.record("EventType").key, _counter(db, entry)) for entry in checks
    ]
    numbers = [entry.record("EventType").integer("EventNumber") for entry in checks]
    return Counters(
        record.key,
        _counter(db, record.record("CycleCounter")),
        _counter(db, record.record("UopsCounter")),
        issue,
        [validation[position] for position in unstably_sorted(numbers)],
    )


def _counter(db: Database, entry: Record) -> str:
    return db.spell(entry.string("Counter"))
