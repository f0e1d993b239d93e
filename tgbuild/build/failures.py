"""What a user is told when a run fails."""

import os

from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text


def failure_text(error: Exception, program: str) -> str:
    if isinstance(error, RefusalError):
        count = f"{as_text(program)}: {error.error_count} errors.\n" if error.error_count else ""
        return error.text + count
    if isinstance(error, MemoryError):
        return "error: out of memory\n"
    if isinstance(error, OSError):
        place = (
            f"{os.fsdecode(error.filename)}: " if isinstance(error.filename, str | bytes) else ""
        )
        return as_text(f"error: {place}{error.strerror or error}\n")
    if os.environ.get("TGBUILD_DEBUG"):
        import traceback

        return as_text("".join(traceback.format_exception(error)))
    hint = "set TGBUILD_DEBUG=1 to see where, and please report it"
    return as_text(f"error: internal error in tgbuild ({error!r}); {hint}\n")
