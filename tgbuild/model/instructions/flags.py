"""The properties of an instruction that take more than one field read.

A plain flag is `instruction.bit("isCall")`; `mayLoad`, `mayStore` and `hasSideEffects` may be
unset, and are then inferred from the patterns.
"""

from tgbuild.model.instructions.operands import operands
from tgbuild.records.database import Database
from tgbuild.records.values import Record


def implicit_defs(instruction: Record) -> list[Record]:
    """The registers that the instruction writes without naming them."""
    return instruction.records("Defs")


def implicit_uses(instruction: Record) -> list[Record]:
    """The registers that the instruction reads without naming them."""
    return instruction.records("Uses")


def is_predicable(db: Database, instruction: Record) -> bool:
    """A predicate operand makes an instruction predicable, unless it says otherwise."""
    if instruction.bit("isUnpredicable"):
        return False
    for operand in operands(db, instruction).operands:
        if operand.parts is not None and operand.record.isa("PredicateOp"):
            return True
    return instruction.bit("isPredicable")
