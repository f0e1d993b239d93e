"""Chooses the field of an instruction by which a decoder tells some patterns apart.

Bits that the decoder has already looked at are *decided*. Only the bits of the shortest pattern
may be looked at, since a longer instruction might not have been fetched yet.
"""

from typing import Final, final

from tgbuild.model.encodings.patterns import pattern_known, pattern_ones
from tgbuild.model.masks import lowest_bit

_WORD: Final = (1 << 64) - 1


@final
class Candidate:
    """A pattern as masks."""

    def __init__(self, position: int, pattern: str) -> None:
        self.position: int = position  # In the list that `candidates_of` was given.
        self.pattern: str = pattern
        self.known: int = pattern_known(pattern)
        self.ones: int = pattern_ones(pattern)


def candidates_of(patterns: list[str]) -> list[Candidate]:
    """The patterns have to be sorted by length."""
    return [Candidate(position, pattern) for position, pattern in enumerate(patterns)]


@final
class Field:
    """Adjacent bits of the instruction."""

    def __init__(self, start: int, length: int) -> None:
        self.start: int = start
        self.length: int = length
        self.mask: int = ((1 << length) - 1) << start


def fields_of(mask: int) -> list[Field]:
    """The runs of ones in a mask, lowest first."""
    fields: list[Field] = []
    while mask:
        start = lowest_bit(mask)
        field = Field(start, lowest_bit(~(mask >> start)))
        fields.append(field)
        mask ^= field.mask
    return fields


@final
class Split:
    """Candidates by the value that they require of a field. Each list keeps their order."""

    def __init__(self, candidates: list[Candidate], field: Field) -> None:
        self.field: Field = field
        self.cases: dict[int, list[Candidate]] = {}
        self.rest: list[Candidate] = []  # Those that leave a bit of the field open.
        mask, start, is_wide = field.mask, field.start, field.length > 64
        for candidate in candidates:
            if candidate.known & mask != mask:
                self.rest.append(candidate)
                continue
            value = (candidate.ones & mask) >> start
            if is_wide:
                value &= _WORD  # llvm-tblgen does not see the rest.
            case = self.cases.get(value)
            if case is None:
                self.cases[value] = [candidate]
            else:
                case.append(candidate)


def best_split(candidates: list[Candidate], decided: int) -> Split | None:
    """The first of these rules that gives a split with any case, or None for a conflict.

    1. Among the runs of bits that every candidate knows, the one with the most cases.
    2. The same among the runs of bits that only some know.
    3. For exactly three candidates, the lowest run of the first one that still knows any bit.
    """
    undecided = ((1 << len(candidates[0].pattern)) - 1) & ~decided
    known_to_all, known_to_some = undecided, 0
    for candidate in candidates:
        known_to_all &= candidate.known
        known_to_some |= candidate.known
    split = _with_most_cases(candidates, known_to_all or known_to_some & undecided)
    if split is None and len(candidates) == 3:
        for candidate in candidates:
            if candidate.known & undecided:
                return Split(candidates, fields_of(candidate.known & undecided)[0])
    return split


def _with_most_cases(candidates: list[Candidate], bits: int) -> Split | None:
    """The lowest field wins a tie."""
    best: Split | None = None
    most = 0
    for field in fields_of(bits):
        split = Split(candidates, field)
        if len(split.cases) > most:
            best, most = split, len(split.cases)
    return best
