"""Parses POSIX extended regular expressions, with back references and word boundaries."""

import re
import string
from typing import Final, final

from tgbuild.records.budget import LimitError, spend
from tgbuild.syntax.limits import NESTING

LITERAL: Final = 0
SET: Final = 1
TEXT_START: Final = 2
TEXT_END: Final = 3
WORD_START: Final = 4
WORD_END: Final = 5
GROUP: Final = 6
REPEAT: Final = 7
BACK_REFERENCE: Final = 8

UNBOUNDED: Final = -1
NOT_CAPTURED: Final = -1

_MOST_REPEATS: Final = 255
_ASSERTIONS: Final = {"^": TEXT_START, "$": TEXT_END, "[[:<:]]": WORD_START, "[[:>:]]": WORD_END}
_REPEATS: Final = {"*": (0, UNBOUNDED), "+": (1, UNBOUNDED), "?": (0, 1)}
_PIECE: Final = re.compile(
    r"""(?P<escape>\\.)
      | \[\[:[<>]:\]\]
      | \[(?P<negated>\^?+)(?P<members>\]?+(?:\[:[a-z]+:\]|\[\..*?\.\]|\[=.*?=\]|[^\]])*+)\]
      | (?P<repeat>[*+?]|\{0*(?P<least>[0-9]{1,3})(?P<comma>,(?:0*(?P<most>[0-9]{1,3}))?)?\})
      | (?P<wrong>\\|\[|\{[0-9])
      | .""",
    re.VERBOSE | re.DOTALL,
)
# One member of a bracket expression. A bare hyphen can start none but the first.
_MEMBER: Final = re.compile(
    r"""\[:(?P<class>[a-z]+):\]
      | \[=(?![-\]])(?P<equivalent>.*?)=\]
      | (?!\[[:=]|-)(?P<first>(?>\[\..*?\.\]|(?!\[\.).))
        (?:-(?P<last>(?>\[\..*?\.\]|(?!\[\.).)))?""",
    re.VERBOSE | re.DOTALL,
)
_GRAPHIC: Final = string.ascii_letters + string.digits + string.punctuation
_CLASSES: Final = {
    "alnum": string.ascii_letters + string.digits,
    "alpha": string.ascii_letters,
    "blank": " \t",
    "cntrl": "".join([chr(code) for code in range(1, 32)]) + "\x7f",
    "digit": string.digits,
    "graph": _GRAPHIC,
    "lower": string.ascii_lowercase,
    "print": _GRAPHIC + " ",
    "punct": string.punctuation,
    "space": string.whitespace,
    "upper": string.ascii_uppercase,
    "xdigit": string.hexdigits,
}
# POSIX's names for the ASCII characters other than letters, in the order of their codes.
_NAMES: Final = """NUL SOH STX ETX EOT ENQ ACK BEL/alert BS/backspace HT/tab LF/newline
    VT/vertical-tab FF/form-feed CR/carriage-return SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB
    ESC IS4/FS IS3/GS IS2/RS IS1/US space exclamation-mark quotation-mark number-sign dollar-sign
    percent-sign ampersand apostrophe left-parenthesis right-parenthesis asterisk plus-sign comma
    hyphen/hyphen-minus period/full-stop slash/solidus zero one two three four five six seven eight
    nine colon semicolon less-than-sign equals-sign greater-than-sign question-mark commercial-at
    left-square-bracket backslash/reverse-solidus right-square-bracket circumflex/circumflex-accent
    underscore/low-line grave-accent left-brace/left-curly-bracket vertical-line
    right-brace/right-curly-bracket tilde DEL"""


class MalformedRegexError(Exception):
    pass


@final
class Term:
    def __init__(self, kind: int, text: str = "") -> None:
        self.kind = kind
        self.text = text  # A literal, or the members of a set.
        self.is_negated = False
        self.branches: list[list[Term]] = []  # A group's alternatives, or what a repeat repeats.
        self.least = 0
        self.most = 0
        self.capture = NOT_CAPTURED  # Links a group with the back references to it.

    def is_gap(self) -> bool:
        """Whether it is `.*`."""
        if self.kind != REPEAT or self.least != 0 or self.most != UNBOUNDED:
            return False
        body = self.branches[0][0]
        return body.kind == SET and body.is_negated and not body.text


def gap() -> Term:
    return _repeat(_set("", True), 0, UNBOUNDED)


def parse_regex(source: str) -> Term:
    """The whole expression as a group."""
    groups: list[Term] = []  # In the order of their numbers.
    unclosed = [_group()]
    previous = "|"  # Nothing can be repeated here, and no alternative may end here.
    spend(200 * len(source) + source.count("[") * len(source))
    for piece in _PIECE.finditer(source):
        text = piece[0]
        branch = unclosed[-1].branches[-1]
        is_empty_branch = (text == "|" and previous in "|(") or (text == ")" and previous == "|")
        is_stray = (piece["repeat"] and previous in "|(^*") or (text == ")" and len(unclosed) == 1)
        if piece["wrong"] or is_empty_branch or is_stray:
            raise MalformedRegexError
        if piece["repeat"]:
            branch.append(_repeated(branch.pop(), piece))
        elif text == "|":
            unclosed[-1].branches.append([])
        elif text == "(":
            if len(unclosed) > NESTING:
                raise LimitError(f"a regex nests deeper than the limit of {NESTING}")
            groups.append(_group())
            unclosed.append(groups[-1])
            branch.append(groups[-1])
        elif text == ")":
            _close(unclosed.pop())
        elif piece["escape"] and text[1] in "123456789":
            index = int(text[1]) - 1
            if index >= len(groups) or groups[index] in unclosed:
                raise MalformedRegexError
            branch.append(Term(BACK_REFERENCE))
            branch[-1].capture = groups[index].capture = index
        else:
            branch.append(_atom(piece))
        previous = "*" if piece["repeat"] else text if text in ("|", "(", "^") else "a"
    if previous == "|" or len(unclosed) > 1:
        raise MalformedRegexError
    _close(unclosed[0])
    return unclosed[0]


def _group() -> Term:
    group = Term(GROUP)
    group.branches.append([])
    return group


def _set(members: str, is_negated: bool) -> Term:
    term = Term(SET, members)
    term.is_negated = is_negated
    return term


def _repeat(term: Term, least: int, most: int) -> Term:
    repeat = Term(REPEAT)
    repeat.branches.append([term])
    repeat.least, repeat.most = least, most
    return repeat


def _close(group: Term) -> None:
    """Join adjacent literals. An alternative of nothing but `x{0}` counts as an empty one."""
    for index, branch in enumerate(group.branches):
        if branch and all(term.kind == REPEAT and term.most == 0 for term in branch):
            raise MalformedRegexError
        joined: list[Term] = []
        for term in branch:
            if term.kind == LITERAL and joined and joined[-1].kind == LITERAL:
                spend(len(joined[-1].text) >> 6)
                joined[-1].text += term.text
            else:
                joined.append(term)
        group.branches[index] = joined


def _repeated(term: Term, piece: re.Match[str]) -> Term:
    if piece["least"] is None:
        least, most = _REPEATS[piece[0]]
        return _repeat(term, least, most)
    least = int(piece["least"])
    most = int(piece["most"] or UNBOUNDED) if piece["comma"] else least
    if max(least, most) > _MOST_REPEATS or 0 <= most < least:
        raise MalformedRegexError
    return _repeat(term, least, most)


def _atom(piece: re.Match[str]) -> Term:
    text = piece[0]
    if piece["members"] is not None:
        return _set(_members(piece["members"]), bool(piece["negated"]))
    if text in _ASSERTIONS:
        return Term(_ASSERTIONS[text])
    return _set("", True) if text == "." else Term(LITERAL, text[-1])


def _members(source: str) -> str:
    """The characters that a bracket expression lists. A first `]` or `-` starts no range."""
    members = [source[0]] if source[0] in "]-" else []
    at = len(members)
    while source[at : at + 2] not in ("", "-"):
        member = _MEMBER.match(source, at)
        if member is None or (member["class"] and member["class"] not in _CLASSES):
            raise MalformedRegexError
        at = member.end()
        if member["class"]:
            members.append(_CLASSES[member["class"]])
        elif member["first"] is None:
            members.append(_character_named(member["equivalent"]))
        else:
            first, last = _range_end(member["first"]), _range_end(member["last"] or member["first"])
            if last < first:
                raise MalformedRegexError
            members.extend([chr(code & 255) for code in range(first, last + 1)])
    return "".join(set("".join(members) + source[at:]))


def _range_end(text: str) -> int:
    """The code of `x` or `[.x.]`. llvm-tblgen orders bytes as signed numbers."""
    code = ord(text if len(text) == 1 else _character_named(text[2:-2]))
    return code - 256 if code > 127 else code


def _character_named(name: str) -> str:
    if len(name) == 1:
        return name
    spend(2000)
    characters = [chr(code) for code in range(128) if not chr(code).isalpha()]
    for index, names in enumerate(_NAMES.split()):
        if name in names.split("/"):
            return characters[index]
    raise MalformedRegexError
