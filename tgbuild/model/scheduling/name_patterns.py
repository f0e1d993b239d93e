"""Finds the instruction names that a pattern of `instregex` matches.

llvm-tblgen compares the plain text at the start of a pattern by itself, and hands only the rest to
its regex engine. That shows: a count right after the text has nothing to repeat, and the groups of
a pattern without `^` are numbered from 2.
"""

import re
from typing import Final, final

from tgbuild.records.budget import Budget, LimitError
from tgbuild.records.regex_syntax import MalformedRegexError
from tgbuild.records.regexes import Regex
from tgbuild.records.reporting import fatal

# Characters without a special meaning, less the last one if `*`, `+` or `?` repeats it.
_PLAIN_START: Final = re.compile(r"(?:[^()^$|*+?.\[\]\\{}](?![*+?]))*")


@final
class NameIndex:
    def __init__(self, names: list[str]) -> None:
        self._places = sorted(range(len(names)), key=names.__getitem__)
        self._names = [names[place] for place in self._places]

    def matches(self, pattern: str) -> list[int]:
        """The places of the names that start with a match. A malformed pattern matches none."""
        body = pattern.removeprefix("^")
        prefix = _prefix(body)
        rest = body[len(prefix) :]
        budget = Budget(0)
        budget.start_statement()
        try:
            # A written `^` binds the first alternative only.
            regex = Regex(f"^({rest})" if body == pattern else f"^{rest}")
            return sorted([self._places[index] for index in regex.search(self._names, prefix)])
        except MalformedRegexError:
            return []
        except LimitError as excess:
            raise fatal(None, f"instregex '{pattern}': {excess.message}") from None
        finally:
            budget.end_statement()


def _prefix(pattern: str) -> str:
    """There is none if `|` or `?` stands outside parentheses, even escaped or in brackets."""
    depth = 0
    for character in pattern:
        depth += int(character == "(") - int(character == ")")
        if depth == 0 and character in "|?":
            return ""
    start = _PLAIN_START.match(pattern)
    return "" if start is None else start[0]
