"""An `MCInstPredicate` as a C++ expression, and an `MCStatement` as a statement.

A `depth` is the indentation, in steps of two spaces, of the line on which the text starts.
"""

from typing import Final, final

from tgbuild.emit.c_syntax import boolean
from tgbuild.model.integers import signed
from tgbuild.model.namespaces import enumerator, qualified
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

_OPPOSITE: Final = {"==": "!=", "<": ">=", ">": "<="}
# By class, a test of one operand. The spaces are part of the output.
_OPERAND_KINDS: Final = {
    "CheckIsRegOperand": "isReg() ",
    "CheckIsVRegOperand": "getReg().isVirtual()",
    "CheckIsImmOperand": "isImm() ",
}
_IMMEDIATE_RELATIONS: Final = {
    "CheckImmOperand": "==",
    "CheckImmOperandLT": "<",
    "CheckImmOperandGT": ">",
}


@final
class Dialect:
    """How the generated code sees `MI`: an `MCInst` or a `MachineInstr`, by reference or not."""

    def __init__(self, target: str, for_mc: bool, by_reference: bool) -> None:
        self.target = target
        self.for_mc = for_mc
        self.by_reference = by_reference
        self.member = "MI." if by_reference else "MI->"
        self.argument = "MI" if by_reference else "*MI"

    def operand(self, predicate: Record, field: str = "OpIndex") -> str:
        return f"{self.member}getOperand({signed(predicate.integer(field), 32)})"


def condition(dialect: Dialect, predicate: Record, depth: int, negated: bool = False) -> str:
    """The expression for an `MCInstPredicate`."""
    if predicate.isa("MCTrue") or predicate.isa("MCFalse"):
        return boolean(predicate.isa("MCTrue") != negated)
    if predicate.isa("CheckNot"):
        return condition(dialect, predicate.record("Pred"), depth, not negated)
    if predicate.isa("CheckAll") or predicate.isa("CheckAny"):
        return _combination(dialect, predicate, depth, negated)
    text = (
        _operand_test(dialect, predicate, negated)
        or _operand_value_test(dialect, predicate, negated)
        or _opcode_test(dialect, predicate, negated)
        or _call(dialect, predicate, negated)
    )
    if not text:
        raise fatal(predicate, "No known rules to expand this MCInstPredicate")
    return text


def statement(dialect: Dialect, record: Record, depth: int) -> tuple[str, int]:
    """The code for an `MCStatement`, and the depth after it: a switch leaves it one deeper."""
    if record.isa("MCOpcodeSwitchStatement"):
        return _switch(dialect, record, depth)
    if record.isa("MCReturnStatement"):
        return f"return {condition(dialect, record.record('Pred'), depth)};", depth
    raise fatal(record, "No known rules to expand this MCStatement")


def _switch(dialect: Dialect, record: Record, depth: int) -> tuple[str, int]:
    lines = [f"switch({dialect.member}getOpcode()) {{"]
    for case in record.records("Cases"):
        lines += [f"{'  ' * depth}case {enumerator(opcode)}:" for opcode in case.records("Opcodes")]
        body, after = statement(dialect, case.record("CaseStmt"), depth + 1)
        lines.append("  " * (depth + 1) + body)
        depth = after - 1
    body, after = statement(dialect, record.record("DefaultCase"), depth + 1)
    lines += [
        "  " * depth + "default:",
        "  " * (depth + 1) + body,
        "  " * after + "} // end of switch-stmt",
    ]
    return "\n".join(lines), after


def _combination(dialect: Dialect, predicate: Record, depth: int, negated: bool) -> str:
    members = predicate.records("Predicates")
    if len(members) == 1:
        return condition(dialect, members[0], depth, negated)
    line = "\n" + "  " * (depth + 1)
    joint = line + ("&& " if predicate.isa("CheckAll") else "|| ")
    terms = joint.join([condition(dialect, member, depth + 1) for member in members])
    return f"{_not(negated)}({line if members else ''}{terms}\n{'  ' * depth})"


def _operand_test(dialect: Dialect, predicate: Record, negated: bool) -> str:
    """A test of the kind or number of operands, or "" for any other predicate."""
    for name, test in _OPERAND_KINDS.items():
        if predicate.isa(name):
            return f"{_not(negated)}{dialect.operand(predicate)}.{test}"
    if predicate.isa("CheckInvalidRegOperand"):
        return f"{_not(not negated)}{dialect.operand(predicate)}.getReg().isValid()"
    if predicate.isa("CheckSameRegOperand"):
        first = dialect.operand(predicate, "FirstIndex")
        second = dialect.operand(predicate, "SecondIndex")
        return _relation(f"{first}.getReg()", "==", f"{second}.getReg()", negated)
    if predicate.isa("CheckNumOperands"):
        count = str(signed(predicate.integer("NumOps"), 32))
        return _relation(f"{dialect.member}getNumOperands()", "==", count, negated)
    return ""


def _operand_value_test(dialect: Dialect, predicate: Record, negated: bool) -> str:
    """A test of an operand's value, or "" for any other predicate."""
    if predicate.isa("CheckRegOperand"):
        register = predicate.record("Reg")
        name = qualified(register.string("Namespace"), register.key)
        return _relation(_mapped(dialect, predicate, "getReg"), "==", name, negated)
    if predicate.isa("CheckRegOperandSimple"):
        return _not(negated) + _mapped(dialect, predicate, "getReg")
    for name, relation in _IMMEDIATE_RELATIONS.items():
        if predicate.isa(name):
            number = str(signed(predicate.integer("ImmVal"), 32))
            return _relation(_mapped(dialect, predicate, "getImm"), relation, number, negated)
    if predicate.isa("CheckImmOperand_s"):
        expected = predicate.string("ImmVal")
        value = _mapped(dialect, predicate, "getImm")
        # Without a value llvm-tblgen prints the plain test and then the comparison too.
        start = "" if expected else _not(negated) + value
        return start + _relation(value, "==", expected, negated)
    if predicate.isa("CheckImmOperandSimple"):
        return _not(negated) + _mapped(dialect, predicate, "getImm")
    return ""


def _opcode_test(dialect: Dialect, predicate: Record, negated: bool) -> str:
    """A test of the opcode, or "" for any other predicate."""
    if predicate.isa("CheckPseudo") and dialect.for_mc:
        return "false"
    if not predicate.isa("CheckOpcode") and not predicate.isa("CheckPseudo"):
        return ""
    opcodes = [enumerator(opcode) for opcode in predicate.records("ValidOpcodes")]
    actual = f"{dialect.member}getOpcode()"
    if len(opcodes) == 1:
        return f"( {_relation(actual, '==', opcodes[0], negated)} )"
    return f"{_not(negated)}llvm::is_contained({{{', '.join(opcodes)}}}, {actual})"


def _call(dialect: Dialect, predicate: Record, negated: bool) -> str:
    """A call of the target's own code, or "". Only a `TIIPredicate` honours negation."""
    if predicate.isa("CheckFunctionPredicate"):
        name = predicate.string("MCInstFnName" if dialect.for_mc else "MachineInstrFnName")
        return f"{name}({dialect.argument})"
    if predicate.isa("CheckFunctionPredicateWithTII"):
        if dialect.for_mc:
            return f"{predicate.string('MCInstFnName')}({dialect.argument}, MCII)"
        owner = predicate.string("TIIPtrName") or "TII"
        return f"{owner}->{predicate.string('MachineInstrFnName')}({dialect.argument})"
    if predicate.isa("CheckNonPortable"):
        return "false" if dialect.for_mc else f"({predicate.string('CodeBlock')})"
    if predicate.isa("TIIPredicate"):
        scope = dialect.target + ("_MC" if dialect.for_mc else "InstrInfo")
        return f"{_not(negated)}{scope}::{predicate.string('FunctionName')}({dialect.argument})"
    return ""


def _mapped(dialect: Dialect, predicate: Record, getter: str) -> str:
    value = f"{dialect.operand(predicate)}.{getter}()"
    mapper = predicate.string("FunctionMapper")
    return f"{mapper}({value})" if mapper else value


def _relation(left: str, relation: str, right: str, negated: bool) -> str:
    return f"{left} {_OPPOSITE[relation] if negated else relation} {right}"


def _not(negated: bool) -> str:
    return "!" if negated else ""
