"""`ItinRW`: the writes and reads that a model gives to instructions by their itinerary class."""

from tgbuild.engine.queries import query
from tgbuild.model.scheduling.classes import instruction_classes
from tgbuild.model.scheduling.processors import machine_models, model_numbers
from tgbuild.model.scheduling.read_writes import read_writes
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal


@query
def itinerary_operands(db: Database) -> dict[int, dict[str, list[int]]]:
    """By model and itinerary class, the operands. Only models with an `ItinRW` are listed."""
    known = read_writes(db)
    models = model_numbers(db)
    in_use = set(instruction_classes(db).itineraries)
    by_model: dict[int, dict[str, list[int]]] = {}
    for record in db.derived("ItinRW"):
        if record.is_unset("SchedModel"):
            raise fatal(record, "SchedModel is undefined")
        owner = record.record("SchedModel")
        model = models.get(owner)
        if model is None:
            raise fatal(record, f"Undefined SchedMachineModel {owner.key}")
        mapped = by_model.setdefault(model, {})
        operands = known.operands(record.records("OperandReadWrites"))
        for key in dict.fromkeys([each.key for each in record.records("MatchedItinClasses")]):
            if key in mapped:
                name = machine_models(db)[model].name
                raise fatal(record, f"Duplicate itinerary class {key} in ItinResources for {name}")
            if key in in_use:
                mapped[key] = operands
    return {model: by_model[model] for model in sorted(by_model)}
