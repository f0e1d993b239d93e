"""Gives a record under construction its parents' fields, its own fields, and new values."""

from tgbuild.records.budget import spend
from tgbuild.records.evaluate.conversions import bit_of, cast, field_value
from tgbuild.records.evaluate.expressions import Variable
from tgbuild.records.evaluate.pending import PendingRecord, Template
from tgbuild.records.evaluate.scopes import Binding
from tgbuild.records.evaluate.substitution import Bindings, apply_pass
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.records.evaluate.value_reader import ReadError
from tgbuild.records.shapes import Field
from tgbuild.records.types import Type, bits_of, class_named, derives_from
from tgbuild.records.values import UNSET, Bits, Value, make_bits, type_of
from tgbuild.syntax.diagnostics import Location


def bind_arguments(
    symbols: SymbolTable,
    pending: PendingRecord | None,
    template: Template,
    name: Value,
    arguments: list[Value],
) -> Bindings:
    bindings = Bindings(symbols, pending)
    bindings.bind(template.name_variable.name, name)
    for index, parameter in enumerate(template.parameters):
        bindings.bind(parameter.name, arguments[index])
    return bindings


def inherit(
    pending: PendingRecord, parent: Template, bindings: Bindings, location: Location
) -> None:
    body = parent.body
    parent.is_copied = True
    if pending.values:
        _merge_fields(pending, body, location)
    else:
        pending.take_fields(body)
    pending.add_checks(body.assertions, body.dumps)
    apply_pass(pending, bindings)
    declared = class_named(parent.name)
    if derives_from(pending.lineage.type, declared):
        raise ReadError(location, f"Already subclass of '{parent.name}'!\n")
    pending.lineage = pending.lineage.extended(declared)


def _merge_fields(pending: PendingRecord, body: PendingRecord, location: Location) -> None:
    spend(len(body.values))
    known = len(pending.values)
    pending.layout, slots = pending.layout.merged(body.layout)
    for index, slot in enumerate(slots):
        if slot < known:
            _redeclare(pending, slot, body.layout.fields[index], body.values[index], location)
            continue
        pending.values.append(body.values[index])
        if pending.field_places is not None and body.field_places is not None:
            pending.field_places.append(body.field_places[index])


def _redeclare(
    pending: PendingRecord, slot: int, field: Field, value: Value, location: Location
) -> None:
    """A field keeps its first type, and takes the new declaration's value."""
    type = pending.layout.fields[slot].type
    held = field_value(value, type)
    if held is None:
        raise ReadError(
            location,
            f"New definition of '{field.name}' of type '{field.type.text}' is incompatible with "
            f"previous definition of type '{type.text}'",
        )
    pending.values[slot] = held


def unset_of(type: Type) -> Value:
    return field_value(UNSET, type) or UNSET


def declare(pending: PendingRecord, field: Field, location: Location) -> int:
    """Add a field without a value, and return its slot."""
    slot = pending.layout.slot(field.name)
    if slot >= 0:
        _redeclare(pending, slot, field, unset_of(field.type), location)
        return slot
    pending.layout = pending.layout.extended(field)
    pending.values.append(unset_of(field.type))
    if pending.field_places is not None:
        pending.field_places.append(location)
    return len(pending.values) - 1


def slot_of(pending: PendingRecord, name: str, location: Location) -> int:
    """The slot of a field that a `let` names."""
    slot = pending.layout.slot(name)
    if slot < 0:
        known = [field.name for field in pending.layout.own_fields()]
        raise ReadError(location, f"Value '{name}' unknown!").hinting(name, known)
    return slot


def assign(pending: PendingRecord, binding: Binding) -> None:
    """Carry out a `let`."""
    name, location = binding.name, binding.location
    spend(8)
    slot = slot_of(pending, name, location)
    value = _with_bits(pending.values[slot], binding) if binding.bits else binding.value
    pending.values[slot] = checked(name, pending.layout.fields[slot].type, value, location)
    if pending.field_places is not None:
        pending.field_places[slot] = location


def _with_bits(old: Value, binding: Binding) -> Value:
    name, location = binding.name, binding.location
    if not isinstance(old, Bits):
        raise ReadError(location, f"Value '{name}' is not a bits type")
    new = cast(binding.value, bits_of(len(binding.bits)))
    if new is None:
        raise ReadError(location, "Initializer is not compatible with bit range")
    bits = old.bits.copy()
    is_set = [False] * len(bits)
    for index, bit in enumerate(binding.bits):
        if bit >= len(bits):
            raise ReadError(
                location, f"Cannot set bit #{bit} of '{name}', which is {old.type.text}"
            )
        if is_set[bit]:
            raise ReadError(location, f"Cannot set bit #{bit} of value '{name}' more than once")
        is_set[bit] = True
        bits[bit] = bit_of(new, index)
    return make_bits(bits)


def checked(name: str, type: Type, value: Value, location: Location) -> Value:
    """What a field or a template argument holds when it is given `value`."""
    if isinstance(value, Variable) and value.name.value == name:
        raise ReadError(location, "Recursion / self-assignment forbidden")
    held = field_value(value, type)
    if held is not None:
        return held
    kind = f"'{type_of(value).text}'"
    if isinstance(value, Bits):
        kind = f"bit initializer with length {len(value.bits)}"
    problem = f"is incompatible with value '{value.text()}' of type {kind}"
    raise ReadError(location, f"Field '{name}' of type '{type.text}' {problem}")
