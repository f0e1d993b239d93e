"""The stored form of rules.

A *batch* holds a run of rules as parallel lists, which load much faster than objects. Each distinct
line of C++ is kept once. A rule's *body* is a list of entries, one for each of its lines. The low
bits of an entry are the position of the line, and the high bits are its *rank*: a line of rank
n > 0 is left out once n of the rule's conditions are hoisted.

Nothing in a batch depends on the other batches, so an edit leaves most of them as they were.
"""

from typing import Final, NamedTuple

from tgbuild.emit.match_table.rules import Failure
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

RANK_SHIFT: Final = 24
LINE_MASK: Final = (1 << RANK_SHIFT) - 1


@storable
class Requirement(NamedTuple):
    """Subtarget features that some rules ask for.

    The name of their set depends on all batches, so the line at position `line` lacks it.
    """

    line: int
    predicates: list[Record]
    mode_condition: str


@storable
class Demands(NamedTuple):
    """What the C++ around the table has to declare. It may be more than the rules use."""

    predicates: list[Record]  # By first use.
    mode_conditions: list[str]  # Likewise.
    type_codes: list[str]
    renderer_count: int


@storable
class RuleColumns(NamedTuple):
    """Each list has an item for each rule."""

    ids: list[int]  # Counted from the start of the batch.
    opcodes: list[str]  # Of the root, with its namespace.
    operand_counts: list[int]  # Of the root.
    complexities: list[int]
    shapes: list[str]  # See `priority`.
    conditions: list[str]  # See `conditions`.
    body_ends: list[int]  # Where the rule's entries end in `Batch.bodies`.


@storable
class Batch(NamedTuple):
    """A run of rules with consecutive ids. An id may belong to no rule."""

    id_count: int
    rules: RuleColumns
    bodies: list[int]
    lines: list[str]
    sizes: list[int]  # The bytes of each line.
    requirements: list[Requirement]
    failures: dict[int, Failure]  # By position in `rules`.
    demands: Demands
