"""Typed patterns with blanks for their operators, so that patterns of one shape are typed once.

Two patterns have one shape if they differ only in operators that have the same typing rule, as the
patterns for a vector add and a vector subtract do.
"""

from typing import final

from tgbuild.engine.queries import shared
from tgbuild.model.patterns.inference.fragments import FragmentSource
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.parsing import is_blank
from tgbuild.model.patterns.inference.vocabulary import Term, Vocabulary
from tgbuild.model.patterns.symbols import FRAGMENT, Symbol
from tgbuild.model.patterns.tree import NO_MARKS, Marks, Node
from tgbuild.records.database import Database
from tgbuild.records.values import Dag, ListValue, Record, Value


@final
class Stencil:
    """A typed tree, some of whose operators can be replaced."""

    def __init__(self, node: Node, blank: int, parts: list["Stencil"] | None) -> None:
        self.node: Node = node  # With the operators of the first pattern of this shape.
        self.blank: int = blank
        self.parts: list[Stencil] | None = parts  # None if the tree has no blank.

    def fill(self, operators: list[Symbol]) -> Node:
        node = self.node
        parts = self.parts
        if parts is None:
            return node
        symbol = node.symbol if self.blank < 0 else operators[self.blank]
        children = [part.fill(operators) for part in parts]
        return Node(symbol, False, 0, node.name, node.marks, node.types, children)


@final
class Alternative:
    """One source tree of a template."""

    def __init__(self, source: Stencil, leaf_names: list[str], is_ever_possible: bool) -> None:
        self.source: Stencil = source
        self.leaf_names: str = " ".join(leaf_names)
        self.repeated_names: set[str] = {n for n in leaf_names if n and leaf_names.count(n) > 1}
        self.is_ever_possible: bool = is_ever_possible  # In some hardware mode.


@final
class Template:
    def __init__(self, result: Stencil, implicit_results: list[Record], order: list[int]) -> None:
        self.alternatives: list[Alternative] = []
        self.result: Stencil = result
        self.implicit_results: list[Record] = implicit_results
        self.result_order: list[int] = order


@final
class TemplateStore:
    """The templates made so far. It reads no record: describing a shape reads all that matters."""

    def __init__(self) -> None:
        self.by_shape: dict[tuple[object, ...], Template | None] = {}
        self._stencils: dict[tuple[object, ...], Stencil] = {}
        self._marks: dict[tuple[object, ...], Marks] = {((), None, (), None): NO_MARKS}

    def stencil(self, draft: OpenNode) -> Stencil:
        """The finished form of a draft. Equal trees give one object, and are packed once."""
        if draft.marks is not NO_MARKS:
            draft.marks = self._interned(draft.marks)
        parts = [self.stencil(child) for child in draft.children]
        content: list[object] = [draft.symbol, draft.name, draft.marks]
        content.append(draft.value if draft.is_leaf else None)
        content.append(draft.blank)
        content.extend(draft.types)
        content.extend(parts)
        key = tuple(content)
        found = self._stencils.get(key)
        if found is None:
            has_blank = draft.blank >= 0
            for part in parts:
                if part.parts is not None:
                    has_blank = True
            node = draft.to_node([part.node for part in parts])
            found = self._stencils[key] = Stencil(node, draft.blank, parts if has_blank else None)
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
        self._without_blanks: set[Dag] = set()
        self._tokens: list[object] = []
        self._blank_count: int = 0
        self.operators: list[Symbol] = []  # What fills the blanks of the last shape.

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
            if value not in self._without_blanks:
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
        blanks_before = self._blank_count
        operator = dag.operator
        term = self._term(operator) if isinstance(operator, Record) else None
        tokens.append(dag.labels)
        if term is not None and is_blank(term, dag, name):
            self._blank_count += 1
            if term.symbol not in self.operators:
                self.operators.append(term.symbol)
            tokens.append(term.as_operator)
            tokens.append(self.operators.index(term.symbol))
        else:
            self._read(operator, None)
        names = dag.names
        for index, argument in enumerate(dag.args):
            self._read(argument, names[index])
        # Values are interned, so a dag without blanks describes itself.
        if self._blank_count == blanks_before and (term is None or not term.is_interchangeable):
            del tokens[start:]
            tokens.append(dag)
            self._without_blanks.add(dag)
