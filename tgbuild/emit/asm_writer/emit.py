"""Puts together three parts that are cached apart: instructions, register names and aliases."""

from tgbuild.emit.asm_writer.alias_printer import alias_printer
from tgbuild.emit.asm_writer.instruction_printer import instruction_printer
from tgbuild.emit.asm_writer.register_names import register_names
from tgbuild.emit.asm_writer.writer import read_writer
from tgbuild.emit.banner import banner
from tgbuild.emit.request import Request
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    writer = read_writer(db, request.number("asmwriternum"))
    as_literals = request.flag("long-string-literals")
    parts = [
        banner("Assembly Writer Source Fragment", request.input_name),
        instruction_printer(db, writer, as_literals),
        register_names(db, writer.class_name, as_literals),
        alias_printer(db, writer),
    ]
    return {"": b"".join([db.spell(part).encode("latin-1") for part in parts])}
