"""Turns the syntax of a value or a type into one, with llvm-tblgen's type checks.

Reading folds all that it can at once, from left to right.
"""

from typing import Final

from tgbuild.records import types
from tgbuild.records.budget import spend
from tgbuild.records.evaluate import expressions as op
from tgbuild.records.evaluate.conversions import bit_of, cast, is_complete, select_bits
from tgbuild.records.evaluate.expressions import Variable, make_instance, make_operation, operator
from tgbuild.records.evaluate.lookups import field_type
from tgbuild.records.evaluate.operators import concatenated
from tgbuild.records.evaluate.pending import Parameter, PendingRecord, Template
from tgbuild.records.evaluate.scopes import TOP_LEVEL, Scope
from tgbuild.records.evaluate.substitution import fold, fold_instance
from tgbuild.records.evaluate.symbol_table import TYPE, VALUE, SymbolTable
from tgbuild.records.interning import check_length
from tgbuild.records.types import BITS_KIND, LIST_KIND, Type, common_type, converts, list_of
from tgbuild.records.values import (
    UNSET,
    Bits,
    Int,
    Record,
    Str,
    Value,
    make_bit,
    make_bits,
    make_dag,
    make_int,
    make_labels,
    make_list,
    make_str,
    type_of,
)
from tgbuild.syntax import lexer, tree
from tgbuild.syntax.diagnostics import ERROR, NOTE, Diagnostic, Location, TableGenError
from tgbuild.syntax.limits import BIT_WIDTH
from tgbuild.syntax.spelling import suggestion
from tgbuild.syntax.tree import Node

_WIDTH: Final = f"a width has to be from 0 to the limit of {BIT_WIDTH}"
_NEGATIVE: Final = "invalid range, cannot be negative"


class ReadError(TableGenError):
    """An error that llvm-tblgen's parser finds. A few places go on after one."""

    def __init__(self, location: Location, message: str) -> None:
        super().__init__(Diagnostic(ERROR, message, [location]))
        self.resume = location.token  # The token at which llvm-tblgen stands afterwards.
        self.is_silent = False  # llvm-tblgen says nothing, so it is no error where reading goes on.

    def hinting(self, name: str, known: list[str]) -> "ReadError":
        """Add a note on what a misspelt name may have been."""
        spend(100 * len(known))
        hint = suggestion(name, [each for each in known if each != name and each.isascii()])
        if hint:
            self.diagnostics.append(Diagnostic(NOTE, hint))
        return self

    def also(self, message: str) -> "ReadError":
        """Add what llvm-tblgen says next, about the construct around the mistake."""
        self.is_silent = False
        first = self.diagnostics[0].locations or []
        place = [Location(first[0].statement, self.resume)]
        self.diagnostics.append(Diagnostic(ERROR, message, place))
        return self


class Arguments:
    """The values between `<` and `>`. A label is the qualified name of a named one."""

    def __init__(self) -> None:
        self.values: list[Value] = []
        self.labels: list[str | None] = []


class ValueReader:
    def __init__(self, symbols: SymbolTable, statement: int) -> None:
        self.symbols = symbols
        self.statement = statement
        self.scope: Scope = TOP_LEVEL
        self.pending: PendingRecord | None = None  # The record that the value is part of.
        self.open_class: Template | None = None
        self.open_multiclass: Template | None = None

    def location(self, token: int) -> Location:
        return Location(self.statement, token)

    def error(self, token: int, message: str, resume: int = -1) -> ReadError:
        error = ReadError(self.location(token), message)
        error.resume = max(token, resume)
        return error

    def folded(self, code: int, type: Type, parts: list[Value]) -> Value:
        return fold(self.symbols, self.pending, operator(code), type, parts)

    def operation(self, node: Node, expected: Type | None) -> Value:
        raise NotImplementedError

    def type(self, node: Node) -> Type:
        kind = node.kind
        if kind in (tree.STRING_TYPE, tree.CODE_TYPE):
            return types.STRING
        if kind == tree.INT_TYPE:
            return types.INT
        if kind == tree.BIT_TYPE:
            return types.BIT
        if kind == tree.DAG_TYPE:
            return types.DAG
        inner = node.children[0]
        if kind == tree.LIST_TYPE:
            return list_of(self.type(inner))
        if kind == tree.BITS_TYPE:
            width = lexer.integer_value(inner.word)
            if not 0 <= width <= BIT_WIDTH:
                raise self.error(inner.start, _WIDTH)
            return types.bits_of(width)
        alias = self.symbols.find_alias(inner.word)
        if alias is not None:
            return alias
        try:
            return types.type_named(self.find_class(inner).name)
        except ReadError as error:
            raise error.also("unknown class name") from None

    def find_class(self, name: Node) -> Template:
        template = self.symbols.find_class(name.word)
        if template is not None:
            return template
        message = f"Couldn't find class '{name.word}'"
        if self.symbols.find_multiclass(name.word) is not None:
            message += f". Use 'defm' if you meant to use multiclass '{name.word}'"
        raise self.error(name.start, message, name.end).hinting(name.word, self.symbols.names(TYPE))

    def value(self, node: Node, expected: Type | None = None, is_name: bool = False) -> Value:
        """`expected` only guides lists and some operators. In a name, a global is plain text."""
        kind = node.kind
        if kind == lexer.ID:
            return self._identifier(node, is_name)
        if kind == tree.STRINGS:
            return make_str("".join([lexer.string_value(child.word) for child in node.children]))
        if kind == lexer.INT:
            return make_int(lexer.integer_value(node.word))
        if kind == tree.DAG:
            return self._dag(node)
        if kind == tree.OPERATION:
            return self.operation(node, expected)
        if kind == tree.FIELD:
            return self._field(self.value(node.children[0], expected, is_name), node.children[1])
        if kind == tree.LIST:
            return self._list(node, expected)
        if kind == tree.PASTE:
            return self._paste(node, expected, is_name)
        if kind == lexer.BINARY:
            digits = node.word[:1:-1]
            return make_bits([make_bit(digits[at & 63] == "1") for at in range(len(digits))])
        if kind == tree.INSTANCE:
            return self._instance(node)
        if kind == tree.BIT_SLICE:
            return self._bit_slice(node, expected, is_name)
        if kind == tree.LIST_SLICE:
            return self._list_slice(node, expected, is_name)
        if kind == tree.BITS:
            return self._bits(node)
        if kind == lexer.CODE:
            return make_str(node.word[2:-2], True)
        return UNSET if kind == tree.UNSET else make_int(int(kind == tree.TRUE))

    def _identifier(self, node: Node, is_name: bool) -> Value:
        name = node.word
        found = self.scope.find(name)
        if found is None:
            found = make_str(name) if is_name else self.symbols.find_global(name)
        if found is not None:
            return found
        pending = self.pending
        is_def = self.open_class is None and self.open_multiclass is None
        if pending is not None and is_def and pending.name is make_str(name):
            return make_operation(operator(op.CAST), pending.lineage.type, [pending.name])
        error = self.error(node.start, f"Variable not defined: '{name}'", node.end)
        raise error.hinting(name, self.scope.names() + self.symbols.names(VALUE))

    def _dag(self, node: Node) -> Value:
        head = node.children[0].leftmost()
        is_plain = head.kind in (lexer.ID, tree.UNSET, tree.LIST)
        if not is_plain and head.word not in ("!cast", "!getdagop"):
            raise self.error(head.start, "expected identifier or list of value types in dag init")
        parts: list[Value] = []
        names: list[str | None] = []
        for child in node.children:
            first, last = child.children[0], child.children[-1]
            parts.append(UNSET if first.kind == lexer.VARNAME else self.value(first))
            names.append(last.word[1:] if last.kind == lexer.VARNAME else None)
        parts.append(parts.pop(0))
        return make_dag(parts, make_labels(names.pop(0), names))

    def _field(self, record: Value, name: Node) -> Value:
        field = make_str(name.word)
        type = field_type(self.symbols, record, field)
        if type is None:
            message = f"Cannot access field '{name.word}' of value '{record.text()}'"
            layouts = [self.symbols.template_of(each).body.layout for each in record.type._classes]
            if isinstance(record, Record):
                layouts = [record._layout]
            known = [each.name for layout in layouts for each in layout.own_fields()]
            raise self.error(name.start, message).hinting(name.word, known)
        return self.folded(op.FIELD, type, [record, field])

    def _list(self, node: Node, expected: Type | None) -> Value:
        if expected is not None and expected.kind != LIST_KIND:
            raise self.error(node.start + 1, f"Encountered a list when expecting a {expected.text}")
        wanted = None if expected is None else expected.element
        written = node.child(tree.ELEMENT_TYPE)
        items = [self.value(child, wanted) for child in node.children if child is not written]
        declared = None if written is None else self.type(written.children[0])
        element: Type | None = None
        for item in items:
            if item is not UNSET:
                element = common_type(element or type_of(item), type_of(item))
                if element is None:
                    raise self.error(node.end, "Incompatible types in list elements")
        if element is not None and declared is not None and not converts(element, declared):
            raise self.error(node.end, "Incompatible types in list elements")
        element = declared or element or wanted
        if element is None:
            raise self.error(node.end, "No type for list")
        if wanted is not None and not converts(element, wanted):
            problem = f"element type '{element.text}' not convertible to '{wanted.text}"
            raise self.error(node.end, f"Element type mismatch for list: {problem}")
        return make_list(items, element)

    def _bits(self, node: Node) -> Value:
        bits: list[Value] = []
        for index, value in enumerate([self.value(child) for child in node.children]):
            if isinstance(value, Bits | Variable) and value.type.kind == BITS_KIND:
                self._check_width(node, len(bits) + value.type.width)
                bits.extend([bit_of(value, at) for at in range(value.type.width - 1, -1, -1)])
                continue
            bit = cast(value, types.BIT)
            if bit is None:
                message = f"Element #{index} ({value.text()}) is not convertable to a bit"
                raise self.error(node.start, message, node.end)
            bits.append(bit)
        self._check_width(node, len(bits))
        bits.reverse()
        return make_bits(bits)

    def _check_width(self, node: Node, width: int) -> None:
        if width > BIT_WIDTH:
            raise self.error(node.start, _WIDTH)

    def _paste(self, node: Node, expected: Type | None, is_name: bool) -> Value:
        mark = node.children[0].end
        left = self.value(node.children[0], expected, is_name)
        is_trailing = len(node.children) == 1
        if left is UNSET:
            raise self.error(mark, "LHS of paste is not typed!")
        if left.type.kind == LIST_KIND:
            if is_trailing:
                return left
            return self.joined(op.LISTCONCAT, left, self.value(node.children[1], expected))
        left = self._as_string(left)
        right = make_str("") if is_trailing else self.value(node.children[1], None, True)
        if right is UNSET:
            raise self.error(mark, "RHS of paste is not typed!", node.end)
        return self.joined(op.STRCONCAT, left, self._as_string(right))

    def joined(self, code: int, left: Value, right: Value) -> Value:
        whole = concatenated(left, right)
        return make_operation(operator(code), left.type, [left, right]) if whole is None else whole

    def _as_string(self, value: Value) -> Value:
        return value if value.type is types.STRING else self.folded(op.CAST, types.STRING, [value])

    def _bit_slice(self, node: Node, expected: Type | None, is_name: bool) -> Value:
        source, ranges = node.children
        value = self.value(source, expected, is_name)
        indices = self.numbers(ranges)
        self._check_width(ranges, len(indices))
        bits = select_bits(value, indices[::-1])
        if bits is None:
            raise self.error(source.end, "Invalid bit range for value", ranges.end)
        return bits

    def numbers(self, ranges: Node) -> list[int]:
        """The numbers of `1, 3...5, 9-7`, which have to be known now."""
        numbers: list[int] = []
        for piece in ranges.children:
            numbers.extend(self.range_numbers(piece, None))
            check_length(len(numbers))
        return numbers

    def range_numbers(self, piece: Node, first: Value | None) -> list[int]:
        """`first` is the start, if the caller has read it."""
        start = self._bound(piece.children[0], first, "expected integer or bitrange")
        stop = start
        if piece.kind == tree.DASHED_RANGE:
            stop = -lexer.integer_value(piece.children[1].word)
        elif len(piece.children) > 1:
            stop = self._bound(piece.children[1], None, "expected integer value as end of range")
        if stop < 0:
            raise self.error(piece.end, _NEGATIVE)
        count = abs(stop - start) + 1
        check_length(count)
        spend(5 * count)
        step = 1 if start <= stop else -1
        return list(range(start, stop + step, step))

    def _bound(self, node: Node, value: Value | None, complaint: str) -> int:
        pending, self.pending = self.pending, None
        try:
            value = value or self.value(node)
        except ReadError as error:
            raise error.also(complaint) from None
        finally:
            self.pending = pending
        if not isinstance(value, Int):
            raise self.error(node.end, complaint)
        if value.value < 0:
            raise self.error(node.end, _NEGATIVE)
        return value.value

    def _list_slice(self, node: Node, expected: Type | None, is_name: bool) -> Value:
        source, slices = node.children
        whole = self.value(source, expected, is_name)
        if whole is UNSET:
            raise self.error(node.start, "Invalid value, list expected", source.end)
        if whole.type.kind != LIST_KIND:
            message = f"Type '{type_of(whole).text}' is invalid, list expected"
            raise self.error(node.start, message, source.end)
        runs: list[Value] = []
        singles: list[Value] = []
        for piece in slices.children:
            indices = self._slice_piece(piece)
            if indices.type is not types.INT:
                runs.extend([make_list(singles, types.INT), indices] if singles else [indices])
                singles = []
            elif piece.start == slices.start and piece.end == slices.end:
                return self.folded(op.ELEMENT, whole.type.element, [whole, indices])
            else:
                singles.append(indices)
        if singles:
            runs.append(make_list(singles, types.INT))
        indices = runs[0]
        for run in runs[1:]:
            indices = self.joined(op.LISTCONCAT, indices, run)
        return self.folded(op.SLICE, whole.type, [whole, indices])

    def _slice_piece(self, piece: Node) -> Value:
        """An int, or a list of them."""
        first, last = piece.children[0], piece.children[-1]
        start = self.value(first)
        type = type_of(start)
        if first is last:
            if type.kind == LIST_KIND and type.element is not types.INT:
                raise self.error(piece.start, f"expected list<int>, got {type.text}", piece.end)
            if type.kind != LIST_KIND and type is not types.INT:
                raise self.error(piece.start, f"unhandled type {type.text} in range", piece.end)
            return start
        if piece.kind != tree.DASHED_RANGE:
            stop = self.value(last)
        elif lexer.integer_value(last.word) > 0:
            raise self.error(last.start, _NEGATIVE)
        else:
            stop = make_int(-lexer.integer_value(last.word))
        for node, bound in ((last, stop), (first, start)):
            if bound.type is not types.INT:
                message = f"expected int...int, got {type_of(bound).text}"
                raise self.error(node.start, message, piece.end)
        return self.folded(op.SPAN, list_of(types.INT), [start, stop])

    def _instance(self, node: Node) -> Value:
        name = node.children[0]
        template = self.symbols.find_class(name.word)
        if template is None:
            error = self.error(node.start, f"Expected a class name, got '{name.word}'", name.end)
            raise error.hinting(name.word, self.symbols.names(TYPE))
        arguments = self.arguments(node.children[1], template, True)
        self.complete(arguments, template, node)
        labels = make_labels(None, arguments.labels)
        location = Location(self.statement, node.start, True)
        instance = make_instance(types.type_named(name.word), arguments.values, labels, location)
        return fold_instance(self.symbols, instance)

    def arguments(self, node: Node | None, template: Template, is_cast: bool) -> Arguments:
        arguments = Arguments()
        if node is None:
            return arguments
        targets: list[Parameter] = []
        any_named = False
        for position, child in enumerate(node.children):
            if position >= len(template.parameters):
                raise self.error(child.start, f"Too many template arguments: {position + 1}")
            if child.kind == tree.NAMED_ARGUMENT:
                any_named = True
                parameter = self._named_parameter(child.children[0], template)
                value = self._named_value(child.children[1], parameter)
            else:
                parameter = template.parameters[position]
                value = self.value(child, None if any_named else parameter.variable.type)
                if any_named:
                    message = "Positional argument should be put before named argument"
                    raise self.error(child.start, message, child.end)
            targets.append(parameter)
            arguments.values.append(value)
            arguments.labels.append(parameter.name.value if any_named else None)
        if is_cast:
            self._cast_arguments(node, arguments.values, targets)
        return arguments

    def _named_parameter(self, node: Node, template: Template) -> Parameter:
        name = make_str(node.word) if node.kind == lexer.ID else self.value(node)
        if not isinstance(name, Str):
            message = "The name of named argument should be a valid identifier"
            raise self.error(node.start, message, node.end)
        if name.value not in template.by_name:
            error = self.error(node.start, f"Argument {name.text()} doesn't exist", node.end)
            raise error.hinting(name.value, list(template.by_name))
        return template.by_name[name.value]

    def _named_value(self, node: Node, parameter: Parameter) -> Value:
        value = self.value(node, parameter.variable.type)
        if value is UNSET:
            message = "The value of named argument should be initialized, but we got '?'"
            raise self.error(node.start, message, node.end)
        return value

    def _cast_arguments(self, node: Node, values: list[Value], targets: list[Parameter]) -> None:
        failure: ReadError | None = None
        for index, value in enumerate(values):
            type = targets[index].variable.type
            converted = cast(value, type)
            if converted is not None:
                values[index] = converted
                continue
            error = self.error(
                node.children[index].start,
                f"Value specified for template argument '{targets[index].name.value}' is of type "
                f"{type_of(value).text}; expected type {type.text}: {value.text()}",
                node.end,
            )
            if failure is None:
                failure = error
            else:
                failure.diagnostics.extend(error.diagnostics)
        if failure is not None:
            raise failure

    def complete(self, arguments: Arguments, template: Template, use: Node) -> list[Value]:
        """A value for each parameter, with defaults for those that were left out."""
        spend(len(template.parameters))
        given: list[Value | None] = [None] * len(template.parameters)
        for position, label in enumerate(arguments.labels):
            index = template.parameter_index(label, position)
            if given[index] is not None:
                message = f"We can only specify the template argument '{label}' once"
                raise self.error(use.start, message, use.end)
            given[index] = arguments.values[position]
        values: list[Value] = []
        for index, parameter in enumerate(template.parameters):
            value = given[index]
            if value is None and not is_complete(parameter.default):
                message = f"value not specified for template argument '{parameter.name.value}'"
                error = self.error(use.start, message, use.end)
                note = Diagnostic(NOTE, f"declared in '{template.name}'", [parameter.location])
                error.diagnostics.append(note)
                raise error
            values.append(parameter.default if value is None else value)
        return values
