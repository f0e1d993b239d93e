"""How the import of a pattern gives up.

A reason may quote a tree. The tree is kept apart, so that a report can group patterns by reason.
"""

from typing import Final

TREE: Final = "<tree>"


class Skipped(Exception):
    """The pattern is sound, but GlobalISel cannot express it.

    If the reason holds `TREE`, then `tree` is the text that belongs there.
    """

    def __init__(self, reason: str, tree: str = "") -> None:
        self.reason: str = reason
        self.tree: str = tree


def in_full(reason: str, tree: str) -> str:
    """The reason as llvm-tblgen words it."""
    return reason.replace(TREE, tree, 1) if tree else reason
