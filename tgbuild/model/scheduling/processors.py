"""Processors, and the machine models that they share. A model's number is its processor ID."""

from itertools import pairwise
from typing import Final, NamedTuple

from tgbuild.engine.queries import query, shared
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, fatal_note
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

ANY_MODEL: Final = 0  # The number of `NoSchedModel`. As an owner, it means every model.


@storable
class MachineModel(NamedTuple):
    number: int
    name: str
    record: Record  # The `SchedMachineModel`.
    itineraries: Record  # Its `ProcessorItineraries`.
    identity: Record  # One of these two: processors with the same identity share the model.

    def has_itineraries(self) -> bool:
        return len(self.itineraries.items("IID")) > 0


def by_unique_name(db: Database, records: list[Record], kind: str) -> list[Record]:
    """Sorted by their `Name` fields, which have to differ."""
    ordered = sorted(records, key=lambda record: record.string("Name"))
    for first, second in pairwise(ordered):
        name = first.string("Name")
        if name == second.string("Name"):
            rivals = db.in_creation_order([r for r in ordered if r.string("Name") == name])
            error(rivals[1], f"{kind} `{name}` is already defined.")
            raise fatal_note(rivals[0], "Previous definition here.")
    return ordered


def required_def(db: Database, name: str) -> Record:
    """A def that the target's prelude has to provide."""
    record = db.find(name)
    if record is None:
        raise fatal(None, f"Could not find '{name}' definition!")
    return record


@query
def processors(db: Database) -> list[Record]:
    return by_unique_name(db, db.derived("Processor"), "Processor")


@query
def machine_models(db: Database) -> list[MachineModel]:
    """`NoSchedModel`, and then the models in the order of their first processors."""
    users = processors(db)
    none = required_def(db, "NoSchedModel")
    models = {none: MachineModel(0, none.key, none, required_def(db, "NoItineraries"), none)}
    for processor in users:
        identity = model_identity(processor)
        if identity not in models:
            record = processor.record("SchedModel")
            if identity is record:
                name, itineraries = record.key, record.record("Itineraries")
            else:
                name, itineraries = identity.key + "Model", identity
            models[identity] = MachineModel(len(models), name, record, itineraries, identity)
    return list(models.values())


def model_identity(processor: Record) -> Record:
    """A processor that names itineraries of its own gets a model made for them."""
    itineraries = processor.record("ProcItin")
    return itineraries if itineraries.items("IID") else processor.record("SchedModel")


@shared
def model_numbers(db: Database) -> dict[Record, int]:
    """By `MachineModel.identity`."""
    return {model.identity: model.number for model in machine_models(db)}


def owner_of(numbers: dict[Record, int], record: Record) -> int:
    """The number of the model in a record's `SchedModel` field."""
    model = record.record("SchedModel")
    number = numbers.get(model)
    if number is None:
        raise fatal(record, f"Undefined SchedMachineModel {model.key}: no processor uses it")
    return number


def optional_owner_of(numbers: dict[Record, int], record: Record) -> int:
    """`ANY_MODEL` if the record leaves its `SchedModel` unset."""
    return ANY_MODEL if record.is_unset("SchedModel") else owner_of(numbers, record)
