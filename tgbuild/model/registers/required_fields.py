"""The fields that every backend with registers demands, though few of them use these."""

from tgbuild.engine.queries import query
from tgbuild.records.database import Database
from tgbuild.records.required_fields import require
from tgbuild.records.values import Record


@query
def check_register_fields(db: Database) -> None:
    for register in db.derived("Register"):
        require(register, Record.integers, ["CostPerUse"])
        require(register, Record.bit, ["isConstant"])
        require(register, Record.records, ["Aliases"])
        require(register, Record.string, ["AsmName"])
    for record in db.derived("RegisterClass"):
        require(record, Record.bit, ["GeneratePressureSet", "isAllocatable", "GlobalPriority"])
        require(record, Record.string, ["Namespace", "AltOrderSelect"])
        require(record, Record.integer, ["Size"])
