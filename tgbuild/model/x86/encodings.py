"""Reads the encoding of each def of class `X86Inst`."""

from typing import Final, NamedTuple

from tgbuild.engine.queries import query
from tgbuild.model.integers import known_bits, unsigned
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.model.x86.forms import PSEUDO
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

# `Encoding.prefix`: the byte that has to come before the opcode.
ANY_PREFIX: Final = 0
PREFIX_66: Final = 1
PREFIX_F3: Final = 2
PREFIX_F2: Final = 3
NO_PREFIX: Final = 4

# `Encoding.scheme`.
LEGACY: Final = 0
VEX: Final = 1
XOP: Final = 2
EVEX: Final = 3

# `Encoding.operand_size` and `Encoding.address_size`. With 0, the mode does not matter.
SIZE_16: Final = 1
SIZE_32: Final = 2
SIZE_64: Final = 3

# `Encoding.explicit_prefix`.
EXPLICIT_REX2: Final = 1
EXPLICIT_EVEX: Final = 3

PROMOTED_MAP: Final = 8  # The opcode map of legacy instructions that were given an EVEX form.

# `Encoding.flags`.
HAS_W: Final = 1 << 0
HAS_VVVV: Final = 1 << 1
IGNORES_W: Final = 1 << 2
IGNORES_L: Final = 1 << 3
HAS_L: Final = 1 << 4
HAS_L2: Final = 1 << 5
HAS_K: Final = 1 << 6
HAS_Z: Final = 1 << 7
HAS_B: Final = 1 << 8
HAS_U: Final = 1 << 9
HAS_NF: Final = 1 << 10
CODEGEN_ONLY: Final = 1 << 11
PARSER_ONLY: Final = 1 << 12
ALWAYS_DECODED: Final = 1 << 13

_FLAG_FIELDS: Final = {
    "hasREX_W": HAS_W,
    "hasVEX_4V": HAS_VVVV,
    "IgnoresW": IGNORES_W,
    "ignoresVEX_L": IGNORES_L,
    "hasEVEX_L2": HAS_L2,
    "hasEVEX_K": HAS_K,
    "hasEVEX_Z": HAS_Z,
    "hasEVEX_B": HAS_B,
    "hasEVEX_U": HAS_U,
    "hasEVEX_NF": HAS_NF,
    "hasTwoConditionalOps": 0,  # It has to be set, and shows in no output.
    "isCodeGenOnly": CODEGEN_ONLY,
    "isAsmParserOnly": PARSER_ONLY,
    "ForceDisassemble": ALWAYS_DECODED,
    "hasVEX_L": HAS_L,
}


@storable
class Encoding(NamedTuple):
    prefix: int
    opcode_map: int
    opcode: int
    form: int
    scheme: int
    operand_size: int
    address_size: int
    flags: int
    displacement_scale: int  # What EVEX multiplies a displacement of one byte by, or 0.
    explicit_prefix: int


def is_decodable(encoding: Encoding) -> bool:
    """Whether a disassembler may give this instruction."""
    flags = encoding.flags
    is_hidden = flags & PARSER_ONLY or (flags & CODEGEN_ONLY and not flags & ALWAYS_DECODED)
    return encoding.form != PSEUDO and not is_hidden


def has_new_destination(encoding: Encoding) -> bool:
    """Whether it is a promoted instruction that leaves its result in a further register."""
    both = HAS_B | HAS_VVVV
    return encoding.opcode_map == PROMOTED_MAP and encoding.flags & both == both


def is_needlessly_promoted(encoding: Encoding) -> bool:
    """Whether it is an EVEX form that adds nothing to the legacy one, so no compiler picks it."""
    return encoding.opcode_map == PROMOTED_MAP and encoding.explicit_prefix == EXPLICIT_EVEX


def encoded_instructions(db: Database, chunk: Chunk) -> list[tuple[Record, Encoding]]:
    """The defs of class `X86Inst` in a chunk, in opcode order."""
    pairs = zip(chunk.load(), chunk_encodings(db, chunk), strict=True)
    return [(instruction, encoding) for instruction, encoding in pairs if encoding is not None]


@query
def chunk_encodings(db: Database, chunk: Chunk) -> list[Encoding | None]:
    """One for each instruction, or None if that is not of class `X86Inst`."""
    return [_encoding(each) if each.isa("X86Inst") else None for each in chunk.load()]


def byte_field(instruction: Record, field: str) -> int:
    return unsigned(known_bits(instruction.bits(field)), 8)


def _encoding(instruction: Record) -> Encoding:
    return Encoding(
        byte_field(instruction, "OpPrefixBits"),
        byte_field(instruction, "OpMapBits"),
        byte_field(instruction, "Opcode"),
        byte_field(instruction, "FormBits"),
        byte_field(instruction, "OpEncBits"),
        byte_field(instruction, "OpSizeBits"),
        byte_field(instruction, "AdSizeBits"),
        _flags(instruction),
        byte_field(instruction, "CD8_Scale"),
        byte_field(instruction, "explicitOpPrefixBits"),
    )


def _flags(instruction: Record) -> int:
    flags = 0
    for field, flag in _FLAG_FIELDS.items():
        if instruction.bit(field):
            flags |= flag
    return flags
