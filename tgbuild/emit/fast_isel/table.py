"""Sorts choices into the nested switches of the output: signature, opcode, then the two types."""

from typing import Final, NamedTuple

from tgbuild.emit.fast_isel.choices import Choice
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

_LETTER_ORDER: Final = "rfi"


class Signature(NamedTuple):
    """The operands that a family of generated functions takes."""

    shape: str
    range_check: Record | None


ByResultType = dict[int, list[Choice]]
ByOperandType = dict[int, ByResultType]
ByOpcode = dict[str, ByOperandType]


def build_table(choices: list[Choice], range_checks: list[Record]) -> dict[Signature, ByOpcode]:
    """Every level is in the order of the output, and each list in the order of trying.

    `choices` is in pattern order. Of two equally complex ones, the later is tried first.
    """
    _refuse_duplicates(choices)
    ranks = {record: rank + 1 for rank, record in enumerate(range_checks)}
    places = [_place(choice, ranks, position) for position, choice in enumerate(choices)]
    table: dict[Signature, ByOpcode] = {}
    for position in sorted(range(len(choices)), key=places.__getitem__):
        choice = choices[position]
        by_opcode = table.setdefault(Signature(choice.shape, choice.range_check), {})
        by_result = by_opcode.setdefault(choice.opcode, {}).setdefault(choice.operand_type, {})
        by_result.setdefault(choice.result_type, []).append(choice)
    return table


def _place(
    choice: Choice, ranks: dict[Record, int], position: int
) -> tuple[list[int], int, str, int, int, int, int]:
    return (
        [_LETTER_ORDER.index(letter) for letter in choice.shape],
        0 if choice.range_check is None else ranks[choice.range_check],
        choice.opcode,
        choice.operand_type,
        choice.result_type,
        -choice.complexity,
        -position,
    )


def _refuse_duplicates(choices: list[Choice]) -> None:
    seen: set[tuple[str, Record | None, str, int, int, str]] = set()
    for choice in choices:
        case = (
            choice.shape,
            choice.range_check,
            choice.opcode,
            choice.operand_type,
            choice.result_type,
            choice.condition,
        )
        if case in seen:
            raise fatal(choice.record, "Duplicate predicate in FastISel table!")
        seen.add(case)
