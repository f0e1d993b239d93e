"""Splits an assembly string into words, by the punctuation of a variant.

A word is *isolated* if it is not glued to the word before it, nor to a break character or an escape
after it. Only an isolated word can be the name of a register.
"""

import re
from typing import final

from tgbuild.emit.asm_matcher.parser import Variant
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


@final
class Words:
    """The words of one string. While it is being read, the last one may still grow."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.is_isolated: list[bool] = []
        self._is_open = False
        self._is_glued = False  # Whether a word that started now would touch the one before.
        self._sigil = ""  # A `$` that is part of a word only if that has more characters.

    def add_letters(self, text: str) -> None:
        if self._is_open:
            self.texts[-1] += text
        else:
            self._start(self._sigil + text)
            self._is_open = True

    def add_sigil(self) -> None:
        self._close(True)
        self._sigil = "$"

    def add_whole(self, text: str, glues_next: bool) -> None:
        """A word that cannot grow."""
        self._close(True)
        self._start(text)
        self._is_glued = glues_next

    def separate(self) -> None:
        self._close(False)
        self._is_glued = False

    def cut_short(self) -> None:
        """End a growing word in a way that makes it no name of a register."""
        if self._is_open:
            self.is_isolated[-1] = False
            self._close(True)

    def _start(self, text: str) -> None:
        self.texts.append(text)
        self.is_isolated.append(not self._is_glued)

    def _close(self, glues_next: bool) -> None:
        if self._is_open:
            self._is_glued = glues_next
        self._is_open = False
        self._sigil = ""


@final
class Splitter:
    """If a character has several roles, it breaks, or else stands alone, or else separates."""

    def __init__(self, variant: Variant) -> None:
        self._breaks = variant.break_characters
        self._lone = variant.lone_characters
        self._separators = variant.separators
        marks = self._breaks + self._lone + self._separators
        pieces = [f"[^{re.escape(marks)}\\\\$]+"]
        if "\\" not in marks:
            pieces.append(r"\\.")
        if "$" not in marks:
            pieces.append(r"\$\{[^}]*\}?")
        self._piece = re.compile("|".join([*pieces, "."]), re.DOTALL)

    def split(self, text: str, owner: Record) -> Words:
        words = Words()
        pieces: list[str] = self._piece.findall(text)
        for piece in pieces:
            first = piece[0]
            if first in self._breaks:
                words.cut_short()
                words.add_letters(piece)
            elif first in self._lone:
                words.add_whole(piece, False)
            elif first in self._separators:
                words.separate()
            elif piece == "$":
                words.add_sigil()
            elif first == "$":
                if not piece.endswith("}"):
                    raise fatal(owner, "Missing brace in operand reference!")
                words.add_whole(piece, True)
            elif first == "\\":
                if piece == first:
                    raise fatal(owner, "asm string ends in a backslash")
                words.cut_short()
                words.add_whole(piece[1], True)
            else:
                words.add_letters(piece)
        return words
