"""The flags of an entry, with the values that they have in C++."""

from typing import Final

NO_REVERSE: Final = 1 << 3  # The memory form may not be split up again.
NO_FORWARD: Final = 1 << 4
FOLDED_LOAD: Final = 1 << 5
FOLDED_STORE: Final = 1 << 6
_ALIGNMENT_SHIFT: Final = 7  # Above it is the logarithm of the alignment that the memory needs.

# In the order in which they are printed.
_SWITCHES: Final = {
    "TB_FOLDED_LOAD": FOLDED_LOAD,
    "TB_FOLDED_STORE": FOLDED_STORE,
    "TB_NO_REVERSE": NO_REVERSE,
    "TB_NO_FORWARD": NO_FORWARD,
}


def aligned_to(size: int) -> int:
    """The flags that demand an alignment in bytes. It is rounded down to a power of two."""
    return max(size.bit_length() - 1, 0) << _ALIGNMENT_SHIFT


FLAG_VALUES: Final = {
    "0": 0,
    **_SWITCHES,
    **{f"TB_ALIGN_{size}": aligned_to(size) for size in [1, 16, 32, 64]},
}


def flags_text(flags: int) -> str:
    if flags == 0:
        return "0"
    names = [name for name, flag in _SWITCHES.items() if flags & flag]
    if flags >> _ALIGNMENT_SHIFT:
        names.append(f"TB_ALIGN_{1 << (flags >> _ALIGNMENT_SHIFT)}")
    return "|".join(names)
