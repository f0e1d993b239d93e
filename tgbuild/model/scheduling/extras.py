"""What a model may say for `llvm-mca`: register files, the retire control unit, memory queues."""

from typing import NamedTuple

from tgbuild.engine.queries import query
from tgbuild.model.integers import unsigned
from tgbuild.model.scheduling.processors import machine_models, model_numbers, owner_of
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, note
from tgbuild.records.required_fields import require_fields_of
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Extras(NamedTuple):
    register_files: list[Record]
    retire_control: Record | None
    load_queue: Record | None
    store_queue: Record | None

    def is_empty(self) -> bool:
        singles = [self.retire_control, self.load_queue, self.store_queue]
        return not self.register_files and all(each is None for each in singles)


@query
def all_extras(db: Database) -> list[Extras]:
    """By model."""
    numbers = model_numbers(db)
    files: list[list[Record]] = [[] for _ in machine_models(db)]
    singles_by_model: list[dict[str, Record]] = [{} for _ in files]  # A model has one of each kind.
    for record in db.derived("RegisterFile"):
        files[owner_of(numbers, record)].append(record)
        if unsigned(record.integer("NumPhysRegs"), 32) == 0:
            raise fatal(record, "Invalid RegisterFile with zero physical registers")
        require_fields_of(record, "RegisterFile")
    for record in db.derived("RetireControlUnit") + db.derived("MemoryQueue"):
        singles = singles_by_model[owner_of(numbers, record)]
        for kind in ("RetireControlUnit", "LoadQueue", "StoreQueue"):
            if record.isa(kind):
                if kind in singles:
                    error(record, f"Expected a single {kind} definition")
                    note(singles[kind], f"Previous definition of {kind} was here")
                singles[kind] = record
    return [
        Extras(own, found.get("RetireControlUnit"), found.get("LoadQueue"), found.get("StoreQueue"))
        for own, found in zip(files, singles_by_model, strict=True)
    ]
