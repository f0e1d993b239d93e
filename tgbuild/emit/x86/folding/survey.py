"""Reads all that folding needs to know of a chunk of instructions."""

from typing import Final, NamedTuple

from tgbuild.engine.queries import query
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.model.x86.encodings import (
    HAS_B,
    HAS_K,
    HAS_L,
    HAS_L2,
    HAS_NF,
    HAS_VVVV,
    HAS_W,
    HAS_Z,
    IGNORES_L,
    IGNORES_W,
    LEGACY,
    PARSER_ONLY,
    PROMOTED_MAP,
    Encoding,
    byte_field,
    encoded_instructions,
    is_needlessly_promoted,
)
from tgbuild.model.x86.forms import MEMORY_TWINS
from tgbuild.model.x86.mnemonics import chunk_mnemonics
from tgbuild.model.x86.signatures import Signature, SignatureTable, signature_of
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

_MEMORY_FORMS: Final = frozenset(MEMORY_TWINS.values())
_SHARED_FLAGS: Final = (
    HAS_W | HAS_VVVV | HAS_L | HAS_L2 | HAS_K | HAS_Z | HAS_NF | IGNORES_L | IGNORES_W
)
_SHARED_FIELDS: Final = ["hasEVEX_RC", "hasLockPrefix", "hasNoTrackPrefix"]
# The floating-point stack is folded by other means, and a tail call's width depends on the mode.
_UNFOLDABLE_KINDS: Final = frozenset(["RST", "RSTi", "ptr_rc_tailcall"])
# Instructions are known by these parts of their names.
_ALIGNED: Final = "MOVAPD MOVAPS MOVDQA MOVNTDQ MOVNTPD MOVNTPS".split()
_UNALIGNED: Final = "MOVDQU MOVUPD MOVUPS PCMPESTRI PCMPESTRM PCMPISTRI PCMPISTRM".split()

ALIGNED_IF_WIDE: Final = -1


@storable
class MemoryForm(NamedTuple):
    key: str
    family: str  # The mnemonic, and all of the encoding that a register form has to share.
    signature: int  # A position in `FoldCandidates.signatures`.
    has_b: bool
    is_promoted: bool


@storable
class RegisterForm(NamedTuple):
    key: str
    family: str
    signature: int
    has_b: bool
    # The rest is about the instruction that the entry names. That is another one, if this is
    # only a further encoding of it.
    subject: str
    subject_signature: int
    is_pseudo: bool
    is_move: bool
    is_one_way: bool  # Its memory form reads less than a plain load would.
    alignment: int  # In bytes, or ALIGNED_IF_WIDE.


@storable
class FoldCandidates(NamedTuple):
    signatures: list[Signature]
    register_forms: list[RegisterForm]
    memory_forms: list[MemoryForm]


@query
def survey_forms(db: Database, chunk: Chunk, variant: int) -> FoldCandidates:
    mnemonics = chunk_mnemonics(db, chunk, variant)
    nearby = {instruction.key: instruction for instruction in chunk.load()}
    table = SignatureTable()
    survey = FoldCandidates(table.signatures, [], [])
    for instruction, encoding in encoded_instructions(db, chunk):
        memory_form = MEMORY_TWINS.get(encoding.form, encoding.form)
        if memory_form not in _MEMORY_FORMS:
            continue
        signature = signature_of(db, instruction)
        if not _is_foldable(encoding, signature):
            continue
        key, number, has_b = instruction.key, table.number(signature), encoding.flags & HAS_B != 0
        family = _family(instruction, encoding, memory_form, mnemonics[key])
        if memory_form == encoding.form:
            is_promoted = encoding.opcode_map == PROMOTED_MAP
            survey.memory_forms.append(MemoryForm(key, family, number, has_b, is_promoted))
            continue
        subject = _stem(db, nearby, key, ["_REV", "_alt"], "") or instruction
        unmasked = _stem(db, nearby, subject.key, ["rk", "rkz"], "r")
        survey.register_forms.append(
            RegisterForm(
                key,
                family,
                number,
                has_b,
                subject.key,
                number if subject is instruction else table.number(signature_of(db, subject)),
                subject.bit("isPseudo"),
                unmasked is None and subject.bit("isMoveReg"),
                (unmasked is not None and unmasked.bit("isMoveReg")) or "EXPAND" in subject.key,
                _alignment(subject),
            )
        )
    return survey


def _is_foldable(encoding: Encoding, signature: Signature) -> bool:
    if encoding.flags & PARSER_ONLY or is_needlessly_promoted(encoding):
        return False
    return _UNFOLDABLE_KINDS.isdisjoint([kind.key for kind in signature.kinds])


def _family(instruction: Record, encoding: Encoding, memory_form: int, mnemonic: str) -> str:
    flags = encoding.flags & _SHARED_FLAGS
    for field in _SHARED_FIELDS:
        flags = flags << 1 | int(instruction.bit(field))
    place = f"{encoding.scheme} {encoding.prefix} {encoding.opcode_map} {encoding.opcode}"
    sizes = f"{encoding.operand_size} {encoding.address_size}"
    return f"{place} {memory_form} {sizes} {flags} {mnemonic}"


def _stem(
    db: Database, nearby: dict[str, Record], key: str, endings: list[str], replacement: str
) -> Record | None:
    """The instruction whose name has `replacement` in place of one of the endings."""
    for ending in endings:
        if key.endswith(ending):
            name = key.removesuffix(ending) + replacement
            # Nearly all are in the same chunk, which spares each later build a look-up.
            found = nearby.get(name) or db.find(name)
            return found if found is not None and found.isa("Instruction") else None
    return None


def _alignment(instruction: Record) -> int:
    """SSE wants its vectors aligned. The later encodings do so only in certain moves."""
    if _mentions(instruction.key, _ALIGNED):
        return byte_field(instruction, "VectSize")
    if byte_field(instruction, "OpEncBits") != LEGACY or _mentions(instruction.key, _UNALIGNED):
        return 1
    return ALIGNED_IF_WIDE


def _mentions(key: str, parts: list[str]) -> bool:
    for part in parts:
        if part in key:
            return True
    return False
