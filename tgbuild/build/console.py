"""Prints TableGen text, which has one character for each byte."""

import sys


def say(text: str) -> None:
    """To stderr, also from inside a doit task."""
    sys.stderr.flush()
    with open(2, "wb", closefd=False) as stream:
        stream.write(text.encode("latin-1", "replace"))


def show(text: str) -> None:
    """To stdout."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode("latin-1", "replace"))
    sys.stdout.buffer.flush()
