"""The context that an instruction's encoding asks for."""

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
from tgbuild.emit.x86.decoding.prefix_contexts import flagless_context
from tgbuild.model.x86 import encodings
from tgbuild.model.x86.encodings import Encoding
from tgbuild.model.x86.forms import FROM_REGISTER, TO_REGISTER
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

_PREFIXES: Final = {
    encodings.PREFIX_66: OPSIZE,
    encodings.PREFIX_F3: XS,
    encodings.PREFIX_F2: XD,
    encodings.NO_PREFIX: 0,
}
_ATTRIBUTES_OF_FLAGS: Final = {
    encodings.HAS_W: W,
    encodings.HAS_L: L,
    encodings.HAS_L2: L2,
    encodings.HAS_K: K,
    encodings.HAS_Z: KZ,
    encodings.HAS_B: B,
    encodings.HAS_U: U,
    encodings.HAS_NF: NF,
}

# Few combinations have a context. These lists say which attributes count, best choice first.
_SIZES: Final = [OPSIZE | ADSIZE, OPSIZE, ADSIZE]
_OUTSIDE_MODE_64: Final = [XD | OPSIZE, XS | OPSIZE, XD | ADSIZE, XS | ADSIZE, *_SIZES, XD, XS]
_IN_MODE_64: Final = [
    *[W | OPSIZE, W | ADSIZE, XD | OPSIZE, XS | OPSIZE, *_SIZES],
    *[other | width for other in [XD, XS, REX2] for width in [W, 0]],
    W,
]


def has_rounding(encoding: Encoding) -> bool:
    """Whether the bits of the vector length hold a rounding mode."""
    is_plain = encoding.form == TO_REGISTER or encoding.form == FROM_REGISTER
    return is_plain and encoding.flags & encodings.HAS_B != 0


def own_context(instruction: Record, encoding: Encoding, needs_mode_64: bool) -> int:
    attributes = _PREFIXES.get(encoding.prefix, 0)
    for flag, attribute in _ATTRIBUTES_OF_FLAGS.items():
        if encoding.flags & flag:
            attributes |= attribute
    if encoding.scheme == encodings.EVEX:
        return _evex_context(instruction, encoding, attributes)
    if encoding.scheme == encodings.VEX or encoding.scheme == encodings.XOP:
        return VEX | _stated_prefix(instruction, encoding) | attributes & (W | L)
    if encoding.operand_size == encodings.SIZE_16:
        attributes |= OPSIZE
    if encoding.explicit_prefix == encodings.EXPLICIT_REX2:
        attributes |= REX2
    # The address size prefix selects 32 bits in 64-bit mode, and 16 bits elsewhere.
    size = encoding.address_size
    if needs_mode_64 or attributes & W or size == encodings.SIZE_64:
        attributes |= ADSIZE if size == encodings.SIZE_32 else 0
        return MODE_64 | first_present(_IN_MODE_64, attributes)
    attributes |= ADSIZE if size == encodings.SIZE_16 else 0
    return first_present(_OUTSIDE_MODE_64, attributes)


def _evex_context(instruction: Record, encoding: Encoding, attributes: int) -> int:
    if attributes & L and attributes & L2:
        raise fatal(instruction, f"Don't support VEX.L if EVEX_L2 is enabled: {instruction.key}")
    if has_rounding(encoding):
        attributes &= ~(L | L2)
    else:
        attributes &= ~U
    if attributes & NF and not attributes & U:
        # In an instruction, unlike in the prefixes that were read, the operand size beats W.
        return flagless_context(attributes & ~W if attributes & OPSIZE else attributes)
    prefix = _stated_prefix(instruction, encoding)
    if prefix and encoding.address_size == encodings.SIZE_32 and not attributes & (W | L | L2 | U):
        return EVEX | ADSIZE | prefix
    return EVEX | attributes & ~(NF | K if attributes & KZ else NF)


def _stated_prefix(instruction: Record, encoding: Encoding) -> int:
    """VEX and EVEX have a field for the prefix, so an instruction cannot leave it open."""
    if encoding.prefix not in _PREFIXES:
        raise fatal(instruction, f"Instruction does not use a prefix: {instruction.key}")
    return _PREFIXES[encoding.prefix]
