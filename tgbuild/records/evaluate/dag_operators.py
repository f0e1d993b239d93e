"""Folds the operators that build dags and take them apart."""

from tgbuild.records.budget import spend
from tgbuild.records.evaluate import expressions as op
from tgbuild.records.evaluate.expressions import Operator, make_operation
from tgbuild.records.state import ACTIVE
from tgbuild.records.types import Type, converts, is_a
from tgbuild.records.values import (
    UNSET,
    Dag,
    Int,
    ListValue,
    Record,
    Str,
    Value,
    make_dag,
    make_labels,
    make_str,
    type_of,
)
from tgbuild.releases.capabilities.language import Language
from tgbuild.syntax.diagnostics import Location, TableGenError, error_at


def fold_dag(
    places: list[Location], operator: Operator, type: Type, parts: list[Value]
) -> Value | None:
    code = operator.code
    dag, last = parts[0], parts[-1]
    if code == op.DAG_OF:
        return _assemble(dag, parts[1], last)
    if not isinstance(dag, Dag):
        return None
    if code == op.CON:
        return _concatenate(dag, last) if isinstance(last, Dag) else None
    if code == op.GETDAGOP:
        if dag.operator is UNSET or is_a(type_of(dag.operator), type):
            return dag.operator
        raise type_mismatch(places, make_operation(operator, type, parts), dag.operator)
    if code == op.GETDAGOPNAME:
        return _name_value(dag.name)
    if code == op.SETDAGOP:
        if not isinstance(last, Record):
            return None
        return make_dag([*dag.args, last], make_labels(None, dag.names))
    if code == op.SETDAGOPNAME:
        if not isinstance(last, Str):
            return None
        return make_dag(dag.parts, make_labels(last.value, dag.names))
    index = _argument_index(places, code, dag, parts[1])
    return None if index < 0 else _fold_argument(code, type, dag, index, last)


def type_mismatch(places: list[Location] | None, operation: Value, found: Value) -> TableGenError:
    types = f"Expected type '{operation.type.text}', got '{type_of(found).text}'"
    return error_at(places, f"{types} in: {operation.text()}\n")


def _fold_argument(code: int, type: Type, dag: Dag, index: int, new: Value) -> Value:
    if code == op.GETDAGARG:
        argument = dag.parts[index]
        return argument if converts(type_of(argument), type) else UNSET
    if code == op.GETDAGNAME:
        return _name_value(dag.names[index])
    parts, names = dag.parts.copy(), dag.names.copy()
    if code == op.SETDAGARG:
        parts[index] = new
    else:
        names[index] = new.value if isinstance(new, Str) else None
    return make_dag(parts, make_labels(dag.name, names))


def _argument_index(places: list[Location], code: int, dag: Dag, key: Value) -> int:
    """The argument that an index or a name stands for, or -1 while the key is open."""
    count = len(dag.names)
    if isinstance(key, Int):
        if 0 <= key.value < count:
            return key.value
        if code == op.GETDAGNAME:
            problem = f"index is out of range 0...{(count - 1) % (1 << 32)}: {key.value}"
        elif key.value < 0:
            problem = f"index {key.value} is negative"
        else:
            problem = f"index {key.value} is out of range (dag has {count} arguments)"
    elif isinstance(key, Str):
        spend(count)
        if key.value in dag.names:
            return dag.names.index(key.value)
        problem = f"key '{key.value}' is not found"
    else:
        return -1
    raise error_at(places, f"!{op.NAMES[code]} {problem}")


def _name_value(name: str | None) -> Value:
    return UNSET if name is None else make_str(name)


def _concatenate(first: Dag, second: Dag) -> Value | None:
    heads = [head for head in (first.operator, second.operator) if head is not UNSET]
    if not all(isinstance(head, Record) for head in heads):
        return None
    if len(heads) == 2 and heads[0] is not heads[1]:
        both = f"'{first.text()}' vs. '{second.text()}'"
        raise error_at(None, f"Concatenated Dag operators do not match: {both}")
    name = second.name if first.name is None else first.name
    if name is not None and not ACTIVE.state.release.has(Language.DAG_OPERATOR_NAMES):
        name = None
    parts = first.parts[:-1] + second.parts
    parts[-1] = heads[0] if heads else UNSET
    return make_dag(parts, make_labels(name, first.names + second.names))


def _assemble(head: Value, arguments: Value, names: Value) -> Value | None:
    lists = [each for each in (arguments, names) if each is not UNSET]
    sizes = {len(each.items) if isinstance(each, ListValue) else -1 for each in lists}
    if len(sizes) != 1 or -1 in sizes:
        return None
    unset = [UNSET] * sizes.pop()
    spend(len(unset))
    labels: list[str | None] = []
    for name in names.items if isinstance(names, ListValue) else unset:
        if name is not UNSET and not isinstance(name, Str):
            return None
        labels.append(name.value if isinstance(name, Str) else None)
    parts = [*(arguments.items if isinstance(arguments, ListValue) else unset), head]
    return make_dag(parts, make_labels(None, labels))
