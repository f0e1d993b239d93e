"""Strings stored end to end in one array, each once, in the order in which they were added."""

import re
from typing import Final, final

from tgbuild.emit.c_syntax import escaped

_LITERAL_LIMIT: Final = 64 * 1024  # MSVC miscompiles longer string literals.
_LINE_WIDTH: Final = 71
_ESCAPE_OR_CHARACTER: Final = re.compile(r"\\[0-7]{3}|\\.|.")


@final
class OffsetTable:
    """Gives each string its offset. The empty string is always at zero."""

    def __init__(self) -> None:
        self.offsets: dict[str, int] = {"": 0}
        self.size = 1

    def add(self, text: str) -> int:
        offset = self.offsets.setdefault(text, self.size)
        if offset == self.size:
            self.size += len(text) + 1
        return offset

    def definition(self, name: str, long_literals: bool) -> str:
        """An `llvm::StringTable` called `name`, and its storage."""
        texts = "\0".join(self.offsets).split("\0")
        if long_literals or self.size <= _LITERAL_LIMIT:
            storage = "\n" + "".join([f'  "{escaped(text)}\\0"\n' for text in texts]) + "  ;"
        else:
            storage = "{\n" + "".join([f"  {_characters(text)}'\\0',\n" for text in texts]) + "};"
        return f"""
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char {name}Storage[] ={storage}
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
{name} = {name}Storage;
"""

    def literal(self) -> str:
        """The whole array as one string literal, wrapped between escape sequences."""
        lines = [""]
        for piece in _ESCAPE_OR_CHARACTER.findall(escaped("\0".join(self.offsets) + "\0")):
            if len(lines[-1]) >= _LINE_WIDTH:
                lines.append("")
            lines[-1] += piece
        return "\n".join([f'    "{line}"' for line in lines])


def _characters(text: str) -> str:
    return "".join([f"'{escaped(character)}', " for character in text])
