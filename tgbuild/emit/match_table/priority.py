"""The order in which rules are tried.

A higher complexity comes first. Equally complex rules compare by *shape*, a string that spells
the match tree in preorder so that the earlier string is the earlier rule:

- for an instruction: more operands first, then the opcode's name, then the kinds of its checks;
- for each of its operands: more checks first, then their kinds.

The kinds of an instruction's checks compare only as far as the shorter list goes. So a shape is
cut into segments around each such list, and two segments tie if one begins with the other.
"""

from typing import Final, final

from tgbuild.emit.match_table.matches import NESTED_CONSTANT, InstructionMatch
from tgbuild.emit.match_table.merge_sort import Ordering, merge_sort

_SEGMENT_END: Final = "\n"
_KINDS: Final = [chr(ord("A") + kind) for kind in range(32)]
_FEWER_CHECKS_LATER: Final = [chr(ord("~") - count) for count in range(90)]
_MOST_OPERANDS: Final = 999_999


def shape_of(root: InstructionMatch) -> str:
    """The shape of a rule, from its match tree."""
    parts: list[str] = []
    _spell(root, parts)
    return "".join(parts)


def _spell(instruction: InstructionMatch, parts: list[str]) -> None:
    fewer_later = _MOST_OPERANDS - len(instruction.operands)
    parts.append(f"{fewer_later}{instruction.opcode} {_SEGMENT_END}")
    for check in instruction.checks:
        parts.append(_KINDS[check.kind])
    parts.append(_SEGMENT_END)
    for operand in instruction.operands:
        parts.append(_FEWER_CHECKS_LATER[min(len(operand.checks), len(_FEWER_CHECKS_LATER) - 1)])
        for check in operand.checks:
            nested = check.nested
            is_constant = nested is not None and nested.opcode == "G_CONSTANT"
            parts.append(_KINDS[NESTED_CONSTANT if is_constant else check.kind])
            if nested is not None:
                _spell(nested, parts)


def priority_order(complexities: list[int], shapes: list[str]) -> list[int]:
    """The positions of the rules that the two lists describe, in the order they are tried."""
    return merge_sort(list(range(len(shapes))), _Priority(complexities, shapes))


@final
class _Priority(Ordering):
    """Compares rules by position. Far fewer pairs of shapes meet than pairs of rules."""

    def __init__(self, complexities: list[int], shapes: list[str]) -> None:
        numbers: dict[str, int] = {}
        self.complexities: list[int] = complexities
        self.shape_numbers: list[int] = [numbers.setdefault(each, len(numbers)) for each in shapes]
        self.segments: list[list[str]] = [shape.split(_SEGMENT_END) for shape in numbers]
        self.verdicts: dict[int, bool] = {}

    def precedes(self, first: int, second: int) -> bool:
        lead = self.complexities[first] - self.complexities[second]
        if lead:
            return lead > 0
        left = self.shape_numbers[first]
        right = self.shape_numbers[second]
        if left == right:
            return False
        pair = left * len(self.segments) + right
        verdict = self.verdicts.get(pair)
        if verdict is None:
            verdict = _shape_precedes(self.segments[left], self.segments[right])
            self.verdicts[pair] = verdict
        return verdict


def _shape_precedes(first: list[str], second: list[str]) -> bool:
    for position in range(min(len(first), len(second))):
        left = first[position]
        right = second[position]
        if not left.startswith(right) and not right.startswith(left):
            return left < right
    return False
