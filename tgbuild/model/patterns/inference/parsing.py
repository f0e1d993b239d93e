"""Turns `dag` values into trees, with their casts applied and their fragments not yet inlined."""

from typing import Final, final

from tgbuild.model.integers import known_bits, signed
from tgbuild.model.patterns.inference.forest import Forest, PatternOwner, report_errors
from tgbuild.model.patterns.inference.open_nodes import NO_CHILDREN, OpenNode, integer_leaf
from tgbuild.model.patterns.inference.rules import OPEN_RULE
from tgbuild.model.patterns.inference.vocabulary import (
    RESULT_NODES,
    Term,
    Vocabulary,
)
from tgbuild.model.patterns.symbols import (
    COMPLEX_PATTERN,
    FRAGMENT,
    INSTRUCTION,
    INTRINSIC,
    INTRINSIC_NODE,
    SD_NODE,
    SET,
    TRANSFORM,
    UNSET_SYMBOL,
    VALUE_TYPE,
    Symbol,
    intrinsic_numbered,
    numbered_call,
)
from tgbuild.model.patterns.type_sets import UNKNOWN
from tgbuild.records.evaluate.printing import record_text
from tgbuild.records.reporting import fatal, log
from tgbuild.records.values import UNSET, Bit, Bits, Dag, Int, ListValue, Record, Value

_OPERATORS: Final = FRAGMENT | SD_NODE | INSTRUCTION | TRANSFORM | COMPLEX_PATTERN | SET
_NO_OPERATORS: Final[list[Symbol]] = []


def is_variable_operator(term: Term, dag: Dag, name: str | None) -> bool:
    """Whether another operator with the same rule could stand here, and be typed the same."""
    return term.is_interchangeable and not name and dag.name is None and len(dag.args) > 0


def parse_forest(
    owner: PatternOwner,
    values: list[Value],
    is_source: bool,
    variable_operators: list[Symbol] = _NO_OPERATORS,
) -> Forest:
    """One tree for each value. Each variable operator is marked with its position in the list."""
    forest = Forest(owner, [])
    parser = Parser(forest, is_source, variable_operators)
    for value in values:
        forest.trees.append(parser.parse(value, ""))
    return forest


@final
class Parser:
    def __init__(self, forest: Forest, is_source: bool, variable_operators: list[Symbol]) -> None:
        self._forest: Forest = forest
        self._vocabulary: Vocabulary = forest.owner.vocabulary
        self._is_source: bool = is_source
        self._variable_operators: list[Symbol] = variable_operators
        self._complex_operands: dict[str, tuple[Symbol, int]] = {}

    def parse(self, value: Value, name: str) -> OpenNode:
        if isinstance(value, Record):
            return self._parse_def(value, name)
        if isinstance(value, Dag):
            return self._parse_dag(value, name)
        if value is UNSET:
            if not name:
                self._forest.reject("'?' argument requires a name to match with operand list")
            self._forest.arguments.append(name)
            return OpenNode(UNSET_SYMBOL, OPEN_RULE, True, name, [UNKNOWN], NO_CHILDREN)
        number = self._constant(value)
        if name:
            self._forest.fail("Constant int or bit argument should not have a name!")
        return integer_leaf(number)

    def _constant(self, value: Value) -> int:
        if isinstance(value, Int):
            return value.value
        if isinstance(value, Bit):
            return value.value
        if not isinstance(value, Bits):
            log(value.text())
            raise self._forest.abandon("Pattern has unexpected init kind!")
        if not all(isinstance(bit, Bit) for bit in value.bits):
            raise self._forest.abandon("Bits value must be constants!")
        return signed(known_bits(value), 64)

    def _parse_def(self, record: Record, name: str) -> OpenNode:
        term = self._vocabulary.term(record)
        symbol = term.symbol
        if symbol.traits & (SD_NODE | FRAGMENT) and not symbol.traits & INTRINSIC:
            self.check_operator(record, symbol)
            if symbol.traits & INTRINSIC_NODE:
                raise self._without_number(symbol)
            return operator_node(term, name, NO_CHILDREN)
        if name and symbol.key == "node":
            self._forest.arguments.append(name)
        return OpenNode(symbol, term.as_leaf, True, name, [UNKNOWN], NO_CHILDREN)

    def _parse_dag(self, dag: Dag, name: str) -> OpenNode:
        operator = dag.operator
        if isinstance(operator, ListValue):
            return self._parse_multiple_cast(dag, operator.items, name)
        if not isinstance(operator, Record):
            raise self._forest.abandon("Pattern has unexpected operator type!")
        term = self._vocabulary.term(operator)
        symbol = term.symbol
        if symbol.traits & VALUE_TYPE:
            operand = self._parse_cast_operand(dag, name)
            if len(operand.types) != 1:
                self._forest.fail("ValueType cast can only have one type!")
            self._forest.narrow(operand, 0, term.cast)
            return operand
        self.check_operator(operator, symbol)
        if symbol.traits & INTRINSIC_NODE:
            return self._parse_numbered_call(dag, term, name)
        children = [integer_leaf(0)] if symbol.traits & INTRINSIC else []
        names = dag.names
        for index, argument in enumerate(dag.args):
            children.append(self.parse(argument, names[index] or ""))
        if symbol.traits & COMPLEX_PATTERN:
            self._check_complex_operands(symbol, children)
        node = operator_node(term, dag.name or name, children)
        if self._variable_operators and is_variable_operator(term, dag, name):
            node.operator_index = self._variable_operators.index(symbol)
        return node

    def _parse_numbered_call(self, dag: Dag, written: Term, name: str) -> OpenNode:
        """`(intrinsic_wo_chain 7, ...)` is a call of intrinsic 7."""
        db = self._vocabulary.db
        self._forest.owner.calls_by_number = True
        children = [self.parse(each, dag.names[at] or "") for at, each in enumerate(dag.args)]
        number = self._number_in(dag.args[0], []) if children else 0
        called = intrinsic_numbered(db, number)
        operator = written.symbol.record
        if called is None or operator is None:
            raise self._without_number(written.symbol)
        term = self._vocabulary.term(called)
        is_plain = children[0].is_leaf and children[0].types[0].is_unknown and 0 < number < 1 << 32
        if is_plain and term.symbol.record is operator:
            children[0].value = 0
            return operator_node(term, dag.name or name, children)
        if term.result_count > written.result_count:
            problem = f"has fewer results than '{called.key}', which is intrinsic {number}"
            raise self._forest.abandon(f"{operator.key} {problem}")
        symbol = numbered_call(db, operator, called)
        types = [UNKNOWN] * written.result_count
        return OpenNode(symbol, term.as_operator, False, dag.name or name, types, children)

    def _number_in(self, value: Value, opened: list[Record]) -> int:
        """The constant that a value stands for, seen through casts and fragments; else 0."""
        if isinstance(value, (Int, Bit, Bits)):
            return self._constant(value)
        head = value.operator if isinstance(value, Dag) else value
        operands = value.args if isinstance(value, Dag) else []
        if not isinstance(head, Record) or head in opened:
            return 0
        if head.isa("PatFrags") and not operands and len(head.items("Fragments")) == 1:
            return self._number_in(head.items("Fragments")[0], [*opened, head])
        return self._number_in(operands[0], opened) if head.isa("ValueType") and operands else 0

    def _without_number(self, symbol: Symbol) -> Exception:
        return self._forest.abandon(f"{symbol.key} needs the number of an intrinsic first")

    def _parse_cast_operand(self, dag: Dag, name: str) -> OpenNode:
        if not dag.args:
            raise self._forest.abandon("Type cast only takes one operand!")
        if len(dag.args) > 1:
            self._forest.fail("Type cast only takes one operand!")
        if name:
            self._forest.fail("Type cast should not have a name!")
        return self.parse(dag.args[0], dag.names[0] or "")

    def _parse_multiple_cast(self, dag: Dag, casts: list[Value], name: str) -> OpenNode:
        operand = self._parse_cast_operand(dag, name)
        if not casts or len(casts) != len(operand.types):
            self._forest.fail("Invalid number of type casts!")
        for result, cast in enumerate(casts[: len(operand.types)]):
            if not isinstance(cast, Record) or not cast.isa("ValueType"):
                raise self._forest.abandon(f"'{cast.text()}' is not a type to cast to!")
            self._forest.narrow(operand, result, self._vocabulary.term(cast).cast)
        return operand

    def check_operator(self, record: Record, symbol: Symbol) -> None:
        traits = symbol.traits
        if not traits & _OPERATORS:
            self._forest.reject(f"Unrecognized node '{record.key}'!")
            owner = self._forest.owner
            report_errors(owner.record, owner.deferred or [])
            log(record_text(record))
            raise fatal(None, "Unhandled node in GetNumNodeResults")
        if self._is_source:
            if traits & (INSTRUCTION | TRANSFORM):
                self._forest.reject(f"Cannot use '{record.key}' in an input pattern!")
        elif traits & SD_NODE and symbol.key not in RESULT_NODES:
            self._forest.reject(f"Cannot use '{record.key}' in an output pattern!")

    def _check_complex_operands(self, symbol: Symbol, children: list[OpenNode]) -> None:
        for index, child in enumerate(children):
            if not child.name:
                self._forest.reject("All arguments to a ComplexPattern must be named")
            if self._complex_operands.setdefault(child.name, (symbol, index)) != (symbol, index):
                self._forest.fail(
                    "All ComplexPattern operands must appear consistently: "
                    "in the same order in just one ComplexPattern instance."
                )


def operator_node(term: Term, name: str, children: list[OpenNode]) -> OpenNode:
    types = [UNKNOWN] * term.result_count
    return OpenNode(term.symbol, term.as_operator, False, name, types, children)
