"""Tokens. A token's kind is its terminal's number in the grammar."""

import re
from typing import Final, final

from tgbuild.syntax.limits import BIT_WIDTH, NULLS

# Terminals without one fixed spelling. grammar.lark declares these names.
CLASSES: Final = ["$END", "ID", "INTEGER", "BINARY", "QUOTED", "CODE_BLOCK", "VARNAME", "BANG"]
CLASSES.extend(["_TRAILING_PASTE", "_RANGE_OPEN", "INVALID", "DIRECTIVE"])
END: Final = 0
ID: Final = 1
INT: Final = 2
BINARY: Final = 3
STRING: Final = 4
CODE: Final = 5
VARNAME: Final = 6
BANG: Final = 7
TRAILING_PASTE: Final = 8  # A `#` before `:`, `;` or `{`.
RANGE_OPEN: Final = 9  # The `{` of `foreach i = {`.
INVALID: Final = 10
DIRECTIVE: Final = 11  # `include`, or a preprocessor line.

_STATEMENTS: Final = "assert class def defm defset deftype defvar dump foreach if let multiclass"
_WORDS: Final = "bit bits code dag else false field in int list string then true"
_MARKS: Final = ": ; , < > [ ] { } ( ) = ? # . ... - +"
TERMINALS: Final = CLASSES + f"{_STATEMENTS} {_WORDS} {_MARKS}".split()
KINDS: Final = {spelling: kind for kind, spelling in enumerate(TERMINALS)}
FIRST_STATEMENT: Final[int] = KINDS["assert"]
LAST_STATEMENT: Final[int] = KINDS["multiclass"]

_KEYWORDS: Final = {word: KINDS[word] for word in f"{_STATEMENTS} {_WORDS}".split()}
_KEYWORDS["include"] = DIRECTIVE
_PUNCTUATION: Final = [KINDS[chr(c)] if chr(c) in ":;,<>]{}()=?" else 0 for c in range(256)]

# Those of any release. The parser is told which of them the input's release lacks.
OPERATORS: Final = frozenset(
    """add and cast con cond dag div empty eq exists filter find foldl foreach ge getdagarg
    getdagname getdagop getdagopname getop gt head if initialized instances interleave isa le
    listconcat listflatten listremove listsplat logtwo lt match mul ne not or range repr setdagarg
    setdagname setdagop setdagopname setop shl size sra srl strconcat sub subst substr tail tolower
    toupper xor""".split()
)
UNKNOWN_OPERATOR: Final = "unknown operator"

DIRECTIVE_WORD: Final = re.compile(r"#(ifdef|ifndef|else|endif|define)(?=[ \t\r\n]|/[/*]|\Z)")
_COMMENT_EDGE: Final = re.compile(r"/\*|\*/")
_LINE_END: Final = re.compile(r"[\r\n]|\Z")
_CODE_BODY: Final = re.compile(r"(?:[^}]++|\}[^\]])*+\}\]")
_STRING_BODY: Final = re.compile(r"""(?:[^"\\\r\n]++|\\[\\'"tn])*+""")
_ESCAPE: Final = re.compile(r"\\(.)")
_ESCAPES: Final = {"t": "\t", "n": "\n"}
_PREFIXED: Final = re.compile(r"x[0-9a-fA-F]+|b[01]+")
_LETTERS: Final = re.compile(r"[A-Za-z]*")
_TOO_MANY_NULLS: Final = f"more than the limit of {NULLS} NUL characters; save this file as UTF-8"


@final
class Lexer:
    """Call `advance` for each token. It is then `kind`, from `start` to `position`."""

    def __init__(self, text: str, position: int) -> None:
        self.text = text
        self.position = position
        self.start = position
        self.kind = END
        self.word = ""  # The token's spelling.
        self.problem = ""  # Why a token is INVALID,
        self.problem_offset = 0  # and where.
        self.nulls: list[int] = []  # Each is an error, but reads as a space.

    def advance(self) -> int:
        text = self.text
        size = len(text)
        at = self.position
        starts_line = at == 0
        while at < size:
            c = ord(text[at])
            if c == 32 or c == 9:
                at += 1
            elif c == 10 or c == 13:
                starts_line = True
                at += 1
            elif c == 47 and text.startswith(("//", "/*"), at):
                end = comment_end(text, at)
                if end < 0:
                    self.start = at
                    return self._invalid("unterminated comment", at)
                at = end
            elif c == 0:
                if len(self.nulls) >= NULLS:
                    self.start = at
                    return self._invalid(_TOO_MANY_NULLS, at)
                self.nulls.append(at)
                at += 1
            else:
                self.start = at
                return self._token(c, at, starts_line)
        self.start = at
        return self._take(END, at)

    def _take(self, kind: int, end: int) -> int:
        self.kind = kind
        self.position = end
        self.word = self.text[self.start : end]
        return kind

    def _invalid(self, problem: str, offset: int) -> int:
        self.problem = problem
        self.problem_offset = offset
        return self._take(INVALID, self.start)

    def _token(self, c: int, at: int, starts_line: bool) -> int:
        text = self.text
        if _is_letter(c):
            self._take(ID, _word_end(text, at + 1))
            self.kind = _KEYWORDS.get(self.word, ID)
            return self.kind
        if _PUNCTUATION[c]:
            return self._take(_PUNCTUATION[c], at + 1)
        if 48 <= c <= 57 or c == 45 or c == 43:
            return self._number(c, at)
        if c == 34:
            return self._string(at)
        if c == 36:
            if at + 1 < len(text) and _is_letter(ord(text[at + 1])):
                return self._take(VARNAME, _word_end(text, at + 1))
            return self._invalid("invalid variable name", at)
        if c == 33:
            return self._operator(at)
        if c == 35:
            directive = DIRECTIVE_WORD.match(text, at) if starts_line else None
            if directive:
                return self._take(DIRECTIVE, directive.end())
            return self._take(KINDS["#"], at + 1)
        if c == 91:
            return self._bracket(at)
        if c == 46:
            if text.startswith("...", at):
                return self._take(KINDS["..."], at + 3)
            if text.startswith("..", at):
                return self._invalid("invalid '..' punctuation", at)
            return self._take(KINDS["."], at + 1)
        return self._invalid("unexpected character", at)

    def _number(self, first: int, at: int) -> int:
        """A number, a sign, or a name that starts with digits."""
        text = self.text
        end = at + 1
        while end < len(text) and 48 <= ord(text[end]) <= 57:
            end += 1
        if first < 48:
            if end == at + 1:
                return self._take(KINDS[chr(first)], end)
        elif end < len(text) and _is_letter(ord(text[end])):
            digits = _PREFIXED.match(text, end)
            if not digits:
                return self._take(ID, _word_end(text, end))
            if end == at + 1 and first == 48:
                end = digits.end()
        self._take(BINARY if text.startswith("0b", at, end) else INT, end)
        if end - at > 17 and not _fits(self.word):
            return self._invalid("number out of range", at)
        return self.kind

    def _string(self, at: int) -> int:
        text = self.text
        end = _end_of(_STRING_BODY, text, at + 1)
        rest = text[end : end + 2]
        if rest.startswith('"'):
            return self._take(STRING, end + 1)
        if rest in ("", "\\"):
            return self._invalid("end of file in string literal", at + 1)
        if not rest.startswith("\\"):
            return self._invalid("end of line in string literal", at + 1)
        if rest in ("\\\n", "\\\r"):
            return self._invalid("escaped newlines not supported in tblgen", end + 1)
        return self._invalid("invalid escape in string literal", end + 1)

    def _operator(self, at: int) -> int:
        end = _end_of(_LETTERS, self.text, at + 1)
        if end == at + 1:
            return self._invalid('invalid "!operator"', at)
        if self.text[at + 1 : end] not in OPERATORS:
            return self._invalid(UNKNOWN_OPERATOR, at)
        return self._take(BANG, end)

    def _bracket(self, at: int) -> int:
        if not self.text.startswith("[{", at):
            return self._take(KINDS["["], at + 1)
        end = _end_of(_CODE_BODY, self.text, at + 2)
        return self._take(CODE, end) if end >= 0 else self._invalid("unterminated code block", at)


def comment_end(text: str, start: int) -> int:
    """Where the comment at `start` ends, or -1 if it never does. Block comments nest."""
    if text.startswith("//", start):
        line_end = _LINE_END.search(text, start)
        return line_end.start() if line_end else len(text)
    depth = 0
    for edge in _COMMENT_EDGE.finditer(text, start):
        depth += 1 if edge.group() == "/*" else -1
        if depth == 0:
            return edge.end()
    return -1


def string_value(word: str) -> str:
    body = word[1:-1]
    if "\\" not in body:
        return body
    return _ESCAPE.sub(lambda escape: _ESCAPES.get(escape[1], escape[1]), body)


def integer_value(word: str) -> int:
    """A literal's value before it wraps to 64 bits."""
    if word.startswith(("0x", "0b")):
        return int(word, 0)
    digits = word.lstrip("+-").lstrip("0")
    magnitude = int(digits[:40] or "0")  # Longer numbers are out of range all the same.
    return -magnitude if word.startswith("-") else magnitude


def _fits(word: str) -> bool:
    return len(word) <= BIT_WIDTH and -(1 << 63) <= integer_value(word) < 1 << 64


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else -1


def _is_letter(c: int) -> bool:
    return 97 <= c <= 122 or 65 <= c <= 90 or c == 95


def _word_end(text: str, at: int) -> int:
    size = len(text)
    while at < size:
        c = ord(text[at])
        if not (_is_letter(c) or 48 <= c <= 57):
            break
        at += 1
    return at
