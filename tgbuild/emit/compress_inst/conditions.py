"""The C++ tests under which a rule applies to an instruction `MI`."""

from typing import final

from tgbuild.emit.compress_inst.forms import Form, Slot
from tgbuild.model.instructions.operands import is_register_class, unwrapped
from tgbuild.model.subtarget_features import FeatureTest, assembler_predicates, feature_requirements
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.compression import Compression


@final
class Validator:
    """A generated function that tests an operand against one of several numbered types.

    The assembler has `MCOperand`s, which `MCOperandPredicate` tests. The code generator has
    `MachineOperand`s, which `ImmediateCode` tests.
    """

    def __init__(self, db: Database, name: str, is_for_assembler: bool) -> None:
        self._names_types = db.release.has(Compression.TIDY_LAYOUT)
        self.name: str = name
        self.is_for_assembler: bool = is_for_assembler
        self.field: str = "MCOperandPredicate" if is_for_assembler else "ImmediateCode"
        self.numbers: dict[Record, int] = {}  # From 1, by first use.

    def call(self, operand: str, kind: Record) -> str:
        """A test of the C++ expression `operand`."""
        if kind not in self.numbers:
            if kind.is_unset(self.field):
                raise fatal(kind, f"No {self.field} predicate on this operand at all: '{kind.key}'")
            self.numbers[kind] = len(self.numbers) + 1
        subtarget = "STI" if self.is_for_assembler else "&STI"
        comment = f" /* {kind.key} */" if self._names_types else ""
        return f"{self.name}({operand}, {subtarget}, {self.numbers[kind]}{comment})"


def operand_at(slot: int) -> str:
    """The C++ for one of `MI`'s operands."""
    return f"MI.getOperand({slot})"


def conditions(
    db: Database,
    target: str,
    validator: Validator,
    predicates: list[Record],
    given: Form,
    wanted: Form,
) -> list[str]:
    """The subtarget has the wanted instruction, `MI` has the given form, and its operands fit."""
    tests = _feature_tests(target, predicates + assembler_predicates(wanted.instruction))
    for position, slot in enumerate(given.slots):
        tests.extend(_repetition_tests(db, given, position))
        tests.extend(_fixed_value_tests(db, target, slot, operand_at(position)))
    for slot in wanted.slots:
        tests.extend(_fit_tests(db, target, validator, slot))
    return tests


def _feature_tests(target: str, predicates: list[Record]) -> list[str]:
    required = feature_requirements(predicates)
    tests = [_feature_bit(target, test) for test in required.all_of]
    for group in required.any_of:
        tests.append("(" + " || ".join([_feature_bit(target, test) for test in group]) + ")")
    return tests


def _feature_bit(target: str, test: FeatureTest) -> str:
    negation = "!" if test.is_negated else ""
    return f"{negation}STI.getFeatureBits()[{target}::{test.feature}]"


def _fixed_value_tests(db: Database, target: str, slot: Slot, operand: str) -> list[str]:
    is_tidy = db.release.has(Compression.TIDY_LAYOUT)
    if slot.constant is not None:
        equal = f"({operand}.getImm() == {slot.constant})"
        if is_tidy:
            return [f"{operand}.isImm()", equal]
        return [f"({operand}.isImm()) &&\n      {equal}"]
    if slot.register is not None:
        equal = f"({operand}.getReg() == {target}::{slot.register.key})"
        return [f"{operand}.isReg()" if is_tidy else f"({operand}.isReg())", equal]
    return []


def _repetition_tests(db: Database, given: Form, position: int) -> list[str]:
    slot = given.slots[position]
    if slot.repeats < 0:
        return []
    is_first = position == slot.operand.first_slot
    if not is_first and not db.release.has(Compression.TESTS_REPEATED_SUB_OPERANDS):
        return []
    # llvm-tblgen takes the slot's number for an operand's, which differs after a complex operand.
    listed = given.operand_list.operands
    declared = listed[position].record if position < len(listed) else slot.declared
    if not is_register_class(db, declared):
        raise fatal(None, "Unexpected tied operand types!")
    operand, earlier = operand_at(position), operand_at(slot.repeats)
    if db.release.has(Compression.TIDY_LAYOUT):
        return [
            f"{operand}.isReg() && {earlier}.isReg()",
            f"({operand}.getReg() == {earlier}.getReg())",
        ]
    return [
        f"({operand}.isReg()) && ({earlier}.isReg())",
        f"({operand}.getReg() ==  {earlier}.getReg())",
    ]


def _fit_tests(db: Database, target: str, validator: Validator, slot: Slot) -> list[str]:
    if slot.constant is not None:
        if not validator.is_for_assembler:
            return [validator.call(f"MachineOperand::CreateImm({slot.constant})", slot.declared)]
        constant = slot.constant if db.release.has(Compression.VALIDATES_CONSTANTS) else 1
        return [validator.call(f"MCOperand::createImm({constant})", slot.declared)]
    if slot.kind is None:
        return []
    kind = slot.kind if db.release.has(Compression.TESTS_THE_RULES_TYPES) else slot.declared
    operand = operand_at(slot.origin)
    if kind.isa("RegisterOperand") or is_register_class(db, kind):
        if slot.operand.tied_slot() >= 0:
            return []
        registers = unwrapped(kind)
        return _register_tests(target, operand, registers, validator.is_for_assembler)
    tests: list[str] = []
    for tested in [kind] if kind is slot.declared else [kind, slot.declared]:
        if not validator.is_for_assembler:
            tests.append(f"{operand}.isImm()")
        tests.append(validator.call(operand, tested))
    return tests


def _register_tests(target: str, operand: str, registers: Record, is_physical: bool) -> list[str]:
    is_register = f"{operand}.isReg()"
    if not is_physical:
        is_register += f" && {operand}.getReg().isPhysical()"
    if registers.isa("RegClassByHwMode"):
        number = f"{target}RegClassByHwModeTables[HwModeId][{target}::{registers.key}]"
    else:
        number = f"{target}::{registers.key}RegClassID"
    return [is_register, f"{target}MCRegisterClasses[{number}].contains({operand}.getReg())"]
