"""An input as a flat list of top-level statements, each with a key that ignores its position."""

import os
from array import array
from collections.abc import Callable
from typing import final

from tgbuild.store.hashing import digest
from tgbuild.syntax import limits
from tgbuild.syntax.diagnostics import NOTE, TEXT, Diagnostic, Location
from tgbuild.syntax.lexer import Lexer
from tgbuild.syntax.segments import (
    CLOSE,
    DEFVAR,
    OPEN_DEFSET,
    OPEN_LET,
)
from tgbuild.syntax.short_hashes import short_hash
from tgbuild.syntax.sources import Inclusion, as_text


@final
class Span:
    def __init__(self, inclusion: Inclusion, start: int, end: int) -> None:
        self.inclusion = inclusion
        self.start = start
        self.end = end


@final
class Statement:
    def __init__(self, role: int, span: Span, key: int) -> None:
        self.role = role
        self.spans = [span]  # More than one if a directive stands inside it.
        # Covers the tokens, the blocks around them, and how many equal statements come before.
        self.key = key
        self.position = 0
        self.scope: Statement | None = None  # The nearest open `let`, or a later `defvar` in it.
        self.defset: Statement | None = None  # The nearest open `defset`.
        self.opener: Statement | None = None  # The innermost open block.
        self.token_places: list[tuple[Inclusion, int]] = []  # Filled in when a place is asked for.


def _token_places(statement: Statement) -> list[tuple[Inclusion, int]]:
    if not statement.token_places:
        for span in statement.spans:
            lexer = Lexer(span.inclusion.file.text, span.start)
            while lexer.position < span.end and len(statement.token_places) <= limits.TOKENS:
                lexer.advance()
                statement.token_places.append((span.inclusion, lexer.start))
    return statement.token_places


@final
class Outline:
    def __init__(self, end: Span) -> None:
        self.statements: list[Statement] = []
        self.probed: list[str] = []  # Every path that was tried, found or not.
        self.end = end  # Where reading stopped.
        # Messages about the text itself, by the position of the statement that they precede.
        self.messages: dict[int, list[Diagnostic]] = {}
        self.error_count = 0
        self.failure: list[Diagnostic] = []  # Why reading stopped early.
        self.unclosed: Statement | None = None
        self._by_key: dict[int, Statement] = {}

    def find(self, key: int) -> Statement | None:
        return self._by_key.get(key)

    def packed_keys(self) -> bytes:
        return array("Q", [statement.key for statement in self.statements]).tobytes()

    def digest(self) -> bytes:
        """Covers all statements, and none of the comments or spacing."""
        return digest(self.packed_keys())

    def token_count(self, statement: Statement) -> int:
        return len(_token_places(statement))

    def place(self, location: Location) -> tuple[Inclusion, int]:
        """Today's file and offset of a location. A token past a statement starts the next."""
        statement = self._by_key[location.statement]
        tokens = _token_places(statement)
        if location.token < len(tokens):
            return tokens[location.token]
        following = self.statements[statement.position + 1 : statement.position + 2]
        span = following[0].spans[0] if following else self.end
        return span.inclusion, span.start

    def path_and_line(self, location: Location) -> tuple[str, int]:
        inclusion, offset = self.place(location)
        return as_text(inclusion.file.path), inclusion.file.line_number(offset)

    def position_mark(self, key: int) -> int:
        """A hash that covers the `path_and_line` of all of a statement's tokens."""
        statement = self.find(key)
        parts: list[str] = []
        for span in [] if statement is None else statement.spans:
            file = span.inclusion.file
            line = file.line_number(span.start)
            parts.append(f"{as_text(file.path)}\0{line}\0{file.text[span.start : span.end]}")
        return short_hash("\u0100".join(parts))

    def file_and_line(self, location: Location) -> str:
        path, line = self.path_and_line(location)
        return f"{os.path.basename(path)}:{line}"

    def render(self, diagnostics: list[Diagnostic]) -> str:
        """Diagnostics as llvm-tblgen prints them."""
        texts: list[str] = []
        for each in diagnostics:
            severity, message = each.severity, each.message
            if not each.locations:
                texts.append(message if severity == TEXT else f"{severity}: {message}\n")
            for location in each.locations or []:
                inclusion, offset = self.place(location)
                texts.append(inclusion.quote(offset, severity, message))
                severity, message = NOTE, "instantiated from multiclass"
        return "".join(texts)

    def assign_keys(self) -> None:
        """Nest the statements in their blocks, and make each key unique."""
        blocks: list[Statement] = []
        scope: Statement | None = None
        defset: Statement | None = None
        repeats: dict[int, int] = {}
        for position, statement in enumerate(self.statements):
            role = statement.role
            statement.position, statement.scope, statement.defset = position, scope, defset
            statement.opener = blocks[-1] if blocks else None
            key = statement.key
            if scope is not None or defset is not None:
                key = short_hash(f"{key} {scope.key if scope else 0} {defset.key if defset else 0}")
            if role == CLOSE and blocks and blocks[-1].role == OPEN_DEFSET:
                inside = self.statements[blocks[-1].position : position]
                key = short_hash(" ".join([str(each.key) for each in inside]))
            if key in self._by_key:
                repeats[key] = repeats.get(key, 0) + 1
                key = short_hash(f"{key} again {repeats[key]}")
            statement.key = key
            self._by_key[key] = statement
            if role == OPEN_LET or (role == DEFVAR and scope is not None):
                scope = statement
            elif role == OPEN_DEFSET:
                defset = statement
            elif role == CLOSE and blocks:
                opener = blocks.pop()
                if opener.role == OPEN_LET:
                    scope = opener.scope
                else:
                    defset = opener.defset
            if role in (OPEN_LET, OPEN_DEFSET):
                blocks.append(statement)
        self.unclosed = blocks[-1] if blocks else None


@final
class LazyOutline:
    """An outline that is read once it is needed. Most emitters never need one."""

    def __init__(self, read: Callable[[], Outline], has_messages: bool) -> None:
        self._read = read
        self._outline: Outline | None = None
        self.has_messages = has_messages  # Whether the text itself causes any.

    def get(self) -> Outline:
        if self._outline is None:
            self._outline = self._read()
        return self._outline
