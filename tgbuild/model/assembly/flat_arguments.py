"""Checks a `ResultInst` in a release that lacks `NESTED_ALIAS_ARGUMENTS`.

An operand with several parts takes either one argument as a whole, or one argument for each part.
"""

from typing import final

from tgbuild.model.assembly.alias_arguments import (
    WHOLE_OPERAND,
    AliasArgument,
    ArgumentValue,
    FreeArgument,
    check_names,
    is_implied,
)
from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.model.instructions.operands import slot_records, unwrapped
from tgbuild.model.registers.selection import class_contains, has_sub_class, register_class
from tgbuild.records.database import Database
from tgbuild.records.evaluate.conversions import convert
from tgbuild.records.reporting import fatal
from tgbuild.records.types import INT
from tgbuild.records.values import Bits, Dag, Int, Record


def flat_arguments(db: Database, alias: Record, operand_list: OperandList) -> list[AliasArgument]:
    """The arguments in the order written."""
    written = alias.dag("ResultInst")
    check_names(alias, written)
    cursor = _Cursor(db, alias, written)
    arguments: list[AliasArgument] = []
    for position, operand in enumerate(operand_list.operands):
        if not is_implied(operand_list, operand):
            arguments += cursor.take_operand(position, operand)
    if cursor.index < len(written.args):
        raise fatal(alias, "too many operands for instruction!")
    return arguments


@final
class _Cursor:
    """Hands out the written arguments from left to right."""

    def __init__(self, db: Database, alias: Record, written: Dag) -> None:
        self.db = db
        self.alias = alias
        self.written = written
        self.index = 0

    def take_operand(self, position: int, operand: Operand) -> list[AliasArgument]:
        kind, is_complex = operand.record, operand.slot_count > 1
        whole = self._take(kind, not is_complex)
        if whole is not None:
            if is_complex and _is_parsed_by_part(kind):
                return self._split(position, operand)
            return [AliasArgument(position, WHOLE_OPERAND, whole)]
        if not is_complex:
            raise self._mismatch(kind)
        arguments: list[AliasArgument] = []
        for at, part in enumerate(slot_records(operand)):
            value = self._take(part, True)
            if value is None:
                raise self._mismatch(part if at else kind)
            arguments.append(AliasArgument(position, at, value))
        return arguments

    def _split(self, position: int, operand: Operand) -> list[AliasArgument]:
        """The argument just taken, `$whole`, stands for `$whole.part` of every part."""
        whole = self.written.names[self.index - 1]
        names = operand.record.dag("MIOperandInfo").names
        if whole is None or None in names:
            subject = f"result argument #{self.index - 1} and each part of {operand.record.key}"
            raise fatal(self.alias, f"{subject} must have a name!")
        return [
            AliasArgument(position, at, FreeArgument(f"{whole}.{names[at]}", part))
            for at, part in enumerate(slot_records(operand))
        ]

    def _take(self, kind: Record, admits_constant: bool) -> ArgumentValue | None:
        """The next argument if it suits `kind`. If not, it stays the next one."""
        if self.index == len(self.written.args):
            raise fatal(self.alias, "not enough arguments for instruction!")
        value, name = self.written.args[self.index], self.written.names[self.index]
        taken: ArgumentValue | None = None
        if isinstance(value, Record):
            taken = self._def_argument(kind, value, name)
        elif admits_constant and isinstance(value, Int | Bits) and kind.isa("Operand"):
            if isinstance(value, Int) and name is not None:
                raise self._fault("must not have a name!")
            constant = convert(value, INT)
            taken = constant.value if isinstance(constant, Int) else None
        if taken is not None:
            self.index += 1
        return taken

    def _def_argument(self, kind: Record, value: Record, name: str | None) -> ArgumentValue | None:
        if value is kind and name is None:
            raise self._fault("must have a name!")
        if value is kind or self._narrows(unwrapped(kind), unwrapped(value)):
            return FreeArgument(name or "", value)
        if value.isa("Register"):
            return self._fixed_register(kind, value, name)
        return value if value.key == "zero_reg" else None

    def _narrows(self, wanted: Record, given: Record) -> bool:
        """Whether `given` is a subclass of the wanted registers, or an operand of the same type."""
        if wanted.isa("RegisterClass") and given.isa("RegisterClass"):
            outer, inner = register_class(self.db, wanted), register_class(self.db, given)
            return wanted is given or has_sub_class(self.db, outer, inner)
        are_operands = wanted.isa("Operand") and given.isa("Operand")
        return are_operands and wanted.value("Type") is given.value("Type")

    def _fixed_register(self, kind: Record, register: Record, name: str | None) -> Record | None:
        """An optional def stands for its first part."""
        parts = kind.dag("MIOperandInfo").args if kind.isa("OptionalDefOperand") else []
        wanted = parts[0] if parts else unwrapped(kind)
        if not isinstance(wanted, Record) or not wanted.isa("RegisterClass"):
            return None
        if not class_contains(self.db, register_class(self.db, wanted), register):
            complaint = f"is not a member of the {wanted.key} register class!"
            raise fatal(self.alias, f"fixed register {register.key} {complaint}")
        if name is not None:
            raise fatal(self.alias, "result fixed register argument must not have a name!")
        return register

    def _mismatch(self, kind: Record) -> Exception:
        return self._fault(f"does not match instruction operand class {kind.key}")

    def _fault(self, complaint: str) -> Exception:
        return fatal(self.alias, f"result argument #{self.index} {complaint}")


def _is_parsed_by_part(kind: Record) -> bool:
    """Whether the operand has no match class of its own, so that the assembler sees its parts."""
    return (
        not kind.has("ParserMatchClass") or kind.record("ParserMatchClass").string("Name") == "Imm"
    )
