"""POSIX extended regular expressions, as `!match` and `!instances` take them.

Python's `re` backtracks, so `(a*)*b` would not end. Here each term takes the set of all places
that matching may have reached, and gives the set of those that it reaches from there.
"""

import re
from functools import lru_cache
from typing import Final, final

from tgbuild.records.budget import OBJECT_STEPS, LimitError, spend, spend_on_text
from tgbuild.syntax.diagnostics import error_at
from tgbuild.syntax.limits import NESTING

_CLASSES: Final = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r" \t-\r",
    "upper": "A-Z",
    "xdigit": "0-9a-fA-F",
}
_ASSERTIONS: Final = {"^": r"\A", "$": r"\Z", "[[:<:]]": r"\b(?=\w)", "[[:>:]]": r"\b(?<=\w)"}
_PIECE: Final = re.compile(
    r"""(?P<escape>\\.)
      | \[\[:[<>]:\]\]
      | \[(?P<negated>\^?+)(?P<members>\]?+(?:\[:[a-z]+:\]|[^\]])*+)\]
      | (?P<repeat>[*+?]|\{(?P<least>[0-9]{1,9})(?:,(?P<most>[0-9]{0,9}))?\})
      | (?P<wrong>\\|\[|\{[0-9])
      | .""",
    re.VERBOSE | re.DOTALL,
)
_MEMBER: Final = re.compile(r"\[:([a-z]+):\]|(.)-(.)|.", re.DOTALL)
_FLAGS: Final = re.DOTALL | re.ASCII
_ANY_NUMBER: Final = -1
_REPEATS: Final = {"*": (0, _ANY_NUMBER), "+": (1, _ANY_NUMBER), "?": (0, 1)}
_MOST_REPEATS: Final = 255

# An offset in the text, and what each group that is referred back to has matched.
_Place = tuple[int, tuple[str | None, ...]]


class _Term:
    def advance(self, text: str, places: set[_Place]) -> set[_Place]:
        raise NotImplementedError


@final
class _Atom(_Term):
    """One character, or an anchor."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._pattern = re.compile(source, _FLAGS)

    def advance(self, text: str, places: set[_Place]) -> set[_Place]:
        spend(1 + 8 * len(places))
        reached: set[_Place] = set()
        for at, captures in places:
            match = self._pattern.match(text, at)
            if match:
                reached.add((match.end(), captures))
        return reached


@final
class _Repeat(_Term):
    def __init__(self, term: _Term, least: int, most: int) -> None:
        self._term = term
        self.least = least
        self._most = most

    def advance(self, text: str, places: set[_Place]) -> set[_Place]:
        for _ in range(self.least):
            places = self._term.advance(text, places)
        reached = places.copy()
        count = self.least
        while places and count != self._most:
            places = self._term.advance(text, places) - reached
            reached |= places
            count += 1
        return reached


@final
class _Group(_Term):
    def __init__(self) -> None:
        self.branches: list[list[_Term]] = [[]]
        self.slot = -1  # Among the captures, if it is referred back to.

    def advance(self, text: str, places: set[_Place]) -> set[_Place]:
        slot = self.slot
        if slot < 0:
            return self._follow(text, places)
        reached: set[_Place] = set()
        for place in places:
            for end, captures in self._follow(text, {place}):
                spend(OBJECT_STEPS + end - place[0])
                reached.add((end, (*captures[:slot], text[place[0] : end], *captures[slot + 1 :])))
        return reached

    def _follow(self, text: str, places: set[_Place]) -> set[_Place]:
        reached: set[_Place] = set()
        for branch in self.branches:
            spend(8 + 4 * len(places))
            further = places
            for term in branch:
                further = term.advance(text, further)
            reached |= further
        return reached


@final
class _BackReference(_Term):
    def __init__(self, slot: int) -> None:
        self._slot = slot

    def advance(self, text: str, places: set[_Place]) -> set[_Place]:
        spend(1 + 8 * len(places))
        reached: set[_Place] = set()
        for at, captures in places:
            captured = captures[self._slot]
            if captured is not None and text.startswith(captured, at):
                reached.add((at + len(captured), captures))
        return reached


@final
class Regex:
    """The atoms that it starts with need no backtracking, so `re` can rule most texts out."""

    def __init__(self, whole: _Group) -> None:
        self._whole = whole
        terms = whole.branches[0]
        atoms: list[str] = []
        self._is_plain = False  # Whatever follows those atoms may match nothing.
        if len(whole.branches) == 1:
            for term in terms:
                if not isinstance(term, _Atom):
                    break
                atoms.append(term.source)
            rest = terms[len(atoms) :]
            self._is_plain = all(isinstance(term, _Repeat) and term.least == 0 for term in rest)
        self._opening = re.compile("".join(atoms), _FLAGS)
        self._length = len(atoms)

    def is_in(self, text: str) -> bool:
        spend_on_text(len(text) * (1 + self._length))
        first = self._opening.search(text)
        if first is None or self._is_plain:
            return first is not None
        spend(OBJECT_STEPS * len(text))
        captures: tuple[str | None, ...] = (None,) * 9
        starts = {(at, captures) for at in range(first.start(), len(text) + 1)}
        return bool(self._whole.advance(text, starts))


@lru_cache(maxsize=256)
def compile_regex(source: str) -> Regex:
    spend(200 * len(source))
    try:
        return Regex(_parse(source))
    except (re.error, KeyError):
        raise error_at(None, f"invalid regex '{source}'") from None


def _parse(source: str) -> _Group:
    groups: list[_Group] = []  # In the order of their numbers.
    unclosed = [_Group()]
    previous = "|"  # Nothing can be repeated here, and no alternative may end here.
    for piece in _PIECE.finditer(source):
        text = piece[0]
        branch = unclosed[-1].branches[-1]
        is_empty_branch = (text == "|" and previous in "|(") or (text == ")" and previous == "|")
        is_stray = (piece["repeat"] and previous in "|(^*") or (text == ")" and len(unclosed) == 1)
        if piece["wrong"] or is_empty_branch or is_stray:
            raise re.error(text)
        if piece["repeat"]:
            branch.append(_repeated(branch.pop(), piece))
        elif text == "|":
            unclosed[-1].branches.append([])
        elif text == "(":
            if len(unclosed) > NESTING:
                raise LimitError(f"a regex nests deeper than the limit of {NESTING}")
            groups.append(_Group())
            unclosed.append(groups[-1])
            branch.append(groups[-1])
        elif text == ")":
            unclosed.pop()
        elif piece["escape"] and text[1] in "123456789":
            slot = int(text[1]) - 1
            if slot >= len(groups) or groups[slot] in unclosed:
                raise re.error(text)
            groups[slot].slot = slot
            branch.append(_BackReference(slot))
        else:
            branch.append(_Atom(_atom_pattern(piece)))
        previous = "*" if piece["repeat"] else text if text in ("|", "(", "^") else "a"
    if previous == "|" or len(unclosed) > 1:
        raise re.error(source)
    return unclosed[0]


def _repeated(term: _Term, piece: re.Match[str]) -> _Term:
    if piece["least"] is None:
        return _Repeat(term, *_REPEATS[piece[0]])
    least = int(piece["least"])
    most = least if piece["most"] is None else int(piece["most"] or _ANY_NUMBER)
    if max(least, most) > _MOST_REPEATS or 0 <= most < least:
        raise re.error(piece[0])
    return _Repeat(term, least, most)


def _atom_pattern(piece: re.Match[str]) -> str:
    text = piece[0]
    if piece["members"] is not None:
        return f"[{piece['negated']}{_MEMBER.sub(_member, piece['members'])}]"
    return text if text == "." else _ASSERTIONS.get(text) or re.escape(text[-1])


def _member(member: re.Match[str]) -> str:
    if member[1]:
        return _CLASSES[member[1]]
    return f"{re.escape(member[2])}-{re.escape(member[3])}" if member[2] else re.escape(member[0])
