"""Puts the checks of a rule in order, and names the conditions that may be hoisted out of it.

A plain rule tests its match tree in preorder. An optimised rule tests each instruction's opcode,
intrinsic and types first, and all complex patterns last. An operand's checks stand under a
comment with its name, but that is dropped if any of them is moved.
"""

from typing import final

from tgbuild.emit.match_table import checks, matches
from tgbuild.emit.match_table.matches import Check, InstructionMatch, OperandMatch
from tgbuild.emit.match_table.rules import Rule
from tgbuild.emit.match_table.steps import COMMENT, Step


@final
class Listing:
    """The matching half of a rule. Making it gives each condition its `rank`."""

    def __init__(self, rule: Rule, optimise: bool, code_waits: bool) -> None:
        self.steps: list[Step] = rule.first_checks.copy()
        self.conditions: list[Check] = []  # In the order in which they can be hoisted.
        self._optimise: bool = optimise
        self._code_waits: bool = code_waits  # For the operands that the rule captures.
        self._add_instruction(rule.instructions[0])
        self.steps.extend(rule.last_checks)
        if len(rule.instructions) > 1:
            self.steps.append(checks.safe_to_fold(len(rule.instructions) - 1))
        if optimise:
            self._add_complex_patterns(rule.instructions)

    def _add_instruction(self, instruction: InstructionMatch) -> None:
        leading = _optimised_checks(instruction) if self._optimise else _plain_checks(instruction)
        if self._optimise and instruction.number == 0:
            self._rank_conditions(instruction, leading)
        for check in leading:
            if check.kind != matches.CUSTOM_CODE:
                self.steps.append(check)
        for operand in instruction.operands:
            self._add_operand(operand)
        for check in leading:
            if check.kind == matches.CUSTOM_CODE:
                self.steps.append(check)

    def _rank_conditions(self, root: InstructionMatch, leading: list[Check]) -> None:
        candidates = leading.copy()
        captures = False
        for operand in root.operands:
            for check in operand.checks:
                captures = captures or check.kind == matches.NAMED_OPERAND
                if check.nested is None and not _is_moved(operand, check):
                    candidates.append(check)
        for check in candidates:
            if captures and self._code_waits and check.kind == matches.CUSTOM_CODE:
                return  # The code reads operands that the rule has yet to capture.
            self.conditions.append(check)
            check.rank = len(self.conditions)

    def _add_operand(self, operand: OperandMatch) -> None:
        if not self._optimise or not _loses_check(operand):
            title = operand.name or f"Operand {operand.index}"
            heading = Step(COMMENT, (), f"MIs[{operand.owner}] {title}")
            heading.rank = _first_rank(operand)
            self.steps.append(heading)
            if not operand.checks:
                self.steps.append(Step(COMMENT, (), "No operand predicates"))
        for check in operand.checks:
            if not self._optimise or not _is_moved(operand, check):
                self.steps.append(check)
                if check.nested is not None:
                    self._add_instruction(check.nested)

    def _add_complex_patterns(self, instructions: list[InstructionMatch]) -> None:
        for instruction in instructions:
            for operand in instruction.operands:
                for check in operand.checks:
                    if check.kind == matches.COMPLEX_PATTERN:
                        self.steps.append(check)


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
    """The result of a nested instruction needs no checks: it has them where it is used.

    llvm-tblgen takes whichever operand is matched first for the result.
    """
    return operand.owner != 0 and operand.is_first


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
