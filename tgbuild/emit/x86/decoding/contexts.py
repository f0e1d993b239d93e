"""The contexts. Each is a set of attributes, held as a mask, and is named after them."""

from typing import Final

# The values are those of the disassembler, which indexes a table with their sum.
MODE_64: Final = 1 << 0
XS: Final = 1 << 1
XD: Final = 1 << 2
W: Final = 1 << 3
OPSIZE: Final = 1 << 4
ADSIZE: Final = 1 << 5
VEX: Final = 1 << 6
L: Final = 1 << 7
EVEX: Final = 1 << 8
L2: Final = 1 << 9
K: Final = 1 << 10
KZ: Final = 1 << 11
B: Final = 1 << 12
REX2: Final = 1 << 13
NF: Final = 1 << 14
U: Final = 1 << 15
ATTRIBUTE_SETS: Final = 1 << 16

MANDATORY_PREFIXES: Final = XS | XD | OPSIZE  # These may be part of an opcode.
VECTOR: Final = VEX | EVEX

# Each in the order in which they stand in a name.
_LEGACY_WORDS: Final = {
    "64BIT": MODE_64,
    "REX2": REX2,
    "REXW": W,
    "XS": XS,
    "XD": XD,
    "OPSIZE": OPSIZE,
    "ADSIZE": ADSIZE,
}
_VECTOR_WORDS: Final = {
    "VEX": VEX,
    "EVEX": EVEX,
    "L": L,
    "L2": L2,
    "W": W,
    "XS": XS,
    "XD": XD,
    "OPSIZE": OPSIZE,
    "ADSIZE": ADSIZE,
    "K": K,
    "KZ": KZ,
    "B": B,
    "U": U,
    "NF": NF,
}

# In the order of the output. Their ranks follow no rule.
_LEGACY_RANKS: Final = {
    0: 0,
    MODE_64: 1,
    OPSIZE: 3,
    ADSIZE: 3,
    OPSIZE | ADSIZE: 4,
    XD: 2,
    XS: 2,
    **{prefix | size: 3 for size in [OPSIZE, ADSIZE] for prefix in [XD, XS]},
    MODE_64 | W: 5,
    MODE_64 | W | ADSIZE: 6,
    MODE_64 | OPSIZE: 3,
    MODE_64 | ADSIZE: 3,
    MODE_64 | OPSIZE | ADSIZE: 4,
    MODE_64 | XD: 6,
    MODE_64 | XS: 6,
    **{MODE_64 | prefix | size: 3 for size in [OPSIZE, ADSIZE] for prefix in [XD, XS]},
    MODE_64 | W | XS: 7,
    MODE_64 | W | XD: 7,
    MODE_64 | W | OPSIZE: 8,
    MODE_64 | REX2: 2,
    MODE_64 | REX2 | W: 3,
}


def _vector_contexts() -> list[int]:
    """In the order of the output."""
    bare = [width | prefix for width in [0, W] for prefix in [0, XS, XD, OPSIZE]]
    sized = [length | each for length in [0, L, L2] for each in bare]
    contexts = [VEX | each for each in sized if not each & L2]
    for extras in [0, K, B, K | B, KZ | B, KZ]:
        for each in sized:
            contexts.append(EVEX | extras | each)
            if extras in (0, B) and each in (0, OPSIZE, W):
                contexts.append(EVEX | extras | each | NF)
            if extras == 0 and each in (XS, XD, OPSIZE):
                contexts.append(EVEX | each | ADSIZE)
    return contexts + [EVEX | mask | B | U | each for mask in [0, K, KZ] for each in bare]


def _rank(context: int) -> int:
    if not context & VECTOR:
        return _LEGACY_RANKS[context]
    rank = 3 if context & (W | L | L2) else 1
    if context & MANDATORY_PREFIXES:
        rank += 1
    if context & (ADSIZE | NF | U) or context & (VEX | L | W) == VEX | L | W:
        rank += 1
    return rank


def _name(context: int) -> str:
    words = _VECTOR_WORDS if context & VECTOR else _LEGACY_WORDS
    return "_".join(["IC"] + [word for word, attribute in words.items() if context & attribute])


CONTEXTS: Final = list(_LEGACY_RANKS) + _vector_contexts()
POSITIONS: Final = {context: position for position, context in enumerate(CONTEXTS)}
NAMES: Final = {context: _name(context) for context in CONTEXTS}
# Of two instructions that claim the same bytes, the one whose own context ranks higher wins.
RANKS: Final = {context: _rank(context) for context in CONTEXTS}


def first_present(choices: list[int], attributes: int) -> int:
    """The first choice whose attributes are all there, or 0."""
    for choice in choices:
        if attributes & choice == choice:
            return choice
    return 0
