"""The match class of a written operand, as far as a chunk of matchables needs to know it.

Classes are numbered only in the merge. Until then one is named by its *identity*: a letter for its
kind, then the token's text, the register's name or the def's key.
"""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.instructions.operands import is_register_class
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import ONE_BIT, Record, Str
from tgbuild.releases.capabilities.instructions import Instructions

TOKEN: Final = "t"
FIXED_REGISTER: Final = "f"
REGISTER_CLASS: Final = "r"
BY_MODE: Final = "m"
USER: Final = "u"

_ADD_REGISTER: Final = "addRegOperands"


@final
class OperandClass:
    def __init__(self, identity: str, name: str, render_method: str) -> None:
        self.identity = identity
        self.name = name  # What stands for it in the name of a conversion.
        self.render_method = render_method
        self.is_register = identity[0] in (FIXED_REGISTER, REGISTER_CLASS)
        self.default_method: str | None = None  # Only an optional operand has one.


def token_class(text: str) -> OperandClass:
    return OperandClass(TOKEN + text, "Token", "<invalid>")


def fixed_register_class(name: str) -> OperandClass:
    return OperandClass(FIXED_REGISTER + name, "Reg", _ADD_REGISTER)


def has_classes_by_mode(db: Database) -> bool:
    return db.release.has(Instructions.OPERAND_CLASSES_BY_MODE)


def by_mode_name(record: Record) -> str:
    return f"RegByHwMode_{record.key}"


def is_optional(record: Record) -> bool:
    return record.value("IsOptional") is ONE_BIT


def string_or(record: Record, field: str, default: str) -> str:
    """A field that has to exist, but may be left unset."""
    value = record.value(field)
    return value.value if isinstance(value, Str) else default


@shared
def operand_class(db: Database, kind: Record) -> OperandClass:
    """A `RegisterOperand` without a class of its own has that of its registers."""
    if kind.isa("RegisterOperand"):
        if not kind.has("ParserMatchClass"):
            raise fatal(kind, f"Record `{kind.key}' does not have a ParserMatchClass!\n")
        own = kind.value("ParserMatchClass")
        if isinstance(own, Record) and own.isa("AsmOperandClass"):
            return _user_class(own)
        registers = kind.record("RegClass")
        if is_register_class(db, registers) or not has_classes_by_mode(db):
            return _class_of_registers(db, registers, kind)
    if kind.isa("Operand") and not kind.isa("RegisterClass"):
        chosen = kind.record("ParserMatchClass")
        if not chosen.isa("AsmOperandClass"):
            raise fatal(kind, "operand has no match class!")
        return _user_class(chosen)
    if is_register_class(db, kind) or kind.isa("RegisterClass"):
        return _class_of_registers(db, kind, kind)
    raise fatal(kind, f"Operand `{kind.key}' does not derive from class Operand!\n")


def _class_of_registers(db: Database, registers: Record, site: Record) -> OperandClass:
    if registers.isa("RegisterClass"):
        return OperandClass(REGISTER_CLASS + registers.key, "Reg", _ADD_REGISTER)
    if registers.isa("RegClassByHwMode") and has_classes_by_mode(db):
        return OperandClass(BY_MODE + registers.key, by_mode_name(registers), _ADD_REGISTER)
    raise fatal(site, "register class has no class info!")


def _user_class(record: Record) -> OperandClass:
    name = record.string("Name")
    render_method = string_or(record, "RenderMethod", f"add{name}Operands")
    found = OperandClass(USER + record.key, name, render_method)
    if is_optional(record):
        found.default_method = string_or(record, "DefaultMethod", f"default{name}Operands")
    return found
