"""Reads a `CompressPat` into a rule: two forms of one operation, and how their slots correspond."""

from typing import final

from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.model.instructions.operands import checked_operands
from tgbuild.model.registers.selection import (
    check_registers,
    class_contains,
    has_sub_class,
    register_class,
)
from tgbuild.model.subtarget_features import assembler_predicates
from tgbuild.records.database import Database
from tgbuild.records.reporting import explained, fatal
from tgbuild.records.values import Bit, Bits, Dag, Int, Record, Value
from tgbuild.syntax.diagnostics import TableGenError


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
        self.named: dict[str, int] = {}  # The last free slot with each name.


@final
class Rule:
    """A long form, and the short form that does the same."""

    def __init__(self, record: Record, long: Form, short: Form) -> None:
        self.long: Form = long
        self.short: Form = short
        self.predicates: list[Record] = assembler_predicates(record)
        self.is_compress_only: bool = record.bit("isCompressOnly")


def read_rule(db: Database, record: Record) -> Rule:
    """The rule of one `CompressPat`, checked against its two instructions."""
    long = _empty_form(db, record, "Input")
    short = _empty_form(db, record, "Output")
    if long.instruction.integer("Size") <= short.instruction.integer("Size"):
        raise fatal(
            record,
            f"Compressed instruction '{short.instruction.key}'is not strictly smaller "
            f"than the uncompressed instruction '{long.instruction.key}' !",
        )
    _FormReader(db, record, long, True).read()
    _FormReader(db, record, short, False).read()
    _check_nothing_is_lost(record, long, short)
    _connect(record, long, short)
    return Rule(record, long, short)


def _empty_form(db: Database, record: Record, field: str) -> Form:
    written = record.dag(field)
    instruction = written.operator
    if not isinstance(instruction, Record):
        raise fatal(record, "Expected record as operator")
    return Form(instruction, checked_operands(db, instruction), written)


@final
class _FormReader:
    """Deals the arguments of a form out to its slots. Tied operands are not written."""

    def __init__(self, db: Database, record: Record, form: Form, is_long: bool) -> None:
        self.db = db
        self.record = record
        self.form = form
        self.is_long = is_long
        self.used = 0

    def read(self) -> None:
        for operand in self.form.operand_list.operands:
            if operand.tied_slot() >= 0:
                self._add_tied(operand)
            else:
                for declared in self._slot_types(operand):
                    self._add_written(operand, declared)
        if self.used != len(self.form.written.args):
            raise self._miscount()

    def _miscount(self) -> TableGenError:
        name = self.form.instruction.key
        return fatal(self.record, f"Inst '{name}' and Dag operand count mismatch")

    def _slot_types(self, operand: Operand) -> list[Record]:
        if operand.parts is None or operand.slot_count == 1:
            return [operand.record]
        types = [part for part in operand.parts.args if isinstance(part, Record)]
        if len(types) != operand.slot_count:
            raise fatal(self.record, f"Operand '{operand.name}' has a sub-operand without a type")
        return types

    def _add_tied(self, operand: Operand) -> None:
        slots = self.form.slots
        if self.is_long and len(slots) > self.used:
            raise fatal(
                self.record,
                f"Input operands for Inst '{self.form.instruction.key}' "
                "and input Dag operand count mismatch",
            )
        if operand.slot_count > 1:
            problem = "has a tied sub-operand, but a CompressPat can only skip a whole operand"
            raise explained(self._miscount(), f"Operand '{operand.name}' {problem}")
        leader = slots[operand.tied_slot()]
        slot = Slot(operand, operand.record, leader.value, leader.name)
        slot.repeats = leader.repeats
        slots.append(slot)

    def _add_written(self, operand: Operand, declared: Record) -> None:
        form = self.form
        if self.used == len(form.written.args):
            raise self._miscount()
        name = form.written.names[self.used] or ""
        slot = Slot(operand, declared, form.written.args[self.used], name)
        self.used += 1
        complaint = self._complaint(slot)
        if complaint:
            raise fatal(self.record, f"Error in Dag '{form.written.text()}'{complaint}")
        if slot.kind is not None and name:
            if self.is_long and name in form.named:
                slot.repeats = form.named[name]
                if form.slots[slot.repeats].kind is not slot.kind:
                    raise fatal(
                        self.record, f"Input Operand '{name}' has a mismatched tied operand!"
                    )
            form.named[name] = len(form.slots)
        form.slots.append(slot)

    def _complaint(self, slot: Slot) -> str:
        """Why the instruction cannot take what the rule puts into a slot; "" if it can."""
        db = self.db
        declared = slot.declared
        if slot.register is not None:
            check_registers(db)
            if class_contains(db, register_class(db, declared, self.record), slot.register):
                return ""
            return f"Register: '{slot.register.key}' is not in register class '{declared.key}'"
        if slot.kind is not None:
            if _may_fit(db, slot.kind, declared):
                return ""
            return (
                f". Operand '{slot.name}' has type '{slot.kind.key}' which does not match "
                f"the type '{declared.key}' in the corresponding instruction operand!"
            )
        if isinstance(slot.value, (Bit, Bits)):
            return (
                f". '{slot.value.text()}' is of type bit or bits, but a constant in a CompressPat "
                "has to be an int: write it in decimal or hexadecimal, or use !cast<int>"
            )
        if slot.constant is None:
            return f". '{slot.value.text()}' is not a register, an operand type or an integer"
        if declared.isa("Operand"):
            return ""
        return (
            f" Found immediate: '{slot.constant}' "
            "but corresponding instruction operand expected a register!"
        )


def _may_fit(db: Database, kind: Record, declared: Record) -> bool:
    """Only register classes can be compared here. The generated code tests other types."""
    if kind is declared:
        return True
    if kind.isa("RegisterClass") and declared.isa("RegisterClass"):
        check_registers(db)
        return has_sub_class(db, register_class(db, declared), register_class(db, kind))
    return not kind.isa("RegisterClass") and not declared.isa("RegisterClass")


def _check_nothing_is_lost(record: Record, long: Form, short: Form) -> None:
    for position, name in enumerate(long.written.names):
        if not name:
            continue
        if name not in short.named:
            raise fatal(record, f"Operand {name} defined in Input Dag but not used in Output Dag!")
        if short.slots[short.named[name]].kind is not long.written.args[position]:
            raise fatal(record, f"Type mismatch between Input and Output Dag operand '{name}'!")


def _connect(record: Record, long: Form, short: Form) -> None:
    for position, slot in enumerate(short.slots):
        leader = slot.operand.tied_slot()
        if leader >= 0:
            slot.origin = short.slots[leader].origin
        elif slot.kind is not None:
            if slot.name not in long.named:
                raise fatal(
                    record, f"Output Dag operand '{slot.name}' has no matching input Dag operand."
                )
            slot.origin = long.named[slot.name]
            long.slots[slot.origin].origin = position
