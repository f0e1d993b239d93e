"""Reads a chunk of instructions: their operands, and the cells that each of them claims."""

from typing import Final, NamedTuple

from tgbuild.emit.x86.decoding.forms import LAYOUTS, Layout
from tgbuild.emit.x86.decoding.inheritance import refused_attributes
from tgbuild.emit.x86.decoding.operand_specifiers import NO_OPERANDS, operand_set
from tgbuild.emit.x86.decoding.own_context import own_context
from tgbuild.engine.queries import query
from tgbuild.model.instructions.operands import operands
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.model.x86.encodings import Encoding, chunk_encodings, is_decodable
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

# By the value of `OpMapBits`.
OPCODE_MAPS: Final = (
    "OneByte TwoByte ThreeByte38 ThreeByte3A XOP8 XOP9 XOPA 3DNow Map4 Map5 Map6 Map7".split()
)
OPCODES: Final = 256  # In each map.
BLOCK_SIZE: Final = 16
BLOCKS_PER_MAP: Final = OPCODES // BLOCK_SIZE


@storable
class Claims(NamedTuple):
    """Claims in the opcode order of their instructions. Columns are quicker to store than rows."""

    keys: list[str]
    opcodes: list[int]
    forms: list[int]
    contexts: list[int]  # The instruction's own.
    refusals: list[int]  # Its `refused_attributes`.


@storable
class ChunkClaims(NamedTuple):
    keys: list[str]  # One for each instruction, which is "" if that is never decoded.
    set_numbers: list[int]  # For each instruction, a position in `operand_sets`.
    operand_sets: list[str]  # In the order of their first uses.
    x86_count: int  # How many instructions there are up to the last `X86Inst`.
    blocks: dict[int, Claims]  # Blocks are numbered through all maps.


def claims_in(blocks: dict[int, Claims], block: int) -> Claims:
    """The claims on a block, which are added to `blocks` if there were none."""
    if block not in blocks:
        blocks[block] = Claims([], [], [], [], [])
    return blocks[block]


@query
def chunk_claims(db: Database, chunk: Chunk) -> ChunkClaims:
    keys: list[str] = []
    set_numbers: list[int] = []
    sets: dict[str, int] = {}
    blocks: dict[int, Claims] = {}
    x86_count = 0
    for instruction, encoding in zip(chunk.load(), chunk_encodings(db, chunk), strict=True):
        key, rows = "", NO_OPERANDS
        if encoding is not None:
            x86_count = len(keys) + 1
            mode = _required_mode(instruction)
            if is_decodable(encoding):
                layout = _layout(instruction, encoding)
                _add_claims(blocks, instruction, encoding, layout.opcode_count, mode)
                listed = operands(db, instruction).operands
                key, rows = (
                    instruction.key,
                    operand_set(instruction, encoding, layout.fields, listed),
                )
        keys.append(key)
        set_numbers.append(sets.setdefault(rows, len(sets)))
    return ChunkClaims(keys, set_numbers, list(sets), x86_count, blocks)


def _required_mode(instruction: Record) -> int:
    """32, 64 or 0 for any. It is told by the name of the first predicate that mentions one."""
    for predicate in instruction.records("Predicates"):
        if "Not64Bit" in predicate.key or "In32Bit" in predicate.key:
            return 32
        if "In64Bit" in predicate.key:
            return 64
    return 0


def _layout(instruction: Record, encoding: Encoding) -> Layout:
    if encoding.form not in LAYOUTS:
        raise fatal(instruction, f"'{instruction.key}' has the unknown form {encoding.form}")
    return LAYOUTS[encoding.form]


def _add_claims(
    blocks: dict[int, Claims], instruction: Record, encoding: Encoding, count: int, mode: int
) -> None:
    if encoding.opcode_map >= len(OPCODE_MAPS):
        problem = f"has the unknown opcode map {encoding.opcode_map}"
        raise fatal(instruction, f"'{instruction.key}' {problem}")
    context = own_context(instruction, encoding, mode == 64)
    refused = refused_attributes(encoding, context, mode == 32)
    if count > 1 and encoding.opcode + count >= OPCODES:
        return  # llvm-tblgen holds the end of a run in a byte, so one that gets this far is empty.
    for opcode in range(encoding.opcode, encoding.opcode + count):
        claims = claims_in(blocks, encoding.opcode_map * BLOCKS_PER_MAP + opcode // BLOCK_SIZE)
        claims.keys.append(instruction.key)
        claims.opcodes.append(opcode)
        claims.forms.append(encoding.form)
        claims.contexts.append(context)
        claims.refusals.append(refused)
