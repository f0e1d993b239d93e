"""Connects the names in an encoding to the slots of the instruction's operands."""

from tgbuild.model.instructions.constraints import resolve_slot
from tgbuild.model.instructions.operand_list import INSTRUCTION, MalformedOperands, OperandList
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


def field_slot(operand_list: OperandList, name: str) -> int | None:
    """The first slot of the operand, or the slot of the part, that a field is named after."""
    for operand in operand_list.operands:
        if operand.name == name:
            return operand.first_slot
        if operand.part_names and name in operand.part_names:
            return operand.first_slot + operand.part_names.index(name)
    return None


def segment_slot(instruction: Record, operand_list: OperandList, reference: str) -> int:
    """The slot of `$name` or `$name.part`. An operand with several parts gives its first slot."""
    index = operand_list.index_of(reference[1:]) if reference.startswith("$") else -1
    if index >= 0:
        return operand_list.operands[index].first_slot
    try:
        return resolve_slot(operand_list, reference)
    except MalformedOperands as complaint:
        raise fatal(instruction, str(complaint).replace(INSTRUCTION, instruction.key)) from None


def encoder_method(operand_list: OperandList, slot: int) -> str:
    """The custom encoder of a slot, or "".

    Each named part has its own. Otherwise the operand's encoder belongs to its first slot.
    """
    index, part = operand_list.slot_owner(slot)
    operand = operand_list.operands[index]
    if operand.part_names and operand.parts is not None:
        kind = operand.parts.args[part]
        return (kind.optional_string("EncoderMethod") or "") if isinstance(kind, Record) else ""
    if part == 0 and (operand.parts is not None or operand.record.isa("RegisterOperand")):
        return operand.record.string("EncoderMethod")
    return ""
