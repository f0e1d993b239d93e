"""A rule: two forms of one operation, and how their slots correspond."""

from typing import final

from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.model.subtarget_features import assembler_predicates
from tgbuild.records.values import Dag, Int, Record, Value


@final
class Slot:
    """What a rule says of one operand of a machine instruction."""

    def __init__(self, operand: Operand, declared: Record, value: Value, name: str) -> None:
        self.operand: Operand = operand
        self.declared: Record = declared  # The type that the instruction gives it.
        self.name: str = name
        # Exactly one of these three is set.
        self.constant: int | None = value.value if isinstance(value, Int) else None
        self.register: Record | None = None
        self.kind: Record | None = None  # The rule's type for a slot that may hold any value.
        if isinstance(value, Record) and value.isa("Register"):
            self.register = value
        elif isinstance(value, Record):
            self.kind = value
        self.value: Value = value
        # The slot of the other form that it is copied from. Of the slots of the long form that
        # share a name or are tied, only one is told; the rest take slot 0.
        self.origin: int = 0
        self.repeats: int = -1  # An earlier slot of the long form with the same name.


@final
class Form:
    """One side of a rule."""

    def __init__(self, instruction: Record, operand_list: OperandList, written: Dag) -> None:
        self.instruction: Record = instruction
        self.operand_list: OperandList = operand_list
        self.written: Dag = written
        self.slots: list[Slot] = []
        self.named: dict[str, int] = {}  # The last slot with each name that counts.


@final
class Rule:
    """A long form, and the short form that does the same."""

    def __init__(self, record: Record, long: Form, short: Form) -> None:
        self.long: Form = long
        self.short: Form = short
        self.predicates: list[Record] = assembler_predicates(record)
        self.is_compress_only: bool = record.bit("isCompressOnly")
