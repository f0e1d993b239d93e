"""`bits` values as numbers."""

from tgbuild.records.values import Bit, Bits


def known_bits(bits: Bits) -> int:
    """A bit that is not set yet counts as 0. As in llvm-tblgen, positions wrap around at 64."""
    value = 0
    for position, bit in enumerate(bits.bits):
        if isinstance(bit, Bit):
            value |= bit.value << (position & 63)
    return value
