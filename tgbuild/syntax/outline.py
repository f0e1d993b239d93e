"""An input as a flat list of top-level statements, each with a key that ignores its position."""

import os
from array import array
from typing import Any, Final, final

from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest, digest_of, short_hash
from tgbuild.syntax import limits
from tgbuild.syntax.diagnostics import ERROR, NOTE, TEXT, WARNING, Diagnostic, Location
from tgbuild.syntax.lexer import END, INVALID, STRING, Lexer, string_value
from tgbuild.syntax.lines import include_paths
from tgbuild.syntax.preprocessor import DirectiveError, Preprocessor
from tgbuild.syntax.segments import (
    CLOSE,
    DEFVAR,
    OPEN_DEFSET,
    OPEN_LET,
    PLAIN,
    TAIL,
    Segment,
    cut,
    unpack_segment,
)
from tgbuild.syntax.sources import Inclusion, SourceFile, Sources, as_path, as_text

_NULL_MESSAGE: Final = "NUL character is invalid in source; treated as space"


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


class _ExcessError(Exception):
    """The input as a whole is too large. Its text is ready for stderr."""


def _check(count: int, most: int, what: str, inclusion: Inclusion, offset: int) -> None:
    if count > most:
        message = f"the input has more than the limit of {most} {what}"
        raise _ExcessError(inclusion.quote(offset, ERROR, message))


@final
class _Reader:
    """Follows includes and conditions, and collects the statements on the way."""

    def __init__(
        self, store: Store, sources: Sources, root: Inclusion, folders: list[str], macros: set[str]
    ) -> None:
        self._store = store
        self._sources = sources
        self._folders = folders
        self._macros = macros
        self._code = code_digest("syntax")
        self._last = Segment()
        self._probed = {root.file.path: None}
        size = len(root.file.text)
        self._end = Span(root, size, size)
        self.outline = Outline(self._end)
        self._bytes = size
        self._includes = 0
        self._directives = 0
        self._open_blocks = 0

    def read(self, root: Inclusion) -> Outline:
        try:
            self._read_file(root, 0)
        except _ExcessError as excess:
            self.outline = Outline(self._end)  # Without statements, the refusal comes at once.
            self.outline.failure = [Diagnostic(TEXT, str(excess))]
        self.outline.probed = list(self._probed)
        self.outline.assign_keys()
        return self.outline

    def _read_file(self, inclusion: Inclusion, depth: int) -> None:
        text = inclusion.file.text
        slot = digest_of("segments", self._code, inclusion.file.digest)
        stored = self._store.read(slot)
        known: dict[str, Any] = unpack(stored) if stored else {}
        count = len(known)
        preprocessor = Preprocessor(text, self._macros)
        offset = 0
        try:
            while not self.outline.failure:
                stop = self._read_segment(inclusion, offset, known)
                lexer = Lexer(text, stop)
                if text.startswith("#", stop):
                    self._directives += 1
                    _check(self._directives, limits.DIRECTIVES, "directives", inclusion, stop)
                    try:
                        offset = preprocessor.obey(stop)
                    finally:
                        self._report(inclusion, WARNING, preprocessor.warnings)
                        preprocessor.warnings.clear()
                elif lexer.advance() == END:
                    preprocessor.finish()
                    break
                else:
                    offset = self._include(inclusion, lexer, depth)
        except DirectiveError as error:
            offset = error.problems[0][0]
            self.outline.end = Span(inclusion, offset, offset)
            self.outline.failure = _quoted(inclusion, ERROR, error.problems)
        if len(known) > count:
            self._store.write(slot, pack(known))

    def _read_segment(self, inclusion: Inclusion, offset: int, known: dict[str, Any]) -> int:
        last = self._last
        start = f"{offset} {last.depth} {last.is_cut_short}"
        if start in known:
            segment = unpack_segment(known[start])
        else:
            segment = cut(inclusion.file.text, offset, last.depth, last.is_cut_short)
            known[start] = segment.packed()
        self._report(inclusion, ERROR, [(null, _NULL_MESSAGE) for null in segment.nulls])
        self.outline.error_count += len(segment.nulls)
        statements = self.outline.statements
        pieces = segment.pieces
        for at in range(0, len(pieces), 4):
            role, key = pieces[at], pieces[at + 3]
            span = Span(inclusion, pieces[at + 1], pieces[at + 2])
            if role == TAIL and statements and statements[-1].role in (PLAIN, DEFVAR):
                statements[-1].spans.append(span)
                statements[-1].key = short_hash(f"{statements[-1].key} {key}")
                statements[-1].role = _joined_role(statements[-1])
            else:
                statements.append(Statement(PLAIN if role == TAIL else role, span, key))
                self._open_blocks += int(role in (OPEN_LET, OPEN_DEFSET)) - int(role == CLOSE)
                _check(self._open_blocks, limits.NESTING, "nested blocks", inclusion, span.start)
                _check(len(statements), limits.STATEMENTS, "statements", inclusion, span.start)
        self._last = segment
        return segment.stop

    def _include(self, inclusion: Inclusion, lexer: Lexer, depth: int) -> int:
        """Read the file of the `include` that the lexer is at. An invalid token fails here too."""
        if lexer.kind == INVALID or lexer.advance() == INVALID:
            problem = lexer.problem + inclusion.file.oddity(lexer.start)
            raise DirectiveError((lexer.problem_offset, problem))
        if lexer.kind != STRING:
            raise DirectiveError((lexer.start, "expected filename after include"))
        name = string_value(lexer.word)
        file = self._find(name, lexer.start)
        if self._is_endless(inclusion, file):
            raise DirectiveError((lexer.start, f"'{name}' includes itself"))
        self._includes += 1
        self._bytes += len(file.text)
        _check(depth + 1, limits.INCLUDE_DEPTH, "nested includes", inclusion, lexer.start)
        _check(self._includes, limits.INCLUDES, "includes", inclusion, lexer.start)
        _check(self._bytes, limits.INPUT_BYTES, "bytes", inclusion, lexer.start)
        self._read_file(Inclusion(file, inclusion, lexer.position), depth + 1)
        return lexer.position

    def _is_endless(self, inclusion: Inclusion, file: SourceFile) -> bool:
        """A file may come round again only while it defines new macros, as a guard does."""
        rounds = 0
        outer: Inclusion | None = inclusion
        while outer is not None:
            rounds += int(outer.file is file)
            outer = outer.parent
        return rounds > len(self._macros) + 1

    def _find(self, name: str, offset: int) -> SourceFile:
        for path in include_paths(as_path(name), self._folders):
            self._probed[path] = None
            file = self._sources.file(path)
            if file is not None:
                return file
            if path in self._sources.refused:
                problem = f"cannot include '{path}': {self._sources.failures[path]}"
                raise DirectiveError((offset, as_text(problem)))
        raise DirectiveError((offset, f"could not find include file '{name}'"))

    def _report(self, inclusion: Inclusion, severity: str, problems: list[tuple[int, str]]) -> None:
        if problems:
            messages = self.outline.messages.setdefault(len(self.outline.statements), [])
            messages.extend(_quoted(inclusion, severity, problems))


def _joined_role(statement: Statement) -> int:
    """A `let` whose object follows a directive was not seen whole, so look for a `defvar` now."""
    first, last = statement.spans[0], statement.spans[-1]
    is_let = first.inclusion.file.text.startswith("let", first.start)
    if is_let and last.inclusion.file.text.startswith("defvar", last.start):
        return DEFVAR
    return statement.role


def _quoted(
    inclusion: Inclusion, severity: str, problems: list[tuple[int, str]]
) -> list[Diagnostic]:
    return [Diagnostic(TEXT, inclusion.quote(at, severity, message)) for at, message in problems]


def read_outline(
    store: Store, sources: Sources, root: SourceFile, folders: list[str], macros: list[str]
) -> Outline:
    inclusion = Inclusion(root, None, 0)
    return _Reader(store, sources, inclusion, folders, set(macros)).read(inclusion)
