"""Reads a list of patterns from a dag."""

from collections.abc import Callable, Iterator

from tgbuild.emit.c_syntax import WHITESPACE
from tgbuild.emit.combiner.operand_reading import call_of, is_def_named, operator_of, read_operands
from tgbuild.emit.combiner.patterns import (
    ERASE_ROOT,
    IMMEDIATE,
    REPLACE_REGISTER,
    AnyOpcode,
    Builtin,
    CodePattern,
    Fragment,
    FragmentUse,
    InstructionPattern,
    Pattern,
)
from tgbuild.emit.combiner.remarks import Rejected, Reporter
from tgbuild.model.instructions.operands import operands
from tgbuild.model.intrinsics import intrinsic
from tgbuild.model.opcodes import instruction_named
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Dag, Record, Str, Value

FindFragment = Callable[[Record, Reporter], Fragment]


def read_patterns(
    db: Database, dag: Dag, operator: str, owner: str, find: FindFragment, reporter: Reporter
) -> Iterator[Pattern]:
    """The patterns of `(operator ...)`, one by one, so that the first fault is the one reported.

    `owner` goes into the names of the patterns that have none.
    """
    if operator_of(dag, reporter).key != operator:
        raise reporter.reject(f"Expected {operator} operator")
    if not dag.args:
        raise reporter.reject(f"{operator} pattern list is empty")
    for position, value in enumerate(dag.args):
        name = dag.names[position] or f"__{owner}_{operator}_{position}"
        yield _pattern_or_complaint(db, value, name, find, reporter)


def _pattern_or_complaint(
    db: Database, value: Value, name: str, find: FindFragment, reporter: Reporter
) -> Pattern:
    try:
        return _pattern(db, value, name, find, reporter)
    except Rejected:
        raise reporter.reject(f"Failed to parse pattern: '{value.text()}'") from None


def _pattern(
    db: Database, value: Value, name: str, find: FindFragment, reporter: Reporter
) -> Pattern:
    if isinstance(value, Str):
        return CodePattern(name, value.value.strip(WHITESPACE))
    operator = value.operator if isinstance(value, Dag) else None
    if not isinstance(value, Dag) or not isinstance(operator, Record):
        raise Rejected
    if operator.isa("Instruction") or operator.isa("Intrinsic"):
        make = _instruction if operator.isa("Instruction") else _intrinsic_call
        instruction = make(db, name, operator)
        read_operands(instruction, value, reporter)
        return instruction
    if operator.isa("GICombinePatFrag"):
        return _fragment_use(name, find(operator, reporter), value, reporter)
    if operator.isa("GIBuiltinInst"):
        return _builtin(name, operator, value, reporter)
    if call_of(value, "wip_match_opcode") is None:
        raise Rejected
    opcodes = [each for each in value.args if isinstance(each, Record) and each.isa("Instruction")]
    if len(opcodes) < len(value.args):
        raise reporter.reject("Arguments to wip_match_opcode must be instructions")
    return AnyOpcode(name, opcodes)


def _instruction(db: Database, name: str, opcode: Record) -> InstructionPattern:
    pattern = InstructionPattern(name, opcode, operands(db, opcode))
    if pattern.listed.is_variadic:
        pattern.is_variadic = True
        outputs = opcode.dag("OutOperandList").args
        ends_outputs = bool(outputs) and is_def_named(outputs[-1], "variable_ops")
        pattern.has_variadic_defs = ends_outputs or opcode.bit("variadicOpsAreDefs")
    return pattern


def _intrinsic_call(db: Database, name: str, record: Record) -> InstructionPattern:
    called = intrinsic(db, record)
    convergence = "_CONVERGENT" if called.is_convergent else ""
    effects = "_W_SIDE_EFFECTS" if called.has_side_effects else ""
    opcode = instruction_named(db, f"G_INTRINSIC{convergence}{effects}")
    pattern = InstructionPattern(name, opcode, operands(db, opcode))
    pattern.intrinsic = called
    pattern.declared_defs = len(called.result_types)
    pattern.declared_count = len(called.result_types) + len(called.parameter_types)
    return pattern


def _fragment_use(name: str, fragment: Fragment, dag: Dag, reporter: Reporter) -> FragmentUse:
    use = FragmentUse(name, fragment)
    read_operands(use, dag, reporter)
    for position, operand in enumerate(use.operands):
        subject = f"operand {position} of '{use.operator}'"
        takes_number = fragment.parameters[position].kind == IMMEDIATE
        if takes_number and operand.is_named_immediate():
            raise reporter.reject(f"{subject} cannot be a named immediate")
        if operand.value is None if takes_number else not operand.is_bare_name():
            wanted = "an immediate" if takes_number else "a MachineOperand"
            raise reporter.reject(f"expected {subject} to be {wanted}; got {operand.description()}")
    return use


def _builtin(name: str, record: Record, dag: Dag, reporter: Reporter) -> Builtin:
    if record.key == REPLACE_REGISTER:
        builtin = Builtin(name, REPLACE_REGISTER, 1, 2)
    elif record.key == ERASE_ROOT:
        builtin = Builtin(name, ERASE_ROOT, 0, 0)
    else:
        raise fatal(record, f"Unimplemented GIBuiltinInst def '{record.key}'")
    read_operands(builtin, dag, reporter)
    for position, operand in enumerate(builtin.operands):
        if not operand.is_bare_name():
            raise reporter.reject(f"expected operand {position} of '{record.key}' to be a name")
    return builtin
