"""An instruction is also valid in contexts that have attributes which it does not mind."""

from typing import Final

from tgbuild.emit.x86.decoding.contexts import (
    ADSIZE,
    EVEX,
    L2,
    MANDATORY_PREFIXES,
    MODE_64,
    OPSIZE,
    POSITIONS,
    REX2,
    VECTOR,
    XD,
    XS,
    B,
    L,
    U,
    W,
)
from tgbuild.emit.x86.decoding.own_context import has_rounding
from tgbuild.model.x86 import encodings
from tgbuild.model.x86.encodings import Encoding

# The attributes that a legacy context can gain, one at a time.
_GAINS: Final = {
    0: [MODE_64, OPSIZE, ADSIZE, XD, XS],
    OPSIZE: [MODE_64, ADSIZE],
    ADSIZE: [OPSIZE],
    **{prefix | size: [MODE_64] for prefix in [XD, XS] for size in [0, OPSIZE, ADSIZE]},
    MODE_64: [W, REX2, OPSIZE, ADSIZE, XD, XS],
    MODE_64 | W: [OPSIZE, ADSIZE, XD, XS],
    MODE_64 | REX2: [W],
    MODE_64 | ADSIZE: [OPSIZE],
    **{MODE_64 | prefix: [W, ADSIZE] for prefix in [OPSIZE, XD, XS]},
}
# W overrides the operand size in these, which promoted instructions have.
_OVERRIDING_OPSIZE: Final = [EVEX | W, EVEX | W | B]


def refused_attributes(encoding: Encoding, context: int, avoids_mode_64: bool) -> int:
    """The attributes that an instruction minds, beyond those of its own context."""
    if context & VECTOR:
        ignores_length = encoding.flags & encodings.IGNORES_L or has_rounding(encoding)
        return (0 if ignores_length else L) | (0 if encoding.flags & encodings.IGNORES_W else W)
    refused = 0 if encoding.prefix == encodings.ANY_PREFIX else MANDATORY_PREFIXES
    if encoding.address_size == encodings.SIZE_64:
        refused |= ADSIZE
    if avoids_mode_64 or encoding.address_size == encodings.SIZE_16:
        refused |= MODE_64
    return refused


def valid_contexts(context: int, refused: int) -> list[int]:
    """All contexts in which an instruction is looked for, in no particular order."""
    if context & VECTOR:
        return _vector_heirs(context, refused)
    heirs = _legacy_heirs(context, refused & ~MODE_64)
    return list(heirs - _legacy_heirs(MODE_64, 0) if refused & MODE_64 else heirs)


def _vector_heirs(context: int, refused: int) -> list[int]:
    if context & U:
        return [context]
    lengths = [0] if refused & L or context & (L | L2) else [0, L, L2]
    widths = [0] if refused & W or context & W else [0, W]
    heirs = [context | length | width for length in lengths for width in widths]
    heirs += [heir | OPSIZE for heir in heirs if heir in _OVERRIDING_OPSIZE]
    return [heir for heir in heirs if heir in POSITIONS]


def _legacy_heirs(context: int, refused: int) -> set[int]:
    """A refusal holds for the first gain only. The mode is no gain, if there is nothing else."""
    heirs = {context}
    for gain in _GAINS.get(context, []):
        if not gain & refused:
            heirs |= _legacy_heirs(context | gain, refused if context | gain == MODE_64 else 0)
    # No context has both W and the two sizes, and there W overrides the operand size.
    if context == MODE_64 | OPSIZE and not refused & ADSIZE:
        heirs.add(MODE_64 | W | ADSIZE)
    return heirs
