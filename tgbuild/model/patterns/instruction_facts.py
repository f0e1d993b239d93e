"""How an instruction's operands and results appear in a pattern."""

from tgbuild.engine.queries import shared
from tgbuild.model.hardware_modes import DEFAULT_MODE
from tgbuild.model.instructions.flags import implicit_defs
from tgbuild.model.instructions.operands import operands
from tgbuild.model.registers.selection import register_types
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.values import Dag, ListValue, Record, Value


def mentions_null_fragment(dag: Dag) -> bool:
    """`null_frag` anywhere in a pattern turns it off."""
    operator = dag.operator
    if not isinstance(operator, Record):
        return False
    if operator.key == "null_frag":
        return True
    for argument in dag.args:
        if isinstance(argument, Dag):
            if mentions_null_fragment(argument):
                return True
        elif isinstance(argument, Record) and argument.key == "null_frag":
            return True
    return False


def own_pattern(instruction: Record) -> list[Value]:
    """The entries of the instruction's `Pattern`; none if it is unset or turned off."""
    written = instruction.value("Pattern")
    if not isinstance(written, ListValue):
        return []
    for entry in written.items:
        if isinstance(entry, Dag) and mentions_null_fragment(entry):
            return []
    return written.items


def result_count(db: Database, instruction: Record) -> int:
    """How many leading operands are results: those that its pattern sets, or else its `outs`."""
    listed = operands(db, instruction)
    entries = own_pattern(instruction)
    if not entries:
        return listed.def_count
    names: set[str] = set()
    for entry in entries:
        if isinstance(entry, Dag) and _is_assignment(entry):
            for index in range(len(entry.args) - 1):
                names.add(_destination_name(entry.args[index], entry.names[index]))
    return min(len(names - {""}), len(listed.operands))


def _is_assignment(dag: Dag) -> bool:
    operator = dag.operator
    return isinstance(operator, Record) and operator.key == "set"


def _destination_name(destination: Value, name: str | None) -> str:
    """The name of a virtual register, seen through casts; "" for a physical one."""
    if isinstance(destination, Dag) and len(destination.args) == 1:
        return _destination_name(destination.args[0], destination.names[0])
    if isinstance(destination, Record) and destination.isa("Register"):
        return ""
    return name or ""


def implicit_result_type(db: Database, instruction: Record) -> int:
    """The type of the first register in `Defs`, if it has just one; otherwise `Other`."""
    registers = implicit_defs(instruction)
    return _only_type(db, registers[0]) if registers else value_types().other


@shared
def _only_type(db: Database, register: Record) -> int:
    types = register_types(db, register)
    only = types[0].in_mode(DEFAULT_MODE) if len(types) == 1 and types[0].is_simple() else None
    return value_types().other if only is None else only


def has_default(operand: Record) -> bool:
    """Whether a pattern may leave the operand out."""
    return operand.isa("OperandWithDefaultOps") and bool(operand.dag("DefaultOps").args)
