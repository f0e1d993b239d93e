"""Strings stored end to end in one array, each once, in the order in which they were added."""

from typing import Final, final

from tgbuild.emit.c_syntax import escaped
from tgbuild.emit.guards import with_long_literals
from tgbuild.releases.capabilities.instructions import Instructions
from tgbuild.releases.release import Release

_LITERAL_LIMIT: Final = 64 * 1024  # MSVC miscompiles longer string literals.


@final
class OffsetTable:
    """Gives each string its offset. The empty string is always at zero."""

    def __init__(self, release: Release) -> None:
        self._release = release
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
        gap = "" if self._release.has(Instructions.TRIMMED_STRING_STORAGE) else " "
        array = with_long_literals(f"static constexpr char {name}Storage[] ={gap}{storage}")
        return f"{array}static constexpr llvm::StringTable\n{name} = {name}Storage;\n"


def _characters(text: str) -> str:
    return "".join([f"'{escaped(character)}', " for character in text])
