"""The `DisableEncoding` string: the operands that an encoding must not use."""

from tgbuild.model.instructions.constraints import resolve_slot
from tgbuild.model.instructions.operand_list import INSTRUCTION, MalformedOperands, OperandList
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


def unencoded_slots(instruction: Record, listed: OperandList) -> list[int]:
    """Only for a release that lacks `EVERY_OPERAND_ENCODABLE`, since others have no such field."""
    references = instruction.string("DisableEncoding").replace(",", " ").replace("\t", " ")
    try:
        return [resolve_slot(listed, each) for each in references.split(" ") if each]
    except MalformedOperands as complaint:
        raise fatal(instruction, str(complaint).replace(INSTRUCTION, instruction.key)) from None
