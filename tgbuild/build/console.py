"""Prints TableGen text, which has one character for each byte."""

import sys
from typing import Final, final


@final
class _Terminal:
    eraser = ""  # What clears a progress bar from the line, while one may be there.


TERMINAL: Final = _Terminal()


def say(text: str) -> None:
    """To stderr, also from inside a doit task."""
    sys.stderr.flush()
    with open(2, "wb", closefd=False) as stream:
        stream.write((text and TERMINAL.eraser + text).encode("latin-1", "replace"))


def show(text: str) -> None:
    """To stdout."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode("latin-1", "replace"))
    sys.stdout.buffer.flush()
