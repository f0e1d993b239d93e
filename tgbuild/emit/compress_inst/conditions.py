"""The C++ tests under which a rule applies to an instruction `MI`."""

from typing import final

from tgbuild.emit.compress_inst.rules import Form, Slot
from tgbuild.model.instructions.operands import unwrapped
from tgbuild.model.subtarget_features import FeatureTest, assembler_predicates, feature_requirements
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


@final
class Validator:
    """A generated function that tests an operand against one of several numbered types.

    The assembler has `MCOperand`s, which `MCOperandPredicate` tests. The code generator has
    `MachineOperand`s, which `ImmediateCode` tests.
    """

    def __init__(self, name: str, is_for_assembler: bool) -> None:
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
        return f"{self.name}({operand}, {subtarget}, {self.numbers[kind]} /* {kind.key} */)"


def operand_at(slot: int) -> str:
    """The C++ for one of `MI`'s operands."""
    return f"MI.getOperand({slot})"


def conditions(
    target: str, validator: Validator, predicates: list[Record], given: Form, wanted: Form
) -> list[str]:
    """The subtarget has the wanted instruction, `MI` has the given form, and its operands fit."""
    tests = _feature_tests(target, predicates + assembler_predicates(wanted.instruction))
    for position in range(len(given.slots)):
        tests.extend(_shape_tests(target, given, position))
    for slot in wanted.slots:
        tests.extend(_fit_tests(target, validator, slot))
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


def _shape_tests(target: str, given: Form, position: int) -> list[str]:
    slot = given.slots[position]
    operand = operand_at(position)
    if slot.constant is not None:
        return [f"{operand}.isImm()", f"({operand}.getImm() == {slot.constant})"]
    if slot.register is not None:
        return [f"{operand}.isReg()", f"({operand}.getReg() == {target}::{slot.register.key})"]
    if slot.repeats < 0:
        return []
    # llvm-tblgen takes the slot's number for an operand's, which differs after a complex operand.
    listed = given.operand_list.operands
    declared = listed[position].record if position < len(listed) else slot.declared
    if not declared.isa("RegisterClassLike"):
        raise fatal(None, "Unexpected tied operand types!")
    earlier = operand_at(slot.repeats)
    return [
        f"{operand}.isReg() && {earlier}.isReg()",
        f"({operand}.getReg() == {earlier}.getReg())",
    ]


def _fit_tests(target: str, validator: Validator, slot: Slot) -> list[str]:
    if slot.constant is not None:
        maker = (
            "MCOperand::createImm" if validator.is_for_assembler else "MachineOperand::CreateImm"
        )
        return [validator.call(f"{maker}({slot.constant})", slot.declared)]
    kind = slot.kind
    if kind is None:
        return []
    operand = operand_at(slot.origin)
    if kind.isa("RegisterOperand") or kind.isa("RegisterClassLike"):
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
