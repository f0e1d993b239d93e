"""The enums of opcodes and of scheduling classes."""

from tgbuild.emit.instr_info.columns import column, finished, instruction_names
from tgbuild.emit.instr_info.mode_classes import mode_class_enum
from tgbuild.emit.instr_info.sections import section
from tgbuild.engine.positions import files_and_lines
from tgbuild.engine.queries import query
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.model.scheduling.classes import class_names
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.instructions import Instructions


@query
def opcode_enum(db: Database) -> bytes:
    names = instruction_names(db)
    is_located = db.release.has(Instructions.LOCATED_OPCODES)
    lines = _located_enumerators(db, names) if is_located else _enumerators(names)
    body = f"""\
  enum {{
{"".join(lines)}    INSTRUCTION_LIST_END = {len(names)}
  }};
{mode_class_enum(db)}"""
    namespace = f"llvm::{instruction_namespace(db)}"
    return finished(db, section(db, "GET_INSTRINFO_ENUM", namespace, body))


def _enumerators(names: list[str]) -> list[str]:
    return [f"    {name}\t= {number},\n" for number, name in enumerate(names)]


def _located_enumerators(db: Database, names: list[str]) -> list[str]:
    places = column(db, files_and_lines)
    width = max([len(name) for name in names])
    return [
        f"    {name}{' ' * (width - len(name))} = {number}, // {places[number]}\n"
        for number, name in enumerate(names)
    ]


@query
def scheduling_enum(db: Database) -> bytes:
    names = class_names(db)
    lines = _enumerators(names)
    body = f"  enum {{\n{''.join(lines)}    SCHED_LIST_END = {len(names)}\n  }};\n"
    namespace = f"llvm::{instruction_namespace(db)}::Sched"
    return finished(db, section(db, "GET_INSTRINFO_SCHED_ENUM", namespace, body))
