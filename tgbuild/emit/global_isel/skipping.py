"""How an import gives up.

A reason may quote a tree. The tree is kept apart, so that a report can group patterns by reason.
"""

from typing import Final

TREE: Final = "<tree>"


class Skipped(Exception):
    """The pattern is sound, but GlobalISel cannot express it.

    The arguments are the reason and, if that holds `TREE`, the text of the tree.
    """


def in_full(reason: str, tree: str) -> str:
    """The reason as llvm-tblgen words it."""
    return reason.replace(TREE, tree, 1) if tree else reason
