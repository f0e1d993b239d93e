"""Renders a decoder table: fills in its leaves, and works out sizes and offsets."""

from typing import Final, NamedTuple, final

from tgbuild.emit.disassembler.tree import DECODE, PREDICATE, SKIPPING, Tree, leb128
from tgbuild.engine.queries import Ref, query
from tgbuild.model.encodings.patterns import SoftFail
from tgbuild.model.integers import unsigned
from tgbuild.records.database import Database
from tgbuild.store.codec import storable

UNCONDITIONAL: Final = -1
_CODE_WIDTH: Final = 43  # What fits between a line's margin and its comment.
_NO_CODE: Final = " " * (2 + _CODE_WIDTH)


@storable
class Leaves(NamedTuple):
    """What each leaf of a tree stands for, in columns."""

    names: list[str]
    opcodes: list[int]
    decoders: list[int]
    conditions: list[int]  # An index, or `UNCONDITIONAL`.
    soft_fails: list[SoftFail | None]


@query
def table_text(db: Database, name: str, width: int, tree: Ref[Tree], leaves: Leaves) -> str:
    """A `width` other than 0 is the table's first entry."""
    lines = _Lines()
    _add_rows(lines, tree.load(), leaves)
    if width:
        lines.prepend(leb128(width), 0, f"BitWidth {width}")
    return f"static const uint8_t {name}[{lines.size}] = {{\n{lines.text()}}};\n"


@final
class _Lines:
    """Lines are gathered from the last to the first, since a row has to know what it skips."""

    def __init__(self) -> None:
        self.size: int = 0
        self._codes: list[str] = []
        self._depths: list[int] = []
        self._comments: list[str] = []
        self._sizes: list[int] = []  # From the start of each line to the end of the table.

    def prepend(self, code: str, depth: int, comment: str) -> None:
        self.size += code.count(",")
        self._codes.append(code)
        self._depths.append(depth)
        self._comments.append(comment)
        self._sizes.append(self.size)

    def text(self) -> str:
        """A line without bytes repeats the offset of the line before it."""
        digits = len(str(self.size))
        indents = [": " + " " * depth for depth in range(max(self._depths) + 1)]
        pieces: list[str] = []
        offset = ""
        for line in range(len(self._codes) - 1, -1, -1):
            code = self._codes[line]
            if code:
                offset = str(self.size - self._sizes[line]).rjust(digits)
            tail = f"{indents[self._depths[line]]}{self._comments[line]}"
            pieces.append(f"{_up_to_comment(code)}// {offset}{tail}\n")
        return "".join(pieces)


def _up_to_comment(code: str) -> str:
    if not code:
        return _NO_CODE
    if len(code) > _CODE_WIDTH:
        return f"  {code}\n{_NO_CODE}"
    return f"  {code} ".ljust(len(_NO_CODE))


def _add_rows(lines: _Lines, tree: Tree, leaves: Leaves) -> None:
    kinds, depths, codes, comments, _ = tree
    leaf = len(tree.leaves)
    # For each depth, the size of the table from the next row of that depth on.
    sizes_from = [0] * (max(depths) + 1)
    for row in range(len(kinds) - 1, -1, -1):
        kind, depth = kinds[row], depths[row]
        if kind == DECODE:
            leaf -= 1
            _add_decode(lines, leaves, leaf, depth)
        elif kind == PREDICATE:
            condition = leaves.conditions[leaf]
            if condition != UNCONDITIONAL:
                code = f"OPC_CheckPredicate, {leb128(condition)}"
                lines.prepend(code, depth, f"check predicate {condition}")
        elif kind == SKIPPING:
            lines.prepend(codes[row] + leb128(lines.size - sizes_from[depth]), depth, comments[row])
        else:
            lines.prepend(codes[row], depth, comments[row])
        sizes_from[depth] = lines.size


def _add_decode(lines: _Lines, leaves: Leaves, leaf: int, depth: int) -> None:
    decoder, soft_fail = leaves.decoders[leaf], leaves.soft_fails[leaf]
    code = f"OPC_Decode, {leb128(leaves.opcodes[leaf])}{leb128(decoder)}"
    lines.prepend(code, depth, f"decode to {leaves.names[leaf]} using decoder {decoder}")
    if soft_fail is not None:
        zeros, ones = unsigned(soft_fail.zeros, 64), unsigned(soft_fail.ones, 64)
        comment = f"softfail pos={zeros:#010x} neg={ones:#010x}"
        lines.prepend(f"OPC_SoftFail, {leb128(zeros)}{leb128(ones)}", depth, comment)
