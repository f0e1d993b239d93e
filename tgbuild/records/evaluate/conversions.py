"""Turning a value into one of another type, and taking bits from it."""

from typing import Final

from tgbuild.records.budget import spend
from tgbuild.records.evaluate.expressions import (
    BIT_OF,
    CAST,
    COND,
    DAG_OF,
    EXISTS,
    FILTER,
    FIND,
    FOLDL,
    FOREACH,
    IF,
    INSTANCES,
    ISA,
    RANGE,
    SETDAGARG,
    SETDAGNAME,
    SUBST,
    SUBSTR,
    Operation,
    make_operation,
    operator,
    to_int,
)
from tgbuild.records.types import BIT, BITS_KIND, INT, LIST_KIND, Type, converts, is_a
from tgbuild.records.values import (
    UNSET,
    Bit,
    Bits,
    Int,
    ListValue,
    Value,
    make_bit,
    make_bits,
    make_int,
    make_list,
    type_of,
)

_COMPLETE_WITH_PARTS: Final = frozenset(
    [IF, COND, FOREACH, FILTER, RANGE, SUBST, SUBSTR, FIND, DAG_OF, SETDAGARG, SETDAGNAME]
)


def convert(value: Value, target: Type) -> Value | None:
    """The value as one of type `target`, if that can be done now."""
    if value.type is target or value is UNSET:
        return value
    if isinstance(value, Int):
        return _convert_int(value.value, target)
    if target is INT:
        return to_int(value)
    if isinstance(value, Bits):
        return value.bits[0] if target is BIT and len(value.bits) == 1 else None
    if isinstance(value, ListValue):
        return _convert_list(value, target) if target.kind == LIST_KIND else None
    if value.type is BIT and target.kind == BITS_KIND and target.width == 1:
        return make_bits([value])
    return value if is_a(type_of(value), target) else None


def _convert_int(number: int, target: Type) -> Value | None:
    if target is BIT:
        return make_bit(number == 1) if 0 <= number <= 1 else None
    if target.kind != BITS_KIND:
        return None
    width = target.width
    if width < 64 and number >> width != 0 and (width == 0 or number >> (width - 1) != -1):
        return None
    return make_bits([make_bit(at < 64 and number >> at & 1 != 0) for at in range(width)])


def _convert_list(value: ListValue, target: Type) -> Value | None:
    items: list[Value] = []
    changed = False
    spend(len(value.items))
    for item in value.items:
        converted = convert(item, target.element)
        if converted is None:
            return None
        changed = changed or converted is not item
        items.append(converted)
    return make_list(items, target.element) if changed else value


def cast(value: Value, target: Type) -> Value | None:
    """Like `convert`, but what may become convertible later gets a `!cast` around it."""
    if value.type is target or is_a(type_of(value), target):
        return value
    converted = convert(value, target)
    if converted is None and converts(value.type, target):
        return make_operation(operator(CAST), target, [value])
    return converted


def field_value(value: Value, target: Type) -> Value | None:
    """What a field of type `target` holds when given `value`. Bits are always spelt out."""
    held = cast(value, target)
    if held is None or target.kind != BITS_KIND or isinstance(held, Bits):
        return held
    return make_bits([bit_of(held, index) for index in range(target.width)])


def bit_of(value: Value, index: int) -> Value:
    if isinstance(value, Bits):
        return value.bits[index] if index < len(value.bits) else UNSET
    if isinstance(value, Int):
        return make_bit(value.value >> (index & 63) & 1 != 0)
    if isinstance(value, Bit) or value is UNSET:
        return value
    if value.type is BIT and not value.is_wrapped_in_bits():
        return value
    return make_operation(operator(BIT_OF), BIT, [value, make_int(index)])


def select_bits(value: Value, indices: list[int]) -> Bits | None:
    """`value{...}`, with the least significant index first."""
    is_int = isinstance(value, Int)
    if not is_int and value.type.kind != BITS_KIND:
        return None
    if max(indices) >= (64 if is_int else value.type.width):
        return None
    return make_bits([bit_of(value, index) for index in indices])


def is_complete(value: Value) -> bool:
    """Whether a template argument's default counts as given."""
    if isinstance(value, Operation):
        if value.code in (FOLDL, ISA, EXISTS, INSTANCES):
            return False
        if value.code not in _COMPLETE_WITH_PARTS:
            return True
    elif not isinstance(value, Bits) and not isinstance(value, ListValue):
        return value is not UNSET
    spend(len(value.parts))
    for part in value.parts:
        if not is_complete(part):
            return False
    return True
