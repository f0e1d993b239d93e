"""The rows of a decoder table, worked out from the patterns of its encodings alone.

A row is one line of the output. The rows hold no name, opcode, index or size, so they stay the
same under every edit but one to a pattern, and then only the branches that hold it are redone.
"""

from typing import Final, NamedTuple, final

from tgbuild.emit.disassembler.splitting import (
    Candidate,
    Field,
    Split,
    best_split,
    candidates_of,
    fields_of,
)
from tgbuild.engine.queries import Ref, query
from tgbuild.model.integers import unsigned
from tgbuild.records.database import Database
from tgbuild.store.codec import storable

# The kinds of row.
PLAIN: Final = 0  # It is complete. It may have no bytes at all.
SKIPPING: Final = 1  # Its bytes end with the size of the deeper rows that follow it.
PREDICATE: Final = 2  # The place where a leaf checks its condition, if it has one.
DECODE: Final = 3  # The place where a leaf checks its soft fail, if it has one, and is decoded.

# A case with this many patterns is a query of its own. A smaller one is quicker to redo.
_LARGE_BRANCH: Final = 96


@storable
class Tree(NamedTuple):
    """Rows, in columns that load fast."""

    kinds: list[int]
    depths: list[int]
    codes: list[str]  # Bytes of the table, each followed by a comma and a space.
    comments: list[str]

    leaves: list[int]  # For each `DECODE` row, the position of its pattern.


def leb128(number: int) -> str:
    """A number as table bytes: seven bits in each, lowest first. The eighth says more follow."""
    text = ""
    while number > 127:
        text += f"{number & 127 | 128}, "
        number >>= 7
    return f"{text}{number}, "


@query
def grow_branch(db: Database, patterns: list[str], decided: int, depth: int) -> Tree:
    """The patterns have to be sorted by length. Those that are in conflict get no leaf."""
    grower = _Grower(db, len(patterns))
    grower.add_choice(candidates_of(patterns), decided, depth)
    return grower.tree


@query
def leaf_order(db: Database, tree: Ref[Tree]) -> list[int]:
    """The one column that the join needs, so that it does not load the others."""
    return tree.load().leaves


@final
class _Grower:
    def __init__(self, db: Database, pattern_count: int) -> None:
        self.tree: Tree = Tree([], [], [], [], [])
        self._db = db
        self._pattern_count = pattern_count

    def add_choice(self, candidates: list[Candidate], decided: int, depth: int) -> None:
        """If a split leaves some candidates over, the decoder tries those when its cases fail."""
        opening = "try {"
        is_first = True
        while True:
            split = best_split(candidates, decided) if len(candidates) > 1 else None
            if split is None or not split.rest:
                break
            self._add(SKIPPING, depth, "OPC_Scope, ", opening)
            self._add_split(split, decided, depth + 1)
            candidates, opening, is_first = split.rest, "} else try {", False
        if is_first:
            self._add_last_try(candidates, split, decided, depth)
        else:
            self._add(PLAIN, depth, "", opening)
            self._add_last_try(candidates, split, decided, depth + 1)
            self._add(PLAIN, depth, "", "}")

    def _add_last_try(
        self, candidates: list[Candidate], split: Split | None, decided: int, depth: int
    ) -> None:
        if split is not None:
            self._add_split(split, decided, depth)
        elif len(candidates) == 1:
            self._add_leaf(candidates[0], decided, depth)

    def _add_split(self, split: Split, decided: int, depth: int) -> None:
        field, values = split.field, sorted(split.cases)
        decided |= field.mask
        if len(values) == 1:
            self._add_check(field, values[0], depth)
            self._add_case(split.cases[values[0]], decided, depth)
            return
        switch = f"switch {_field_name(field)}"
        self._add(PLAIN, depth, f"OPC_SwitchField, {_field_code(field)}", switch + " {")
        for value in values:
            label = f"case {hex(value)}: {{"
            if value == values[-1]:
                self._add(PLAIN, depth, f"{leb128(value)}0, ", label)
            else:
                self._add(SKIPPING, depth, leb128(value), label)
            self._add_case(split.cases[value], decided, depth + 1)
            self._add(PLAIN, depth, "", "}")
        self._add(PLAIN, depth, "", "} // " + switch)

    def _add_case(self, candidates: list[Candidate], decided: int, depth: int) -> None:
        if not _LARGE_BRANCH <= len(candidates) < self._pattern_count:
            self.add_choice(candidates, decided, depth)
            return
        tree = self.tree
        branch = grow_branch(self._db, [each.pattern for each in candidates], decided, depth)
        tree.kinds.extend(branch.kinds)
        tree.depths.extend(branch.depths)
        tree.codes.extend(branch.codes)
        tree.comments.extend(branch.comments)
        tree.leaves.extend([candidates[leaf].position for leaf in branch.leaves])

    def _add_leaf(self, candidate: Candidate, decided: int, depth: int) -> None:
        """The bits that are left are checked from the highest down."""
        self._add(PREDICATE, depth, "", "")
        for field in reversed(fields_of(candidate.known & ~decided)):
            self._add_check(field, _folded((candidate.ones & field.mask) >> field.start), depth)
        self._add(DECODE, depth, "", "")
        self.tree.leaves.append(candidate.position)

    def _add_check(self, field: Field, value: int, depth: int) -> None:
        code = f"OPC_CheckField, {_field_code(field)}{leb128(value)}"
        self._add(PLAIN, depth, code, f"check {_field_name(field)} == {hex(value)}")

    def _add(self, kind: int, depth: int, code: str, comment: str) -> None:
        tree = self.tree
        tree.kinds.append(kind)
        tree.depths.append(depth)
        tree.codes.append(code)
        tree.comments.append(comment)


def _folded(value: int) -> int:
    """In a leaf's check, llvm-tblgen's bit positions wrap around at 64."""
    while value >> 64:
        value = unsigned(value, 64) | value >> 64
    return value


def _field_code(field: Field) -> str:
    return f"{leb128(field.start)}{unsigned(field.length, 8)}, "


def _field_name(field: Field) -> str:
    last = field.start + field.length - 1
    return f"Inst[{last}]" if field.length == 1 else f"Inst[{last}:{field.start}]"
