"""One fact about every instruction, in opcode order, read a chunk at a time."""

from typing import Final

from tgbuild.engine.queries import Query, query
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.model.opcodes import opcode_numbers
from tgbuild.records.database import Database

# An entry with several parts joins them with this, since a string loads faster than a list.
SEPARATOR: Final = "\0"


@query
def instruction_names(db: Database) -> list[str]:
    return [db.spell(key) for key in opcode_numbers(db)]


def column(db: Database, reader: "Query[[Chunk], list[str]]") -> list[str]:
    entries: list[str] = []
    for part in reader.map(db, [(chunk,) for chunk in opcode_chunks(db).in_order()]):
        entries += part.load()
    return entries


def parts_of(entry: str) -> list[str]:
    return entry.split(SEPARATOR) if entry else []


def finished(db: Database, text: str) -> bytes:
    """The bytes of a section, with the numbers of anonymous records filled in."""
    return db.spell(text).encode("latin-1")
