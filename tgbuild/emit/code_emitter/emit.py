"""Chooses between the two kinds of encoder."""

from tgbuild.emit.banner import banner
from tgbuild.emit.code_emitter.fixed_length import fixed_length_encoder
from tgbuild.emit.code_emitter.variable_length import variable_length_encoder
from tgbuild.emit.request import Request
from tgbuild.model.encodings.fixed_length import is_little_endian
from tgbuild.model.encodings.selection import is_variable_length
from tgbuild.model.opcode_chunks import opcode_chunks
from tgbuild.model.target import target_name
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    target = target_name(db)
    is_reversed = is_little_endian(db)
    chunks = opcode_chunks(db)
    if is_variable_length(db):
        encoder = variable_length_encoder(db, target, chunks)
    else:
        encoder = fixed_length_encoder(db, target, chunks, is_reversed)
    return {"": db.spell(banner("Machine Code Emitter") + encoder).encode("latin-1")}
