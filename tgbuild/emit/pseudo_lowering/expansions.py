"""Reads a `PseudoInstExpansion`: the real instruction, and where each of its slots comes from."""

from typing import NamedTuple, final

from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.model.instructions.operands import checked_operands
from tgbuild.records.database import Database
from tgbuild.records.evaluate.conversions import convert
from tgbuild.records.reporting import fatal
from tgbuild.records.types import INT
from tgbuild.records.values import Dag, Int, Record, Value

Source = int | Int | Record
"""A slot of the pseudo-instruction, a constant, or a register."""


class ResultOperand(NamedTuple):
    """An operand of the real instruction."""

    name: str
    sources: list[Source]  # One for each slot.


class Expansion(NamedTuple):
    pseudo: Record
    result: Record
    operands: list[ResultOperand]
    # If the result is variadic, the pseudo's slots from this one on are passed along.
    first_variadic_slot: int | None


def read_expansion(db: Database, pseudo: Record) -> Expansion:
    written = pseudo.dag("ResultInst")
    result = written.operator
    if not isinstance(result, Record):
        raise _fault(pseudo, "result operator is not a record")
    subject = f"result operator '{result.key}'"
    if not result.isa("Instruction"):
        raise _fault(pseudo, f"{subject} is not an instruction")
    wanted = checked_operands(db, result)
    if result.bit("isCodeGenOnly") or result.bit("isPseudo"):
        raise _fault(pseudo, f"{subject} cannot be a pseudo instruction")
    if len(wanted.operands) != len(written.args):
        raise _fault(pseudo, f"{subject} has the wrong number of operands")
    given = checked_operands(db, pseudo)
    finder = _SourceFinder(pseudo, given)
    filled = [
        ResultOperand(operand.name, finder.of_operand(operand, written.args[at], written.names[at]))
        for at, operand in enumerate(wanted.operands)
    ]
    return Expansion(pseudo, result, filled, given.slot_count() if wanted.is_variadic else None)


def _fault(pseudo: Record, complaint: str) -> Exception:
    return fatal(pseudo, f"In pseudo instruction '{pseudo.key}', {complaint}")


@final
class _SourceFinder:
    def __init__(self, pseudo: Record, given: OperandList) -> None:
        self.pseudo = pseudo
        self.given = given

    def of_operand(self, operand: Operand, argument: Value, name: str | None) -> list[Source]:
        if not isinstance(argument, Dag):
            return self._of_argument(operand.record, operand.slot_count, argument, name)
        kind = operand.record.key
        if operand.parts is None or not operand.parts.args:
            raise _fault(self.pseudo, f"operand '{kind}' does not have suboperands")
        if len(argument.args) != operand.slot_count:
            raise _fault(
                self.pseudo,
                f"'{argument.text()}' has wrong number of operands for operand type '{kind}'",
            )
        sources: list[Source] = []
        for index, part in enumerate(operand.parts.args):
            sources += self._of_argument(part, 1, argument.args[index], argument.names[index])
        return sources

    def _of_argument(
        self, kind: Value, count: int, argument: Value, name: str | None
    ) -> list[Source]:
        """A constant or a register fills one slot. Any further ones copy slot 0."""
        sources: list[Source] = [0] * count
        if not isinstance(argument, Record):
            constant = convert(argument, INT)
            if not isinstance(constant, Int):
                raise _fault(self.pseudo, f"'{argument.text()}' is not an operand or a constant")
            sources[0] = constant
        elif argument.isa("Register") or argument.key == "zero_reg":
            sources[0] = argument
        else:
            first = self._copied(kind, count, argument, name or "").first_slot
            sources = [first + offset for offset in range(count)]
        return sources

    def _copied(self, kind: Value, count: int, argument: Record, name: str) -> Operand:
        if argument is not kind:
            raise _fault(
                self.pseudo,
                f"operand type '{argument.key}' does not match "
                f"expansion operand type '{kind.text()}'",
            )
        index = self.given.index_of(name)
        if index < 0:
            raise _fault(self.pseudo, f"output operand '{name}' has no matching source operand")
        operand = self.given.operands[index]
        if operand.slot_count != count:
            raise _fault(
                self.pseudo,
                f"output operand '{argument.key}' has a different number of sub operands "
                f"than source operand '{operand.record.key}'",
            )
        return operand
