"""Finds things in C++ text, and says whether they are in a comment or a literal.

An output can have a hundred megabytes, nearly all of them rows of tables. So the text is searched
for a few short signs with SIMD instructions, and is lexed only around those.
"""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterator
from itertools import chain
from typing import Final, NamedTuple, final

from stringzilla import Str

_SPLICE: Final = rb"\\[ \t]*\r?\n"
_RAW_START: Final = rb'R"(?P<delimiter>[^\s()\\]{0,16})\('
_RAW_PREFIX: Final = re.compile(rb"(?<!\w)(?:u8|[uUL])?\Z")
# All but line comments that can hide a comment marker or a quote. A literal that is not closed
# ends with its line.
_OTHERS: Final = rb"""/\*(?s:.*?)(?:\*/|\Z)
    | "(?:[^"\\\n]++|%(splice)s|\\.)*+"?
    | '(?:[^'\\\n]++|%(splice)s|\\.)*+'?
    | (?<!\w)(?:u8|[uUL])?%(raw)s(?s:.*?)(?:\)(?P=delimiter)"|\Z)
    | (?<![\w.])\.?[0-9][\w.]*+(?:'\w[\w.]*+)++
    | \#[ \t]*include[ \t]*<[^>\n]*>""" % {b"splice": _SPLICE, b"raw": _RAW_START}
OPAQUE: Final = re.compile(rb"//(?:[^\\\n]++|%s|\\)*+|%s" % (_SPLICE, _OTHERS), re.VERBOSE)
_OPAQUE_START: Final = re.compile(rb"//|%s" % _OTHERS, re.VERBOSE)
# A comment marker that is spliced from two lines, or a line that ends in a lone carriage return.
_EXOTIC: Final = rb"\*%(splice)s[/\\]|/%(splice)s[/*\\]|\r(?!\n)" % {b"splice": _SPLICE}
DIRECTIVE_SIGNS: Final = (b"#i", b"#e", b"#l", b"#p", b"# ", b"#\t", b"#/", b"#\\", b"%:")
_SIGNS: Final = (*DIRECTIVE_SIGNS, b"*\\", b"/\\", b"\r", b'R"', b"__", b".td:", b"anonymous_")
_BLOCK: Final = 1 << 18  # It stays in the processor's cache while it is searched for each sign.


class Token(NamedTuple):
    start: int
    end: int
    is_comment: bool


@final
class Text:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self._places: dict[bytes, list[int]] = {sign: [] for sign in _SIGNS}
        searched = Str(data)
        for start in range(0, len(data), _BLOCK):
            has = {first: data.find(first, start, start + _BLOCK) >= 0 for first in b"#%\r_"}
            for sign, places in self._places.items():
                end, at = start + _BLOCK + len(sign) - 1, start
                while has.get(sign[0], True) and (at := searched.find(sign, at, end)) >= 0:
                    places.append(at)
                    at += 1
        self.has_raw_strings = any(  # It may say so of text that has none.
            _RAW_PREFIX.search(data[max(0, each.start() - 3) : each.start()])
            for each in self.matches(_RAW_START, b'R"')
        )
        # Whether `OPAQUE` reads it as a compiler does.
        self.is_ordinary = not any(self.matches(_EXOTIC, b"*\\", b"/\\", b"\r"))

    def places(self, *signs: bytes, start: int = 0, end: int = sys.maxsize) -> list[int]:
        """Where they are, in order. They have to be among `_SIGNS`."""
        lists = [self._places[sign] for sign in signs]
        return sorted(
            chain(*[each[bisect_left(each, start) : bisect_left(each, end)] for each in lists])
        )

    def matches(self, pattern: bytes, *signs: bytes) -> Iterator[re.Match[bytes]]:
        """In order, those that start with one of the signs."""
        match = re.compile(pattern).match
        return filter(None, (match(self.data, place) for place in self.places(*signs)))

    def line_start(self, position: int) -> int:
        """Where the line starts, with all the lines before it that are spliced to it."""
        start = self.data.rfind(b"\n", 0, position) + 1
        while start and self._is_spliced(start - 1):
            start = self.data.rfind(b"\n", 0, start - 1) + 1
        return start

    def line_break(self, position: int) -> int:
        """Where the line ends, with all the lines after it that are spliced to it."""
        end = self.data.find(b"\n", position)
        while end >= 0 and self._is_spliced(end):
            end = self.data.find(b"\n", end + 1)
        return len(self.data) if end < 0 else end

    def _is_spliced(self, line_break: int) -> bool:
        at = line_break - 1
        while at >= 0 and self.data[at] in b" \t\r":
            at -= 1
        return at >= 0 and self.data[at] == ord("\\")


@final
class Scanner:
    """Says what a position is part of. Ask about positions in rising order."""

    def __init__(self, text: Text, start: int = 0) -> None:
        self._text = text
        self._searched = Str(text.data)
        self._known = start  # A position that is in no comment or literal, or at the start of one.

    def opaque_at(self, position: int) -> Token | None:
        """The comment or literal that holds the position, if any does."""
        text, data = self._text, self._text.data
        start = self._known if text.has_raw_strings else self._line_in_code(position)
        limit = data.find(b"\n", position) + 1 or len(data)
        while (found := _OPAQUE_START.search(data, start, limit)) and found.start() <= position:
            first, end = found.span()
            if data.startswith(b"//", first):  # Some have thousands of bytes, too many for a regex.
                end = text.line_break(first)
            elif end >= limit - 1 and (whole := OPAQUE.match(data, first)):
                end = whole.end()
            if end > position:
                self._known = first
                return Token(first, end, data.startswith(b"/", first))
            start = end
        self._known = start
        return None

    def _line_in_code(self, position: int) -> int:
        """A position shortly before this one that is in no comment or literal.

        Without raw strings, only a block comment outlasts a line. None is open where a `*/` follows
        the last `/*`, whether or not that one really starts a comment.
        """
        start = self._text.line_start(position)
        while start > self._known:
            opening = self._searched.rfind(b"/*", self._known, start)
            if opening < 0 or self._text.data.find(b"*/", opening + 2, start) >= 0:
                return start
            start = self._text.line_start(opening)
        return self._known
