"""The stored form of imported rules.

A batch holds the rules of a run of patterns as parallel lists, which load much faster than objects.
Each distinct line of text is kept once; a rule's *body* is a list of entries, each the position of
a line with the line's rank above it. Nothing here depends on where the batch stands in the target.
"""

from typing import Final, NamedTuple, final

from tgbuild.emit.global_isel.encoding import line_size
from tgbuild.engine.queries import Ref
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

RANK_SHIFT: Final = 24
LINE_MASK: Final = (1 << RANK_SHIFT) - 1
PASSED_THROUGH: Final = -1


@storable
class Verdicts(NamedTuple):
    """What became of each pattern. Only warnings and reports need this."""

    records: list[Record]
    reasons: list[str]  # "" for a pattern that became a rule.
    trees: dict[int, str]  # By position, the tree that a reason quotes.
    unnumbered: list[int]  # The positions of patterns left out silently; they take no rule id.


@storable
class Requirement(NamedTuple):
    """Subtarget features that rules ask for. `line` is blank until the mode has its number."""

    line: int
    predicates: list[Record]
    mode_condition: str


@storable
class Demands(NamedTuple):
    """What the C++ around the table has to declare. Skipped patterns contribute too."""

    predicates: list[Record]  # By first use.
    mode_conditions: list[str]  # Likewise.
    type_codes: list[str]
    renderer_count: int


@storable
class Rules(NamedTuple):
    """Each list has an item for each rule, except `lines`, `sizes` and `bodies`."""

    ids: list[int]  # Counted from the batch's first pattern.
    opcodes: list[str]
    operand_counts: list[int]
    complexities: list[int]
    shapes: list[str]
    conditions: list[str]
    body_ends: list[int]
    bodies: list[int]
    lines: list[str]
    sizes: list[int]


@storable
class Batch(NamedTuple):
    """The originals, or the variants, of a chunk of patterns."""

    id_count: int
    rules: Rules
    requirements: list[Requirement]
    failures: dict[int, tuple[Record, str]]  # By position in `rules`.
    demands: Demands
    verdicts: Ref[Verdicts]
    # `Trail.awaited` afterwards, or `PASSED_THROUGH` if the batch neither read nor set it.
    awaited: int
    used_inherited: bool


@final
class Bodies:
    """Collects the lines of a batch's rules."""

    def __init__(self) -> None:
        self.entries: list[int] = []
        self.lines: list[str] = []
        self.sizes: list[int] = []
        self._positions: dict[str, int] = {}

    def add(self, line: str, rank: int) -> None:
        """Append a line to the current rule."""
        position = self._positions.get(line)
        if position is None:
            position = self._positions[line] = self.reserve(line, line_size(line))
        self.entries.append(position | rank << RANK_SHIFT)

    def reserve(self, line: str, size: int) -> int:
        """The position of a new line that is not shared with any equal one."""
        self.lines.append(line + "\n")
        self.sizes.append(size)
        return len(self.lines) - 1
