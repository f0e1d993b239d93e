"""The register classes and sub-register indices that the leaves of a pattern name."""

from typing import final

from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.matches import Check, OperandMatch
from tgbuild.engine.queries import shared
from tgbuild.model.hardware_modes import mode_choices
from tgbuild.model.instructions.operands import unwrapped
from tgbuild.model.patterns.symbols import SUB_REGISTER_INDEX
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import (
    RegisterClass,
    matching_classes,
    register_class,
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


@final
class Split:
    """The class of the registers that have a certain sub-register, and the class of that."""

    def __init__(self, whole: TableClass, part: TableClass) -> None:
        self.whole: TableClass = whole
        self.part: TableClass = part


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
    choices = [choice for _, choice in mode_choices(db, chosen)]
    return TableClass(register_class(db, choices[0])) if choices else None


@shared
def split_classes(db: Database, whole: RegisterClass, index: Record) -> Split | None:
    """None if no register of the class has a sub-register at the index."""
    found = matching_classes(db, whole, index)
    if found is None:
        return None
    with_part, part = found
    return Split(TableClass(with_part), TableClass(part))


def leaf_class(db: Database, node: Node) -> TableClass | None:
    """The class that a leaf names."""
    record = node.record
    return declared_class(db, record) if node.is_leaf and record is not None else None


def index_of(node: Node) -> Record | None:
    """The sub-register index that a leaf names."""
    return node.record if node.is_leaf and node.isa(SUB_REGISTER_INDEX) else None
