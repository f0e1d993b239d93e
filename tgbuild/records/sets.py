"""TableGen's set expressions, such as `(sub (sequence "R%u", 0, 15), R13)`.

A set is a list without repeats: the order in which elements first appear is part of the result.
"""

import re
from collections.abc import Callable
from typing import Final, Generic, TypeVar, final

from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Dag, Int, ListValue, Record, Str, Value
from tgbuild.syntax.limits import VALUE_DEPTH

Element = TypeVar("Element")

_SEQUENCE_LIMIT: Final = 1 << 30
_CONVERSION: Final = re.compile(r"%([-+ #0]*+\d{0,3}(?:\.\d{1,3})?)(?:hh|h|ll|l|z)?([diuxXoc%])")


@final
class SetEvaluator(Generic[Element]):
    """Evaluates sets whose elements are what `element` makes of each plain def.

    It remembers the defs it has expanded, so it must not outlive the query that made it.
    """

    def __init__(self, db: Database, element: Callable[[Record], Element]) -> None:
        self._db = db
        self._element = element
        self._fields: dict[str, str] = {}
        self._expanders: dict[str, Callable[[Record], list[Element]]] = {}
        self._operators: dict[str, Callable[[Dag, Record], list[Element]]] = {}
        self._expansions: dict[Record, list[Element]] = {}
        self._depth = 0

    def expand_field(self, class_name: str, field: str) -> None:
        """Make a def of the class stand for the set in one of its fields."""
        self._fields[class_name] = field

    def expand_with(self, class_name: str, expander: Callable[[Record], list[Element]]) -> None:
        """Make a def of the class stand for what `expander` returns, which is asked once."""
        self._expanders[class_name] = expander

    def add_operator(self, name: str, operator: Callable[[Dag, Record], list[Element]]) -> None:
        """Define `(name ...)`. The operator gets the expression and the def to blame."""
        self._operators[name] = operator

    def expand(self, record: Record) -> list[Element]:
        """The set that a def stands for: by default, itself alone. Do not change the list."""
        elements = self._expansions.get(record)
        if elements is None:
            # A def that mentions itself finds an empty set there.
            self._expansions[record] = []
            elements = self._expansions[record] = self._expand_afresh(record)
        return elements

    def evaluate(self, expression: Value, site: Record) -> list[Element]:
        """The value of an expression that is written in `site`. Do not change the list."""
        if self._depth >= VALUE_DEPTH:
            raise fatal(site, f"a set nests deeper than the limit of {VALUE_DEPTH}")
        self._depth += 1
        elements = self._evaluate(expression, site)
        self._depth -= 1
        return elements

    def _evaluate(self, expression: Value, site: Record) -> list[Element]:
        if isinstance(expression, Record):
            return self.expand(expression)
        if isinstance(expression, ListValue):
            return self._union(expression.items, site)
        if not isinstance(expression, Dag):
            raise _refusal(site, "Invalid set element", expression)
        operator = expression.operator
        if not isinstance(operator, Record):
            raise _refusal(site, "Bad set expression", expression)
        return self._apply(operator.key, expression, site)

    def _expand_afresh(self, record: Record) -> list[Element]:
        for class_name in record.superclasses():
            if class_name in self._fields:
                return self.evaluate(record.value(self._fields[class_name]), record)
            if class_name in self._expanders:
                return self._expanders[class_name](record)
        return [self._element(record)]

    def _apply(self, name: str, expression: Dag, site: Record) -> list[Element]:
        if name in self._operators:
            return list(dict.fromkeys(self._operators[name](expression, site)))
        if name == "add":
            return self._union(expression.args, site)
        if name == "sub":
            return self._difference(expression, site)
        if name == "and":
            return self._intersection(expression, site)
        if name == "interleave":
            return self._interleave(expression, site)
        if name == "sequence":
            return self._sequence(expression, site)
        if name in ("shl", "trunc", "rotl", "rotr", "decimate"):
            return self._slice(name, expression, site)
        raise _refusal(site, "Unknown set operator", expression)

    def _union(self, operands: list[Value], site: Record) -> list[Element]:
        elements: list[Element] = []
        for operand in dict.fromkeys(operands):  # A repeated operand adds nothing.
            elements.extend(self.evaluate(operand, site))
        return list(dict.fromkeys(elements))

    def _difference(self, expression: Dag, site: Record) -> list[Element]:
        if len(expression.args) < 2:
            raise _refusal(site, "Set difference needs at least two arguments", expression)
        elements = self.evaluate(expression.args[0], site)
        removed = set(self._union(expression.args[1:], site))
        return [element for element in elements if element not in removed]

    def _intersection(self, expression: Dag, site: Record) -> list[Element]:
        if len(expression.args) != 2:
            raise _refusal(site, "Set intersection requires two arguments", expression)
        elements = self.evaluate(expression.args[0], site)
        kept = set(self.evaluate(expression.args[1], site))
        return [element for element in elements if element in kept]

    def _interleave(self, expression: Dag, site: Record) -> list[Element]:
        columns = [self.evaluate(operand, site) for operand in dict.fromkeys(expression.args)]
        elements: list[Element] = []
        for row in range(max([len(column) for column in columns], default=0)):
            elements.extend([column[row] for column in columns if row < len(column)])
        return list(dict.fromkeys(elements))

    def _slice(self, name: str, expression: Dag, site: Record) -> list[Element]:
        """The operators that take a set and a number."""
        if len(expression.args) != 2:
            raise _refusal(site, "Operator requires (Op Set, Int) arguments", expression)
        elements = self.evaluate(expression.args[0], site)
        count = _integer(expression, 1, "Second argument", site)
        if name == "shl":
            if count < 0:
                raise _refusal(site, "Positive shift required", expression)
            return elements[count:]
        if name == "trunc":
            if count < 0:
                raise _refusal(site, "Positive length required", expression)
            return elements[:count]
        if name == "decimate":
            if count <= 0:
                raise _refusal(site, "Positive stride required", expression)
            return elements[::count]
        if not elements:
            return elements
        first = (count if name == "rotl" else -count) % len(elements)
        return elements[first:] + elements[:first]

    def _sequence(self, expression: Dag, site: Record) -> list[Element]:
        elements: list[Element] = []
        pattern, numbers = _sequence_arguments(expression, site)
        conversions = pattern.replace("%%", "").count("%")
        # Without a conversion, every number gives the same name.
        for number in numbers if conversions else numbers[:1]:
            name = pattern % ((number,) * conversions)
            record = self._db.find(name)
            if record is None:
                raise _refusal(site, f"No def named '{name}'", expression)
            elements.extend(self.expand(record))
        return list(dict.fromkeys(elements))


def _sequence_arguments(expression: Dag, site: Record) -> tuple[str, range]:
    """The names' pattern, as a Python format, and the numbers to put in it."""
    count = len(expression.args)
    if count not in (3, 4):
        raise _refusal(site, 'Bad args to (sequence "Format", From, To)', expression)
    stride = _integer(expression, 3, "Stride", site) if count == 4 else 1
    pattern = expression.args[0]
    if not isinstance(pattern, Str):
        raise _refusal(site, "Format must be a string", expression)
    first = _bound(expression, 1, "From", site)
    last = _bound(expression, 2, "To", site)
    if stride == 0:
        raise _refusal(site, "Stride must not be zero", expression)
    step = stride if first <= last else -stride
    return _python_format(pattern.value), range(first, last + (1 if step > 0 else -1), step)


def _python_format(pattern: str) -> str:
    """Keep the integer conversions of a C format, and make every other `%` literal."""
    pieces = _CONVERSION.split(pattern)
    result = pieces[0].replace("%", "%%")
    for start in range(1, len(pieces), 3):
        flags, kind, literal = pieces[start : start + 3]
        result += ("%%" if kind == "%" else "%" + flags + kind) + literal.replace("%", "%%")
    return result


def _bound(expression: Dag, position: int, role: str, site: Record) -> int:
    bound = _integer(expression, position, role, site)
    if not 0 <= bound < _SEQUENCE_LIMIT:
        raise fatal(site, f"{role} out of range")
    return bound


def _integer(expression: Dag, position: int, role: str, site: Record) -> int:
    argument = expression.args[position]
    if not isinstance(argument, Int):
        raise _refusal(site, f"{role} must be an integer", expression)
    return argument.value


def _refusal(site: Record, reason: str, expression: Value) -> Exception:
    return fatal(site, f"{reason}: {expression.text()}")
