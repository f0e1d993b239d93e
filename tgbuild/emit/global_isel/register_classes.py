"""Which register class a node of a pattern stands for, or leaves its value in."""

from typing import final

from tgbuild.emit.global_isel import checks
from tgbuild.emit.global_isel.matches import Check, OperandMatch
from tgbuild.emit.global_isel.nodes import child
from tgbuild.engine.queries import shared
from tgbuild.model.hardware_modes import mode_choices
from tgbuild.model.instructions.operands import operands, unwrapped
from tgbuild.model.patterns.symbols import INSTRUCTION, SUB_REGISTER_INDEX
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import (
    RegisterClass,
    matching_classes,
    register_class,
    super_class_for,
)
from tgbuild.records.database import Database
from tgbuild.records.values import Record


@final
class TableClass:
    """A register class, with the name that the table knows it by."""

    def __init__(self, named: RegisterClass) -> None:
        self.named: RegisterClass = named
        self.enumerator: str = named.qualified_id_name()
        self.is_inferred: bool = named.record is None

    def bank_check(self, operand: OperandMatch) -> Check:
        """Asks that the operand be in this class's register bank."""
        return checks.register_bank(operand, self.enumerator, self.is_inferred)


@shared
def declared_class(db: Database, record: Record) -> TableClass | None:
    """The class of a `RegisterClass`, or of an operand that wraps one."""
    chosen = unwrapped(record)
    return TableClass(register_class(db, chosen)) if chosen.isa("RegisterClass") else None


@shared
def bank_class(db: Database, record: Record) -> TableClass | None:
    """Likewise, but a class that depends on the hardware mode stands for its first choice."""
    chosen = unwrapped(record)
    if not chosen.isa("RegClassByHwMode"):
        return declared_class(db, record)
    choices = mode_choices(db, chosen)
    return TableClass(register_class(db, choices[0][1])) if choices else None


@shared
def split_classes(
    db: Database, whole: RegisterClass, index: Record
) -> tuple[TableClass, TableClass] | None:
    """The classes of a register from `whole` that has a sub-register at `index`, and of that."""
    found = matching_classes(db, whole, index)
    return None if found is None else (TableClass(found[0]), TableClass(found[1]))


def leaf_class(db: Database, node: Node) -> TableClass | None:
    """The class that a leaf names."""
    record = node.record
    return declared_class(db, record) if node.is_leaf and record is not None else None


def index_of(node: Node) -> Record | None:
    """The sub-register index that a leaf names."""
    return node.record if node.is_leaf and node.isa(SUB_REGISTER_INDEX) else None


def value_class(db: Database, node: Node) -> TableClass | None:
    """The class of the first value of a node in a result tree."""
    if node.is_leaf:
        return leaf_class(db, node)
    return result_class(db, node, 0) if node.types and node.isa(INSTRUCTION) else None


def result_class(db: Database, node: Node, result: int) -> TableClass | None:
    """The class of one result of an instruction."""
    name = node.key
    if name == "REG_SEQUENCE":
        return leaf_class(db, child(node, 0))
    if name == "COPY_TO_REGCLASS":
        return leaf_class(db, child(node, 1))
    if name == "INSERT_SUBREG":
        return value_class(db, child(node, 0)) or _widest_class(db, node)
    if name == "SUBREG_TO_REG":
        return _widest_class(db, node)
    if name == "EXTRACT_SUBREG":
        return _extracted_class(db, node)
    instruction = node.record
    listed = [] if instruction is None else operands(db, instruction).operands
    return bank_class(db, listed[result].record) if result < len(listed) else None


def _widest_class(db: Database, node: Node) -> TableClass | None:
    """The largest class with the node's type and the index that its third operand names."""
    index = index_of(child(node, 2))
    if index is None or not node.types or not node.types[0].is_concrete:
        return None
    named = super_class_for(db, node.types[0].by_mode(), index, True)
    return None if named is None else TableClass(named)


def _extracted_class(db: Database, node: Node) -> TableClass | None:
    whole = value_class(db, child(node, 0))
    index = index_of(child(node, 1))
    if whole is None or index is None:
        return None
    split = split_classes(db, whole.named, index)
    return None if split is None else split[1]
