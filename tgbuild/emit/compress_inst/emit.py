"""Reads the rules, orders them, and renders the three functions."""

from tgbuild.emit.banner import banner
from tgbuild.emit.compress_inst.forms import Rule
from tgbuild.emit.compress_inst.render import Function, render_function
from tgbuild.emit.compress_inst.rules import read_rule
from tgbuild.emit.request import Request
from tgbuild.model.target import assembly_writer, target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.releases.capabilities.registers import Registers


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """A target has a few hundred rules at most, so they are not cached one by one."""
    target = target_name(db)
    rules = [read_rule(db, record) for record in db.derived("CompressPat")]
    writer = assembly_writer(db, request.number("asmwriternum"))
    if not writer.integer("PassSubtarget"):
        raise fatal(
            writer, "'PassSubtarget' is false. SubTargetInfo object is needed for target features."
        )
    has_modes = db.release.has(Registers.CLASSES_BY_MODE)
    uses_modes = has_modes and bool(db.derived("RegClassByHwMode"))
    sections = [banner("Compress instruction Source Fragment", request.input_name)]
    for function in (Function.COMPRESS, Function.UNCOMPRESS, Function.CHECK):
        # Rules that start from the same instruction keep the order of the previous function.
        rules.sort(key=_short_name if function is Function.UNCOMPRESS else _long_name)
        sections.append(render_function(db, function, target, rules, uses_modes))
    return {"": db.spell("".join(sections)).encode("latin-1")}


def _long_name(rule: Rule) -> str:
    return rule.long.instruction.name


def _short_name(rule: Rule) -> str:
    return rule.short.instruction.name
