"""Says for each operand of an instruction where it is encoded, and what type it has."""

from typing import Final

from tgbuild.emit.x86.decoding.operand_names import FIELDS, TYPES, Field
from tgbuild.model.instructions.operand_list import Operand
from tgbuild.model.x86.encodings import (
    HAS_K,
    HAS_VVVV,
    HAS_W,
    SIZE_16,
    SIZE_32,
    Encoding,
    has_new_destination,
)
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

MAX_OPERANDS: Final = 6
_UNUSED: Final = "    { ENCODING_NONE, TYPE_NONE },\n"
NO_OPERANDS: Final = _UNUSED * MAX_OPERANDS

# Each doubling of the displacement's scale moves an address one step along this list.
_SCALES: Final = ["", "_CD2", "_CD4", "_CD8", "_CD16", "_CD32", "_CD64"]
_ADDRESSES: Final = (
    ["RM" + each for each in _SCALES] + ["SIB"] + ["VSIB" + each for each in _SCALES]
)


def operand_set(
    instruction: Record, encoding: Encoding, fields: list[str], operands: list[Operand]
) -> str:
    """The rows of one entry of `x86OperandSets`. Operands that no field takes are left out."""
    if len(operands) > MAX_OPERANDS:
        raise fatal(instruction, f"The disassembler takes at most {MAX_OPERANDS} operands")
    tied_inputs = _tied_inputs(operands)
    left = len([operand for operand in operands if operand.constraints[0] < 0])
    rows: list[str] = []
    for word in fields:
        if not _is_present(word, encoding) or (word.endswith("?") and left <= 0):
            continue
        # An output that is tied to an input is a duplicate of it, and takes no field.
        while len(rows) in tied_inputs:
            rows.append(_row("DUP", f"DUP{tied_inputs[len(rows)]}"))
        if len(rows) == len(operands):
            raise fatal(instruction, f"'{instruction.key}' has too few operands for its form")
        name = operands[len(rows)].record.key
        place = _place(instruction, encoding, FIELDS[word.removesuffix("?")], name)
        rows.append(_row(place, _type(instruction, encoding, name)))
        left -= 1
    return "".join(rows) + _UNUSED * (MAX_OPERANDS - len(rows))


def _row(place: str, kind: str) -> str:
    return f"    {{ ENCODING_{place}, TYPE_{kind} }},\n"


def _tied_inputs(operands: list[Operand]) -> dict[int, int]:
    """The position of each tied input, by its output. Only an operand's first slot counts."""
    return {
        operand.constraints[0]: position
        for position, operand in enumerate(operands)
        if 0 <= operand.constraints[0] < position
    }


def _is_present(field: str, encoding: Encoding) -> bool:
    if field == "mask":
        return encoding.flags & HAS_K != 0
    if field == "vvvv_if_any":
        return encoding.flags & HAS_VVVV != 0
    if field == "new_destination":
        return has_new_destination(encoding)
    if field == "second_source":
        return encoding.flags & HAS_VVVV != 0 and not has_new_destination(encoding)
    return True


def _place(instruction: Record, encoding: Encoding, field: Field, name: str) -> str:
    place = field.encodings.get(name)
    if place is None:
        raise fatal(instruction, f"Unhandled {field.title} encoding {name}")
    if name == "i16imm" and encoding.operand_size != SIZE_16:
        return "IW"  # The mode does not change its size.
    if encoding.displacement_scale and place in _ADDRESSES:
        step = _ADDRESSES.index(place) + encoding.displacement_scale.bit_length() - 1
        if step >= len(_ADDRESSES):
            raise fatal(instruction, f"The CD8_Scale of '{instruction.key}' is too large")
        return _ADDRESSES[step]
    return place


def _type(instruction: Record, encoding: Encoding, name: str) -> str:
    """A register of the instruction's operand size changes with the mode, unless W fixes it."""
    if name == "GR16" and encoding.operand_size == SIZE_16:
        return "Rv"
    if name == "GR32" and encoding.operand_size == SIZE_32 and not encoding.flags & HAS_W:
        return "Rv"
    if name not in TYPES:
        raise fatal(instruction, f"Unhandled type string {name}")
    return TYPES[name]
