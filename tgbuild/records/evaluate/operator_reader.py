"""Reads the `!` operators: how many operands each takes, of what types, and its own type."""

from typing import Final

from tgbuild.records.evaluate import expressions as op
from tgbuild.records.evaluate.conversions import convert
from tgbuild.records.evaluate.expressions import CODES, NAMES, make_variable, operator
from tgbuild.records.evaluate.operators import chosen_arm
from tgbuild.records.evaluate.pending import PendingRecord
from tgbuild.records.evaluate.scopes import Scope
from tgbuild.records.evaluate.substitution import fold
from tgbuild.records.evaluate.value_reader import ReadError, ValueReader
from tgbuild.records.types import (
    ANY_RECORD,
    BIT,
    DAG,
    INT,
    LIST_KIND,
    RECORD_KIND,
    STRING,
    Type,
    common_type,
    converts,
    list_of,
)
from tgbuild.records.values import UNSET, Dag, ListValue, Value, make_int, make_str, type_of
from tgbuild.syntax import lexer, tree
from tgbuild.syntax.diagnostics import ERROR
from tgbuild.syntax.tree import Node

# Operators of one operand, and their types. None: it follows from the operand or from `<type>`.
_UNARY: Final[dict[int, Type | None]] = {
    op.CAST: None,
    op.GETDAGOP: None,
    op.HEAD: None,
    op.TAIL: None,
    op.LISTFLATTEN: None,
    op.NOT: INT,
    op.LOGTWO: INT,
    op.SIZE: INT,
    op.EMPTY: INT,
    op.INITIALIZED: INT,
    op.REPR: STRING,
    op.TOLOWER: STRING,
    op.TOUPPER: STRING,
    op.GETDAGOPNAME: STRING,
}
# Operators of two operands: the types of the result, of the first operand and of the second.
_BINARY: Final[dict[int, tuple[Type | None, Type | None, Type | None]]] = {
    **dict.fromkeys(range(op.ADD, op.SRL + 1), (INT, INT, INT)),
    **dict.fromkeys(range(op.EQ, op.GT + 1), (BIT, None, None)),
    op.STRCONCAT: (STRING, STRING, STRING),
    op.MATCH: (BIT, STRING, STRING),
    op.INTERLEAVE: (STRING, None, None),
    op.CON: (DAG, DAG, DAG),
    op.SETDAGOP: (DAG, DAG, ANY_RECORD),
    op.SETDAGOPNAME: (DAG, DAG, STRING),
    op.GETDAGARG: (None, DAG, None),
    op.GETDAGNAME: (STRING, DAG, INT),
    op.LISTCONCAT: (None, None, None),
    op.LISTREMOVE: (None, None, None),
    op.LISTSPLAT: (None, None, None),
}
_CHAINED: Final = {op.STRCONCAT, op.LISTCONCAT, op.CON, op.ADD, op.MUL, op.AND, op.OR, op.XOR}
_TAKES_TYPE: Final = {op.CAST, op.ISA, op.EXISTS, op.INSTANCES, op.GETDAGARG}


class OperatorReader(ValueReader):
    def operation(self, node: Node, expected: Type | None) -> Value:
        code = CODES[node.children[0].word[1:]]
        subject = self._subject(node, code)
        operands = node.children[1 if subject is None else 2 :]
        if operands and (operands[0].kind == tree.CASE) != (code == op.COND):
            if code == op.COND:
                message = "expected ':'  following a condition in !cond operator"
                raise self.error(operands[0].end, message)
            raise self.error(operands[0].children[0].end, "expected ')' in operator")
        if not operands and code not in (op.COND, op.INSTANCES):
            raise self.error(node.end - 1, "Unknown or reserved token when parsing a value")
        if code in _BINARY:
            return self._binary(node, code, subject, operands, expected)
        if code in _UNARY:
            self._count(operands, 1, 1, "unary operator")
            return self._unary(node, code, subject, operands[0])
        if subject is not None:
            return self._type_query(node, code, subject, operands)
        if code == op.COND:
            return self._cond(node, operands, expected)
        if code in (op.FOREACH, op.FILTER):
            return self._foreach(node, code, operands, expected)
        if code == op.FOLDL:
            return self._foldl(operands)
        if code == op.RANGE:
            return self._range(node, operands)
        if code in (op.SUBSTR, op.FIND):
            return self._search(node, code, operands, expected)
        return self._ternary(node, code, operands, expected)

    def _subject(self, node: Node, code: int) -> Type | None:
        """The type in angle brackets."""
        written = node.child(tree.OPERATOR_TYPE)
        if written is None:
            if code in _TAKES_TYPE:
                raise self.error(node.start + 1, "expected type name for operator")
            return None
        if code not in _TAKES_TYPE and code != op.GETDAGOP:
            raise self.error(written.start, f"expected '(' after !{NAMES[code]} operator")
        if written.children[0].kind == tree.CODE_TYPE:
            message = "the 'code' type is not allowed in bang operators; use 'string'"
            self.symbols.report(ERROR, [self.location(written.start + 1)], message)
        try:
            type = self.type(written.children[0])
        except ReadError as error:
            error.also("expected type name for operator")
            if code in _UNARY:
                error.also("did not get type for unary operator")
            raise
        if code == op.GETDAGOP and type.kind != RECORD_KIND:
            message = "type for !getdagop must be a record type"
            self.symbols.report(ERROR, [self.location(written.end)], message)
        return type

    def _count(self, operands: list[Node], least: int, most: int, name: str) -> None:
        if len(operands) < least:
            raise self.error(operands[-1].end, f"expected ',' in {name}")
        if len(operands) > most:
            closing = "binary operator" if name == "ternary operator" else name
            raise self.error(operands[most - 1].end, f"expected ')' in {closing}")

    def _unary(self, node: Node, code: int, subject: Type | None, operand: Node) -> Value:
        value = self.value(operand)
        type = subject or _UNARY[code] or ANY_RECORD
        is_list = value.type.kind == LIST_KIND
        if code in (op.SIZE, op.EMPTY) and not (is_list or value.type in (STRING, DAG)):
            message = "expected string, list, or dag type argument in unary operator"
            raise self.error(operand.end, message)
        if code == op.GETDAGOPNAME and isinstance(value, Dag) and value.name is None:
            raise self._no_value(node, "this dag's operator has no name")
        if code in (op.HEAD, op.TAIL, op.LISTFLATTEN):
            if not is_list:
                raise self.error(operand.end, "expected list type argument in unary operator")
            element = value.type.element
            if isinstance(value, ListValue):
                if not value.items:
                    raise self.error(operand.end, "empty list argument in unary operator")
                if value.items[0] is UNSET:
                    raise self.error(operand.end, "untyped list element in unary operator")
                element = type_of(value.items[0])
            is_flattened = code == op.LISTFLATTEN and element.kind == LIST_KIND
            type = element if code == op.HEAD or is_flattened else list_of(element)
        return self.folded(code, type, [value])

    def _no_value(self, node: Node, message: str) -> ReadError:
        """llvm-tblgen gives up on this operation without a word."""
        error = self.error(node.start, message, node.end)
        error.is_silent = True
        return error

    def _type_query(self, node: Node, code: int, subject: Type, operands: list[Node]) -> Value:
        """`!isa`, `!exists` and `!instances`."""
        name = f"!{NAMES[code]}"
        self._count(operands, 0, 1, name)
        value = self.value(operands[0]) if operands else make_str(".*")
        if code != op.ISA and value.type is not STRING:
            message = f"expected string type argument in {name} operator"
            if code == op.EXISTS and type_of(value).kind == RECORD_KIND:
                message += ", please use !isa instead"
            raise self.error(operands[0].start, message, node.end - 1)
        type = list_of(subject) if code == op.INSTANCES else INT
        return fold(self.symbols, self.pending, operator(code, subject), type, [value])

    def _typed(self, node: Node, operand: Node, expected: Type | None) -> Value:
        value = self.value(operand, expected)
        if value is UNSET:
            raise self.error(node.start, "expected value to be a typed value, got '?'", operand.end)
        return value

    def _binary(
        self, node: Node, code: int, subject: Type | None, operands: list[Node], outer: Type | None
    ) -> Value:
        result, wanted, second = _BINARY[code]
        result = subject or result
        if result is not None and outer is not None and not converts(result, outer):
            raise self.error(node.start, _mismatch(outer, result), operands[0].start - 1)
        is_uniform = code in (op.LISTCONCAT, op.LISTREMOVE) or op.EQ <= code <= op.GT
        if result is None and is_uniform:
            wanted = outer
        values: list[Value] = []
        for operand in operands:
            value = self._typed(node, operand, wanted)
            type = type_of(value)
            shared = type if wanted is None else common_type(wanted, type)
            if wanted is None:
                self._check_free_operand(node, code, operand, type, len(values), outer)
            elif shared is None:
                raise self.error(operand.start, _mismatch(wanted, type), operand.end)
            values.append(value)
            wanted = shared if is_uniform else second
        if len(values) < 2 or (len(values) > 2 and code not in _CHAINED):
            raise self.error(node.start, "expected two operands to operator", node.end)
        result = result or wanted or list_of(type_of(values[0]))
        total = values.pop()
        while values:
            total = self.folded(code, result, [values.pop(), total])
        return total

    def _check_free_operand(
        self, node: Node, code: int, operand: Node, type: Type, index: int, outer: Type | None
    ) -> None:
        """Check an operand whose type nothing before it has fixed."""
        wanted = ""
        is_scalar = converts(type, INT) or type is STRING
        if code in (op.LISTCONCAT, op.LISTREMOVE):
            wanted = "" if type.kind == LIST_KIND else "a list,"
        elif code in (op.EQ, op.NE):
            is_fit = is_scalar or type.kind == RECORD_KIND
            wanted = "" if is_fit else "bit, bits, int, string, or record;"
        elif code == op.INTERLEAVE:
            if index == 0 and type is not list_of(STRING) and not converts(type, list_of(INT)):
                wanted = "list of string, int, bits, or bit;"
            elif index == 1 and type is not STRING:
                wanted = "second argument to be a string,"
        elif code != op.LISTSPLAT:
            wanted = "" if is_scalar else "bit, bits, int, or string;"
        elif index == 1 and type is not INT:
            wanted = "second parameter to be an int,"
        elif index == 0 and outer is not None and not converts(list_of(type), outer):
            message = f"expected output type to be a list, got type '{outer.text}'"
            if outer.kind == LIST_KIND:
                got = f"got value of type '{outer.element.text}'"
                message = f"expected first arg type to be '{type.text}', {got}"
            raise self.error(node.start, message, operand.end)
        if wanted:
            message = f"expected {wanted} got value of type '{type.text}'"
            raise self.error(operand.start, message, operand.end)

    def _ternary(self, node: Node, code: int, operands: list[Node], outer: Type | None) -> Value:
        self._count(operands, 3, 3, "ternary operator")
        wanted = outer if code in (op.IF, op.SUBST) else None
        values = [self.value(each, wanted if at else None) for at, each in enumerate(operands)]
        if code == op.IF:
            return self.folded(code, self._shared_type(node, code, values[1:]), values)
        if code == op.SUBST:
            if values[2] is UNSET:
                raise self.error(node.end, "could not get type for !subst")
            return self.folded(code, type_of(values[2]), values)
        check = _check_dag_lists if code == op.DAG_OF else _check_dag_key
        culprit, message = check(code, type_of(values[1]), type_of(values[2]))
        if message:
            raise self.error(operands[culprit].start, message, node.end)
        return self.folded(code, DAG, values)

    def _shared_type(self, node: Node, code: int, arms: list[Value]) -> Type:
        shared: Type | None = None
        for arm in arms:
            if arm is not UNSET:
                earlier = shared or type_of(arm)
                shared = common_type(earlier, type_of(arm))
                if shared is None:
                    both = f"'{earlier.text}' and '{arm.type.text}'"
                    raise self.error(node.end, f"inconsistent types {both} for !{NAMES[code]}")
        if shared is not None:
            return shared
        if code == op.IF:
            raise self.error(node.end, "could not get type for !if")
        raise self.error(node.end, "could not determine type for !cond from its arguments")

    def _cond(self, node: Node, cases: list[Node], outer: Type | None) -> Value:
        if not cases:
            message = "there should be at least 1 'condition : value' in the !cond operator"
            raise self.error(node.end, message)
        parts: list[Value] = []
        for case in cases:
            parts.append(self.value(case.children[0]))
            parts.append(self.value(case.children[1], outer))
        type = self._shared_type(node, op.COND, parts[1::2])
        arm = chosen_arm(parts)
        if arm is not None and convert(arm, type) is None:
            raise self._no_value(
                node, f"'{arm.text()}' cannot be of this !cond's type '{type.text}'"
            )
        return self.folded(op.COND, type, parts)

    def _range(self, node: Node, operands: list[Node]) -> Value:
        values: list[Value] = []
        for operand in operands:
            if len(values) == 3:
                raise self.error(operand.start, "expected at most three values of integer")
            value = self._typed(node, operand, None)
            type = type_of(value)
            message = ""
            if values and values[0].type is not INT:
                message = f"expected one list, got extra value of type '{type.text}'"
            elif values and type is not INT:
                message = _mismatch(INT, type)
            elif type is not INT and type.kind != LIST_KIND:
                message = f"expected list or int, got value of type '{type.text}'"
            if message:
                raise self.error(operand.start, message, operand.end)
            values.append(value)
        if len(values) == 1:
            stop = values[0] if values[0].type is INT else self.folded(op.SIZE, INT, [values[0]])
            values = [make_int(0), stop]
        return self.folded(op.RANGE, list_of(INT), [*values, make_int(1)][:3])

    def _search(self, node: Node, code: int, operands: list[Node], outer: Type | None) -> Value:
        """`!substr` and `!find`."""
        self._count(operands, 2, 3, f"!{NAMES[code]} operator")
        values = [self.value(operand) for operand in operands]
        is_find = code == op.FIND
        result = INT if is_find else STRING
        if outer is not None and not converts(result, outer):
            token = operands[2].start if len(operands) == 3 else node.end - 1
            self.symbols.report(ERROR, [self.location(token)], _mismatch(outer, result))
        if len(values) == 2:
            values.append(make_int(0 if is_find else (1 << 63) - 1))
        for index, wanted in enumerate([STRING, STRING if is_find else INT, INT]):
            type = type_of(values[index])
            if values[index] is not UNSET and type is not wanted:
                token = operands[1].start if index == 1 else node.end
                raise self.error(token, f"expected {wanted.text}, got type '{type.text}'", node.end)
        return self.folded(code, result, values)

    def _foreach(self, node: Node, code: int, operands: list[Node], outer: Type | None) -> Value:
        name = operands[0]
        if name.kind != lexer.ID:
            raise self.error(name.start, "first argument of !foreach/!filter must be an identifier")
        if self._is_taken(name.word):
            raise self.error(name.end, f"iteration variable '\"{name.word}\"' is already defined")
        self._count(operands, 3, 3, "!foreach/!filter")
        sequence = self.value(operands[1])
        body = operands[2]
        is_list = sequence.type.kind == LIST_KIND
        if sequence is UNSET:
            raise self.error(body.start, "could not get type of !foreach/!filter list or dag")
        if not is_list and code == op.FILTER:
            raise self.error(body.start, "!filter must have a list argument")
        if not is_list and sequence.type is not DAG:
            raise self.error(body.start, "!foreach must have a list or dag argument")
        if outer is not None and outer.kind != sequence.type.kind:
            got = f"but got {'list' if is_list else 'dag'} type"
            raise self.error(
                node.start, f"expected value of type '{outer.text}', {got}", body.start
            )
        wanted = None
        if outer is not None and is_list:
            wanted = outer.element if code == op.FOREACH else INT
        result = self._body(body, {name.word: sequence.type.element}, wanted)
        type = sequence.type
        if code == op.FOREACH and is_list:
            if result is UNSET:
                raise self.error(node.end, "could not get type of !foreach result expression")
            type = list_of(type_of(result))
        return self.folded(code, type, [make_str(name.word), sequence, result])

    def _foldl(self, operands: list[Node]) -> Value:
        self._count(operands, 5, len(operands), "!foldl")
        self._count(operands, 5, 5, "fold operator")
        start = self.value(operands[0])
        if start is UNSET:
            raise self.error(operands[0].end, "could not get type of !foldl start: '?'")
        items = self.value(operands[1])
        if items is UNSET:
            raise self.error(operands[1].end, "could not get type of !foldl list: '?'")
        if items.type.kind != LIST_KIND:
            message = f"!foldl list must be a list, but is of type '{type_of(items).text}"
            raise self.error(operands[1].end, message)
        total, item, body = operands[2:]
        for name, ordinal, side in ((total, "third", "left"), (item, "fourth", "right")):
            if name.kind != lexer.ID:
                raise self.error(name.start, f"{ordinal} argument of !foldl must be an identifier")
            if self._is_taken(name.word):
                message = f"{side} !foldl variable '\"{name.word}\"' already defined"
                raise self.error(name.start, message)
        type = type_of(start)
        result = self._body(body, {item.word: items.type.element, total.word: type}, None)
        if result is UNSET:
            raise self.error(body.end, "could not get type of !foldl expression")
        if type_of(result) is not type:
            both = f"start ({type.text}), but is of type {result.type.text}"
            raise self.error(body.end, f"!foldl expression must be of same type as {both}")
        parts = [start, items, make_str(total.word), make_str(item.word), result]
        return self.folded(op.FOLDL, type, parts)

    def _is_taken(self, name: str) -> bool:
        """Whether a field or an enclosing operator's variable has this name."""
        pending = self.pending
        if pending is None:
            return False
        is_bound = self.scope.pending is pending and name in self.scope.loop_variables
        return is_bound or pending.layout.slot(name) >= 0

    def _body(self, body: Node, variables: dict[str, Type], wanted: Type | None) -> Value:
        scope, pending = self.scope, self.pending
        # A body always counts as part of a record, which puts off `!instances`.
        self.pending = pending or PendingRecord(make_str(".parse"), [], False, 0)
        self.scope = Scope(scope, self.pending, self.open_class if pending else None)
        if scope.pending is self.pending:
            self.scope.loop_variables.update(scope.loop_variables)
        for name, type in variables.items():
            self.scope.loop_variables[name] = make_variable(make_str(name), type)
        try:
            return self.value(body, wanted)
        finally:
            self.scope, self.pending = scope, pending


def _mismatch(wanted: Type, got: Type) -> str:
    return f"expected value of type '{wanted.text}', got '{got.text}'"


def _check_dag_lists(code: int, arguments: Type, names: Type) -> tuple[int, str]:
    """Which operand of `!dag` is wrong and why, or no message."""
    unset = UNSET.type
    if arguments is not unset and arguments.kind != LIST_KIND:
        return 1, f"expected list of children, got type '{arguments.text}'"
    if names is not unset and names is not list_of(STRING):
        return 2, f"expected list<string>, got type '{names.text}'"
    if arguments is unset and names is unset:
        return 1, "cannot have both unset children and unset names in !dag"
    return 0, ""


def _check_dag_key(code: int, key: Type, new: Type) -> tuple[int, str]:
    """Likewise for `!setdagarg` and `!setdagname`."""
    if key is not INT and key is not STRING:
        got = "'?'" if key is UNSET.type else f"type '{key.text}'"
        return 1, f"expected integer index or string name, got {got}"
    if code == op.SETDAGNAME and new is not STRING and new is not UNSET.type:
        return 2, f"expected string or unset name, got type '{new.text}'"
    return 0, ""
