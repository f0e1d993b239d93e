"""The operands of an instruction.

An operand of the `outs` or `ins` list stands for one or more *slots*, the operands of the
machine instruction: one for each entry of its `MIOperandInfo`, or one if it has none.
"""

from typing import Final, NamedTuple, final

from tgbuild.records.values import Dag, Record

UNCONSTRAINED: Final = -1
EARLY_CLOBBER: Final = -2

INSTRUCTION: Final = "\u0100instruction\u0100"
"""Stands for the instruction's name in a `MalformedOperands` message. No input can spell it."""


class MalformedOperands(Exception):
    """Operand lists or constraints are wrong, whichever instruction has them."""


class SlotOwner(NamedTuple):
    """Which part of which operand a slot is."""

    operand: int  # A position in `OperandList.operands`.
    part: int


@final
class Operand:
    """One named entry of `outs` or `ins`."""

    def __init__(self, record: Record, name: str, first_slot: int, parts: Dag | None) -> None:
        self.record: Record = record
        self.name: str = name
        self.first_slot: int = first_slot
        # `MIOperandInfo`, which may be empty. None unless `record` is of class `Operand`.
        self.parts: Dag | None = parts
        self.slot_count: int = len(parts.args) if parts is not None and parts.args else 1
        # The names given by `(record $a, $b):$name`; empty if there are none.
        self.part_names: list[str] = []
        # For each slot: UNCONSTRAINED, EARLY_CLOBBER or the number of the slot it is tied to.
        self.constraints: list[int] = [UNCONSTRAINED] * self.slot_count

    def tied_slot(self) -> int:
        """The output slot that one of this operand's slots is tied to, or -1."""
        for constraint in self.constraints:
            if constraint >= 0:
                return constraint
        return -1


@final
class OperandList:
    """Outputs, then inputs. `variable_ops` is not among them. Instructions share these objects."""

    def __init__(self, operands: list[Operand], def_count: int, is_variadic: bool) -> None:
        self.operands: list[Operand] = operands
        self.def_count: int = def_count
        self.is_variadic: bool = is_variadic
        self.has_predicate: bool = False
        self.has_optional_def: bool = False

    def index_of(self, name: str) -> int:
        """The position of the operand with this name, or -1."""
        for index in range(len(self.operands)):
            if self.operands[index].name == name:
                return index
        return -1

    def part_named(self, name: str) -> SlotOwner | None:
        """The part that the instruction gives this name, as in `(record $a, $b):$whole`."""
        for index, operand in enumerate(self.operands):
            if name in operand.part_names:
                return SlotOwner(index, operand.part_names.index(name))
        return None

    def slot_owner(self, slot: int) -> SlotOwner:
        for index, operand in enumerate(self.operands):
            if slot < operand.first_slot + operand.slot_count:
                return SlotOwner(index, slot - operand.first_slot)
        raise IndexError(slot)

    def slot_count(self) -> int:
        """The number of operands of the machine instruction."""
        if not self.operands:
            return 0
        last = self.operands[-1]
        return last.first_slot + last.slot_count
