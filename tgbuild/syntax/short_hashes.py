"""Hashes names and statements. That is done so often that it has to be in a compiled package."""

from typing import Final

from xxhash import xxh3_64_intdigest

# Short hashes stay below 2**60, where compiled code keeps an int in a register.
_SHORT: Final = (1 << 60) - 1


def short_hash(text: str) -> int:
    """A 60-bit hash that is the same in every process."""
    return xxh3_64_intdigest(text.encode()) & _SHORT
