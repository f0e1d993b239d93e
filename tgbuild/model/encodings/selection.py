"""Which records hold an instruction's bits, and what kind of encoding the target has."""

from typing import Final

from tgbuild.engine.queries import query
from tgbuild.model.hardware_modes import mode_select, objects_by_mode
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.records.database import Database
from tgbuild.records.values import Dag, Record

EVERY_MODE: Final = -1
"""Takes the place of a mode for an instruction whose encoding does not depend on the mode."""


def encoding_records(db: Database, instruction: Record) -> dict[int, Record]:
    """The record with the `Inst` field in each mode, or the instruction for `EVERY_MODE`."""
    select = mode_select(db, instruction, "EncodingInfos")
    if select is None:
        return {EVERY_MODE: instruction}
    return objects_by_mode(db, select, "InstructionEncoding")


def encoding_modes(db: Database, chunks: list[Chunk]) -> list[int]:
    """The modes in which any of these instructions has an encoding of its own, ascending."""
    parts = _named_modes.map(db, [(chunk,) for chunk in chunks])
    return sorted({mode for part in parts for mode in part.load()})


@query
def _named_modes(db: Database, chunk: Chunk) -> list[int]:
    modes = {mode for each in chunk.load() for mode in encoding_records(db, each)}
    return sorted(modes - {EVERY_MODE})


def is_variable_length(db: Database) -> bool:
    """One instruction whose `Inst` is a dag makes the whole target variable-length."""
    answers = _has_variable_length.map(db, [(chunk,) for chunk in opcode_chunks(db).in_order()])
    return any(answer.load() for answer in answers)


@query
def _has_variable_length(db: Database, chunk: Chunk) -> bool:
    return any(each.has("Inst") and isinstance(each.value("Inst"), Dag) for each in chunk.load())
