"""POSIX extended regular expressions, as `!match` and `!instances` take them."""

import re
from functools import lru_cache
from typing import Final

from tgbuild.syntax.diagnostics import error_at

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
_PIECE: Final = re.compile(
    r"""(?P<escape>\\.)
      | \[(?P<negated>\^?+)(?P<members>\]?+(?:\[:[a-z]+:\]|[^\]])*+)\]
      | (?P<repeat>[*+?]|\{[0-9]+(?:,[0-9]*)?\})
      | (?P<wrong>\\|\[|\{[0-9])
      | .""",
    re.VERBOSE | re.DOTALL,
)
_MEMBER: Final = re.compile(r"\[:([a-z]+):\]|(.)-(.)|.", re.DOTALL)


@lru_cache(maxsize=256)
def compile_regex(source: str) -> re.Pattern[str]:
    try:
        return re.compile(_translate(source), re.DOTALL)
    except (re.error, KeyError, OverflowError, RecursionError):
        raise error_at(None, f"invalid regex '{source}'") from None


def _translate(source: str) -> str:
    parts: list[str] = []
    previous = "|"  # Nothing can be repeated here, and no alternative may end here.
    for piece in _PIECE.finditer(source):
        text = piece[0]
        is_empty_branch = (text == "|" and previous in "|(") or (text == ")" and previous == "|")
        if piece["wrong"] or is_empty_branch or (piece["repeat"] and previous in "|(^*"):
            raise re.error(text)
        if piece["members"] is not None:
            parts.append(f"[{piece['negated']}{_MEMBER.sub(_member, piece['members'])}]")
        elif piece["escape"]:
            parts.append(f"(?:{text})" if text[1] in "123456789" else re.escape(text[1]))
        elif piece["repeat"] or text in "|()^.":
            parts.append(text)
        else:
            parts.append(r"\Z" if text == "$" else re.escape(text))
        previous = "*" if piece["repeat"] else text if text in ("|", "(", "^") else "a"
    if previous == "|":
        raise re.error(source)
    return "".join(parts)


def _member(member: re.Match[str]) -> str:
    if member[1]:
        return _CLASSES[member[1]]
    return f"{re.escape(member[2])}-{re.escape(member[3])}" if member[2] else re.escape(member[0])
