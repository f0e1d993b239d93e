"""Checks the `ResultInst` of an `InstAlias` against the operands of its instruction."""

from typing import Final, NamedTuple, final

from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.model.registers.selection import class_contains, has_sub_class, register_class
from tgbuild.records.database import Database
from tgbuild.records.evaluate.conversions import convert
from tgbuild.records.reporting import fatal
from tgbuild.records.types import INT
from tgbuild.records.values import Dag, Int, Record, Value


@final
class FreeArgument:
    """An operand that the alias names, and that may have any value of its kind."""

    def __init__(self, name: str, kind: Record) -> None:
        self.name: str = name
        self.kind: Record = kind


ArgumentValue = FreeArgument | int | Record
"""A named operand of the alias, a constant, or a fixed register, which may be `zero_reg`."""

WHOLE_OPERAND: Final = -1


class AliasArgument(NamedTuple):
    """What an alias passes to one operand of its instruction, or to one part of it."""

    operand: int  # A position in `OperandList.operands`.
    part: int  # A position in the operand's `MIOperandInfo`, or `WHOLE_OPERAND`.
    value: ArgumentValue


class _Mismatch(Exception):
    """An argument does not suit its operand."""


def register_class_of(kind: Record) -> Record | None:
    """The register class of an operand type that stands for registers."""
    if kind.isa("RegisterOperand"):
        return kind.record("RegClass")
    return kind if kind.isa("RegisterClass") or kind.isa("RegisterClassLike") else None


def is_implied(operand_list: OperandList, operand: Operand) -> bool:
    """Whether aliases leave the operand out, because it is tied to one of the same type."""
    # The tie names a slot, but llvm-tblgen uses that number as the position of an operand.
    tied = operand.tied_slot()
    return (
        operand.slot_count == 1
        and 0 <= tied < len(operand_list.operands)
        and operand_list.operands[tied].record is operand.record
    )


def alias_arguments(db: Database, alias: Record, operand_list: OperandList) -> list[AliasArgument]:
    """The arguments in the order written. A nested dag gives one for each part of its operand."""
    written = alias.dag("ResultInst")
    check_names(alias, written)
    reader = _ArgumentReader(db, alias)
    listed = operand_list.operands
    explicit = [at for at, each in enumerate(listed) if not is_implied(operand_list, each)]
    arguments: list[AliasArgument] = []
    for index, position in enumerate(explicit):
        if index == len(written.args):
            raise fatal(alias, "not enough arguments for instruction!")
        arguments += reader.read(position, listed[position], written, index)
    if len(written.args) > len(explicit):
        raise fatal(alias, "too many operands for instruction!")
    return arguments


def check_names(alias: Record, written: Dag) -> None:
    """A name that is repeated must have the same kind each time."""
    kinds: dict[str, Record] = {}
    for index, name in enumerate(written.names):
        kind = written.args[index]
        if name is None or not isinstance(kind, Record):
            continue
        if kinds.setdefault(name, kind) is not kind:
            raise fatal(alias, f"result value ${name} is both {kinds[name].key} and {kind.key}!")


@final
class _ArgumentReader:
    def __init__(self, db: Database, alias: Record) -> None:
        self.db = db
        self.alias = alias

    def read(
        self, position: int, operand: Operand, written: Dag, index: int
    ) -> list[AliasArgument]:
        """Check argument `index` of the dag against the operand at `position`."""
        place = f"argument #{index}"
        value, name = written.args[index], written.names[index]
        parts = [] if operand.parts is None else operand.parts.args
        if not parts:
            whole = self._single(place, operand.record, value, name)
            return [AliasArgument(position, WHOLE_OPERAND, whole)]
        if not isinstance(value, Dag):
            if not isinstance(value, Record) or not value.isa("Operand"):
                raise fatal(self.alias, f"in {place}: argument must be a subclass of Operand")
            whole = self._single(place, operand.record, value, name)
            return [AliasArgument(position, WHOLE_OPERAND, whole)]
        if value.operator is not operand.record:
            raise fatal(self.alias, f"{place} operator must be {operand.record.key}")
        if len(value.args) != len(parts):
            raise fatal(self.alias, f"{place} must have exactly {len(parts)} sub-arguments")
        return [
            AliasArgument(
                position, at, self._single(f"{place}.{at}", part, value.args[at], value.names[at])
            )
            for at, part in enumerate(parts)
        ]

    def _single(self, place: str, kind: Value, value: Value, name: str | None) -> ArgumentValue:
        try:
            registers = register_class_of(kind) if isinstance(kind, Record) else None
            if registers is None:
                return _other_argument(kind, value, name)
            return self._register_argument(registers, value, name)
        except _Mismatch as mismatch:
            raise fatal(self.alias, f"in {place}: {mismatch}") from None

    def _register_argument(self, wanted: Record, value: Value, name: str | None) -> ArgumentValue:
        if isinstance(value, Record):
            given = register_class_of(value)
            if given is not None:
                self._check_class(wanted, given)
                if name is None:
                    raise _Mismatch("register class argument must have a name")
                return FreeArgument(name, value)
            if value.isa("Register"):
                self._check_member(wanted, value)
            if value.isa("Register") or value.key == "zero_reg":
                if name is not None:
                    raise _Mismatch("register argument must not have a name")
                return value
        raise _Mismatch(
            "argument must be a subclass of RegisterClass, RegisterOperand, or zero_reg"
        )

    def _check_class(self, wanted: Record, given: Record) -> None:
        """The given class must be a subclass, unless it depends on the hardware mode."""
        if not given.isa("RegisterClass"):
            return
        if wanted.isa("RegisterClass"):
            outer = register_class(self.db, wanted, self.alias)
            inner = register_class(self.db, given, self.alias)
            if wanted is given or has_sub_class(self.db, outer, inner):
                return
        raise _Mismatch(
            f"argument register class {given.key} is not a subclass of "
            f"operand register class {wanted.key}"
        )

    def _check_member(self, wanted: Record, register: Record) -> None:
        if not class_contains(self.db, register_class(self.db, wanted, self.alias), register):
            raise _Mismatch(
                f"register argument {register.key} is not a member of "
                f"operand register class {wanted.key}"
            )


def _other_argument(kind: Value, value: Value, name: str | None) -> ArgumentValue:
    if isinstance(kind, Record) and kind.isa("Operand"):
        if isinstance(value, Record) and value.isa("Operand"):
            if name is None:
                raise _Mismatch("argument must have a name")
            return FreeArgument(name, value)
        constant = convert(value, INT)
        if isinstance(constant, Int):
            if name is not None:
                raise _Mismatch("integer argument must not have a name")
            return constant.value
    raise _Mismatch(f"argument must be a subclass of 'Operand' but got {kind.text()} instead")
