"""Counts the work of an evaluation, so that limits which multiply still end it soon.

A *step* stands for about four bytes of memory or fifteen nanoseconds. Whatever loops or
allocates in proportion to something that the input controls spends steps on that. They are
counted and not timed, so an input is accepted or refused alike on every machine.
"""

from typing import Final, final

from tgbuild.records.state import ACTIVE, UNLIMITED
from tgbuild.syntax.diagnostics import TableGenError
from tgbuild.syntax.limits import EXTRA_STEPS, STATEMENT_STEPS

OBJECT_STEPS: Final = 40  # A value, or anything else of its size.
RECORD_STEPS: Final = 100
MESSAGE_STEPS: Final = 2000  # With the line that it quotes.


class LimitError(TableGenError):
    """Something outgrew a limit. The statement that is being evaluated supplies the place."""

    def __init__(self, message: str) -> None:
        super().__init__()
        self.message = message


def spend(steps: int) -> None:
    state = ACTIVE.state
    state.steps_left -= steps
    if state.steps_left < 0:
        state.steps_left = UNLIMITED
        raise LimitError(state.out_of_steps)


def spend_on_text(length: int) -> None:
    spend(length >> 3)


@final
class Budget:
    """What the statements of one input may spend, each and together."""

    def __init__(self, statement_count: int) -> None:
        self._total = STATEMENT_STEPS + EXTRA_STEPS * statement_count
        self._left = self._total
        self._granted = 0
        self._alone = f"this statement takes more than the limit of {STATEMENT_STEPS} steps"
        self._together = f"the input takes more than its limit of {self._total} steps"

    def start_statement(self) -> None:
        self._granted = ACTIVE.state.steps_left = min(self._left, STATEMENT_STEPS)
        ACTIVE.state.out_of_steps = self._together if self._left < STATEMENT_STEPS else self._alone

    def end_statement(self) -> None:
        self._left -= self._granted - ACTIVE.state.steps_left
        ACTIVE.state.steps_left = UNLIMITED
