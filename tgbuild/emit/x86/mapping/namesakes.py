"""The forms of an instruction that differ from it by an affix of the name."""

from typing import NamedTuple

from tgbuild.emit.x86.exception_lists import listed_instruction
from tgbuild.emit.x86.mapping.exceptions import FILE, Overrides, is_mappable
from tgbuild.engine.queries import query
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.model.opcodes import instruction_named
from tgbuild.model.x86.encodings import encoded_instructions
from tgbuild.model.x86.operand_kinds import is_register
from tgbuild.model.x86.signatures import signature_of
from tgbuild.records.database import Database
from tgbuild.store.codec import storable


@storable
class Namesakes(NamedTuple):
    flagless: dict[str, str]  # To the form that leaves the flags alone.
    two_address: dict[str, str]  # From a form with a new destination to the one without.
    avx: dict[str, str]  # From an SSE instruction to its VEX form.


@query
def namesakes(db: Database, two_address: Overrides, avx: Overrides) -> Namesakes:
    refs = _mappable_keys.map(db, [(chunk,) for chunk in opcode_chunks(db).in_order()])
    keys = [key for ref in refs for key in ref.load()]
    known = {instruction.key for instruction in db.derived("Instruction")}
    flagless = {key: _flagless_name(key) for key in keys if "_NF" not in key}
    shortened = {key: key[:-3] for key in keys if key.endswith("_ND") and key[:-3] in known}
    in_registers = _writing_registers(db, shortened)
    return Namesakes(
        {key: name for key, name in flagless.items() if name in known},
        _overridden(db, keys, in_registers, two_address),
        _overridden(db, keys, {key: "V" + key for key in keys if "V" + key in known}, avx),
    )


@query
def _mappable_keys(db: Database, chunk: Chunk) -> list[str]:
    pairs = encoded_instructions(db, chunk)
    return [each.key for each, encoding in pairs if is_mappable(each.key, encoding)]


def _flagless_name(key: str) -> str:
    return key[:-3] + "_NF_ND" if key.endswith("_ND") else key + "_NF"


@query
def _writing_registers(db: Database, pairs: dict[str, str]) -> dict[str, str]:
    """The pairs whose new form starts with a register. One that starts with memory would store."""
    kept: dict[str, str] = {}
    for old, new in pairs.items():
        kinds = signature_of(db, instruction_named(db, new)).kinds
        if kinds and is_register(kinds[0]):
            kept[old] = new
    return kept


def _overridden(
    db: Database, keys: list[str], found: dict[str, str], overrides: Overrides
) -> dict[str, str]:
    barred, listed = set(overrides.barred), overrides.pairs
    return {
        key: listed_instruction(db, listed[key], FILE).key if key in listed else found[key]
        for key in keys
        if (key in listed or key in found) and key not in barred
    }
