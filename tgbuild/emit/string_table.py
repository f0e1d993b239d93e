"""Strings stored end to end in one array, each once, in the order in which they were added."""

from typing import Final, final

from tgbuild.emit.c_syntax import escaped

_LITERAL_LIMIT: Final = 64 * 1024  # MSVC miscompiles longer string literals.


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


def _characters(text: str) -> str:
    return "".join([f"'{escaped(character)}', " for character in text])
