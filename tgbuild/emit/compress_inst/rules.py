"""Reads a `CompressPat` into a rule, and checks it against its two instructions."""

from typing import final

from tgbuild.emit.compress_inst.forms import Form, Rule, Slot
from tgbuild.emit.letter_case import lower_case
from tgbuild.engine.queries import query
from tgbuild.model.instructions.operand_list import Operand
from tgbuild.model.instructions.operands import checked_operands
from tgbuild.model.registers.catalog import register_catalog
from tgbuild.model.registers.selection import (
    check_registers,
    class_contains,
    has_sub_class,
    register_class,
)
from tgbuild.records.database import Database
from tgbuild.records.reporting import explained, fatal
from tgbuild.records.values import Bit, Bits, Record
from tgbuild.releases.capabilities.compression import Compression
from tgbuild.syntax.diagnostics import TableGenError


def read_rule(db: Database, record: Record) -> Rule:
    """The rule of one `CompressPat`, checked against its two instructions."""
    long = _empty_form(db, record, "Input", True)
    short = _empty_form(db, record, "Output", False)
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
    _fill_up(record, long)
    _fill_up(record, short)
    return Rule(record, long, short)


def _empty_form(db: Database, record: Record, field: str, is_long: bool) -> Form:
    written = record.dag(field)
    instruction = written.operator
    if not isinstance(instruction, Record):
        raise fatal(record, "Expected record as operator")
    form = Form(instruction, checked_operands(db, instruction), written)
    if not db.release.has(Compression.COUNTS_ARGUMENTS_EXACTLY):
        _count_roughly(form, is_long)
    return form


def _count_roughly(form: Form, is_long: bool) -> None:
    """There has to be an argument for every slot, or one less for each tied operand."""
    operands = form.operand_list.operands
    missing = sum([operand.slot_count for operand in operands]) - len(form.written.args)
    tied = len([operand for operand in operands if operand.tied_slot() >= 0])
    if missing and is_long and tied > 1:
        raise _too_many_ties(form.instruction, form)
    if missing and missing != tied:
        raise _miscount(form.instruction, form)


def _miscount(site: Record, form: Form) -> TableGenError:
    return fatal(site, f"Inst '{form.instruction.key}' and Dag operand count mismatch")


def _too_many_ties(site: Record, form: Form) -> TableGenError:
    name = form.instruction.key
    return fatal(site, f"Input operands for Inst '{name}' and input Dag operand count mismatch")


def _slot_types(record: Record, operand: Operand) -> list[Record]:
    if operand.parts is None or operand.slot_count == 1:
        return [operand.record]
    types = [part for part in operand.parts.args if isinstance(part, Record)]
    if len(types) != operand.slot_count:
        raise fatal(record, f"Operand '{operand.name}' has a sub-operand without a type")
    return types


@final
class _FormReader:
    """Deals the arguments of a form out to its slots. Tied operands are not written."""

    def __init__(self, db: Database, record: Record, form: Form, is_long: bool) -> None:
        self.db = db
        self.record = record
        self.form = form
        self.is_long = is_long
        self.counts_exactly = db.release.has(Compression.COUNTS_ARGUMENTS_EXACTLY)
        self.used = 0

    def read(self) -> None:
        for operand in self.form.operand_list.operands:
            if operand.tied_slot() >= 0:
                self._add_tied(operand)
            else:
                for declared in _slot_types(self.record, operand):
                    self._add_written(operand, declared)
        if self.counts_exactly and self.used != len(self.form.written.args):
            raise _miscount(self.record, self.form)

    def _add_tied(self, operand: Operand) -> None:
        slots = self.form.slots
        if self.counts_exactly and self.is_long and len(slots) > self.used:
            raise _too_many_ties(self.record, self.form)
        if (self.counts_exactly and operand.slot_count > 1) or operand.tied_slot() >= len(slots):
            problem = "has a tied sub-operand, but a CompressPat can only skip a whole operand"
            refusal = _miscount(self.record, self.form)
            raise explained(refusal, f"Operand '{operand.name}' {problem}")
        leader = slots[operand.tied_slot()]
        slot = Slot(operand, operand.record, leader.value, leader.name)
        slot.repeats = leader.repeats
        slots.append(slot)

    def _add_written(self, operand: Operand, declared: Record) -> None:
        form = self.form
        if self.used == len(form.written.args):
            raise _miscount(self.record, form)
        name = form.written.names[self.used] or ""
        slot = Slot(operand, declared, form.written.args[self.used], name)
        self.used += 1
        complaint = self._complaint(slot)
        if complaint:
            raise fatal(self.record, f"Error in Dag '{form.written.text()}'{complaint}")
        if name and self._keeps_name(slot):
            if self.is_long and name in form.named:
                slot.repeats = form.named[name]
                if form.slots[slot.repeats].value is not slot.value:
                    raise fatal(
                        self.record, f"Input Operand '{name}' has a mismatched tied operand!"
                    )
            form.named[name] = len(form.slots)
        form.slots.append(slot)

    def _keeps_name(self, slot: Slot) -> bool:
        if slot.constant is not None:
            return not self.db.release.has(Compression.IGNORES_NAMES_OF_CONSTANTS)
        return slot.kind is not None

    def _complaint(self, slot: Slot) -> str:
        """Why the instruction cannot take what the rule puts into a slot; "" if it can."""
        db = self.db
        declared = slot.declared
        if slot.register is not None:
            check_registers(db)
            registers = register_class(db, declared, self.record)
            if class_contains(db, registers, _checked_register(db, slot.register)):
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
        needs_operand = db.release.has(Compression.CONSTANTS_NEED_AN_OPERAND)
        if declared.isa("Operand") if needs_operand else not declared.isa("RegisterClass"):
            return ""
        return (
            f" Found immediate: '{slot.constant}' "
            "but corresponding instruction operand expected a register!"
        )


def _checked_register(db: Database, register: Record) -> Record:
    """The one that has to be in the slot's class. llvm-tblgen crashes if it finds none."""
    if db.release.has(Compression.CHECKS_REGISTERS_BY_DEF):
        return register
    return _register_spelt(db, lower_case(register.key)) or register


@query
def _register_spelt(db: Database, spelling: str) -> Record | None:
    """The first declared register with this `AsmName`."""
    catalog = register_catalog(db)
    for number, register in enumerate(catalog.prototypes):
        if not catalog.is_tuple(number) and register.string("AsmName") == spelling:
            return register
    return None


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
        if short.slots[short.named[name]].value is not long.written.args[position]:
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


def _fill_up(record: Record, form: Form) -> None:
    """Where a tied operand with several slots is accepted, it is read as if it had only one.

    What the rule says of the later slots is then applied too early, and the last ones are free.
    """
    for operand in form.operand_list.operands:
        for position, declared in enumerate(_slot_types(record, operand), operand.first_slot):
            if position == len(form.slots):
                form.slots.append(Slot(operand, declared, declared, ""))
            form.slots[position].operand, form.slots[position].declared = operand, declared
