"""-gen-disassembler for X86, whose instructions are looked up in tables, byte by byte."""

from tgbuild.emit.banner import banner
from tgbuild.emit.request import Request
from tgbuild.emit.x86.decoding.claims import ChunkClaims, Claims, chunk_claims, claims_in
from tgbuild.emit.x86.decoding.contexts import NAMES
from tgbuild.emit.x86.decoding.decisions import Conflict, decide_block
from tgbuild.emit.x86.decoding.rendering import (
    context_table,
    decision_tables,
    instruction_specifiers,
)
from tgbuild.model.opcode_chunks import opcode_chunks
from tgbuild.model.target import target_record
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, log


def disassembler_text(db: Database, request: Request) -> str:
    """The whole output, with its banner. No option changes it."""
    target, title = target_record(db), banner(" * X86 Disassembler")
    refs = chunk_claims.map(db, [(chunk,) for chunk in opcode_chunks(db).in_order()])
    chunks = [ref.load() for ref in refs]
    claims = _claims_by_block(chunks)
    decided = decide_block.map(db, [(each,) for each in claims.values()])
    blocks = {block: ref.load() for block, ref in zip(claims, decided, strict=True)}
    keys = [key for chunk in chunks for key in chunk.keys]
    numbers = {key: number for number, key in enumerate(keys)}
    conflicts = [conflict for block in blocks.values() for conflict in block.conflicts]
    if conflicts:
        log(_conflict_report(conflicts, numbers))
        error(target, "Primary decode conflict")
        return title
    head = [title, instruction_specifiers(chunks), context_table(db)]
    return db.spell("".join(head + decision_tables(blocks, numbers)))


def _claims_by_block(chunks: list[ChunkClaims]) -> dict[int, Claims]:
    blocks: dict[int, Claims] = {}
    for chunk in chunks:
        for block, more in chunk.blocks.items():
            claims = claims_in(blocks, block)
            claims.keys.extend(more.keys)
            claims.opcodes.extend(more.opcodes)
            claims.forms.extend(more.forms)
            claims.contexts.extend(more.contexts)
            claims.refusals.extend(more.refusals)
    return blocks


def _conflict_report(conflicts: list[Conflict], numbers: dict[str, int]) -> str:
    """They are ordered by the later instruction, then by opcode, context and ModRM byte."""
    conflicts.sort(
        key=lambda each: (numbers[each.key], each.opcode, each.position, each.modrm_byte)
    )
    return "".join([_conflict_text(each) for each in conflicts])


def _conflict_text(conflict: Conflict) -> str:
    return f"""\
Error: Primary decode conflict: {conflict.key} would overwrite {conflict.earlier_key}
ModRM   {conflict.modrm_byte}
Opcode  {conflict.opcode}
Context {NAMES[conflict.context]}
"""
