"""The instructions in opcode order, cut into chunks for work that is cached chunk by chunk."""

from bisect import bisect_left
from typing import NamedTuple

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query
from tgbuild.model.opcodes import instruction_order
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

Chunk = Ref[list[Record]]


@storable
class OpcodeChunks(NamedTuple):
    """Chunks are passed by reference, so one whose result is cached is never loaded."""

    pseudos: list[Chunk]  # The generic opcodes, then the target's own pseudo-instructions.
    real: list[Chunk]
    first_real_opcode: int

    def in_order(self) -> list[Chunk]:
        return self.pseudos + self.real


@query
def opcode_chunks(db: Database) -> OpcodeChunks:
    order = instruction_order(db)
    first_real = bisect_left(order, True, len(db.release.generic_opcodes), key=_is_real)
    return OpcodeChunks(
        [Ref.of(db, chunk) for chunk in chunked(order[:first_real], 512)],
        [Ref.of(db, chunk) for chunk in chunked(order[first_real:], 512)],
        first_real,
    )


def _is_real(instruction: Record) -> bool:
    return not instruction.bit("isPseudo")
