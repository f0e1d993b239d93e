"""One model's processor resources, and the defs that give its writes and reads their costs."""

from itertools import combinations
from typing import NamedTuple, final

from tgbuild.engine.queries import Ref, query
from tgbuild.model.scheduling.itinerary_read_writes import itinerary_operands
from tgbuild.model.scheduling.ownership import defs_by_model
from tgbuild.model.scheduling.processors import MachineModel, machine_models
from tgbuild.model.scheduling.read_writes import ReadWrites, read_writes
from tgbuild.records.anonymous import name_order
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.state import ACTIVE
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.registers import Registers
from tgbuild.store.codec import storable


@storable
class Resources(NamedTuple):
    units: list[Record]  # Groups too, by name. The output counts them from 1.
    has_costs: bool  # Whether the model describes instructions by their operands.
    definitions: dict[int, Record]  # By write or read, its `WriteRes` or `ReadAdvance`.
    forwarded: list[int]  # The writes that are among the `ValidWrites` of some read.


@query
def all_resources(db: Database) -> list[Ref[Resources]]:
    """By model."""
    mapped = itinerary_operands(db)
    owned = defs_by_model(db)
    arguments = [(m, owned[m.number], m.number in mapped) for m in machine_models(db)]
    return _resources.map(db, arguments)


@query
def _resources(
    db: Database, model: MachineModel, parts: list[Ref[list[Record]]], maps_itineraries: bool
) -> Resources:
    records = list(dict.fromkeys([record for part in parts for record in part.load()]))
    collector = _Collector(read_writes(db), model, records)
    for record in records:
        collector.add(record)
    units = sorted(collector.units, key=lambda unit: name_order(unit.name))
    _check_groups([unit for unit in units if unit.isa("ProcResGroup")])
    has_costs = collector.has_writes or maps_itineraries
    definitions = dict(sorted(collector.definitions.items()))
    return Resources(units, has_costs, definitions, sorted(collector.forwarded))


def plain_units(kind: Record, site: Record) -> Record:
    """Check that a kind has units of its own, as a `ProcResource` does. The tables need that."""
    if not kind.isa("ProcResourceUnits"):
        raise _unprovided(kind, site)
    return kind


def _unprovided(kind: Record, site: Record) -> Exception:
    return fatal(site, f"No ProcessorResources associated with {kind.key}")


def unit_number(model: MachineModel, units: list[Record], unit: Record) -> int:
    if unit not in units:
        raise fatal(
            unit, f"ProcResource def is not included in the ProcResources list for {model.name}"
        )
    return units.index(unit) + 1


def super_kind(unit: Record) -> Record | None:
    return None if unit.isa("ProcResGroup") else unit.optional_record("Super")


@final
class _Collector:
    def __init__(self, known: ReadWrites, model: MachineModel, records: list[Record]) -> None:
        self._read_writes = known
        self._model = model
        self._own_units = [record for record in records if record.isa("ProcResourceUnits")]
        self._kinds: set[Record] = set()
        self._claims: dict[Record, Record] = {}
        self.units: set[Record] = set()
        self.has_writes = False
        self.definitions: dict[int, Record] = {}
        self.forwarded: set[int] = set()

    def add(self, record: Record) -> None:
        if record.isa("WriteRes") or record.isa("SchedWriteRes"):
            self.has_writes = True
            self._claim(record, "WriteRes", "WriteType")
            for kind in record.records("ProcResources"):
                self._use(kind, record)
        elif record.isa("ReadAdvance") or record.isa("SchedReadAdvance"):
            self._forward(record)
            self._claim(record, "ReadAdvance", "ReadType")
        else:
            self.units.add(record)

    def _claim(self, record: Record, kind: str, field: str) -> None:
        if not record.isa(kind):
            return
        read_write = record.record(field)
        first = self._claims.setdefault(read_write, record)
        if first is not record:
            later = max(first, record, key=lambda each: name_order(each.name))
            is_named = ACTIVE.state.release.has(Registers.NAMES_CLAIMED_READ_WRITES)
            subject = f"{field} of {read_write.key}" if is_named else field
            raise fatal(later, f"{subject} already used in another {kind}")
        number = self._read_writes.numbers.get(read_write)
        if number is not None:
            self.definitions[number] = record

    def _use(self, kind: Record | None, site: Record) -> None:
        while kind is not None and kind not in self._kinds:
            self._kinds.add(kind)
            unit = self._provider(kind, site)
            self.units.add(unit)
            kind = super_kind(unit)

    def _provider(self, kind: Record, site: Record) -> Record:
        """The units or the group that a `ProcResourceKind` means on this model."""
        if kind.isa("ProcResourceUnits"):
            return kind
        found = [unit for unit in self._own_units if unit.record("Kind") is kind]
        if kind.isa("ProcResGroup") and kind.record("SchedModel") is self._model.record:
            found.append(kind)
        if not found:
            raise _unprovided(kind, site)
        if len(found) > 1:
            raise fatal(site, f"Multiple ProcessorResourceUnits associated with {kind.key}")
        return found[0]

    def _forward(self, advance: Record) -> None:
        for write in advance.records("ValidWrites"):
            number = self._read_writes.numbers.get(write)
            if number is None:
                raise fatal(
                    advance,
                    "ReadAdvance referencing a ValidWrite that is not used by "
                    f"any instruction ({write.key})",
                )
            self.forwarded.add(number)


def _check_groups(groups: list[Record]) -> None:
    """Groups that overlap need a group that contains them both."""
    members = {group: set(group.records("Resources")) for group in groups}
    for first, second in combinations(groups, 2):
        if not members[first].isdisjoint(members[second]):
            both = members[first] | members[second]
            if not any(both <= each for each in members.values()):
                raise fatal(
                    first,
                    f"proc resource group overlaps with {second.key} "
                    "but no supergroup contains both.",
                )
