"""Writes the match table: cached lines, each behind a margin that shows its offset.

A big target has a million lines, so no margin is formatted. It is put together from two strings
that are already there: one for the thousands of the offset, one for the rest and the indentation.
"""

from io import BytesIO
from typing import Final, final

from tgbuild.emit.match_table.batches import LINE_MASK, RANK_SHIFT, Batch
from tgbuild.emit.match_table.declarations import Declarations
from tgbuild.emit.match_table.layout import (
    COVERAGE_SIZE,
    JUMP_SIZE,
    REJECT_SIZE,
    TRY_SIZE,
    Block,
    Part,
    PlacedRule,
    Switch,
    arranged,
    total_size,
)
from tgbuild.emit.match_table.lines import argument_text, step_text
from tgbuild.emit.match_table.steps import Field
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.releases.capabilities.global_isel import GlobalISel

# What stands before the last action of each rule, to count how often the rule is used.
NO_COVERAGE: Final = 0
COMMENTED_COVERAGE: Final = 1
COUNTED_COVERAGE: Final = 2

_MARGIN_START: Final = "     /* "
_REJECT: Final = "GIM_Reject,\n"
_BOUND: Final = Field(2)
_NO_CASE: Final = " GIMT_Encode4(0),"
# Pieces are joined while they are still in the processor's cache.
_PIECES_PER_WRITE: Final = 6000


def write_table(
    db: Database,
    batches: list[Batch],
    declarations: Declarations,
    optimise: bool,
    coverage: int,
    out: BytesIO,
) -> None:
    """Write the initialiser of the table, from its first line to its closing brace.

    `optimise` has to be what the batches were built with.
    """
    parts = arranged(db, batches, declarations, optimise, coverage == COUNTED_COVERAGE)
    size = total_size(parts) + REJECT_SIZE
    cuts_numbers = db.release.has(GlobalISel.UNSIGNED_TABLE_NUMBERS)
    writer = _Writer(len(str(size)), coverage, cuts_numbers, out)
    for part in parts:
        writer.part(part)
    writer.line(_REJECT, REJECT_SIZE)
    writer.line(f"}}; // Size: {size} bytes\n", 0)
    writer.flush()


@final
class _Writer:
    def __init__(self, width: int, coverage: int, cuts_numbers: bool, out: BytesIO) -> None:
        self.width: int = width
        self.coverage: int = coverage
        self.cuts_numbers: bool = cuts_numbers
        self.out: BytesIO = out
        self.pieces: list[str] = []
        self.offset: int = 0
        self.next_label: int = 0
        self.depth: int = 0
        self.base: int = 0  # The offset, rounded down to a thousand.
        self.margin_start: str = _MARGIN_START
        # For each depth, the rest of the margin by `offset - base`.
        self.margin_ends: list[list[str]] = []
        self.current_ends: list[str] = []
        self._indent(0)

    def _indent(self, change: int) -> None:
        self.depth += change
        while len(self.margin_ends) <= self.depth:
            tail = " */ " + "  " * len(self.margin_ends)
            form = "%03d" if self.base else f"%{self.width}d"
            self.margin_ends.append([form % rest + tail for rest in range(1000)])
        self.current_ends = self.margin_ends[self.depth]

    def _rebase(self) -> None:
        if self.base == 0:
            self.margin_ends = []
        thousands = self.offset // 1000
        self.base = thousands * 1000
        self.margin_start = _MARGIN_START + str(thousands).rjust(self.width - 3)
        self._indent(0)

    def line(self, text: str, size: int) -> None:
        if self.offset - self.base >= 1000:
            self._rebase()
        pieces = self.pieces
        pieces.append(self.margin_start)
        pieces.append(self.current_ends[self.offset - self.base])
        pieces.append(text)
        self.offset += size

    def flush(self) -> None:
        self.out.write("".join(self.pieces).encode("latin-1"))
        self.pieces = []

    def part(self, part: Part) -> None:
        if isinstance(part, PlacedRule):
            self._rule(part)
        elif isinstance(part, Block):
            self._block(part)
        elif isinstance(part, Switch):
            self._switch(part)

    def _take_labels(self, count: int) -> int:
        self.next_label += count
        return self.next_label - count

    def _enter(self, label: str, end: str, remark: str) -> None:
        line = f"GIM_Try, /*On fail goto*//*Label {label}*/ GIMT_Encode4({end}),{remark}\n"
        self.line(line, TRY_SIZE)
        self._indent(1)

    def _label(self, label: str, offset: str) -> None:
        self.line(f"// Label {label}: @{offset}\n", 0)

    def _rule(self, rule: PlacedRule) -> None:
        failure = rule.failure
        if failure is not None:
            raise fatal(failure.record, failure.message)
        label = str(self._take_labels(1))
        end = str(self.offset + rule.size)
        number = str(rule.number)
        self._enter(label, end, f" // Rule ID {number} //")
        self._body(rule, rule.start, rule.stop - 1)
        if self.coverage == COUNTED_COVERAGE:
            self.line(f"GIR_Coverage, GIMT_Encode4({number}),\n", COVERAGE_SIZE)
        elif self.coverage == COMMENTED_COVERAGE:
            self.line(f"// GIR_Coverage, {number},\n", 0)
        self._body(rule, rule.stop - 1, rule.stop)
        self._indent(-1)
        self._label(label, end)
        if len(self.pieces) >= _PIECES_PER_WRITE:
            self.flush()

    def _body(self, rule: PlacedRule, start: int, stop: int) -> None:
        bodies = rule.text.bodies
        lines = rule.text.lines
        sizes = rule.text.sizes
        for position in range(start, stop):
            entry = bodies[position]
            if not 0 < entry >> RANK_SHIFT <= rule.hoisted:
                self.line(lines[entry & LINE_MASK], sizes[entry & LINE_MASK])

    def _block(self, block: Block) -> None:
        if not block.tests:
            for member in block.members:
                self.part(member)
            return
        label = str(self._take_labels(1))
        end = str(self.offset + block.size)
        self._enter(label, end, "")
        for test in block.tests:
            self.line(block.text.lines[test], block.text.sizes[test])
        for member in block.members:
            self.part(member)
        self.line(_REJECT, REJECT_SIZE)
        self._indent(-1)
        self._label(label, end)

    def _switch(self, switch: Switch) -> None:
        count = len(switch.cases)
        first_label = self._take_labels(count + 1)
        self._jump_table(switch, first_label)
        for position, case in enumerate(switch.cases):
            self._label(str(first_label + position), str(self.offset))
            self.part(case)
            self.line(_REJECT, REJECT_SIZE)
        self._label(str(first_label + count), str(self.offset))

    def _jump_table(self, switch: Switch, first_label: int) -> None:
        values = [*switch.values, switch.values[-1] + 1]
        default = _jump(first_label + len(switch.cases), self.offset + switch.size)
        low = argument_text(_BOUND, values[0], self.cuts_numbers)
        high = argument_text(_BOUND, values[-1], self.cuts_numbers)
        head = step_text(switch.head)
        self.line(f"{head} /*[*/{low}, {high}, /*)*//*default:*/{default}\n", switch.head_size)
        target = self.offset + switch.jumps_size
        for position, case in enumerate(switch.cases):
            span = values[position + 1] - values[position]
            jump = _jump(first_label + position, target)
            gap = _NO_CASE * (span - 1)
            self.line(f"/*{switch.names[position]}*/{jump}{gap}\n", JUMP_SIZE * span)
            target += case.size + REJECT_SIZE


def _jump(label: int, offset: int) -> str:
    return f"/*Label {label}*/ GIMT_Encode4({offset}),"
