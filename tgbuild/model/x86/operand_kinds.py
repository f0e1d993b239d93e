"""What an operand is, for comparing two forms of one instruction."""

from tgbuild.model.instructions.operands import unwrapped
from tgbuild.model.integers import unsigned
from tgbuild.records.values import Record


def is_register(kind: Record) -> bool:
    return kind.isa("RegisterClass") or kind.isa("RegisterOperand")


def is_memory(kind: Record) -> bool:
    return _has_operand_type(kind, "OPERAND_MEMORY")


def register_width(kind: Record) -> int:
    """In bits. It is taken to be the alignment of the register's class."""
    return unsigned(unwrapped(kind).integer("Alignment"), 32)


def memory_width(kind: Record) -> int:
    return unsigned(kind.integer("Size"), 32)


def differ_in_width(one: Record, other: Record) -> bool:
    """Whether both are registers, both memory or both immediates, but not equally wide."""
    if one is other:
        return False
    if is_register(one) and is_register(other):
        return register_width(one) != register_width(other)
    if is_memory(one) and is_memory(other):
        return memory_width(one) != memory_width(other)
    if _is_immediate(one) and _is_immediate(other):
        return one.record("Type") is not other.record("Type")
    return False


def _is_immediate(kind: Record) -> bool:
    return _has_operand_type(kind, "OPERAND_IMMEDIATE")


def _has_operand_type(kind: Record, name: str) -> bool:
    return kind.isa("Operand") and kind.string("OperandType") == name
