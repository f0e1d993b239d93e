"""One fact about every instruction, in opcode order, read a chunk at a time."""

from typing import Final

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Query, Ref, query
from tgbuild.model.target import instruction_order, opcode_numbers
from tgbuild.records.database import Database
from tgbuild.records.values import Record

Chunk = Ref[list[Record]]

SEPARATOR: Final = "\0"  # Between the parts of a column's entry, which loads faster than a list.


@query
def instruction_chunks(db: Database) -> list[Chunk]:
    return [Ref.of(db, chunk) for chunk in chunked(instruction_order(db), 512)]


@query
def instruction_names(db: Database) -> list[str]:
    return [db.spell(key) for key in opcode_numbers(db)]


def column(db: Database, reader: "Query[[Chunk], list[str]]") -> list[str]:
    entries: list[str] = []
    for part in reader.map(db, [(chunk,) for chunk in instruction_chunks(db)]):
        entries += part.load()
    return entries


def parts_of(entry: str) -> list[str]:
    return entry.split(SEPARATOR) if entry else []


def finished(db: Database, text: str) -> bytes:
    """A part of the file, with the numbers of anonymous records filled in."""
    return db.spell(text).encode("latin-1")
