"""A predicate's `AssemblerCondDag` as a C++ condition on the feature bits `FB`."""

from typing import Final

from tgbuild.records.reporting import fatal
from tgbuild.records.values import Dag, Record, Value

_JOINTS: Final = {"any_of": " || ", "all_of": " && "}


def feature_condition(target: str, predicate: Record, is_operand: bool = False) -> str:
    """As an operand, a chain of several terms gets parentheses."""
    return _expression(target, predicate, predicate.dag("AssemblerCondDag"), is_operand)


def _expression(target: str, predicate: Record, term: Value, is_operand: bool) -> str:
    if isinstance(term, Record) and term.isa("SubtargetFeature"):
        return f"FB[{target}::{term.key}]"
    if isinstance(term, Dag):
        operator, count = term.operator.text(), len(term.args)
        if operator == "not" and count == 1:
            return "!" + _expression(target, predicate, term.args[0], True)
        if operator in _JOINTS and count:
            nested = is_operand or count > 1
            terms = [_expression(target, predicate, each, nested) for each in term.args]
            chain = _JOINTS[operator].join(terms)
            return f"({chain})" if is_operand and count > 1 else chain
    raise fatal(predicate, "Invalid AssemblerCondDag!")
