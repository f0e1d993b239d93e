"""What an instruction's operand list contributes to its descriptor."""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.instructions.operand_list import (
    EARLY_CLOBBER,
    UNCONSTRAINED,
    OperandList,
)
from tgbuild.model.instructions.operands import is_register_class, slot_records, unwrapped
from tgbuild.model.integers import unsigned
from tgbuild.model.namespaces import qualified_name
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.instructions import Instructions

_OPERAND_FLAGS: Final = {
    "PredicateOp": "|(1<<MCOI::Predicate)",
    "OptionalDefOperand": "|(1<<MCOI::OptionalDef)",
    "BranchTargetOperand": "|(1<<MCOI::BranchTarget)",
}


@final
class OperandRow:
    def __init__(self) -> None:
        self.text = ""  # An `MCOperandInfo` for each slot.
        self.def_slots = 0
        # The `PointerLikeRegClass`es among the slots, which a target has to replace.
        self.placeholders: list[Record] = []


@shared
def operand_row(db: Database, listed: OperandList) -> OperandRow:
    row = OperandRow()
    for position, operand in enumerate(listed.operands):
        if position < listed.def_count:
            row.def_slots += operand.slot_count
        kind = _kind(db, operand.record)
        for slot, record in enumerate(slot_records(operand)):
            held = unwrapped(record)
            start = _class_and_flag(db, held)
            if start == "0":
                row.placeholders.append(held)
            row.text += f" {{ {start}{kind}, {_constraint(operand.constraints[slot])} }},"
    return row


@shared
def _class_and_flag(db: Database, record: Record) -> str:
    """The register class and the start of the flags. A placeholder has no class at all."""
    if record.isa("RegClassByHwMode"):
        return f"{instruction_namespace(db)}::{record.key}, 0|(1<<MCOI::LookupRegClassByHwMode)"
    if record.isa("RegisterClass"):
        return f"{qualified_name(record)}RegClassID, 0"
    if not record.isa("PointerLikeRegClass"):
        return "-1, 0"
    if db.release.has(Instructions.PSEUDO_OVERRIDES):
        return "0"
    return f"{unsigned(record.integer('RegClassKind'), 64)}, 0|(1<<MCOI::LookupPtrRegClass)"


@shared
def _kind(db: Database, record: Record) -> str:
    """The flags and the type that all slots of an operand share."""
    flags = "".join([flag for name, flag in _OPERAND_FLAGS.items() if record.isa(name)])
    if record.isa("RegisterOperand") or record.isa("Operand"):
        return f"{flags}, {record.string('OperandNamespace')}::{record.string('OperandType')}"
    return f"{flags}, MCOI::OPERAND_{'REGISTER' if is_register_class(db, record) else 'UNKNOWN'}"


def _constraint(constraint: int) -> str:
    if constraint == UNCONSTRAINED:
        return "0"
    return "MCOI_EARLY_CLOBBER" if constraint == EARLY_CLOBBER else f"MCOI_TIED_TO({constraint})"
