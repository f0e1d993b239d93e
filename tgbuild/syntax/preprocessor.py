"""`#ifdef`, `#ifndef`, `#else`, `#endif` and `#define` within one file."""

import re
from typing import Final, final

from tgbuild.syntax.lexer import DIRECTIVE_WORD, comment_end

MACRO_NAME: Final = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_SPACING: Final = re.compile(r"[ \t]*")
# Only a line that starts with one of these can hold a directive.
_CANDIDATE: Final = re.compile(r"\n[ \t\r]*(?=#|/\*)")


class DirectiveError(Exception):
    def __init__(self, *problems: tuple[int, str]) -> None:
        super().__init__()
        self.problems = list(problems)  # Each is an offset and a message.


@final
class _Condition:
    def __init__(self, holds: bool, is_reached: bool, offset: int, is_else: bool) -> None:
        self.holds = holds
        self.is_reached = is_reached  # All conditions around it hold.
        self.offset = offset
        self.is_else = is_else


@final
class Preprocessor:
    def __init__(self, text: str, macros: set[str]) -> None:
        self._text = text
        self._macros = macros
        self._conditions: list[_Condition] = []
        self.warnings: list[tuple[int, str]] = []

    def obey(self, offset: int) -> int:
        """Carry out the directive at `offset`, and return where live text goes on."""
        at = self._directive(offset)
        while not self._is_live():
            at = self._directive(self._next_directive(at))
        return at

    def finish(self) -> None:
        """Check at the end of the file that no condition is open."""
        if self._conditions:
            raise DirectiveError(
                (len(self._text), "reached EOF without matching #endif"),
                (self._conditions[-1].offset, "the latest preprocessor control is here"),
            )

    def _is_live(self) -> bool:
        conditions = self._conditions
        return not conditions or (conditions[-1].is_reached and conditions[-1].holds)

    def _next_directive(self, at: int) -> int:
        text = self._text
        while line := _CANDIDATE.search(text, at):
            at = line.end()
            while text.startswith(("/*", " ", "\t", "\r", "\n"), at):
                at = self._comment_end(at) if text.startswith("/*", at) else at + 1
            if DIRECTIVE_WORD.match(text, at):
                return at
        self.finish()
        return len(text)

    def _directive(self, offset: int) -> int:
        match = DIRECTIVE_WORD.match(self._text, offset)
        assert match
        word, end = match[1], match.end()
        if word == "else":
            self._switch_branch(offset + 1)
        elif word == "endif":
            if not self._conditions:
                raise DirectiveError((offset + 1, "#endif without #ifdef"))
            self._conditions.pop()
        elif self._is_live() or word != "define":
            return self._line_end(self._name_macro(word, self._skip_spacing(end)), f"#{word} NAME")
        else:
            return end
        return self._line_end(end, f"#{word}")

    def _switch_branch(self, offset: int) -> None:
        if not self._conditions:
            raise DirectiveError((offset, "#else without #ifdef or #ifndef"))
        latest = self._conditions.pop()
        if latest.is_else:
            raise DirectiveError(
                (offset, "double #else"), (latest.offset, "previous #else is here")
            )
        self._conditions.append(_Condition(not latest.holds, latest.is_reached, offset, True))

    def _name_macro(self, word: str, at: int) -> int:
        name = MACRO_NAME.match(self._text, at)
        if not name:
            raise DirectiveError((at, f"expected macro name after #{word}"))
        is_defined = name[0] in self._macros
        if word != "define":
            holds = is_defined == (word == "ifdef")
            self._conditions.append(_Condition(holds, self._is_live(), at, False))
        elif is_defined:
            self.warnings.append((at, f"duplicate definition of macro: {name[0]}"))
        else:
            self._macros.add(name[0])
        return name.end()

    def _line_end(self, at: int, directive: str) -> int:
        text = self._text
        at = self._skip_spacing(at)
        while text.startswith(("//", "/*"), at):
            at = self._skip_spacing(self._comment_end(at))
        if at < len(text) and text[at] not in "\r\n":
            problems = [(at, "unexpected character")] if text[at] == "/" else []
            raise DirectiveError(*problems, (at, f"only comments are supported after {directive}"))
        return at

    def _skip_spacing(self, at: int) -> int:
        spacing = _SPACING.match(self._text, at)
        return spacing.end() if spacing else at

    def _comment_end(self, at: int) -> int:
        end = comment_end(self._text, at)
        if end < 0:
            raise DirectiveError((at, "unterminated comment"))
        return end
