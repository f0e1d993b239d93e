"""Tries as they are cached: lines in table order, without sizes, offsets or table-wide numbers.

The *outline* of a path is the numbers of its lines, then one negative mark: `STOP`, a branch that
is stored elsewhere, or a fork. The outlines of a fork's arms follow its mark. In a switch, the
first line of each arm is its label.
"""

from typing import Final, NamedTuple, final

from tgbuild.emit.dag_isel.encoding import Encoder
from tgbuild.emit.dag_isel.factoring import factor
from tgbuild.emit.dag_isel.notation import Notation, Piece
from tgbuild.emit.dag_isel.steps import BRANCH, KIND_COUNT, SCOPE, Step, StepPool
from tgbuild.emit.dag_isel.trie import Path
from tgbuild.engine.queries import Ref, query
from tgbuild.records.database import Database
from tgbuild.store.codec import storable

STOP: Final = -1
_KIND_BITS: Final = 6


@storable
class Listing(NamedTuple):
    """Several tries that share their lines."""

    outlines: list[list[int]]
    texts: list[str]
    sizes: list[int]
    kind_counts: list[int]


@query
def factored_branches(db: Database, branches: Ref[list[list[str]]], comments: bool) -> Listing:
    """The trie of each list of matchers. It reads no record."""
    pool = StepPool()
    lister = Lister(Notation(db.release, comments))
    for matchers in branches.load():
        lister.add(factor([Path(pool.steps(matcher), None) for matcher in matchers]))
    return lister.listing()


def mark_kind(mark: int) -> int:
    """`BRANCH`, or the kind of a fork."""
    return (-2 - mark) & ((1 << _KIND_BITS) - 1)


def mark_number(mark: int) -> int:
    """The number of a branch, or the count of a fork's arms."""
    return (-2 - mark) >> _KIND_BITS


def _mark(kind: int, number: int) -> int:
    return -2 - (number << _KIND_BITS | kind)


@final
class Lister:
    """Collects tries into a listing. Their steps must belong to no other."""

    def __init__(self, notation: Notation) -> None:
        self._encoder = Encoder(notation)
        self._outlines: list[list[int]] = []
        self._numbers: dict[str, int] = {}
        self._sizes: list[int] = []
        self._kind_counts: list[int] = [0] * KIND_COUNT

    def add(self, trie: Path) -> None:
        outline: list[int] = []
        self._add_path(trie, trie.start, outline)
        self._outlines.append(outline)

    def listing(self) -> Listing:
        return Listing(self._outlines, list(self._numbers), self._sizes, self._kind_counts)

    def _add_path(self, path: Path, start: int, outline: list[int]) -> None:
        for index in range(start, len(path.steps)):
            step = path.steps[index]
            if step.kind == BRANCH:
                outline.append(_mark(BRANCH, int(step.fields[0])))
                return
            self._kind_counts[step.kind] += 1
            outline.extend(self._lines(step))
        fork = path.fork
        if fork is None:
            outline.append(STOP)
            return
        self._kind_counts[fork.kind] += 1
        outline.append(_mark(fork.kind, len(fork.arms)))
        for arm in fork.arms:
            if fork.kind == SCOPE:
                self._add_path(arm, arm.start, outline)
            else:
                outline.append(self._number(self._encoder.label(arm.steps[arm.start])))
                self._add_path(arm, arm.start + 1, outline)

    def _lines(self, step: Step) -> list[int]:
        lines = step.lines
        if lines is None:
            lines = step.lines = [self._number(line) for line in self._encoder.lines(step)]
        return lines

    def _number(self, line: Piece) -> int:
        number = self._numbers.get(line.text)
        if number is None:
            number = self._numbers[line.text] = len(self._sizes)
            self._sizes.append(line.size)
        return number
