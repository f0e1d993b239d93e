"""The context that the disassembler is in, for any prefixes that it may have read."""

from typing import Final

from tgbuild.emit.x86.decoding.contexts import (
    ADSIZE,
    EVEX,
    KZ,
    L2,
    MODE_64,
    NF,
    OPSIZE,
    REX2,
    VEX,
    XD,
    XS,
    B,
    K,
    L,
    U,
    W,
    first_present,
)

# Few combinations have a context. These lists say which attributes count, best choice first.
_SIMPLE: Final = [XS, XD, OPSIZE | ADSIZE, OPSIZE, ADSIZE]
_OUTSIDE_MODE_64: Final = [XS | OPSIZE, XD | OPSIZE, XS | ADSIZE, XD | ADSIZE, *_SIMPLE]
_IN_MODE_64: Final = [
    REX2 | W,
    REX2,
    *[W | other for other in [XS, XD, OPSIZE, ADSIZE]],
    *[prefix | size for prefix in [XD, XS] for size in [OPSIZE, ADSIZE]],
    *_SIMPLE,
    W,
]
_VECTOR_PREFIXES: Final = [OPSIZE, XD, XS]
_EVEX_LENGTHS: Final = [L2, L]
_MASKS: Final = [KZ, K]
_FLAGLESS_WIDTHS: Final = [W, OPSIZE]


def flagless_context(attributes: int) -> int:
    """The context of a promoted instruction that leaves the flags alone."""
    return EVEX | NF | first_present(_FLAGLESS_WIDTHS, attributes) | attributes & B


def prefix_context(attributes: int) -> int:
    prefix = first_present(_VECTOR_PREFIXES, attributes)
    if attributes & EVEX and attributes & ADSIZE and prefix:
        return EVEX | ADSIZE | prefix
    if attributes & NF:
        return flagless_context(attributes)
    # With both B and U, the bits of the length hold a rounding mode.
    rounds = attributes & (B | U) == B | U
    if attributes & EVEX:
        length = U if rounds else first_present(_EVEX_LENGTHS, attributes)
        return EVEX | length | prefix | first_present(_MASKS, attributes) | attributes & (W | B)
    if attributes & (VEX | L):
        return VEX | prefix | attributes & (W if rounds else W | L)
    if attributes & MODE_64:
        return MODE_64 | first_present(_IN_MODE_64, attributes)
    return first_present(_OUTSIDE_MODE_64, attributes)
