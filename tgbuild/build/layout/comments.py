"""Takes out of comments what changes with every edit: lines of .td files, and anonymous numbers."""

import re
from bisect import bisect_left
from itertools import pairwise
from typing import Final

from tgbuild.build.jobs import Pieces
from tgbuild.build.layout.cxx import OPAQUE, Scanner, Text

_PLACE: Final = re.compile(rb"[ \t]?(?<![^\s\"'(*\[])[^\s\"'(*\[]*\.td:[0-9]+(?::[0-9]+)?")
_PLACE_ALONE: Final = re.compile(rb"(?m), // [\w.+-]+\.td:[0-9]+$")
_NUMBER: Final = re.compile(rb"anonymous_[0-9]+")
# Thousands of rows of a table may each have such a comment. A stretch like this needs no lexing:
# it has no literal or splice, and nothing outside its comments could be replaced.
_ROWS: Final = re.compile(
    rb"""(?:[^"'/\\a.]++|a(?!nonymous_)|/\*[^*\\]*+\*/|//[^*\\\n]*+(?=\n))++"""
)
_NEAR: Final = 1000  # Signs that are further apart than this many bytes are not of one stretch.


def with_steady_comments(text: Text, start: int, end: int) -> Pieces:
    """A part of the text, with the same tokens on the same lines. It has to start outside any."""
    data, view, scanner = text.data, memoryview(text.data), Scanner(text, start)
    places = text.places(b".td:", b"anonymous_", start=start, end=end)
    lasts = [one for one, other in pairwise(places) if other - one > _NEAR] + places[-1:]
    pieces: Pieces = []
    copied = passed = start
    for place in places:
        token = scanner.opaque_at(place) if place >= passed else None
        if token is None:
            continue
        first, passed = token.start, token.end
        if token.is_comment:
            steady = _steady(data[first:passed])
            if steady == b"//" and data.endswith(b", ", copied, first):
                first, steady = first - 1, b""
            pieces += [view[copied:first], steady]
            last = lasts[bisect_left(lasts, place)]
            if rows := _ROWS.match(data, passed, data.find(b"\n", last, end) + 1):
                pieces.append(_steady_rows(rows[0]))
                passed = rows.end()
            copied = passed
    return [*pieces, view[copied:end]]


def _steady_rows(rows: bytes) -> bytes:
    rows = _NUMBER.sub(b"anonymous", _PLACE_ALONE.sub(b",", rows))
    return OPAQUE.sub(lambda comment: _steady(comment[0]), rows) if b".td:" in rows else rows


def _steady(comment: bytes) -> bytes:
    comment = _NUMBER.sub(b"anonymous", comment)
    if b".td:" not in comment:
        return comment
    shorter = comment[:2] + _PLACE.sub(b"", comment[2:])
    # What is left on both sides could end the comment early, or splice the next line to it.
    again = OPAQUE.match(shorter + b"\n")
    return shorter if again is not None and again.end() == len(shorter) else comment
