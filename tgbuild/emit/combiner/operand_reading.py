"""Reads the operands of a pattern."""

from tgbuild.emit.combiner.patterns import (
    FixedType,
    Flags,
    InstructionPattern,
    OperandType,
    Operation,
    Pack,
    PatternOperand,
    TypeOf,
)
from tgbuild.emit.combiner.remarks import Reporter
from tgbuild.model.integers import unsigned
from tgbuild.records.reporting import fatal
from tgbuild.records.values import UNSET, Dag, Int, Record, Str, Value


def operator_of(dag: Dag, reporter: Reporter) -> Record:
    """The def that a dag starts with. Anything else there ends the run."""
    operator = dag.operator
    if not isinstance(operator, Record):
        raise fatal(reporter.place, "Expected record as operator")
    return operator


def is_def_named(value: Value, key: str) -> bool:
    """Whether the value is one particular def."""
    return isinstance(value, Record) and value.key == key


def call_of(value: Value, key: str) -> Dag | None:
    """The value, if it is a dag of this operator with at least one argument."""
    if isinstance(value, Dag) and value.args and is_def_named(value.operator, key):
        return value
    return None


def read_operands(pattern: Operation, dag: Dag, reporter: Reporter) -> None:
    """Give a pattern the operands and flags that its dag lists."""
    for position, value in enumerate(dag.args):
        flags = call_of(value, "MIFlags")
        if flags is None:
            pattern.operands.append(_operand(pattern, value, dag.names[position], reporter))
        elif not isinstance(pattern, InstructionPattern):
            raise reporter.reject(
                "matching/writing MIFlags is only allowed on CodeGenInstruction patterns"
            )
        elif pattern.flags is not None:
            raise reporter.reject("MIFlags can only be present once on an instruction")
        else:
            pattern.flags = _flags(flags, reporter)
    given, wanted = len(pattern.operands), pattern.declared_count
    if given < wanted or (given > wanted and not pattern.is_variadic):
        amount = f"at least {wanted}" if pattern.is_variadic else str(wanted)
        raise reporter.reject(f"'{pattern.operator}' expected {amount} operands, got {given}")
    for operand in pattern.operands[: pattern.def_count()]:
        operand.is_def = True


def _operand(
    pattern: Operation, value: Value, name: str | None, reporter: Reporter
) -> PatternOperand:
    """An operand is `7`, `(type 7)`, either of those with a name, `type:$name` or `$name`."""
    if isinstance(value, Int):
        return PatternOperand(name or "", value.value, None)
    if value is UNSET and name is not None:
        return PatternOperand(name, None, None)
    if isinstance(value, Record):
        if name is None:
            raise reporter.reject(f"expected an operand name after '{value.key}'")
        return PatternOperand(name, None, _type(value, "cannot parse operand type", reporter))
    if isinstance(value, Dag) and len(value.args) == 1:
        context = f"cannot parse immediate '{value.text()}'"
        type = _type(operator_of(value, reporter), context, reporter)
        if _expects_def(pattern):
            raise reporter.reject(f"out operand of '{pattern.operator}' cannot be an immediate")
        number = value.args[0]
        if isinstance(number, Int):
            return PatternOperand(name or "", number.value, type)
    notes = [] if name is None else [f"operand name is '{name}'"]
    raise reporter.reject(f"cannot parse operand '{_unquoted(value)}' ", *notes)


def _expects_def(pattern: Operation) -> bool:
    """Whether the next operand is a def. With variadic defs, llvm-tblgen can only guess."""
    uses = pattern.declared_count - pattern.declared_defs if pattern.has_variadic_defs else 0
    return len(pattern.operands) < max(pattern.declared_defs, uses)


def _unquoted(value: Value) -> str:
    return value.value if isinstance(value, Str) else value.text()


def _type(record: Record, context: str, reporter: Reporter) -> OperandType:
    if record.isa("ValueType"):
        return FixedType(record)
    if record.isa("GITypeOf"):
        spelling = record.string("OpName")
        if not spelling.startswith("$"):
            raise reporter.reject(
                f"{context}: invalid operand name format '{spelling}' in GITypeOf: "
                "expected '$' followed by an operand name"
            )
        return TypeOf(spelling[1:])
    if record.isa("GIVariadic"):
        return _pack(record.integer("MinArgs"), record.integer("MaxArgs"), context, reporter)
    raise reporter.reject(f"{context}: unknown type '{record.key}'")


def _pack(fewest: int, most: int, context: str, reporter: Reporter) -> Pack:
    if fewest == 0:
        raise reporter.reject(
            f"{context}: minimum number of arguments must be greater than zero in GIVariadic"
        )
    if most != 0 and most <= fewest:
        raise reporter.reject(
            f"{context}: maximum number of arguments ({most}) must be zero, or greater than the "
            f"minimum number of arguments ({fewest}) in GIVariadic"
        )
    return Pack(unsigned(fewest, 32), unsigned(most, 32))


def _flags(dag: Dag, reporter: Reporter) -> Flags:
    """An argument is a flag, `(not flags...)` or `$instruction`. Any other is ignored."""
    present: list[str] = []
    absent: list[str] = []
    sources: list[str] = []
    for position, value in enumerate(dag.args):
        negation = call_of(value, "not")
        if negation is not None:
            absent.extend([_flag(each, reporter) for each in negation.args])
        elif isinstance(value, Record):
            present.append(_flag(value, reporter))
        elif value is UNSET:
            sources.append(dag.names[position] or "")
    return Flags(_distinct(present), _distinct(absent), _distinct(sources))


def _flag(value: Value, reporter: Reporter) -> str:
    if not isinstance(value, Record):
        raise reporter.reject(f"cannot parse '{_unquoted(value)}': expected a 'MIFlagEnum'")
    if not value.isa("MIFlagEnum"):
        raise reporter.reject(f"'{value.key}' is not a subclass of 'MIFlagEnum'")
    return value.string("EnumName")


def _distinct(names: list[str]) -> list[str]:
    return list(dict.fromkeys(names))
