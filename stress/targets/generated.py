"""What a generator of small, odd but legal targets gives."""

from typing import NamedTuple


class Generated(NamedTuple):
    text: str  # A root file that includes only from samples/include and from this folder.
    calls: list[list[str]]  # Each is an action and its options.
