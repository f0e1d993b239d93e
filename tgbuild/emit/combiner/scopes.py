"""Ties together the operands that have the same name."""

from tgbuild.emit.combiner.patterns import OperandType, Operation, Scope, TypeOf
from tgbuild.emit.combiner.remarks import Reporter


def find_definitions(scope: Scope, whereabouts: str, reporter: Reporter) -> None:
    """Fill in `scope.definitions`. `whereabouts` names the scope in an error."""
    for pattern in scope.operations():
        for operand in pattern.operands:
            if not operand.name:
                continue
            earlier = scope.definitions.setdefault(operand.name, None)
            if operand.is_def and earlier is not None:
                raise reporter.reject(
                    f"Operand '{operand.name}' is defined multiple times in {whereabouts}"
                )
            if operand.is_def:
                scope.definitions[operand.name] = pattern


def share_types(matched: Scope, applied: list[Operation], reporter: Reporter) -> None:
    """Give all operands of one name the type that any of them states."""
    types: dict[str, OperandType] = {}
    stated_in: dict[str, str] = {}
    patterns = matched.operations() + applied
    first_applied = len(patterns) - len(applied)
    for position, pattern in enumerate(patterns):
        for operand in pattern.operands:
            name, type = operand.name, operand.type
            if position >= first_applied and isinstance(type, TypeOf):
                _require_matched(type, matched, reporter)
            if type is None or not name:
                continue
            first = types.setdefault(name, type)
            origin = stated_in.setdefault(name, pattern.name)
            if first.text != type.text:
                raise reporter.reject(
                    f"conflicting types for operand '{name}': '{first.text}' vs '{type.text}'",
                    f"'{name}' seen with type '{type.text}' in '{pattern.name}'",
                    f"'{name}' seen with type '{first.text}' in '{origin}'",
                )
    assign_types(patterns, types)


def assign_types(patterns: list[Operation], types: dict[str, OperandType]) -> None:
    """Set the type of each operand whose name has one."""
    for pattern in patterns:
        for operand in pattern.operands:
            if operand.name in types:
                operand.type = types[operand.name]


def _require_matched(type: TypeOf, matched: Scope, reporter: Reporter) -> None:
    if type.operand not in matched.definitions:
        raise reporter.reject(
            f"'{type.operand}' ('{type.text}') does not refer to a matched operand!"
        )
