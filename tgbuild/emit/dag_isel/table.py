"""Joins the listings into the text of the table, filling in sizes and offsets."""

from io import BytesIO
from typing import Final, final

from tgbuild.emit.dag_isel.encoding import LATE
from tgbuild.emit.dag_isel.listing import STOP, Listing, mark_kind, mark_number
from tgbuild.emit.dag_isel.notation import Notation, unsigned_size
from tgbuild.emit.dag_isel.steps import BRANCH, SCOPE, SWITCH_OPCODE
from tgbuild.records.database import Database

_SPACES: Final = [" " * depth for depth in range(64)]
_PIECES_AT_ONCE: Final = 2048  # Few enough to be joined within the processor's cache.


@final
class Lines:
    """A listing's lines, in which the late ones are replaced once the table is numbered."""

    def __init__(self, listing: Listing) -> None:
        self.texts: list[str] = listing.texts.copy()
        self.sizes: list[int] = listing.sizes.copy()
        self.uses: list[int] = [0] * len(listing.sizes)  # Counted for late lines only.

    def spell(self, db: Database) -> None:
        """Fill in anonymous numbers. The late lines must be settled."""
        texts = self.texts
        for index in range(len(texts)):
            if not texts[index].isascii():
                texts[index] = db.spell(texts[index])


@final
class Subtrie:
    """The trunk or one branch, and how far its outline has been read."""

    def __init__(self, lines: Lines, outline: list[int]) -> None:
        self.lines: Lines = lines
        self.outline: list[int] = outline
        self.cursor: int = 0


@final
class LateLine:
    """A line of one listing that is still a step's code."""

    def __init__(self, lines: Lines, number: int) -> None:
        self.lines: Lines = lines
        self.number: int = number
        self.code: str = lines.texts[number]

    def use_count(self) -> int:
        return self.lines.uses[self.number]

    def settle(self, text: str, size: int) -> None:
        self.lines.texts[self.number] = text
        self.lines.sizes[self.number] = size


@final
class Table:
    """Call `late_lines` and settle them, then `measure`, then `write`: each once."""

    def __init__(
        self, trunk: Subtrie, branches: list[Subtrie], notation: Notation, output: BytesIO
    ) -> None:
        self._trunk: Subtrie = trunk
        self._branches: list[Subtrie] = branches
        self._notation: Notation = notation
        self._comments: bool = notation.comments
        self._arm_sizes: list[int] = []  # In table order.
        self._next_arm: int = 0
        self._offset: int = 0  # Kept up only for comments.
        self._output: BytesIO = output
        self._pieces: list[str] = []  # Not written yet.

    def late_lines(self) -> list[LateLine]:
        """In the order of their first use."""
        found: list[LateLine] = []
        self._find_late(self._trunk, found)
        return found

    def _find_late(self, subtrie: Subtrie, found: list[LateLine]) -> None:
        lines = subtrie.lines
        sizes = lines.sizes
        uses = lines.uses
        for entry in subtrie.outline:
            if entry >= 0:
                if sizes[entry] == LATE:
                    if uses[entry] == 0:
                        found.append(LateLine(lines, entry))
                    uses[entry] += 1
            elif entry != STOP and mark_kind(entry) == BRANCH:
                self._find_late(self._branches[mark_number(entry)], found)

    def measure(self) -> int:
        """The table's size in bytes."""
        self._trunk.cursor = 0
        return self._measure_path(self._trunk)

    def _measure_path(self, subtrie: Subtrie) -> int:
        outline = subtrie.outline
        sizes = subtrie.lines.sizes
        cursor = subtrie.cursor
        size = 0
        entry = outline[cursor]
        while entry >= 0:
            size += sizes[entry]
            cursor += 1
            entry = outline[cursor]
        subtrie.cursor = cursor + 1
        if entry == STOP:
            return size
        if mark_kind(entry) == BRANCH:
            return size + self._measure_path(self._enter(entry))
        for _ in range(mark_number(entry)):
            size += self._measure_arm(subtrie, mark_kind(entry) != SCOPE)
        return size + 2  # The fork's opcode, and the zero after its last arm.

    def _measure_arm(self, subtrie: Subtrie, has_label: bool) -> int:
        label_size = subtrie.lines.sizes[_take(subtrie)] if has_label else 0
        arm = len(self._arm_sizes)
        self._arm_sizes.append(0)
        size = self._arm_sizes[arm] = self._measure_path(subtrie)
        return unsigned_size(size) + label_size + size

    def write(self, db: Database) -> None:
        """Append the table's entries to the output."""
        for lines in dict.fromkeys([each.lines for each in [self._trunk, *self._branches]]):
            lines.spell(db)
        self._trunk.cursor = 0
        self._write_path(self._trunk, 1)
        self._flush()

    def _write_path(self, subtrie: Subtrie, depth: int) -> None:
        indent = _SPACES[depth] if depth < len(_SPACES) else " " * depth
        if self._comments:
            mark = self._write_commented_lines(subtrie, indent)
        else:
            mark = self._write_lines(subtrie, indent)
        if mark == STOP:
            if len(self._pieces) > _PIECES_AT_ONCE:
                self._flush()
            return
        if mark_kind(mark) == BRANCH:
            self._write_path(self._enter(mark), depth)
        elif self._comments and mark_kind(mark) == SCOPE and not self._notation.is_tidy:
            self._write_untidy_scope(subtrie, mark_number(mark), indent)
        elif self._comments:
            self._write_commented_fork(subtrie, mark, indent)
        else:
            self._write_fork(subtrie, mark, indent)

    def _write_lines(self, subtrie: Subtrie, indent: str) -> int:
        """Write a path's lines, and return the mark that ends it."""
        pieces = self._pieces
        outline = subtrie.outline
        texts = subtrie.lines.texts
        cursor = subtrie.cursor
        entry = outline[cursor]
        while entry >= 0:
            pieces.append(indent)
            pieces.append(texts[entry])
            cursor += 1
            entry = outline[cursor]
        subtrie.cursor = cursor + 1
        return entry

    def _write_fork(self, subtrie: Subtrie, mark: int, indent: str) -> None:
        pieces = self._pieces
        notation = self._notation
        kind = mark_kind(mark)
        pieces.append(indent)
        pieces.append("OPC_Scope, " if kind == SCOPE else f"OPC_{_switch_name(kind)} , ")
        for _ in range(mark_number(mark)):
            pieces.append(notation.unsigned_text(self._take_arm_size()))
            if kind != SCOPE:
                pieces.append(notation.lead)
                pieces.append(subtrie.lines.texts[_take(subtrie)])
            pieces.append("\n")
            self._write_path(subtrie, len(indent) + 1)
            pieces.append(indent)
        pieces.append("0, \n" if kind == SCOPE and not notation.is_tidy else "0,\n")

    def _write_commented_lines(self, subtrie: Subtrie, indent: str) -> int:
        lines = subtrie.lines
        entry = _take(subtrie)
        while entry >= 0:
            text = lines.texts[entry]
            if text.startswith(" "):
                self._pieces.append(indent)
            else:
                self._start_line(indent)
            self._pieces.append(text)
            self._offset += lines.sizes[entry]
            entry = _take(subtrie)
        return entry

    def _write_commented_fork(self, subtrie: Subtrie, mark: int, indent: str) -> None:
        kind = mark_kind(mark)
        count = mark_number(mark)
        name = "Scope" if kind == SCOPE else _switch_name(kind)
        self._start_line(indent)
        self._pieces.append(f"OPC_{name} /*{count} {'children' if kind == SCOPE else 'cases'} */, ")
        self._offset += 1
        for arm in range(count):
            if arm:
                self._start_line(indent)
                self._pieces.append(f"/*{name}*/ ")
            self._write_commented_arm_head(subtrie, kind != SCOPE)
            self._write_path(subtrie, len(indent) + 1)
        self._start_line(indent)
        self._pieces.append("0, // End of Scope\n" if kind == SCOPE else f"0, // End{name}\n")
        self._offset += 1

    def _write_untidy_scope(self, subtrie: Subtrie, count: int, indent: str) -> None:
        """A scope with comments, in a release without `TIDY_MATCHER_TABLE`."""
        for arm in range(count):
            self._start_line(indent)
            if arm:
                self._pieces.append("/*Scope*/ ")
            else:
                self._pieces.append("OPC_Scope, ")
                self._offset += 1
            size = self._write_arm_size()
            remark = "" if arm else f" // {count} children in Scope"
            self._pieces.append(f"/*->{self._offset + size}*/{remark}\n")
            self._write_path(subtrie, len(indent) + 1)
        self._start_line(indent)
        self._pieces.append("0, /*End of Scope*/\n")
        self._offset += 1

    def _write_arm_size(self) -> int:
        size = self._take_arm_size()
        self._pieces.append(self._notation.unsigned_text(size))
        self._offset += unsigned_size(size)
        return size

    def _write_commented_arm_head(self, subtrie: Subtrie, has_label: bool) -> None:
        size = self._write_arm_size()
        lead = self._notation.lead
        if has_label:
            label = _take(subtrie)
            self._pieces.append(lead + subtrie.lines.texts[label])
            self._offset += subtrie.lines.sizes[label]
        self._pieces.append(f"{lead}// ->{self._offset + size}\n")

    def _start_line(self, indent: str) -> None:
        digits = str(self._offset)
        padding = _SPACES[max(self._notation.offset_width - len(digits), 0)]
        self._pieces.append(f"/*{padding}{digits}*/{indent}")

    def _take_arm_size(self) -> int:
        self._next_arm += 1
        return self._arm_sizes[self._next_arm - 1]

    def _enter(self, mark: int) -> Subtrie:
        branch = self._branches[mark_number(mark)]
        branch.cursor = 0
        return branch

    def _flush(self) -> None:
        self._output.write("".join(self._pieces).encode("latin-1"))
        self._pieces.clear()


def _take(subtrie: Subtrie) -> int:
    subtrie.cursor += 1
    return subtrie.outline[subtrie.cursor - 1]


def _switch_name(kind: int) -> str:
    return "SwitchOpcode" if kind == SWITCH_OPCODE else "SwitchType"
