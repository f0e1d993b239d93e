"""Finds the conditional sections of C++ text that can move to files of their own.

A section is one branch of a conditional at the top level. The files are numbered, since a build
has to declare them before any exists. A section's number comes from a hash of its condition, so
that a new section rarely moves another. Whatever cannot be moved safely stays in the stub.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import Final, NamedTuple

from tgbuild.build.layout.cxx import DIRECTIVE_SIGNS, OPAQUE, Scanner, Text
from tgbuild.syntax.short_hashes import short_hash

_CONDITIONAL: Final = rb"#[ \t]*(?:(if|el|endif)\w*|/\*|\\)"
_OPENINGS: Final = (b"if", b"ifdef", b"ifndef")
_BRANCHES: Final = (b"else", b"elif", b"elifdef", b"elifndef")
# These mean something else in another file, or spell a directive in a way that is not looked for.
_BOUND_TO_FILE: Final = (
    rb"__(?:LINE|FILE|FILE_NAME|INCLUDE_LEVEL|builtin_LINE|builtin_FILE)(?:__|\()"
    rb"|#[ \t]*(?:line\b|pragma[ \t]+(?:once|\w+[ \t]+system_header))"
    rb"|%:[ \t]*(?:if|el|endif)"
)
# A macro by which the includer chooses, unlike those of the compiler and of the kind of build.
_CHOOSER: Final = re.compile(rb"\b(?!_|NDEBUG\b|LLVM_ENABLE_|defined\b)[A-Za-z]\w*")
_LONGEST_CALL: Final = 1 << 16
_CODE_LINE: Final = re.compile(rb"(?m)^[ \t]*[^#\s]")


class Directive(NamedTuple):
    name: bytes
    condition: bytes
    start: int  # Of its line.
    end: int  # Past its line.


class Section(NamedTuple):
    number: int
    start: int
    end: int


def find_sections(text: Text, count: int) -> list[Section]:
    """In order. `count` is how many files there may be."""
    if not count or any(text.matches(_BOUND_TO_FILE, b"__", *DIRECTIVE_SIGNS)):
        return []
    data = text.data
    sections: dict[int, Section] = {}
    seen: Counter[bytes] = Counter()
    passed = depth = 0
    for group in _top_level_groups(text):
        opening = group[0]
        if not _is_chosen_by_includer(data, opening):
            continue
        # A macro's arguments may hold a conditional, but no `#include`.
        depth, passed = depth + _open_parentheses(data[passed : opening.start]), group[-1].end
        for directive, following in pairwise(group):
            has_code = _CODE_LINE.search(data, directive.end, following.start)
            if has_code and depth == 0 and len(sections) < count:
                seen[opening.condition] += 1
                number = short_hash(ascii((opening.condition, seen[opening.condition]))) % count
                while number in sections:
                    number = (number + 1) % count
                sections[number] = Section(number, directive.end, following.start)
    return list(sections.values())


def _open_parentheses(text: bytes) -> int:
    if len(text) > _LONGEST_CALL:  # It has tables, so go by what follows its last definition.
        text = text[max(0, text.rfind(b"\n}\n"), text.rfind(b"\n};\n")) :]
    code = OPAQUE.sub(b"", text)
    return code.count(b"(") - code.count(b")")


def _is_chosen_by_includer(text: bytes, opening: Directive) -> bool:
    """An include guard is not: every includer reads what is inside."""
    guard = re.compile(rb"\s*#[ \t]*define[ \t]+%s\b" % re.escape(opening.condition))
    is_guard = opening.name == b"ifndef" and guard.match(text, opening.end) is not None
    return not is_guard and _CHOOSER.search(opening.condition) is not None


def _top_level_groups(text: Text) -> list[list[Directive]]:
    """The directives of each conditional, from `#if` to `#endif`. None if they do not match up."""
    directives = _conditionals(text)
    groups: list[list[Directive]] = []
    depth = 0
    for directive in directives:
        if directive.name in _OPENINGS:
            depth += 1
            groups += [[]] * (depth == 1)
        if depth == 1:
            groups[-1].append(directive)
        elif depth == 0:
            return []
        depth -= directive.name == b"endif"
    return [] if depth else groups


def _conditionals(text: Text) -> list[Directive]:
    """None if a comment or a splice makes it hard to tell what is a directive."""
    scanner = Scanner(text)
    found = []
    for match in text.matches(_CONDITIONAL, *DIRECTIVE_SIGNS):
        if scanner.opaque_at(match.start()) is not None:
            continue
        start = text.line_start(match.start())
        if text.data[start : match.start()].strip() or not match[1]:
            return []
        name = match[0][1:].strip()
        end = _line_end(text, scanner, match.end())
        if name in (*_OPENINGS, *_BRANCHES, b"endif"):
            condition = b" ".join(OPAQUE.sub(b" ", text.data[match.end() : end]).split())
            found.append(Directive(name, condition, start, end))
        elif text.data.startswith(b"\\", match.end()):
            return []
    return found


def _line_end(text: Text, scanner: Scanner, position: int) -> int:
    """Past the first line break that is neither spliced nor inside a comment."""
    end = text.line_break(position)
    while end < len(text.data) and (token := scanner.opaque_at(end)) is not None:
        end = text.line_break(token.end)
    return min(end + 1, len(text.data))
