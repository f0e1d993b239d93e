"""The POSIX regular expressions of `instregex`, matched against all names at once.

A target has thousands of these patterns and of names. So a pattern is not tried on each name: it
walks down the sorted names as if they were a trie, and its states are the prefixes it has reached.
"""

import string
from bisect import bisect_left
from typing import Final, final

_LITERAL: Final = 0
_SET: Final = 1
_START: Final = 2
_END: Final = 3
_CHOICE: Final = 4
_REPEAT: Final = 5

_UNBOUNDED: Final = -1
_MOST_REPEATS: Final = 255
_AFTER_ALL: Final = "\uffff"
_NAMED_SETS: Final = {
    "alnum": string.ascii_letters + string.digits,
    "alpha": string.ascii_letters,
    "blank": " \t",
    "cntrl": "".join([chr(code) for code in range(32)]) + "\x7f",
    "digit": string.digits,
    "graph": string.ascii_letters + string.digits + string.punctuation,
    "lower": string.ascii_lowercase,
    "print": string.ascii_letters + string.digits + string.punctuation + " ",
    "punct": string.punctuation,
    "space": string.whitespace,
    "upper": string.ascii_uppercase,
    "xdigit": string.hexdigits,
}


class _MalformedError(Exception):
    pass


@final
class _Term:
    def __init__(self, kind: int, text: str = "") -> None:
        self.kind = kind
        self.text = text  # A literal, or the members of a set.
        self.is_negated = False
        self.branches: list[list[_Term]] = []  # A repeat has one.
        self.least = 0
        self.most = 0


def _any_character() -> _Term:
    term = _Term(_SET)
    term.is_negated = True
    return term


def _repeat(term: _Term, least: int, most: int) -> _Term:
    repeat = _Term(_REPEAT)
    repeat.branches = [[term]]
    repeat.least = least
    repeat.most = most
    return repeat


@final
class _Parser:
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern
        self._at = 0

    def parse(self) -> list[list[_Term]]:
        branches = self._branches()
        if self._at < len(self._pattern):
            raise _MalformedError
        return branches

    def _eat(self, text: str) -> bool:
        found = self._pattern.startswith(text, self._at)
        if found:
            self._at += len(text)
        return found

    def _peek(self, ahead: int = 0) -> str:
        return self._pattern[self._at + ahead : self._at + ahead + 1]

    def _next(self) -> str:
        character = self._peek()
        if not character:
            raise _MalformedError
        self._at += 1
        return character

    def _up_to(self, end: str) -> str:
        stop = self._pattern.find(end, self._at)
        if stop < 0:
            raise _MalformedError
        text = self._pattern[self._at : stop]
        self._at = stop + len(end)
        return text

    def _branches(self) -> list[list[_Term]]:
        branches = [self._branch()]
        while self._eat("|"):
            branches.append(self._branch())
        return branches

    def _branch(self) -> list[_Term]:
        terms: list[_Term] = []
        while self._peek() not in ("", "|", ")"):
            term = self._repeated(self._atom())
            if term.kind == _LITERAL and terms and terms[-1].kind == _LITERAL:
                terms[-1].text += term.text
            else:
                terms.append(term)
        if not terms:
            raise _MalformedError
        return terms

    def _atom(self) -> _Term:
        character = self._next()
        if character == "(":
            term = _Term(_CHOICE)
            term.branches = [[]] if self._peek() == ")" else self._branches()
            self._next()
            return term
        if character == "[":
            return self._set()
        if character == ".":
            return _any_character()
        if character in "^$":
            return _Term(_START if character == "^" else _END)
        if character in "*+?" or (character == "{" and self._peek().isdecimal()):
            raise _MalformedError
        return _Term(_LITERAL, self._next() if character == "\\" else character)

    def _repeated(self, term: _Term) -> _Term:
        if self._eat("?"):
            return _repeat(term, 0, 1)
        if self._eat("*"):
            return _repeat(term, 0, _UNBOUNDED)
        if self._eat("+"):
            return _repeat(term, 1, _UNBOUNDED)
        if not (self._peek(1).isdecimal() and self._eat("{")):
            return term
        first, comma, second = self._up_to("}").partition(",")
        if not (first + second).isdecimal():
            raise _MalformedError
        least = int(first)
        most = int(second) if second else _UNBOUNDED if comma else least
        if max(least, most) > _MOST_REPEATS or 0 <= most < least:
            raise _MalformedError
        return _repeat(term, least, most)

    def _set(self) -> _Term:
        term = _Term(_SET)
        term.is_negated = self._eat("^")
        while not (term.text and self._eat("]")):
            if self._eat("[:"):
                members = _NAMED_SETS.get(self._up_to(":]"))
                if members is None:
                    raise _MalformedError
                term.text += members
                continue
            first = last = ord(self._next())
            if self._peek(1) != "]" and self._eat("-"):
                last = ord(self._next())
            if last < first:
                raise _MalformedError
            term.text += "".join([chr(code) for code in range(first, last + 1)])
        return term


@final
class NameIndex:
    """Finds the places in a list of the names that match a pattern."""

    def __init__(self, names: list[str]) -> None:
        self._places = sorted(range(len(names)), key=names.__getitem__)
        self._names = [names[place] for place in self._places]
        self._names.append(_AFTER_ALL)

    def matches(self, pattern: str) -> list[int]:
        """The places of the names that start with a match. A malformed pattern matches none."""
        found: set[int] = set()
        for prefix in self._matched_prefixes(pattern):
            if prefix.endswith("\0"):
                found.add(self._places[bisect_left(self._names, prefix[:-1])])
            else:
                start, end = self._span(prefix)
                found.update(self._places[start:end])
        return sorted(found)

    def _matched_prefixes(self, pattern: str) -> set[str]:
        """A prefix that has to be a whole name ends in a NUL."""
        if not pattern:
            return {""}
        try:
            branches = _Parser(pattern).parse()
        except _MalformedError:
            return set()
        prefixes: set[str] = set()
        for branch in branches:
            # An explicit `^` replaces the implicit one, and binds the first branch only.
            if pattern[0] == "^" and branch[0].kind != _START:
                branch.insert(0, _repeat(_any_character(), 0, _UNBOUNDED))
            while branch and branch[-1].kind == _REPEAT and branch[-1].least == 0:
                branch.pop()
            prefixes |= self._walk(branch, {""})
        return prefixes

    def _span(self, prefix: str) -> tuple[int, int]:
        start = bisect_left(self._names, prefix)
        return start, bisect_left(self._names, prefix + _AFTER_ALL, start)

    def _first_from(self, prefix: str) -> str:
        return self._names[bisect_left(self._names, prefix)]

    def _walk(self, terms: list[_Term], prefixes: set[str]) -> set[str]:
        at = 0
        while prefixes and at < len(terms):
            if at + 1 < len(terms) and _is_gap(terms[at]) and terms[at + 1].kind == _LITERAL:
                prefixes = self._skip_to(terms[at + 1].text, prefixes)
                at += 2
            else:
                prefixes = self._step(terms[at], prefixes)
                at += 1
        return prefixes

    def _step(self, term: _Term, prefixes: set[str]) -> set[str]:
        if term.kind == _REPEAT:
            return self._repeat(term, prefixes)
        reached: set[str] = set()
        if term.kind == _CHOICE:
            for branch in term.branches:
                reached |= self._walk(branch, prefixes)
            return reached
        for prefix in prefixes:
            if term.kind == _LITERAL:
                longer = prefix + term.text
                if self._first_from(longer).startswith(longer):
                    reached.add(longer)
            elif term.kind == _SET:
                self._add_children(term, prefix, reached)
            elif term.kind == _START:
                if not prefix:
                    reached.add(prefix)
            elif prefix.endswith("\0"):
                reached.add(prefix)
            elif self._first_from(prefix) == prefix:
                reached.add(prefix + "\0")
        return reached

    def _add_children(self, term: _Term, prefix: str, reached: set[str]) -> None:
        name = self._first_from(prefix + "\0")
        while name != _AFTER_ALL and name.startswith(prefix):
            child = name[: len(prefix) + 1]
            if (child[-1] in term.text) != term.is_negated:
                reached.add(child)
            name = self._first_from(child + _AFTER_ALL)

    def _repeat(self, term: _Term, prefixes: set[str]) -> set[str]:
        for _ in range(term.least):
            prefixes = self._walk(term.branches[0], prefixes)
        reached = prefixes.copy()
        count = term.least
        while prefixes and count != term.most:
            prefixes = self._walk(term.branches[0], prefixes) - reached
            reached |= prefixes
            count += 1
        return reached

    def _skip_to(self, text: str, prefixes: set[str]) -> set[str]:
        """`.*` and a literal, without visiting the prefixes in between."""
        reached: set[str] = set()
        for prefix in prefixes:
            start, end = self._span(prefix)
            for name in self._names[start:end]:
                at = name.find(text, len(prefix))
                while at >= 0:
                    reached.add(name[: at + len(text)])
                    at = name.find(text, at + 1)
        return reached


def _is_gap(term: _Term) -> bool:
    """Whether the term is `.*`."""
    if term.kind != _REPEAT or term.least != 0 or term.most != _UNBOUNDED:
        return False
    body = term.branches[0][0]
    return body.kind == _SET and body.is_negated and not body.text
