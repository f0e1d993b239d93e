"""Numbers as llvm-tblgen holds them: cut to the width of a C++ type."""

from tgbuild.records.values import Bit, Bits


def unsigned(number: int, width: int) -> int:
    return number & (1 << width) - 1


def signed(number: int, width: int) -> int:
    half = 1 << width - 1
    return unsigned(number + half, width) - half


def known_bits(bits: Bits) -> int:
    """A bit that is not set yet counts as 0. As in llvm-tblgen, positions wrap around at 64."""
    value = 0
    for position, bit in enumerate(bits.bits):
        if isinstance(bit, Bit):
            value |= bit.value << (position & 63)
    return value
