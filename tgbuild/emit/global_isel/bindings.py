"""The parts of a match that the result of a pattern can refer to."""

from typing import final

from tgbuild.emit.match_table.matches import OperandMatch
from tgbuild.emit.match_table.rules import Failure, Rule
from tgbuild.records.values import Record


@final
class ComplexPart:
    """Operand `position` of a complex pattern that is written as an operator."""

    def __init__(self, whole: OperandMatch, position: int) -> None:
        self.whole: OperandMatch = whole
        self.position: int = position


@final
class Bindings:
    """The rule of one pattern, with what each name in the pattern's source stands for.

    It is an error to ask for a name that was not matched, but only if the pattern is not skipped
    later. So the error is left in the rule, and the answer is a stand-in.
    """

    def __init__(self, pattern: Record, rule: Rule) -> None:
        self.pattern: Record = pattern
        self.rule: Rule = rule
        self.complex_parts: dict[str, ComplexPart] = {}
        # The operands that the source writes as a physical register, which they are copied to.
        self.fixed_registers: dict[Record, OperandMatch] = {}

    def operand(self, name: str) -> OperandMatch:
        """The matched operand with this name."""
        operand = self.rule.named.get(name)
        if operand is None:
            self._fail(undeclared("Operand", name))
            return OperandMatch(0, 0, 0)
        return operand

    def instruction(self, name: str) -> int:
        """The number of the matched instruction with this name."""
        for instruction in self.rule.instructions:
            if instruction.name == name:
                return instruction.number
        self._fail(undeclared("Instruction", name))
        return 0

    def _fail(self, message: str) -> None:
        if self.rule.failure is None:
            self.rule.failure = Failure(self.pattern, message)


def undeclared(kind: str, name: str) -> str:
    """The error for a name that the result uses and the source does not match."""
    return f"{kind} {name} was not declared in matcher"
