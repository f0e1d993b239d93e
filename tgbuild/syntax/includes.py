"""Follows an input's includes and conditions, and collects its statements into an outline."""

from typing import Any, Final, final

from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax import limits
from tgbuild.syntax.diagnostics import ERROR, TEXT, WARNING, Diagnostic
from tgbuild.syntax.lexer import END, INVALID, STRING, Lexer, string_value
from tgbuild.syntax.lines import include_paths
from tgbuild.syntax.outline import Outline, Span, Statement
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
from tgbuild.syntax.short_hashes import short_hash
from tgbuild.syntax.sources import Inclusion, SourceFile, Sources, as_path, as_text

_NULL_MESSAGE: Final = "NUL character is invalid in source; treated as space"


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
            offset, _ = error.problems[0]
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
