"""Typed patterns whose operators can be replaced, so that patterns of one shape are typed once.

Two patterns have one shape if they differ only in operators that have the same typing rule, as the
patterns for a vector add and a vector subtract do. Those are the *variable operators* of the shape.
"""

from typing import final

from tgbuild.engine.queries import shared
from tgbuild.model.patterns.inference.fragments import FragmentSource
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.parsing import is_variable_operator
from tgbuild.model.patterns.inference.vocabulary import Term, Vocabulary
from tgbuild.model.patterns.symbols import FRAGMENT, Symbol
from tgbuild.model.patterns.tree import NO_MARKS, Marks, Node
from tgbuild.records.database import Database
from tgbuild.records.values import Dag, ListValue, Record, Value


@final
class TemplateTree:
    """A typed tree, some of whose operators can be replaced."""

    def __init__(self, node: Node, operator_index: int, parts: list["TemplateTree"] | None) -> None:
        self.node: Node = node  # With the operators of the first pattern of this shape.
        self.operator_index: int = operator_index
        self.parts: list[TemplateTree] | None = parts  # None if no operator in it is variable.

    def fill(self, operators: list[Symbol]) -> Node:
        node = self.node
        parts = self.parts
        if parts is None:
            return node
        symbol = node.symbol if self.operator_index < 0 else operators[self.operator_index]
        children = [part.fill(operators) for part in parts]
        return Node(symbol, False, 0, node.name, node.marks, node.types, children)


@final
class Alternative:
    """One source tree of a template."""

    def __init__(self, source: TemplateTree, leaf_names: list[str], is_ever_possible: bool) -> None:
        self.source: TemplateTree = source
        self.leaf_names: str = " ".join(leaf_names)
        self.repeated_names: set[str] = {n for n in leaf_names if n and leaf_names.count(n) > 1}
        self.is_ever_possible: bool = is_ever_possible  # In some hardware mode.


@final
class Template:
    def __init__(
        self, result: TemplateTree, implicit_results: list[Record], order: list[int]
    ) -> None:
        self.alternatives: list[Alternative] = []
        self.result: TemplateTree = result
        self.implicit_results: list[Record] = implicit_results
        self.result_order: list[int] = order


@final
class TemplateStore:
    """The templates made so far.

    It can be shared between queries, because `ShapeReader` reads every record that typing would.
    """

    def __init__(self) -> None:
        self.by_shape: dict[tuple[object, ...], Template | None] = {}
        self._trees: dict[tuple[object, ...], TemplateTree] = {}
        self._marks: dict[tuple[object, ...], Marks] = {((), None, (), None): NO_MARKS}

    def finish(self, node: OpenNode) -> TemplateTree:
        """The finished form of an open tree. Equal trees give one object, and are packed once."""
        if node.marks is not NO_MARKS:
            node.marks = self._interned(node.marks)
        parts = [self.finish(child) for child in node.children]
        content: list[object] = [node.symbol, node.name, node.marks]
        content.append(node.value if node.is_leaf else None)
        content.append(node.operator_index)
        content.extend(node.types)
        content.extend(parts)
        key = tuple(content)
        found = self._trees.get(key)
        if found is None:
            is_variable = node.operator_index >= 0
            for part in parts:
                if part.parts is not None:
                    is_variable = True
            finished = node.to_node([part.node for part in parts])
            found = self._trees[key] = TemplateTree(
                finished, node.operator_index, parts if is_variable else None
            )
        return found

    def _interned(self, marks: Marks) -> Marks:
        calls = tuple([(call.predicate, call.scope) for call in marks.calls])
        key = (calls, marks.transform, tuple(marks.captures), marks.gisel_flags)
        return self._marks.setdefault(key, marks)


@shared
def template_store(db: Database) -> TemplateStore:
    return TemplateStore()


@final
class ShapeReader:
    """Describes the shapes of the patterns of one query."""

    def __init__(self, vocabulary: Vocabulary, fragments: FragmentSource) -> None:
        self._vocabulary: Vocabulary = vocabulary
        self._fragments: FragmentSource = fragments
        self._fixed_dags: set[Dag] = set()
        self._tokens: list[object] = []
        self._variable_count: int = 0
        self.operators: list[Symbol] = []  # The variable operators of the last shape.

    def shape(self, source: Dag, results: list[Value]) -> tuple[object, ...]:
        self._tokens = []
        self.operators = []
        self._read(source, None)
        for result in results:
            self._read(result, None)
        return tuple(self._tokens)

    def _term(self, record: Record) -> Term:
        term = self._vocabulary.term(record)
        if term.symbol.traits & FRAGMENT:
            self._fragments.find(record)
        return term

    def _read(self, value: Value, name: str | None) -> None:
        if isinstance(value, Dag):
            if value not in self._fixed_dags:
                self._read_dag(value, name)
                return
        elif isinstance(value, Record):
            self._term(value)
        elif isinstance(value, ListValue):
            for cast in value.items:
                if isinstance(cast, Record):
                    self._term(cast)
        self._tokens.append(value)

    def _read_dag(self, dag: Dag, name: str | None) -> None:
        tokens = self._tokens
        start = len(tokens)
        variables_before = self._variable_count
        operator = dag.operator
        term = self._term(operator) if isinstance(operator, Record) else None
        tokens.append(dag.labels)
        if term is not None and is_variable_operator(term, dag, name):
            self._variable_count += 1
            if term.symbol not in self.operators:
                self.operators.append(term.symbol)
            tokens.append(term.as_operator)
            tokens.append(self.operators.index(term.symbol))
        else:
            self._read(operator, None)
        names = dag.names
        for index, argument in enumerate(dag.args):
            self._read(argument, names[index])
        # Values are interned, so a dag without variable operators describes itself.
        if self._variable_count == variables_before and (
            term is None or not term.is_interchangeable
        ):
            del tokens[start:]
            tokens.append(dag)
            self._fixed_dags.add(dag)
