"""A predicate's `AssemblerCondDag` as a C++ condition on the feature bits `FB`."""

from typing import Final

from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Dag, Record, Value
from tgbuild.releases.capabilities.instructions import Instructions

_JOINTS: Final = {"any_of": " || ", "all_of": " && "}
_FAULT: Final = "\u0100fault\u0100"  # In place of a malformed term. No input can spell it.


def feature_condition(db: Database, predicate: Record, is_operand: bool = False) -> str:
    """As an operand, a chain of several terms gets parentheses."""
    whole = _expression(target_name(db), predicate.dag("AssemblerCondDag"), is_operand)
    text, fault, _ = whole.partition(_FAULT)
    if fault and db.release.has(Instructions.CHECKED_FEATURE_CONDITIONS):
        raise fatal(predicate, "Invalid AssemblerCondDag!")
    return text


def _expression(target: str, term: Value, is_operand: bool) -> str:
    if isinstance(term, Record) and term.isa("SubtargetFeature"):
        return f"FB[{target}::{term.key}]"
    if isinstance(term, Dag):
        operator, count = term.operator.text(), len(term.args)
        if operator == "not" and count == 1:
            return "!" + _expression(target, term.args[0], True)
        if operator in _JOINTS and count:
            nested = is_operand or count > 1
            terms = [_expression(target, each, nested) for each in term.args]
            chain = _JOINTS[operator].join(terms)
            return f"({chain})" if is_operand and count > 1 else chain
    return _FAULT
