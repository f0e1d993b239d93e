"""Chooses between the two kinds of encoder."""

from tgbuild.emit.banner import banner
from tgbuild.emit.code_emitter.encodings import is_little_endian
from tgbuild.emit.code_emitter.fixed_length import fixed_length_encoder
from tgbuild.emit.code_emitter.variable_length import variable_length_encoder
from tgbuild.emit.request import Request
from tgbuild.engine.queries import query
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Dag


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """One instruction whose `Inst` is a dag makes the whole target variable-length."""
    target = target_name(db)
    is_reversed = is_little_endian(db)
    chunks = opcode_chunks(db)
    answers = _has_variable_length.map(db, [(chunk,) for chunk in chunks.in_order()])
    if any(answer.load() for answer in answers):
        encoder = variable_length_encoder(db, target, chunks)
    else:
        encoder = fixed_length_encoder(db, target, chunks, is_reversed)
    return {"": db.spell(banner("Machine Code Emitter") + encoder).encode("latin-1")}


@query
def _has_variable_length(db: Database, chunk: Chunk) -> bool:
    return any(each.has("Inst") and isinstance(each.value("Inst"), Dag) for each in chunk.load())
