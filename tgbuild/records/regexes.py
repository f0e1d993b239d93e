"""Matches the regular expressions of `!match`, `!instances` and `instregex`.

Python's `re` backtracks, so `(a*)*b` would not end. Here each term takes the set of all places
that matching may have reached, and gives the set of those that it reaches from there.

A target has thousands of `instregex` patterns and of names, which is too many pairs to try. So the
texts are sorted, and matched together as if they were a trie: one place stands for all the texts
that start with what has been matched so far.
"""

import string
from bisect import bisect_left
from typing import Final, final

from tgbuild.records import regex_syntax as syntax
from tgbuild.records.budget import OBJECT_STEPS, spend, spend_on_text
from tgbuild.records.regex_syntax import MalformedRegexError, Term, parse_regex
from tgbuild.records.state import ACTIVE
from tgbuild.syntax.diagnostics import error_at

_WORD: Final = string.ascii_letters + string.digits + "_"
_AFTER_ALL: Final = "\uffff"

# The text of each group that is referred back to, by its number, up to the last that has matched.
_Captures = tuple[str | None, ...]
# The first of the texts and the one after the last, the offset in them, whether a word boundary
# was just matched, and the captures. In llvm-tblgen no anchor matches right after a word boundary.
_Place = tuple[int, int, int, bool, _Captures]


@final
class Regex:
    def __init__(self, source: str) -> None:
        """Raises `MalformedRegexError`."""
        self._whole = parse_regex(source)
        _drop_optional_ends(self._whole)
        for branch in self._whole.branches:
            if not branch or branch[0].kind != syntax.TEXT_START:
                branch.insert(0, syntax.gap())

    def is_in(self, text: str) -> bool:
        return bool(self.search([text], ""))

    def search(self, texts: list[str], prefix: str) -> set[int]:
        """Which of the sorted, distinct texts start with `prefix` and then hold a match."""
        walk = _Walk(texts, len(prefix))
        starts: set[_Place] = set()
        walk.add_literal(prefix, (0, len(texts), 0, False, ()), starts)
        found: set[int] = set()
        for first, end, _, _, _ in walk.step(self._whole, starts):
            found.update(range(first, end))
        return found


def compile_regex(source: str) -> Regex:
    known = ACTIVE.state.regexes
    if source not in known:
        try:
            known[source] = Regex(source)
        except MalformedRegexError:
            raise error_at(None, f"invalid regex '{source}'") from None
    return known[source]


def _drop_optional_ends(group: Term) -> None:
    """What may match nothing at the end of an expression cannot change whether there is a match."""
    for branch in group.branches:
        while branch and branch[-1].kind == syntax.REPEAT and branch[-1].least == 0:
            branch.pop()
        if branch and branch[-1].kind == syntax.GROUP:
            _drop_optional_ends(branch[-1])


@final
class _Walk:
    def __init__(self, texts: list[str], origin: int) -> None:
        self._texts = texts
        self._origin = origin  # The offset at which `^` matches.

    def step(self, term: Term, places: set[_Place]) -> set[_Place]:
        spend(4 * OBJECT_STEPS + 8 * len(places))
        kind = term.kind
        if kind == syntax.REPEAT:
            return self._repeat(term, places)
        if kind == syntax.GROUP:
            is_captured = term.capture != syntax.NOT_CAPTURED
            return self._capture(term, places) if is_captured else self._choose(term, places)
        reached: set[_Place] = set()
        for place in places:
            if kind == syntax.LITERAL:
                self.add_literal(term.text, place, reached)
            elif kind == syntax.SET:
                self._add_members(term, place, reached)
            elif kind == syntax.BACK_REFERENCE:
                self._add_captured(term.capture, place, reached)
            elif kind == syntax.TEXT_START or kind == syntax.TEXT_END:
                self._add_anchored(kind, place, reached)
            else:
                self._add_boundaries(kind == syntax.WORD_START, place, reached)
        return reached

    def _follow(self, terms: list[Term], places: set[_Place]) -> set[_Place]:
        at = 0
        while places and at < len(terms):
            if at + 1 < len(terms) and terms[at + 1].kind == syntax.LITERAL and terms[at].is_gap():
                places = self._skip_to(terms[at + 1].text, places)
                at += 2
            else:
                places = self.step(terms[at], places)
                at += 1
        return places

    def _choose(self, group: Term, places: set[_Place]) -> set[_Place]:
        reached: set[_Place] = set()
        for branch in group.branches:
            spend(8 + 4 * len(places))
            reached |= self._follow(branch, places)
        return reached

    def _capture(self, group: Term, places: set[_Place]) -> set[_Place]:
        index = group.capture
        reached: set[_Place] = set()
        for place in places:
            _, _, start, _, _ = place
            for first, end, at, is_at_boundary, captures in self._choose(group, {place}):
                spend(OBJECT_STEPS + at - start)
                texts = list(captures)
                while len(texts) <= index:
                    texts.append(None)
                texts[index] = self._texts[first][start:at]
                reached.add((first, end, at, is_at_boundary, tuple(texts)))
        return reached

    def _repeat(self, term: Term, places: set[_Place]) -> set[_Place]:
        body = term.branches[0]
        for _ in range(term.least):
            places = self._follow(body, places)
        reached = places.copy()
        count = term.least
        while places and count != term.most:
            places = self._follow(body, places) - reached
            spend(OBJECT_STEPS * len(places))
            reached |= places
            count += 1
        return reached

    def _skip_to(self, literal: str, places: set[_Place]) -> set[_Place]:
        """`.*` and a literal, without visiting the places in between."""
        reached: set[_Place] = set()
        for first, end, start, _, captures in places:
            for index in range(first, end):
                text = self._texts[index]
                spend_on_text(len(text) - start + 8)
                at = text.find(literal, start)
                while at >= 0:
                    spend(OBJECT_STEPS + (len(literal) >> 3))
                    reached.add((index, index + 1, at + len(literal), False, captures))
                    at = text.find(literal, at + 1)
        return reached

    def add_literal(self, literal: str, place: _Place, reached: set[_Place]) -> None:
        first, end, at, is_at_boundary, captures = place
        texts = self._texts
        spend_on_text(len(literal))
        if end - first > 1:
            prefix = texts[first][:at] + literal
            first = bisect_left(texts, prefix, first, end)
            end = bisect_left(texts, prefix + _AFTER_ALL, first, end)
        if first < end and texts[first].startswith(literal, at):
            reached.add((first, end, at + len(literal), is_at_boundary and not literal, captures))

    def _add_captured(self, index: int, place: _Place, reached: set[_Place]) -> None:
        _, _, _, _, captures = place
        captured = captures[index] if index < len(captures) else None
        if captured is not None:
            self.add_literal(captured, place, reached)

    def _run_end(self, first: int, end: int, at: int) -> int:
        """Where the texts end that have the same character at an offset as the first, or none."""
        text = self._texts[first]
        if end - first == 1 or len(text) == at:
            return first + 1
        spend(8)
        return bisect_left(self._texts, text[: at + 1] + _AFTER_ALL, first, end)

    def _add_members(self, term: Term, place: _Place, reached: set[_Place]) -> None:
        first, end, at, _, captures = place
        while first < end:
            text, run_end = self._texts[first], self._run_end(first, end, at)
            if at < len(text) and (text[at] in term.text) != term.is_negated:
                reached.add((first, run_end, at + 1, False, captures))
            first = run_end

    def _add_anchored(self, kind: int, place: _Place, reached: set[_Place]) -> None:
        first, _, at, is_at_boundary, captures = place
        if is_at_boundary:
            return
        if kind == syntax.TEXT_START and at == self._origin:
            reached.add(place)
        elif kind == syntax.TEXT_END and at == len(self._texts[first]):
            reached.add((first, first + 1, at, False, captures))

    def _add_boundaries(self, starts_word: bool, place: _Place, reached: set[_Place]) -> None:
        first, end, at, _, captures = place
        if (at > self._origin and self._texts[first][at - 1] in _WORD) == starts_word:
            return
        while first < end:
            text, run_end = self._texts[first], self._run_end(first, end, at)
            if (at < len(text) and text[at] in _WORD) == starts_word:
                reached.add((first, run_end, at, True, captures))
            first = run_end
