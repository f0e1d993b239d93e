"""Reads an output in the split layout as a C++ compiler would, with none of tgbuild's own code."""

import re
from pathlib import Path

_LITERAL_OR_COMMENT = re.compile(
    rb"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|//(?:[^\\\n]|\\.)*|/\*.*?\*/""", re.DOTALL
)


def with_sections(stub: Path) -> bytes:
    """The stub's text, with that of each section file in place of its `#include`."""
    include = re.compile(rb'#include "(%s\.[0-9]+\.inc)"\n' % re.escape(stub.name.encode()))
    return include.sub(lambda found: _section(stub.with_name(found[1].decode())), stub.read_bytes())


def _section(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b"#error missing\n"


def code_of(text: bytes) -> bytes:
    """Without comments, empty lines, or spaces at the ends of lines."""
    code = _LITERAL_OR_COMMENT.sub(lambda found: found[1] or b" ", text)
    return b"\n".join(filter(None, map(bytes.strip, code.splitlines())))
