"""Finds a shorter encoding for each EVEX instruction that needs nothing of EVEX."""

from typing import Final, NamedTuple

from tgbuild.emit.x86.exception_lists import listed_instruction
from tgbuild.emit.x86.mapping.exceptions import FILE, Overrides, is_mappable
from tgbuild.engine.queries import query
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.model.opcodes import instruction_named
from tgbuild.model.x86.encodings import (
    CODEGEN_ONLY,
    EVEX,
    HAS_B,
    HAS_K,
    HAS_L,
    HAS_L2,
    HAS_VVVV,
    HAS_W,
    VEX,
    Encoding,
    encoded_instructions,
    has_new_destination,
    is_needlessly_promoted,
)
from tgbuild.model.x86.operand_kinds import differ_in_width
from tgbuild.model.x86.signatures import Signature, SignatureTable, signature_of
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.x86 import X86
from tgbuild.store.codec import storable

_SHARED_FLAGS: Final = CODEGEN_ONLY | HAS_VVVV | HAS_L | HAS_W
_IGNORING_B: Final = "SETZUCCm"  # Its B bit clears the rest of a register, and it writes none.
# A processor can have the EVEX form of an instruction and lack the VEX form that needs these.
_LATER_FEATURES: Final = frozenset(
    "HasAVXIFMA HasAVXNECONVERT HasAVXVNNI HasAVXVNNIINT8 HasAVXVNNIINT16".split()
)


@storable
class Form(NamedTuple):
    key: str
    shape: str  # All of the encoding that the short and the long form have in common.
    signature: int  # A position in `FormsByLength.signatures`.


@storable
class FormsByLength(NamedTuple):
    signatures: list[Signature]
    long_forms: list[Form]
    short_forms: list[Form]


@query
def compressions(db: Database, overrides: Overrides) -> dict[str, str]:
    """Of several short forms that fit, the one with the lowest opcode number is taken."""
    refs = _survey_lengths.map(db, [(chunk,) for chunk in opcode_chunks(db).in_order()])
    surveys = [ref.load() for ref in refs]
    barred = set(overrides.barred)
    by_shape: dict[str, dict[str, Signature]] = {}
    for survey in surveys:
        for form in survey.short_forms:
            if form.key not in barred:
                by_shape.setdefault(form.shape, {})[form.key] = survey.signatures[form.signature]
    pairs: dict[str, str] = {}
    for survey in surveys:
        for form in survey.long_forms:
            if form.key not in barred:
                signature = survey.signatures[form.signature]
                short = _short_form(db, form.key, signature, by_shape.get(form.shape), overrides)
                if short is not None:
                    pairs[form.key] = short
    return pairs


def _short_form(
    db: Database, key: str, long: Signature, alike: dict[str, Signature] | None, lists: Overrides
) -> str | None:
    if key in lists.pairs:
        return listed_instruction(db, lists.pairs[key], FILE).key
    if key.endswith("_EVEX"):
        namesake = db.find(key.removesuffix("_EVEX"))
        return namesake.key if namesake is not None and namesake.isa("Instruction") else None
    if alike is not None and not key.endswith("_ND"):  # That has a table of its own.
        for short, signature in alike.items():
            if _fits(long, signature):
                return short
    return None


def _fits(long: Signature, short: Signature) -> bool:
    if len(short.kinds) < len(long.kinds):
        return False
    for position, kind in enumerate(long.kinds):
        if differ_in_width(kind, short.kinds[position]):
            return False
    return True


@query
def _survey_lengths(db: Database, chunk: Chunk) -> FormsByLength:
    table = SignatureTable()
    survey = FormsByLength(table.signatures, [], [])
    ignoring_b = _IGNORING_B if db.release.has(X86.COMPRESSED_ZERO_UPPER_STORE) else None
    for instruction, encoding in encoded_instructions(db, chunk):
        key = instruction.key
        if not is_mappable(key, encoding) or is_needlessly_promoted(encoding):
            continue
        if encoding.scheme == VEX or _can_shrink(encoding, key == ignoring_b):
            form = Form(key, _shape(encoding), table.number(signature_of(db, instruction)))
            (survey.short_forms if encoding.scheme == VEX else survey.long_forms).append(form)
    return survey


def _can_shrink(encoding: Encoding, ignores_b: bool) -> bool:
    """Only EVEX has masks, 512 bits, broadcasts and rounding."""
    if encoding.scheme != EVEX or encoding.flags & (HAS_K | HAS_L2):
        return False
    return not encoding.flags & HAS_B or has_new_destination(encoding) or ignores_b


def _shape(encoding: Encoding) -> str:
    flags = encoding.flags & _SHARED_FLAGS
    return f"{encoding.prefix} {encoding.opcode_map} {encoding.opcode} {encoding.form} {flags}"


@query
def feature_checks(db: Database, short_forms: list[str]) -> dict[str, list[str]]:
    """The short forms that need a feature of their own, by the C++ code that tests for it."""
    checks: dict[str, list[str]] = {}
    for key in short_forms:
        for predicate in instruction_named(db, key).records("Predicates"):
            if predicate.key in _LATER_FEATURES:
                checks.setdefault(predicate.string("CondString"), []).append(key)
                break
    return checks
