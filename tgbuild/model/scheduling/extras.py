"""What a model may say for `llvm-mca`: register files, the retire control unit, memory queues."""

from typing import NamedTuple

from tgbuild.engine.queries import query
from tgbuild.model.integers import unsigned
from tgbuild.model.scheduling.processors import machine_models, model_numbers, owner_of
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, note
from tgbuild.records.required_fields import require
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Extras(NamedTuple):
    register_files: list[Record]
    singles: dict[str, Record]  # By class: `RetireControlUnit`, `LoadQueue` and `StoreQueue`.

    def is_empty(self) -> bool:
        return not self.register_files and not self.singles


@query
def all_extras(db: Database) -> list[Extras]:
    """By model."""
    numbers = model_numbers(db)
    extras = [Extras([], {}) for _ in machine_models(db)]
    for record in db.derived("RegisterFile"):
        extras[owner_of(numbers, record)].register_files.append(record)
        if unsigned(record.integer("NumPhysRegs"), 32) == 0:
            raise fatal(record, "Invalid RegisterFile with zero physical registers")
        require(record, Record.integer, ["MaxMovesEliminatedPerCycle"])
        require(record, Record.bit, ["AllowZeroMoveEliminationOnly"])
        require(record, Record.records, ["RegClasses"])
        require(record, Record.integers, ["RegCosts"])
        require(record, Record.items, ["AllowMoveElimination"])
    for record in db.derived("RetireControlUnit") + db.derived("MemoryQueue"):
        singles = extras[owner_of(numbers, record)].singles
        for kind in ("RetireControlUnit", "LoadQueue", "StoreQueue"):
            if record.isa(kind):
                if kind in singles:
                    error(record, f"Expected a single {kind} definition")
                    note(singles[kind], f"Previous definition of {kind} was here")
                singles[kind] = record
    return extras
