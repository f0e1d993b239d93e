"""Substitution passes: replace variables, and fold what that makes known.

An anonymous record gets its number in the first pass that leaves its arguments closed, so the
order in which a pass visits things is part of the output. It visits a record's name, its fields
as declared and then its assertions; an operator's operands from the left; and a dag's operator
after its arguments.
"""

from typing import Final, final

from tgbuild.records.anonymous import PREFIX, placeholder
from tgbuild.records.budget import OBJECT_STEPS, spend
from tgbuild.records.evaluate import expressions as op
from tgbuild.records.evaluate.checks import check_assertion, print_dump
from tgbuild.records.evaluate.conversions import bit_of, field_value
from tgbuild.records.evaluate.expressions import (
    Instance,
    Operation,
    Operator,
    Variable,
    flag_of,
    make_instance,
    make_operation,
    short_circuit,
    to_int,
)
from tgbuild.records.evaluate.fingerprints import fingerprint
from tgbuild.records.evaluate.lookups import field_type, fold_cast, fold_search, read_field
from tgbuild.records.evaluate.operators import fold_operator
from tgbuild.records.evaluate.pending import Assertion, Dump, PendingRecord
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.records.interning import LATE, OPEN, RESTLESS, VARIABLES, Compound
from tgbuild.records.shapes import empty_lineage
from tgbuild.records.state import ACTIVE, next_stamp
from tgbuild.records.types import STRING, Type
from tgbuild.records.values import (
    UNSET,
    Bits,
    Dag,
    Int,
    ListValue,
    Record,
    Str,
    Value,
    make_bits,
    make_dag,
    make_list,
)
from tgbuild.syntax.diagnostics import ERROR, error_at

_NO_MEMO: Final = 0
_EVERYTHING: Final = VARIABLES | RESTLESS


class Pass:
    """This one replaces nothing."""

    def __init__(self, symbols: SymbolTable, pending: PendingRecord | None, mask: int) -> None:
        self.symbols = symbols
        self.pending = pending  # The record that errors point at.
        self.mask = mask  # It changes only values whose mask meets this one.
        self.stamp = next_stamp()  # Results are remembered under it.
        self.is_last = False
        self.keeps_unset_bits = False

    def lookup(self, name: Str) -> Value | None:
        return None

    def make_last(self) -> None:
        """From now on a name that no def has is final, and an anonymous name is a string."""
        self.is_last = True
        self.mask |= LATE | VARIABLES
        self.stamp = next_stamp()


@final
class Bindings(Pass):
    """Template arguments or loop variables. A value may use the others, as defaults do."""

    def __init__(self, symbols: SymbolTable, pending: PendingRecord | None) -> None:
        super().__init__(symbols, pending, RESTLESS)
        self.names: list[Str] = []
        self.values: list[Value] = []
        self._settled: list[Value | None] | None = None
        self._hidden: list[int] = []

    def bind(self, name: Str, value: Value) -> None:
        self.mask |= flag_of(name)
        index = self._index(name)
        if index >= 0:
            self.values[index] = value
        else:
            self.names.append(name)
            self.values.append(value)

    def rebind(self, name: Str, value: Value) -> None:
        """Bind after the pass has been used."""
        self.bind(name, value)
        self._settled = None
        self.stamp = next_stamp()

    def copy(self) -> "Bindings":
        spend(OBJECT_STEPS + len(self.names))
        copy = Bindings(self.symbols, self.pending)
        copy.names, copy.values, copy.mask = self.names.copy(), self.values.copy(), self.mask
        return copy

    def extended(self, name: Str, value: Value) -> "Bindings":
        copy = self.copy()
        copy.bind(name, value)
        return copy

    def move_to(self, pending: PendingRecord | None) -> None:
        self.pending = pending
        self._settled = None

    def _index(self, name: Str) -> int:
        names = self.names
        spend(len(names) >> 3)
        for index in range(len(names)):
            if names[index] is name:
                return index
        return -1

    def lookup(self, name: Str) -> Value | None:
        index = self._index(name)
        if index < 0 or (self._hidden and index in self._hidden):
            return None
        value = self.values[index]
        return self._settle(index, value) if value.mask & self.mask else value

    def _settle(self, index: int, value: Value) -> Value:
        """Substitute the other bindings into one."""
        settled = self._settled
        if settled is None:
            settled = self._settled = [None] * len(self.values)
        result = settled[index]
        if result is None:
            if len(self.values) - len(self._hidden) <= 1:
                return value
            stamp, self.stamp = self.stamp, next_stamp()
            self._hidden.append(index)
            self.symbols.descend()
            spend(len(self._hidden))
            result = settled[index] = substitute(value, self)
            self.symbols.depth -= 1
            self._hidden.pop()
            self.stamp = stamp
        return result


@final
class LastPass(Pass):
    """Resolves a record's references to its own fields."""

    def __init__(self, symbols: SymbolTable, pending: PendingRecord, new_name: Str | None) -> None:
        super().__init__(symbols, pending, _EVERYTHING | LATE)
        self.is_last = True
        self.keeps_unset_bits = True
        self._record = pending
        self._old_name = pending.name
        self._new_name = new_name
        self._resolved: list[Value | None] | None = None
        self._active: list[int] = []

    def lookup(self, name: Str) -> Value | None:
        pending = self._record
        slot = pending.layout.slot(name.value)
        if slot < 0:
            old = self._old_name
            return self._new_name if isinstance(old, Variable) and old.name is name else None
        value = pending.values[slot]
        resolved = self._resolved
        if resolved is not None and resolved[slot] is not None:
            return resolved[slot]
        if not value.mask & self.mask:
            return None if value is UNSET else value
        spend(len(self._active))
        if slot in self._active:
            self.stamp = _NO_MEMO  # Inside a cycle, a result depends on where it was entered.
            return None
        if resolved is None:
            resolved = self._resolved = [None] * len(pending.values)
        self._active.append(slot)
        self.symbols.descend()
        value = resolved[slot] = substitute(value, self)
        self.symbols.depth -= 1
        self._active.pop()
        return value


@final
class _Shadow(Pass):
    """Hides the variables of `!foreach`, `!filter` or `!foldl` inside its body."""

    def __init__(self, outer: Pass, names: list[Value]) -> None:
        super().__init__(outer.symbols, outer.pending, outer.mask)
        self.is_last = outer.is_last
        if outer.stamp == _NO_MEMO:
            self.stamp = _NO_MEMO
        self._outer = outer
        self._first = names[0]
        self._second = names[-1]

    def lookup(self, name: Str) -> Value | None:
        spend(1)
        return None if name is self._first or name is self._second else self._outer.lookup(name)


@final
class _Arguments(Pass):
    """Goes through the arguments of `Class<args>`, and notices any variable that stays open."""

    def __init__(self, outer: Pass) -> None:
        super().__init__(outer.symbols, outer.pending, _EVERYTHING)
        self.stamp = _NO_MEMO
        self._outer = outer
        self.met_open = False

    def lookup(self, name: Str) -> Value | None:
        spend(1)
        value = self._outer.lookup(name) if name.flag & self._outer.mask else None
        if value is None or value.mask & VARIABLES:
            self.met_open = True
        return value


def substitute(value: Value, current: Pass) -> Value:
    if not value.mask & current.mask:
        return value
    if isinstance(value, Variable):
        found = current.lookup(value.name)
        result = value if found is None else found
        if current.is_last and isinstance(result, Variable) and result.is_anonymous:
            return result.name if value.is_anonymous else result
        return result
    if value.stamp == current.stamp:
        assert value.memo is not None
        return value.memo
    symbols = current.symbols
    assert isinstance(value, Compound)
    spend(len(value.parts) + 4)
    symbols.descend()
    result = _rewrite(value, current)
    symbols.depth -= 1
    # A lookup that failed may succeed for the next record.
    if current.stamp != _NO_MEMO and not result.mask & LATE:
        value.stamp = current.stamp
        value.memo = result
    return result


def _rewrite(value: Compound, current: Pass) -> Value:
    if isinstance(value, Operation):
        return _rewrite_operation(value, current)
    if isinstance(value, Bits):
        return _rewrite_bits(value, current)
    if isinstance(value, Instance):
        inner = _Arguments(current)
        parts = _rewrite_parts(value.parts, inner)
        if parts is value.parts:
            return value
        instance = make_instance(value.type, parts, value.labels, value.location)
        return instance if inner.met_open else instantiate(current.symbols, instance)
    parts = _rewrite_parts(value.parts, current)
    if parts is value.parts:
        return value
    if isinstance(value, Dag):
        return make_dag(parts, value.labels)
    return make_list(parts, value.type.element)


def _rewrite_parts(parts: list[Value], current: Pass) -> list[Value]:
    """The same list if nothing changes."""
    result = parts
    for index in range(len(parts)):
        part = parts[index]
        if part.mask & current.mask:
            result = _with_part(parts, result, index, substitute(part, current))
    return result


def _with_part(original: list[Value], parts: list[Value], index: int, part: Value) -> list[Value]:
    if part is not original[index]:
        if parts is original:
            parts = original.copy()
        parts[index] = part
    return parts


def _rewrite_bits(value: Bits, current: Pass) -> Value:
    bits = value.bits
    source: Value = UNSET
    resolved: Value = UNSET
    for index, bit in enumerate(value.bits):
        if not bit.mask & OPEN:
            continue
        if isinstance(bit, Operation) and bit.code == op.BIT_OF:
            if bit.parts[0] is not source:
                source = bit.parts[0]
                resolved = substitute(source, current)
            if resolved is source:
                continue
            position = bit.parts[1]
            assert isinstance(position, Int)
            new = bit_of(resolved, position.value)
        else:
            new = bit_of(substitute(bit, current), 0)
        if new is not UNSET or not current.keeps_unset_bits:
            bits = _with_part(value.bits, bits, index, new)
    return value if bits is value.bits else make_bits(bits)


def _rewrite_operation(value: Operation, current: Pass) -> Value:
    code = value.code
    original = value.parts
    first = substitute(original[0], current)
    if code == op.FIELD:
        if first is original[0]:
            return value
        known = read_field(current.symbols, current.pending, first, original[1])
        if known is not None:
            return known
    elif code == op.IF:
        test = to_int(first)
        if test is not None:
            return substitute(original[1] if test.value else original[2], current)
    elif code == op.AND or code == op.OR:
        decided = short_circuit(code, first)
        if decided is not None:
            return decided
    parts = _with_part(original, original, 0, first)
    last = len(original) - 1
    for index in range(1, last + 1):
        part = original[index]
        if part.mask & current.mask:
            is_body = index == last and op.FOREACH <= code <= op.FOLDL
            inner = _Shadow(current, value.bound_names()) if is_body else current
            parts = _with_part(original, parts, index, substitute(part, inner))
    looks_up = code == op.CAST or code == op.EXISTS or code == op.INSTANCES
    if parts is original and not (current.is_last and looks_up):
        return value
    return fold(
        current.symbols, current.pending, value.operator, value.type, parts, current.is_last
    )


def fold(
    symbols: SymbolTable,
    pending: PendingRecord | None,
    operator: Operator,
    type: Type,
    parts: list[Value],
    is_last: bool = False,
) -> Value:
    """An operation's result, or the operation itself if that is not known yet."""
    code = operator.code
    result: Value | None
    if code > op.INSTANCES:
        result = fold_operator(symbols, pending, operator, type, parts)
    elif code == op.FIELD:
        result = read_field(symbols, pending, parts[0], parts[1])
        if result is None:
            type = field_type(symbols, parts[0], parts[1]) or type
    elif code == op.CAST:
        result = fold_cast(symbols, pending, type, parts[0], is_last)
    elif code == op.IF:
        test = to_int(parts[0])
        result = None if test is None else parts[1] if test.value else parts[2]
    elif code <= op.FOLDL:
        result = _iterate(Bindings(symbols, pending), code, type, parts)
    else:
        result = fold_search(symbols, pending, operator, parts[0], is_last)
    return make_operation(operator, type, parts) if result is None else result


def _iterate(bindings: Bindings, code: int, type: Type, parts: list[Value]) -> Value | None:
    """`!foreach`, `!filter` and `!foldl`."""
    sequence, body = parts[1], parts[-1]
    name = parts[3 if code == op.FOLDL else 0]
    assert isinstance(name, Str)
    if code == op.FOREACH and isinstance(sequence, Dag):
        return _map_dag(bindings, name, sequence, body)
    if not isinstance(sequence, ListValue):
        return None
    if code == op.FOLDL:
        total, total_name = parts[0], parts[2]
        assert isinstance(total_name, Str)
        for item in sequence.items:
            bindings.bind(total_name, total)
            total = _apply(bindings, name, item, body)
        return total
    items: list[Value] = []
    for item in sequence.items:
        result = _apply(bindings, name, item, body)
        if code == op.FOREACH:
            items.append(result)
            continue
        test = to_int(result)
        if test is None:
            return None
        if test.value:
            items.append(item)
    return make_list(items, type.element)


def _apply(bindings: Bindings, name: Str, item: Value, body: Value) -> Value:
    spend(4)
    bindings.rebind(name, item)
    return substitute(body, bindings)


def _map_dag(bindings: Bindings, name: Str, dag: Dag, body: Value) -> Value:
    head = _apply(bindings, name, dag.operator, body)
    bindings.symbols.descend()
    parts = [
        _map_dag(bindings, name, arg, body)
        if isinstance(arg, Dag)
        else _apply(bindings, name, arg, body)
        for arg in dag.args
    ]
    bindings.symbols.depth -= 1
    return make_dag([*parts, head], dag.labels)


def apply_pass(pending: PendingRecord, current: Pass) -> None:
    """Substitute into a record, in place."""
    if pending.name.mask & current.mask:
        pending.name = substitute(pending.name, current)
        require_string_name(pending)
    values = pending.values
    spend((len(values) >> 2) + OBJECT_STEPS * (len(pending.assertions) + len(pending.dumps)))
    mask = current.mask
    for slot in range(len(values)):
        old = values[slot]
        if old.mask & mask:
            new = substitute(old, current)
            if new is not old:
                values[slot] = _checked(pending, slot, new)
    if pending.assertions:
        pending.assertions = [substitute_assertion(each, current) for each in pending.assertions]
    if pending.dumps:
        pending.dumps = [
            Dump(each.location, substitute(each.message, current)) for each in pending.dumps
        ]


def require_string_name(pending: PendingRecord) -> None:
    if pending.name.type is not STRING:
        raise error_at(pending.locations, f"Record name '{pending.name.text()}' is not a string!")


def _checked(pending: PendingRecord, slot: int, value: Value) -> Value:
    field = pending.layout.fields[slot]
    held = field_value(value, field.type)
    if held is None:
        shown = value.value if isinstance(value, Str) else value.text()
        raise error_at(
            pending.locations,
            f"Invalid value of type '{value.type.text}' found when setting field '{field.name}' "
            f"of type '{field.type.text}' after resolving references: {shown}\n",
        )
    return held


def substitute_assertion(assertion: Assertion, current: Pass) -> Assertion:
    condition = substitute(assertion.condition, current)
    message = substitute(assertion.message, current)
    if condition is assertion.condition and message is assertion.message:
        return assertion
    return Assertion(assertion.location, condition, message)


def run_checks(symbols: SymbolTable, pending: PendingRecord) -> None:
    """A finished record's assertions and dumps."""
    if not pending.assertions and not pending.dumps:
        return
    last = LastPass(symbols, pending, None)
    verdicts = [check_assertion(symbols, substitute_assertion(a, last)) for a in pending.assertions]
    if not all(verdicts):
        symbols.report(ERROR, pending.locations, "assertion failed in this record")
    for dump in pending.dumps:
        print_dump(symbols, Dump(dump.location, substitute(dump.message, last)))


def fold_instance(symbols: SymbolTable, instance: Instance) -> Value:
    """`Class<args>` as it is written: its record, unless an argument is open."""
    if instance.record is None and instance.mask & VARIABLES:
        return instance
    return instantiate(symbols, instance)


def instantiate(symbols: SymbolTable, instance: Instance) -> Record:
    """The one record of `Class<args>`. The first statement to need it makes it."""
    record = instance.record
    if record is not None:
        symbols.note(record)
        return record
    name = ""
    if ACTIVE.state.uses_placeholders:
        name = PREFIX + placeholder(fingerprint(instance))
        record = symbols.peek(name)
    if record is None:
        symbols.descend()
        record = _make_record(symbols, instance, symbols.take_number(name))
        symbols.depth -= 1
    instance.record = record
    return record


def _make_record(symbols: SymbolTable, instance: Instance, name: str) -> Record:
    declared = instance.type._classes[0]
    template = symbols.template_of(declared)
    template.is_copied = True
    pending = symbols.new_pending(Str(name, False), instance.location, True)
    pending.take_fields(template.body)
    pending.assertions, pending.dumps = template.body.assertions, template.body.dumps
    bindings = Bindings(symbols, pending)
    for parameter in template.parameters:
        bindings.bind(parameter.name, parameter.default)
    for position, label in enumerate(instance.labels.names):
        bindings.values[template.parameter_index(label, position)] = instance.parts[position]
    apply_pass(pending, bindings)
    pending.lineage = empty_lineage().extended(declared)
    apply_pass(pending, LastPass(symbols, pending, None))
    record = symbols.define(pending, name)
    run_checks(symbols, pending)
    return record
