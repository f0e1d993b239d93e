"""Folds the operations that look a record or a field up."""

from tgbuild.records.evaluate import expressions as op
from tgbuild.records.evaluate.conversions import convert
from tgbuild.records.evaluate.dag_operators import type_mismatch
from tgbuild.records.evaluate.expressions import (
    Operator,
    Variable,
    make_operation,
    to_int,
)
from tgbuild.records.evaluate.operators import places
from tgbuild.records.evaluate.pending import PendingRecord
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.records.interning import OPEN
from tgbuild.records.regexes import compile_regex
from tgbuild.records.types import RECORD_KIND, STRING, Type, is_a
from tgbuild.records.values import (
    Record,
    Str,
    Value,
    make_int,
    make_list,
    make_str,
    type_of,
)
from tgbuild.syntax.diagnostics import error_at


def field_type(symbols: SymbolTable, value: Value, name: Value) -> Type | None:
    assert isinstance(name, Str)
    if isinstance(value, Record):
        slot = symbols.field_slot(value, name)
        return value._layout.fields[slot].type if slot >= 0 else None
    for declared in value.type._classes:
        layout = symbols.template_of(declared).body.layout
        slot = layout.slot(name.value)
        if slot >= 0:
            return layout.fields[slot].type
    return None


def read_field(
    symbols: SymbolTable, pending: PendingRecord | None, record: Value, name: Value
) -> Value | None:
    if not isinstance(record, Record):
        return None
    assert isinstance(name, Str)
    slot = symbols.field_slot(record, name)
    if pending is not None and record._values is pending.values:
        message = f"Attempting to access field '{name.value}' of '{record.key}'"
        raise error_at(pending.locations, f"{message} is a forbidden self-reference")
    if slot < 0:
        raise error_at(
            places(pending), f"Cannot access field '{name.value}' of value '{record.key}'"
        )
    value = record._at(slot)
    return None if value.mask & OPEN else value


def _is_own_name(pending: PendingRecord | None, name: Str) -> bool:
    if pending is None:
        return False
    own = pending.name
    return own is name or (isinstance(own, Variable) and own.is_anonymous and own.name is name)


def fold_cast(
    symbols: SymbolTable, pending: PendingRecord | None, type: Type, value: Value, is_last: bool
) -> Value | None:
    if type is STRING:
        spelt = value if isinstance(value, Record) else to_int(value)
        if spelt is not None:
            return make_str(spelt.text())
    if type.kind != RECORD_KIND or not isinstance(value, Str):
        return convert(value, type)
    record = symbols.find_def(value.value)
    locations = None if pending is None else pending.locations
    if record is None:
        if not is_last:
            return None
        if pending is None or not _is_own_name(pending, value):
            raise error_at(locations, f"Undefined reference to record: '{value.value}'\n")
        record = symbols.record_of(pending, value.value)
    if not is_a(type_of(record), type):
        raise type_mismatch(locations, make_operation(op.operator(op.CAST), type, [value]), record)
    return record


def fold_search(
    symbols: SymbolTable,
    pending: PendingRecord | None,
    operator: Operator,
    name: Value,
    is_last: bool,
) -> Value | None:
    """`!exists` and `!instances`."""
    subject = operator.subject
    assert subject is not None
    if not isinstance(name, Str):
        return None
    if operator.code == op.INSTANCES:
        if pending is not None and not is_last:
            return None
        return make_list([*symbols.instances(subject.text, compile_regex(name.value))], subject)
    record = symbols.find_def(name.value)
    if record is not None:
        return make_int(int(is_a(type_of(record), subject)))
    if not is_last:
        return None
    is_own = (
        pending is not None and _is_own_name(pending, name) and is_a(pending.lineage.type, subject)
    )
    return make_int(int(is_own))
