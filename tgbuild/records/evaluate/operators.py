"""Folds the operators whose result follows from their operands.

Each function returns None while an operand is not known well enough. The operation then stays
as it is, which is no error until the record is finished.
"""

from typing import Final

from tgbuild.records.anonymous import PREFIX, NumbersNeededError, has_placeholder, misses_numbers
from tgbuild.records.budget import spend, spend_on_text
from tgbuild.records.evaluate import expressions as op
from tgbuild.records.evaluate.conversions import bit_of, cast, convert
from tgbuild.records.evaluate.dag_operators import fold_dag
from tgbuild.records.evaluate.expressions import (
    Operator,
    Variable,
    make_operation,
    make_variable,
    to_int,
)
from tgbuild.records.evaluate.pending import PendingRecord, output_size
from tgbuild.records.evaluate.printing import record_text
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.records.interning import OPEN, check_length, check_size
from tgbuild.records.regexes import compile_regex
from tgbuild.records.state import ACTIVE
from tgbuild.records.types import INT, LIST_KIND, RECORD_KIND, STRING, Type, converts
from tgbuild.records.values import (
    UNSET,
    Dag,
    Int,
    ListValue,
    Record,
    Str,
    Value,
    make_bit,
    make_int,
    make_list,
    make_str,
    type_of,
)
from tgbuild.releases.capabilities.language import Language
from tgbuild.syntax.diagnostics import ERROR, Location, error_at

_UNKNOWN: Final = 2  # An order that is neither -1, 0 nor 1.
_LOWER: Final = str.maketrans({chr(c): chr(c + 32) for c in range(65, 91)})
_UPPER: Final = str.maketrans({chr(c + 32): chr(c) for c in range(65, 91)})


def fold_operator(
    symbols: SymbolTable,
    pending: PendingRecord | None,
    operator: Operator,
    type: Type,
    parts: list[Value],
) -> Value | None:
    code = operator.code
    first = parts[0]
    if code == op.STRCONCAT:
        return concatenated(first, parts[1])
    if code == op.COND:
        return _choose(pending, operator, type, parts)
    if code == op.BIT_OF:
        index = parts[1]
        assert isinstance(index, Int)
        return bit_of(first, index.value)
    if code <= op.GT:
        return _compare(code, first, parts[1])
    if code <= op.LOGTWO:
        return _calculate(pending, code, parts)
    if code <= op.SPAN:
        return _fold_list(symbols, pending, code, parts)
    if code <= op.MATCH:
        return _fold_string(symbols, pending, code, type, parts)
    if code <= op.SETDAGNAME:
        return fold_dag(places(pending), operator, type, parts)
    return _inspect(symbols, operator, first)


def places(pending: PendingRecord | None) -> list[Location]:
    """Where an operator's error points. Without a place, its statement supplies one."""
    return [] if pending is None else pending.locations


def concatenated(first: Value, second: Value) -> Value | None:
    """Two strings or two lists as one."""
    if isinstance(first, Str) and isinstance(second, Str):
        return make_str(first.value + second.value, first.is_code or second.is_code)
    if isinstance(first, ListValue) and isinstance(second, ListValue):
        return make_list(first.items + second.items, first.type.element)
    return None


def chosen_arm(parts: list[Value]) -> Value | None:
    """The value of a `!cond`'s first true case, if all tests up to that one are known."""
    for at in range(0, len(parts), 2):
        test = to_int(parts[at])
        if test is None:
            return None
        if test.value:
            return parts[at + 1]
    return None


def _choose(
    pending: PendingRecord | None, operator: Operator, type: Type, parts: list[Value]
) -> Value | None:
    arm = chosen_arm(parts)
    if arm is not None:
        return convert(arm, type) or cast(arm, type) or arm
    for at in range(0, len(parts), 2):
        if to_int(parts[at]) is None:
            return None
    title = "this statement" if pending is None else pending.title()
    text = make_operation(operator, type, parts).text()
    raise error_at(places(pending), f"{title} does not have any true condition in:{text}")


def _order(first: Value, second: Value, only_equality: bool) -> int:
    if isinstance(first, Str) and isinstance(second, Str):
        spend_on_text(min(first.size, second.size))
        if first.value == second.value:
            return 0
        return 1 if only_equality or _spelt(first) > _spelt(second) else -1
    if isinstance(first, Record) and isinstance(second, Record):
        return int(first is not second) if only_equality else _UNKNOWN
    left, right = to_int(first), to_int(second)
    if left is None or right is None:
        return _UNKNOWN
    return int(left.value > right.value) - int(left.value < right.value)


def _compare(code: int, first: Value, second: Value) -> Value | None:
    order = _order(first, second, code <= op.NE)
    if order == _UNKNOWN:
        return None
    if order == 0:
        return make_bit(code in (op.EQ, op.LE, op.GE))
    return make_bit(code == op.NE or (code != op.EQ and (order < 0) == (code <= op.LT)))


def _calculate(pending: PendingRecord | None, code: int, parts: list[Value]) -> Value | None:
    first, second = to_int(parts[0]), to_int(parts[-1])
    if first is None or second is None:
        return None
    a, b = first.value, second.value
    if code == op.NOT:
        return make_int(int(a == 0))
    if code == op.AND:
        return make_int(a & b)
    if code == op.OR:
        return make_int(a | b)
    if code == op.XOR:
        return make_int(a ^ b)
    if code <= op.MUL:
        return make_int(a + b if code == op.ADD else a - b if code == op.SUB else a * b)
    if code == op.DIV:
        if b != 0 and (b != -1 or a != -(1 << 63)):
            return make_int(abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1))
        problem = "INT64_MIN / -1" if b else "division by zero"
    elif code == op.LOGTWO:
        if a > 0:
            return make_int(a.bit_length() - 1)
        problem = "logtwo is undefined on arguments less than or equal to 0"
    elif 0 <= b < 64 or not ACTIVE.state.release.has(Language.CHECKS_SHIFTS):
        b &= 63
        if code == op.SRL and a < 0:
            a += 1 << 64
        return make_int(a << b if code == op.SHL else a >> b)
    else:
        problem = "out of bounds shift"
    raise error_at(places(pending), f"Illegal operation: {problem}")


def _fold_list(
    symbols: SymbolTable, pending: PendingRecord | None, code: int, parts: list[Value]
) -> Value | None:
    first, last = parts[0], parts[-1]
    if code == op.LISTCONCAT:
        return concatenated(first, last)
    if code == op.LISTSPLAT:
        if first is UNSET or not isinstance(last, Int):
            return None
        if last.value < 0:
            raise error_at(None, f"!listsplat count {last.value} is negative")
        check_length(last.value)
        return make_list([first] * last.value, type_of(first))
    if code >= op.RANGE:
        return _count(symbols, pending, code, parts)
    if not isinstance(first, ListValue):
        return None
    items, element = first.items, first.type.element
    if code == op.ELEMENT:
        return _item(items, last)
    if code in (op.HEAD, op.TAIL):
        if not items:
            raise error_at(places(pending), f"!{op.NAMES[code]} of an empty list")
        return items[0] if code == op.HEAD else make_list(items[1:], element)
    if code == op.LISTFLATTEN:
        return _flatten(first)
    if not isinstance(last, ListValue):
        return None
    if code == op.LISTREMOVE:
        spend(4 * (len(items) + len(last.items)))
        unwanted = {_identity(other) for other in last.items} - {None}
        return make_list([item for item in items if _identity(item) not in unwanted], element)
    spend(len(last.items))
    chosen: list[Value] = []
    for index in last.items:
        item = _item(items, index)
        if item is None:
            return None
        chosen.append(item)
    return make_list(chosen, element)


def _item(items: list[Value], index: Value) -> Value | None:
    return items[index.value] if isinstance(index, Int) and 0 <= index.value < len(items) else None


def _identity(value: Value) -> object:
    """What `!eq` compares a value by, or None if it cannot."""
    if isinstance(value, Str):
        return value.value
    return value if isinstance(value, Record) else to_int(value)


def _flatten(outer: ListValue) -> Value | None:
    if outer.type.element.kind != LIST_KIND:
        return outer
    items: list[Value] = []
    spend(len(outer.items))
    for inner in outer.items:
        if not isinstance(inner, ListValue):
            return None
        items.extend(inner.items)
        check_length(len(items))
    return make_list(items, outer.type.element.element)


def _count(
    symbols: SymbolTable, pending: PendingRecord | None, code: int, parts: list[Value]
) -> Value | None:
    numbers = [part.value for part in parts if isinstance(part, Int)]
    if len(numbers) < len(parts):
        return None
    start, stop = numbers[0], numbers[1]
    step = numbers[2] if code == op.RANGE else 1 if start <= stop else -1
    if step == 0:
        symbols.report(ERROR, places(pending), "Step of !range can't be 0")
        return make_list([], INT)
    if code == op.SPAN:
        stop += step
    count = max(0, -((start - stop) // step))
    check_length(count)
    spend(4 * count)
    return make_list([make_int(start + step * index) for index in range(count)], INT)


def _spelt(text: Str) -> str:
    """A string that is about to be looked inside."""
    if has_placeholder(text.value):
        raise NumbersNeededError
    return text.value


def _fold_string(
    symbols: SymbolTable, pending: PendingRecord | None, code: int, type: Type, parts: list[Value]
) -> Value | None:
    first, last = parts[0], parts[-1]
    if code == op.SUBST:
        return _replace(first, parts[1], last, type)
    if code == op.INTERLEAVE:
        return _join(first, last) if isinstance(first, ListValue) else None
    if not isinstance(first, Str):
        return None
    spend_on_text(first.size)
    if code == op.TOLOWER:
        return make_str(first.value.translate(_LOWER))
    if code == op.TOUPPER:
        return make_str(_spelt(first).translate(_UPPER))
    second = parts[1]
    if code == op.MATCH and isinstance(second, Str):
        return make_bit(compile_regex(_spelt(second)).is_in(_spelt(first)))
    if code == op.FIND and isinstance(second, Str) and isinstance(last, Int):
        if last.value == 0 and misses_numbers(second.value) and second.value not in first.value:
            return make_int(-1)
        start = _start(symbols, pending, code, _spelt(first), last.value)
        return make_int(first.value.find(_spelt(second), start))
    if code == op.SUBSTR and isinstance(second, Int) and isinstance(last, Int):
        start = _start(symbols, pending, code, _spelt(first), second.value)
        length = min(last.value, len(first.value))
        if length < 0:
            symbols.report(ERROR, places(pending), "!substr length must be nonnegative")
            length = len(first.value)
        return make_str(first.value[start : start + length], first.is_code)
    return None


def _start(
    symbols: SymbolTable, pending: PendingRecord | None, code: int, text: str, start: int
) -> int:
    if 0 <= start <= len(text):
        return start
    message = f"!{op.NAMES[code]} start position is out of range 0...{len(text)}: {start}"
    symbols.report(ERROR, places(pending), message)
    return len(text) + 1


def _replace(old: Value, new: Value, subject: Value, type: Type) -> Value | None:
    if isinstance(old, Record) and isinstance(new, Record) and isinstance(subject, Record):
        return new if old is subject else subject
    if isinstance(old, Variable) and isinstance(new, Variable) and isinstance(subject, Variable):
        return make_variable(new.name if old.name is subject.name else subject.name, type)
    if not (isinstance(old, Str) and isinstance(new, Str) and isinstance(subject, Str)):
        return None
    if not old.value:
        raise error_at([], "!subst cannot replace the empty string")
    spend_on_text(subject.size)
    check_size(subject.size + subject.value.count(old.value) * (new.size - old.size))
    result = subject.value.replace(old.value, new.value)
    if has_placeholder(subject.value + old.value):
        keeps_names = result.count(PREFIX) >= subject.value.count(PREFIX)
        if not (misses_numbers(old.value) and keeps_names):
            raise NumbersNeededError
    return make_str(result)


def _join(items: ListValue, separator: Value) -> Value | None:
    if not isinstance(separator, Str):
        return None
    check_size(separator.size * (len(items.items) - 1))
    spend(4 * len(items.items))
    texts: list[str] = []
    is_code = False
    for item in items.items:
        if items.type.element is STRING:
            if not isinstance(item, Str):
                return None
            is_code = is_code or (item.is_code and len(texts) > 0)
            texts.append(item.value)
        else:
            number = to_int(item)
            if number is None:
                return None
            texts.append(number.text())
    return make_str(separator.value.join(texts), is_code)


def _inspect(symbols: SymbolTable, operator: Operator, value: Value) -> Value | None:
    code = operator.code
    if code in (op.SIZE, op.EMPTY):
        if isinstance(value, Str):
            size = len(_spelt(value) if code == op.SIZE else value.value)
        elif isinstance(value, ListValue):
            size = len(value.items)
        elif isinstance(value, Dag):
            size = len(value.names)
        else:
            return None
        return make_int(size if code == op.SIZE else int(size == 0))
    if code == op.ISA:
        assert operator.subject is not None
        return _test_type(value, operator.subject)
    if value.mask & OPEN:
        return None
    if code == op.INITIALIZED:
        return make_int(int(value is not UNSET))
    if isinstance(value, Record):
        values = symbols.all_fields(value)
        size = value._layout.text_size + sum([each.size for each in values])
        check_size(size)
        spend(size)
        return make_str(record_text(value))
    spend(2 * output_size(value))
    return make_str(value.text())


def _test_type(value: Value, subject: Type) -> Value | None:
    if value is UNSET:
        return None
    if converts(type_of(value), subject):
        return make_int(1)
    if subject.kind != RECORD_KIND or isinstance(value, Record):
        return make_int(0)
    # An open value may still turn out to be of a subclass.
    return None if value.mask & OPEN or converts(subject, value.type) else make_int(0)
