"""Cuts what llvm-tblgen printed for a stub at anchors: short texts that occur exactly once.

If the output is not as expected, the binary is not the one that the backend was written for. Each
function here then raises `DelegationError`, which hands that binary the whole job.
"""

from tgbuild.emit.request import DelegationError


def anchor_position(output: str, anchor: str) -> int:
    """Where the one occurrence of an anchor starts."""
    count = output.count(anchor)
    if count != 1:
        raise DelegationError(f"the output for tgbuild's stub has {anchor!r} {count} times")
    return output.index(anchor)


def cut(output: str, anchors: list[str]) -> list[str]:
    """The text before, between and after the anchors, which have to be in order and are dropped."""
    pieces: list[str] = []
    start = 0
    for anchor in anchors:
        position = anchor_position(output, anchor)
        if position < start:
            raise DelegationError(f"the output for tgbuild's stub has {anchor!r} too early")
        pieces.append(output[start:position])
        start = position + len(anchor)
    return [*pieces, output[start:]]


def section(output: str, first: str, after: str) -> str:
    """The text that starts with the anchor `first`, and ends where the anchor `after` starts."""
    return first + cut(output, [first, after])[1]


def replaced(output: str, anchor: str, text: str) -> str:
    """The output with `text` in the place of an anchor."""
    return text.join(cut(output, [anchor]))
