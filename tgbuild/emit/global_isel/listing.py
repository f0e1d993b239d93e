"""Turns a match tree into lines, and names the conditions that may be hoisted out of it.

An optimised rule tests its opcode, intrinsic and types first and its complex patterns last, and
drops the comment of each operand that so lost a check.
"""

from typing import Final, final

from tgbuild.emit.global_isel import checks, matches
from tgbuild.emit.global_isel.encoding import byte
from tgbuild.emit.global_isel.matches import Check, InstructionMatch, OperandMatch

CONDITION_END: Final = "\n"


@final
class Listing:
    """The matching half of a rule. A line with rank n > 0 goes once n conditions are hoisted."""

    def __init__(self, instructions: list[InstructionMatch], optimise: bool) -> None:
        """`instructions` are all that the rule matches, by number."""
        self.lines: list[str] = []
        self.ranks: list[int] = []
        self.conditions: list[str] = []
        self._optimise: bool = optimise
        self._add_instruction(instructions[0])
        if len(instructions) > 1:
            self._add(f"GIM_CheckIsSafeToFold, /*NumInsns*/{byte(len(instructions) - 1)},", 0)
        if optimise:
            self._add_complex_patterns(instructions)

    def _add(self, line: str, rank: int) -> None:
        self.lines.append(line)
        self.ranks.append(rank)

    def _add_instruction(self, instruction: InstructionMatch) -> None:
        leading = _optimised_checks(instruction) if self._optimise else _plain_checks(instruction)
        if self._optimise and instruction.number == 0:
            self._rank_conditions(instruction, leading)
        for check in leading:
            if check.kind != matches.CUSTOM_CODE:
                self._add(check.line, check.rank)
        for operand in instruction.operands:
            self._add_operand(operand)
        for check in leading:
            if check.kind == matches.CUSTOM_CODE:
                self._add(check.line, check.rank)

    def _rank_conditions(self, root: InstructionMatch, leading: list[Check]) -> None:
        candidates = leading.copy()
        captures = False
        for operand in root.operands:
            for check in operand.checks:
                captures = captures or check.kind == matches.NAMED_OPERAND
                if check.nested is None and not _is_moved(operand, check):
                    candidates.append(check)
        for check in candidates:
            if captures and check.kind == matches.CUSTOM_CODE:
                return  # The code reads operands that the rule has yet to capture.
            self.conditions.append(check.identity)
            check.rank = len(self.conditions)

    def _add_operand(self, operand: OperandMatch) -> None:
        if not self._optimise or not _loses_check(operand):
            title = operand.name or f"Operand {operand.index}"
            self._add(f"// MIs[{operand.owner}] {title}", _first_rank(operand))
            if not operand.checks:
                self._add("// No operand predicates", 0)
        for check in operand.checks:
            if not self._optimise or not _is_moved(operand, check):
                self._add(check.line, check.rank)
                if check.nested is not None:
                    self._add_instruction(check.nested)

    def _add_complex_patterns(self, instructions: list[InstructionMatch]) -> None:
        for instruction in instructions:
            for operand in instruction.operands:
                for check in operand.checks:
                    if check.kind == matches.COMPLEX_PATTERN:
                        self._add(check.line, 0)


def _plain_checks(instruction: InstructionMatch) -> list[Check]:
    if instruction.counts_operands:
        return [checks.operand_count(instruction), *instruction.checks]
    return instruction.checks


def _optimised_checks(instruction: InstructionMatch) -> list[Check]:
    leading = [instruction.checks[0]]
    if instruction.counts_operands and instruction.is_variadic and instruction.operands:
        leading.append(checks.operand_count(instruction))
    types: list[Check] = []
    for operand in instruction.operands:
        for check in operand.checks:
            if check.kind == matches.INTRINSIC:
                leading.append(check)
            elif check.kind == matches.TYPE and not _is_nested_result(operand):
                types.append(check)
    return leading + types + instruction.checks[1:]


def _is_nested_result(operand: OperandMatch) -> bool:
    """Such an operand was already checked where it is used."""
    return operand.owner != 0 and operand.index == 0


def _is_moved(operand: OperandMatch, check: Check) -> bool:
    kind = check.kind
    return (
        kind == matches.TYPE
        or kind == matches.COMPLEX_PATTERN
        or kind == matches.INTRINSIC
        or _is_nested_result(operand)
    )


def _loses_check(operand: OperandMatch) -> bool:
    return any(_is_moved(operand, check) for check in operand.checks)


def _first_rank(operand: OperandMatch) -> int:
    for check in operand.checks:
        if check.rank:
            return check.rank
    return 0
