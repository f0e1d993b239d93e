"""Stable names for anonymous records.

One more unnamed def renumbers all later ones, so evaluation does not use the numbers. It writes
a *placeholder* in their stead: four characters above U+00FF, which no TableGen string can hold,
made from a hash of what caused the record. The real number is the placeholder's rank in the order
of evaluation, and is filled in last.
"""

import re
from collections.abc import Callable
from typing import Final

PREFIX: Final = "anonymous_"
WIDTH: Final = 4
PLACEHOLDER: Final = re.compile("[\u4000-\ubfff]{4}")
# A name that could equal a numbered one without sharing its placeholder.
_SPELT: Final = re.compile("anonymous_(?:[\u4000-\ubfff]{4})?[0-9]")
_BITS: Final = 15


class NumbersNeededError(Exception):
    """The input spells out a numbered name or looks inside one, so placeholders will not do."""


def placeholder(code: int) -> str:
    """The placeholder for a 60-bit hash."""
    mask = (1 << _BITS) - 1
    return "".join([chr(0x4000 + (code >> shift & mask)) for shift in (0, 15, 30, 45)])


def has_placeholder(text: str) -> bool:
    return not text.isascii() and PLACEHOLDER.search(text) is not None


def spells_number(text: str) -> bool:
    return PREFIX in text and _SPELT.search(text) is not None


def misses_numbers(needle: str) -> bool:
    """Whether no occurrence of `needle` in any string can overlap an anonymous number."""
    digit = re.search("[0-9]", needle)
    starts_in_one = digit is not None and PREFIX.endswith(needle[: digit.start()])
    return not (starts_in_one or spells_number(needle) or has_placeholder(needle))


def fill_in(text: str, number: Callable[[str], int]) -> str:
    if text.isascii():
        return text
    return PLACEHOLDER.sub(lambda match: str(number(match[0])), text)


def name_order(name: str) -> str:
    """The sort key of a real name. Runs of digits compare by length, then as text."""
    parts: list[str] = []
    size = len(name)
    done = at = 0
    while at < size:
        if 48 <= ord(name[at]) <= 57:
            start = at
            while at < size and 48 <= ord(name[at]) <= 57:
                at += 1
            parts.append(f"{name[done:start]}0{chr(min(at - start, 0x10FFFF))}{name[start:at]}")
            done = at
        else:
            at += 1
    parts.append(name[done:])
    return "".join(parts)
