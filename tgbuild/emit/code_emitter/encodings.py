"""Which records hold an instruction's bits, and which methods encode its operands."""

from typing import Final

from tgbuild.engine.queries import query
from tgbuild.model.hardware_modes import objects_by_mode
from tgbuild.model.instructions.generic_opcodes import GENERIC_NAMESPACE
from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.target import instruction_set
from tgbuild.records.database import Database
from tgbuild.records.values import Record

EVERY_MODE: Final = -1


def encodings(db: Database, instruction: Record) -> dict[int, Record]:
    """The record with the `Inst` field in each mode, or the instruction for `EVERY_MODE`."""
    select = instruction.optional_record("EncodingInfos")
    if select is None:
        return {EVERY_MODE: instruction}
    return objects_by_mode(db, select, "InstructionEncoding")


@query
def is_little_endian(db: Database) -> bool:
    """Whether bit 0 of `Inst` is the most significant one. Every encoding has to allow for that."""
    if not instruction_set(db).bit("isLittleEndianEncoding"):
        return False
    for encoding in db.derived("InstructionEncoding"):
        if is_reversible(encoding):
            encoding.bits("Inst")
    return True


def is_reversible(encoding: Record) -> bool:
    return (
        encoding.isa("InstructionEncoding")
        and encoding.string("Namespace") != GENERIC_NAMESPACE
        and not encoding.bit("isPseudo")
    )


def encoder_method(operand_list: OperandList, slot: int) -> str:
    """The custom encoder of a slot, or "". Unless its parts are named, an operand has just one."""
    index, part = operand_list.slot_owner(slot)
    operand = operand_list.operands[index]
    if operand.part_names and operand.parts is not None:
        kind = operand.parts.args[part]
        return (kind.optional_string("EncoderMethod") or "") if isinstance(kind, Record) else ""
    if part == 0 and (operand.parts is not None or operand.record.isa("RegisterOperand")):
        return operand.record.string("EncoderMethod")
    return ""


def word_count(width: int) -> int:
    return (width + 63) // 64


def word_literals(value: int, width: int) -> list[str]:
    """The 64-bit words of a value, lowest first."""
    if 0 < width <= 64:
        return [f"UINT64_C({value})"]
    data = value.to_bytes(8 * word_count(width), "little")
    words = [int.from_bytes(data[at : at + 8], "little") for at in range(0, len(data), 8)]
    return [f"UINT64_C({word})" for word in words]
