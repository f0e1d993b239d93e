"""Keeps operands for the C++ code of a fragment that has `PredicateCodeUsesOperands`.

Such a fragment *awaits* one operand for each of its arguments. While any is awaited, each operand
that stands for an argument of a fragment is captured, and one less is awaited.

llvm-tblgen never resets the count. If a pattern ends with operands still awaited, as when it is
skipped halfway, then the next patterns capture theirs. So the count passes from batch to batch.
"""

from typing import Final, NamedTuple, final

from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.matches import OperandMatch
from tgbuild.model.patterns.predicates import PredicateCall
from tgbuild.model.patterns.tree import Node
from tgbuild.store.codec import storable

PASSED_THROUGH: Final = -1


@storable
class Handover(NamedTuple):
    """How a batch of patterns relates to those before and after it."""

    used_inherited: bool  # Its rules depend on the count that it started with.
    awaited: int  # The count afterwards, or `PASSED_THROUGH` if it neither read nor set it.


@final
class Captures:
    """The state of capturing, through one batch of patterns."""

    def __init__(self, inherited: int) -> None:
        self._awaited: int = inherited
        self._is_inherited: bool = True
        self._used_inherited: bool = False
        self._slots: dict[str, int] = {}

    def start_pattern(self) -> None:
        """Forget the last pattern's arguments, but not the count."""
        self._slots.clear()

    def await_arguments(self, call: PredicateCall) -> None:
        """Start to capture the operands of a fragment."""
        self._awaited = len(call.predicate.arguments)
        self._is_inherited = False
        for slot, argument in enumerate(call.predicate.arguments):
            self._slots[f"pred:{call.scope}:{argument}"] = slot

    def offer(self, operand: OperandMatch, node: Node) -> None:
        """Capture an operand, if it is an argument of a fragment and any is awaited."""
        if not node.captures:
            return
        self._used_inherited = self._used_inherited or self._is_inherited
        if self._awaited:
            scope, argument = node.captures[0]
            name = f"pred:{scope}:{argument}"
            operand.require(checks.named_operand(operand, self._slots.get(name, 0), name))
            self._awaited -= 1

    def handover(self) -> Handover:
        """The state at the end of the batch."""
        is_untouched = self._is_inherited and not self._used_inherited
        return Handover(self._used_inherited, PASSED_THROUGH if is_untouched else self._awaited)
