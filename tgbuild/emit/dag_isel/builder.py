"""The matcher that is being written, which `checks` starts and `results` finishes."""

from typing import Final, NamedTuple, final

from tgbuild.model.patterns.pattern import Pattern
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

_NEVER_RECORDED: Final = (
    "is needed, but the matcher never records it: it skips the constant of an 'and' or 'or', the "
    "operands of a ComplexPattern, and all that is below the second use of a name"
)


@storable
class Style(NamedTuple):
    """The command-line options."""

    comments: bool
    coverage: bool


class UnselectableError(Exception):
    """llvm-tblgen refuses the pattern, but names only the first such in order of priority.

    The arguments are the text that precedes the error, and its message.
    """


@final
class MatcherBuilder:
    """The steps so far, and the slots that they fill.

    The interpreter keeps each value that it records or builds in the next free *slot*.
    """

    def __init__(self, pattern: Pattern) -> None:
        self.pattern: Pattern = pattern
        self.codes: list[str] = []
        self.slot_count: int = 0
        self.named: dict[str, int] = {}
        # Where the operands that a complex pattern yields begin, by the name that the result uses.
        self.selected: dict[str, int] = {}
        self.chains: list[int] = []
        self.input_registers: list[tuple[Record, int]] = []

    def new_slot(self) -> int:
        self.slot_count += 1
        return self.slot_count - 1

    def slot_named(self, name: str, description: str = "") -> int:
        slot = self.named.get(name)
        if slot is None:
            raise fatal(self.pattern.record, f"{description or '$' + name} {_NEVER_RECORDED}")
        return slot
