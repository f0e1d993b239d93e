"""Values that are not finished: variables, operations on them, and `Class<args>`."""

from typing import Final, final

from tgbuild.records.budget import spend
from tgbuild.records.interning import (
    LATE,
    OPEN,
    RESTLESS,
    VARIABLE_BITS,
    VARIABLES,
    Compound,
    Value,
    add_compound,
    find_compound,
)
from tgbuild.records.state import ACTIVE
from tgbuild.records.types import RECORD_KIND, Type
from tgbuild.records.values import ONE_BIT, Bit, Bits, Int, Labels, Record, Str, make_int
from tgbuild.syntax.diagnostics import Location

# The operations. Those up to INSTANCES need more than their operands, and are folded in
# substitution.py and lookups.py. The others are folded in operators.py.
FIELD: Final = 0  # record, name
CAST: Final = 1
IF: Final = 2
FOREACH: Final = 3  # name, sequence, body
FILTER: Final = 4  # name, list, body
FOLDL: Final = 5  # start, list, name, name, body
EXISTS: Final = 6
INSTANCES: Final = 7
BIT_OF: Final = 8  # value, index
STRCONCAT: Final = 9
COND: Final = 10  # test, value, test, value...
EQ: Final = 11
NE: Final = 12
LE: Final = 13
LT: Final = 14
GE: Final = 15
GT: Final = 16
ADD: Final = 17
SUB: Final = 18
MUL: Final = 19
DIV: Final = 20
AND: Final = 21
OR: Final = 22
XOR: Final = 23
SHL: Final = 24
SRA: Final = 25
SRL: Final = 26
NOT: Final = 27
LOGTWO: Final = 28
LISTCONCAT: Final = 29
ELEMENT: Final = 30  # list[index]
SLICE: Final = 31  # list[indices]
HEAD: Final = 32
TAIL: Final = 33
LISTSPLAT: Final = 34
LISTREMOVE: Final = 35
LISTFLATTEN: Final = 36
RANGE: Final = 37
SPAN: Final = 38  # first...last
SUBST: Final = 39
SUBSTR: Final = 40
FIND: Final = 41
INTERLEAVE: Final = 42
TOLOWER: Final = 43
TOUPPER: Final = 44
MATCH: Final = 45
CON: Final = 46
DAG_OF: Final = 47
GETDAGOP: Final = 48
GETDAGOPNAME: Final = 49
GETDAGARG: Final = 50
GETDAGNAME: Final = 51
SETDAGOP: Final = 52
SETDAGOPNAME: Final = 53
SETDAGARG: Final = 54
SETDAGNAME: Final = 55
SIZE: Final = 56
EMPTY: Final = 57
ISA: Final = 58
INITIALIZED: Final = 59
REPR: Final = 60

# In the order of the numbers above.
NAMES: Final = """. cast if foreach filter foldl exists instances {} strconcat cond eq ne le lt ge
    gt add sub mul div and or xor shl sra srl not logtwo listconcat [] [,] head tail listsplat
    listremove listflatten range ... subst substr find interleave tolower toupper match con dag
    getdagop getdagopname getdagarg getdagname setdagop setdagopname setdagarg setdagname size
    empty isa initialized repr""".split()
CODES: Final = {name: code for code, name in enumerate(NAMES)}


@final
class Operator:
    """An operation, with the type in angle brackets if that is not the result's."""

    def __init__(self, code: int, subject: Type | None) -> None:
        self.code = code
        self.subject = subject


_PLAIN: Final = [Operator(code, None) for code in range(len(NAMES))]


def operator(code: int, subject: Type | None = None) -> Operator:
    if subject is None:
        return _PLAIN[code]
    found = ACTIVE.state.typed_operators.setdefault((code, subject), Operator(code, subject))
    assert isinstance(found, Operator)
    return found


@final
class Variable(Compound):
    """A template argument, a field, a loop variable, or the name of an unnamed def."""

    def __init__(self, name: Str, type: Type, is_anonymous: bool) -> None:
        super().__init__(type, [name], is_anonymous, 0)
        self.name = name
        self.is_anonymous = is_anonymous
        self.mask = flag_of(name) | OPEN

    def text(self) -> str:
        return self.name.value


@final
class Operation(Compound):
    def __init__(self, operator: Operator, type: Type, parts: list[Value]) -> None:
        super().__init__(type, parts, operator, 8 + len((operator.subject or type).text))
        self.operator = operator
        self.code = operator.code
        self.mask |= OPEN

    def is_wrapped_in_bits(self) -> bool:
        return self.code in (COND, FOLDL)

    def bound_names(self) -> list[Value]:
        """The variables that stand for something else in its last part."""
        if self.code in (FOREACH, FILTER):
            return self.parts[:1]
        return self.parts[2:4] if self.code == FOLDL else []

    def compose(self, texts: list[str]) -> str:
        code = self.code
        if code == FIELD:
            return f"{texts[0]}.{texts[1][1:-1]}"
        if code == BIT_OF:
            return f"{texts[0]}{{{texts[1]}}}"
        if code in (ELEMENT, SLICE):
            return f"{texts[0]}[{texts[1]}]"
        if code == SPAN:
            return f"{texts[0]}...{texts[1]}"
        if code == COND:
            texts = [f"{texts[at]}: {texts[at + 1]}" for at in range(0, len(texts), 2)]
        elif code in (FOREACH, FILTER):
            texts[0] = texts[0][1:-1]
        elif code == FOLDL:
            texts[2], texts[3] = texts[2][1:-1], texts[3][1:-1]
        subject = self.type if code in (CAST, GETDAGARG) else self.operator.subject
        angle = "" if subject is None else f"<{subject.text}>"
        return f"!{NAMES[code]}{angle}({', '.join(texts)})"


@final
class Instance(Compound):
    """`Class<args>`. A label is the qualified name of a named argument."""

    def __init__(self, type: Type, parts: list[Value], labels: Labels, location: Location) -> None:
        super().__init__(type, parts, labels, len(type.text) + labels.size)
        self.labels = labels
        self.location = location  # Of the first that was written or made with these arguments.
        self.record: Record | None = None
        self.mask |= OPEN

    def compose(self, texts: list[str]) -> str:
        labels = [
            str(index) if name is None else f'"{name}"'
            for index, name in enumerate(self.labels.names)
        ]
        args = [f"{label}: {text}" for label, text in zip(labels, texts, strict=True)]
        return f"{self.type.text}<{', '.join(args)}>"


def flag_of(name: Str) -> int:
    """A variable's bit in masks. Names that are declared together get different bits."""
    if name.flag == 0:
        ACTIVE.state.variable_count += 1
        name.flag = 1 << (ACTIVE.state.variable_count % VARIABLE_BITS)
    return name.flag


def make_variable(name: Str, type: Type, is_anonymous: bool = False) -> Variable:
    found = find_compound(type, [name], is_anonymous, 3)
    if isinstance(found, Variable):
        return found
    made = Variable(name, type, is_anonymous)
    add_compound(made)
    return made


def make_instance(type: Type, parts: list[Value], labels: Labels, location: Location) -> Instance:
    found = find_compound(type, parts, labels, len(type.text))
    if isinstance(found, Instance):
        return found
    made = Instance(type, parts, labels, location)
    add_compound(made)
    return made


def make_operation(operator: Operator, type: Type, parts: list[Value]) -> Operation:
    """The operation as it stands, without folding it."""
    code = operator.code
    found = find_compound(type, parts, operator, code)
    if isinstance(found, Operation):
        return found
    made = Operation(operator, type, parts)
    add_compound(made)
    if code == CAST:
        if type.kind == RECORD_KIND and isinstance(parts[0], Str):
            made.mask |= LATE
    elif code == EXISTS or code == INSTANCES:
        made.mask |= LATE
    elif code == AND or code == OR:
        if short_circuit(code, parts[0]) is not None:
            made.mask |= RESTLESS
    elif FOREACH <= code <= FOLDL and not parts[1].mask & VARIABLES:
        # Elsewhere a bound variable's bit is only a false positive. Here it would make a
        # value without free variables look open.
        free = free_names(made)
        made.mask &= ~VARIABLES
        for name in free:
            made.mask |= name.flag
    return made


def free_names(value: Value) -> set[Str]:
    if isinstance(value, Variable):
        return {value.name}
    names: set[Str] = set()
    if isinstance(value, Compound) and value.mask & VARIABLES:
        spend(8 * len(value.parts))
        bound = value.bound_names() if isinstance(value, Operation) else []
        names.update([name for name in free_names(value.parts[-1]) if name not in bound])
        for part in value.parts[:-1]:
            names.update(free_names(part))
    return names


def to_int(value: Value) -> Int | None:
    """An int, a bit, or bits that are all known, as an int."""
    if isinstance(value, Int):
        return value
    if isinstance(value, Bit):
        return make_int(value.value)
    if not isinstance(value, Bits):
        return None
    spend(len(value.bits))
    number = 0
    for index, bit in enumerate(value.bits):
        if not isinstance(bit, Bit):
            return None
        if bit is ONE_BIT:
            number |= 1 << (index & 63)
    return make_int(number)


def short_circuit(code: int, first: Value) -> Int | None:
    """The result of `!and` or `!or`, if the first operand decides it."""
    number = to_int(first)
    if number is not None and number.value == (0 if code == AND else -1):
        return number
    return None
