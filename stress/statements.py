"""Finds the statements of a .td file, well enough to edit them.

It shares nothing with tgbuild's parser, so that a mistake there cannot steer edits away from
itself. It accepts any text.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

_TOKEN = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|^[ \t]*\#(?:ifn?def|else|endif|define)\b.*
    |(\[\{[\s\S]*?\}\]|"(?:[^"\\\n]|\\.)*"|[$!]?\w+|\S)""",
    re.VERBOSE | re.MULTILINE,
)
_OPENING, _CLOSING = frozenset("([{<"), frozenset(")]}>")
_BEFORE_BODY = {"let": "in", "foreach": "in", "if": "then", "defset": "="}
RECORDS = ("def", "defm", "class", "multiclass")
MEMBER = "member"


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(eq=False)
class Statement:
    kind: str  # Its keyword, or MEMBER for anything in the body of a def or class.
    path: str
    outer: "Statement | None"
    tokens: list[Token] = field(default_factory=list)
    head: list[Token] = field(default_factory=list)  # The tokens before its body or semicolon.
    inner: list["Statement"] = field(default_factory=list)
    name: str = ""  # Empty unless it is one plain word.
    parents: list[Token] = field(default_factory=list)

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end


class File:
    def __init__(self, path: str, text: str) -> None:
        self._path = path
        self.tokens = [Token(each[1], each.start()) for each in _TOKEN.finditer(text) if each[1]]
        self.words = Counter(token.text for token in self.tokens)
        self.statements: list[Statement] = []  # At any depth.
        self.top: list[Statement] = []
        self._at = 0
        while self._peek():
            self.top.append(self._statement(None))

    def _peek(self) -> str:
        return self.tokens[self._at].text if self._at < len(self.tokens) else ""

    def _take(self, text: str) -> bool:
        is_there = self._peek() == text
        self._at += is_there
        return is_there

    def _skip_to(self, *ends: str) -> list[Token]:
        """Returns the tokens that it passed outside brackets."""
        passed, depth = [], 0
        while (text := self._peek()) and (depth > 0 or text not in ends):
            if depth <= 0:
                passed.append(self.tokens[self._at])
            depth += (text in _OPENING) - (text in _CLOSING)
            self._at += 1
        return passed

    def _statement(self, outer: Statement | None) -> Statement:
        first = self._at
        is_member = outer is not None and outer.kind in ("def", "class")
        statement = Statement(MEMBER if is_member else self._peek(), self._path, outer)
        kind = statement.kind
        self.statements.append(statement)
        self._at += 1
        if kind == "include":
            self._at += 1
        elif kind in RECORDS:
            _read_head(statement, self._skip_to("{", ";"))
        else:
            self._skip_to(_BEFORE_BODY.get(kind, ";"))
        statement.head = self.tokens[first : self._at]
        if kind in _BEFORE_BODY:
            self._at += 1
            self._body(statement)
            if kind == "if" and self._take("else"):
                self._body(statement)
        elif kind != "include" and not self._take(";"):
            self._body(statement)
        statement.tokens = self.tokens[first : self._at]
        return statement

    def _body(self, outer: Statement) -> None:
        if self._take("{"):
            while self._peek() and not self._take("}"):
                outer.inner.append(self._statement(outer))
        elif self._peek():
            outer.inner.append(self._statement(outer))


def _read_head(statement: Statement, tokens: list[Token]) -> None:
    texts = [token.text for token in tokens]
    if texts and texts[0].isidentifier() and texts[1:2] != ["#"]:
        statement.name = texts[0]
    statement.parents = [
        token for before, token in zip(texts, tokens[1:], strict=False) if before in (":", ",")
    ]


@lru_cache(maxsize=200)
def parse(path: str, text: str) -> File:
    return File(path, text)
