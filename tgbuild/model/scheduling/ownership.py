"""Sorts the defs that describe resources by model, so that an edit reaches one model only."""

from typing import Final

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query
from tgbuild.model.masks import bits_of
from tgbuild.model.scheduling.itinerary_read_writes import itinerary_operands
from tgbuild.model.scheduling.processors import ANY_MODEL, machine_models, model_numbers, owner_of
from tgbuild.model.scheduling.read_writes import ReadWrites, read_writes
from tgbuild.model.scheduling.variants import inference
from tgbuild.records.database import Database
from tgbuild.records.values import Record

# By class, whether its defs have to name their model.
_OWNED_CLASSES: Final = {
    "WriteRes": True,
    "SchedWriteRes": True,
    "ReadAdvance": True,
    "SchedReadAdvance": False,
    "ProcResGroup": False,
    "ProcResourceUnits": False,
}


def defs_by_model(db: Database) -> list[list[Ref[list[Record]]]]:
    """By model, its defs of the classes above, in parts. A def may occur twice."""
    by_model: list[list[Ref[list[Record]]]] = [[] for _ in machine_models(db)]
    for model, records in _reached_indirectly(db).items():
        by_model[model].append(records)
    for name in _OWNED_CLASSES:
        for model, parts in _owned_of_class(db, name).items():
            by_model[model] += parts
    return by_model


@query
def _owned_of_class(db: Database, name: str) -> dict[int, list[Ref[list[Record]]]]:
    chunks = chunked(db.derived_in_creation_order(name), 1024)
    by_model: dict[int, list[Ref[list[Record]]]] = {}
    for part in _owned.map(db, [(chunk, _OWNED_CLASSES[name]) for chunk in chunks]):
        for model, records in part.load().items():
            by_model.setdefault(model, []).append(records)
    return by_model


@query
def _owned(db: Database, records: list[Record], is_required: bool) -> dict[int, Ref[list[Record]]]:
    numbers = model_numbers(db)
    by_model: dict[int, list[Record]] = {}
    for record in records:
        if is_required or not record.is_unset("SchedModel"):
            by_model.setdefault(owner_of(numbers, record), []).append(record)
    return {model: Ref.of(db, owned) for model, owned in by_model.items()}


@query
def _reached_indirectly(db: Database) -> dict[int, Ref[list[Record]]]:
    """By model, the `SchedWriteRes` and `SchedReadAdvance` defs that it reaches indirectly.

    Those are the ones in its `ItinRW`s, and the ones that variants select on it.
    """
    known = read_writes(db)
    reached: set[tuple[int, int]] = set()
    for model, mapped in itinerary_operands(db).items():
        for operands in mapped.values():
            _reach(known, operands, model, reached)
    inferred = inference(db)
    for operands, models in zip(inferred.operands, inferred.models, strict=True):
        for model in bits_of(models):
            _reach(known, operands, model, reached)
    by_model: dict[int, list[Record]] = {}
    for model, read_write in sorted(reached):
        record = known.record(read_write)
        if record.isa("SchedWriteRes" if known.is_write(read_write) else "SchedReadAdvance"):
            by_model.setdefault(model, []).append(record)
    return {model: Ref.of(db, records) for model, records in by_model.items()}


def _reach(
    known: ReadWrites, operands: list[int], model: int, reached: set[tuple[int, int]]
) -> None:
    for read_write in operands:
        if read_write > 0 and (model, read_write) not in reached:
            reached.add((model, read_write))
            for alias in known.aliases.get(read_write, []):
                owner = model if alias.model == ANY_MODEL else alias.model
                _reach(known, known.flattened(alias.target), owner, reached)
