"""The guards and namespaces of the register and subtarget files, in the style of either release."""

from typing import Final, final

from tgbuild.emit import guards
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.registers import Registers

_HOLE: Final = "\0"


@final
class Frames:
    def __init__(self, db: Database) -> None:
        self.is_padded = db.release.has(Registers.PADDED_FRAMES)

    def guarded(self, macro: str, body: str) -> str:
        if self.is_padded:
            return guards.guarded(macro, body)
        return f"\n#ifdef {macro}\n#undef {macro}\n\n{body}#endif // {macro}\n\n"

    def in_namespace(self, name: str, body: str) -> str:
        if self.is_padded:
            return guards.in_namespace(name, body)
        return guards.in_tight_namespace(name, body)

    def in_outer_namespace(self, name: str, body: str) -> str:
        """Without padding inside it, such a namespace has a blank line after it."""
        return self.in_namespace(name, body) + ("" if self.is_padded else "\n")

    def section(self, macro: str, body: str, includes: str = "") -> str:
        """A guarded section in the namespace `llvm`."""
        return self.guarded(macro, includes + self.in_outer_namespace("llvm", body))

    def section_ends(self, macro: str, includes: str) -> tuple[str, str]:
        """What `section` puts before and after a body, for one that is too large to copy."""
        before, _, after = self.section(macro, _HOLE, includes).partition(_HOLE)
        return before, after
