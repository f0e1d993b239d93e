"""Cuts the text between two directives into top-level statements, without parsing it.

A `let ... in {` or `defset ... = {` and its closing brace are statements of their own, so that
an edit inside such a block touches one statement and not the block.

A file's slot in the store maps a start offset and a brace depth to the packed `Segment` there.
"""

from array import array
from typing import Any, Final, final

from tgbuild.syntax.lexer import (
    DIRECTIVE,
    END,
    FIRST_STATEMENT,
    INVALID,
    KINDS,
    LAST_STATEMENT,
    Lexer,
)
from tgbuild.syntax.limits import STATEMENTS
from tgbuild.syntax.short_hashes import short_hash

PLAIN: Final = 0
DEFVAR: Final = 1  # May declare a variable in the block around it.
OPEN_LET: Final = 2
OPEN_DEFSET: Final = 3
CLOSE: Final = 4
TAIL: Final = 5  # Goes on with the statement before a directive.

_LEFT: Final[int] = KINDS["{"]
_RIGHT: Final[int] = KINDS["}"]
_SEMICOLON: Final[int] = KINDS[";"]
_LET: Final[int] = KINDS["let"]
_IN: Final[int] = KINDS["in"]
_DEFSET: Final[int] = KINDS["defset"]
_DEFVAR: Final[int] = KINDS["defvar"]


@final
class Segment:
    def __init__(self) -> None:
        self.pieces: list[int] = []  # Role, start, end and a digest of the tokens, for each.
        self.stop = 0  # Where the directive, the invalid token or the end of the file is.
        self.depth = 0  # Braces still open there.
        self.is_cut_short = False  # The last piece is no whole statement yet.
        self.nulls: list[int] = []

    def packed(self) -> list[object]:
        pieces = array("Q", self.pieces).tobytes()
        return [pieces, self.stop, self.depth, self.is_cut_short, self.nulls]

    def add(self, role: int, start: int, end: int, words: list[str]) -> None:
        self.pieces.extend((role, start, end, short_hash("\u0100".join(words))))


def unpack_segment(parts: Any) -> Segment:
    segment = Segment()
    pieces, segment.stop, segment.depth, segment.is_cut_short, segment.nulls = parts
    segment.pieces = array("Q", pieces).tolist()
    return segment


def cut(text: str, offset: int, depth: int, is_cut_short: bool) -> Segment:
    """Cut from `offset` on. `depth` and `is_cut_short` are those of the segment before."""
    segment = Segment()
    lexer = Lexer(text, offset)
    kind = lexer.advance()
    # A segment that stops for its length is too long to be used.
    while not _stops(kind) and len(segment.pieces) <= 4 * (STATEMENTS + 1):
        start = end = lexer.start
        role = TAIL if is_cut_short or not _starts_statement(kind) else PLAIN
        words: list[str] = []
        # The token that decides what a chain of `let ... in` applies to is still to come.
        in_header = role == PLAIN
        previous = _IN
        is_defset = role == PLAIN and kind == _DEFSET
        is_cut_short = True
        while is_cut_short and not _stops(kind):
            words.append(lexer.word)
            end = lexer.position
            if in_header and previous == _IN and kind != _LET:
                in_header = False
                if kind == _LEFT or (kind == _RIGHT and len(words) == 1):
                    role = OPEN_LET if kind == _LEFT else CLOSE
                elif kind == _DEFVAR or (kind == _DEFSET and not is_defset):
                    role = DEFVAR
            if is_defset and kind == _LEFT:
                role = OPEN_DEFSET
            previous = kind
            kind = lexer.advance()
            if OPEN_LET <= role <= CLOSE:
                is_cut_short = False
            elif previous == _LEFT:
                depth += 1
            elif previous == _RIGHT or previous == _SEMICOLON:
                if previous == _RIGHT and depth > 0:
                    depth -= 1
                is_cut_short = depth > 0 or not (_starts_statement(kind) or _stops(kind))
        segment.add(role, start, end, words)
    segment.stop = lexer.start
    segment.depth = depth
    segment.is_cut_short = is_cut_short
    segment.nulls = lexer.nulls
    return segment


def _stops(kind: int) -> bool:
    return kind in (END, INVALID, DIRECTIVE)


def _starts_statement(kind: int) -> bool:
    return FIRST_STATEMENT <= kind <= LAST_STATEMENT or kind == _RIGHT
