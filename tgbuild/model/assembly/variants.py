"""An assembly string may hold the text of several dialects, which LLVM calls variants."""

import re
from typing import Final

_GROUP_START: Final = re.compile(r"(?<![$\\])\{")
_BRACE: Final = re.compile(r"\{|(?<!\\)\}")


def select_variant(text: str, variant: int) -> str:
    """Replace each `{first|second|...}` with one alternative, or with nothing if it has too few."""
    if "{" not in text:
        return text
    kept: list[str] = []
    done = 0
    while (opening := _GROUP_START.search(text, done)) is not None:
        end = _group_end(text, opening.end())
        alternatives = text[opening.end() : end].split("|")
        kept.append(text[done : opening.start()])
        if 0 <= variant < len(alternatives):
            kept.append(alternatives[variant])
        done = end + 1
    return "".join(kept) + text[done:]


def _group_end(text: str, start: int) -> int:
    """Where the matching brace is. A group that is never closed runs to the end."""
    depth = 1
    for brace in _BRACE.finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return len(text)
