"""Pattern trees while they are being typed."""

from typing import Final, final

from tgbuild.model.patterns.inference.rules import INTEGER_RULE, TRANSFORM_RULE, Rule
from tgbuild.model.patterns.predicates import PredicateCall
from tgbuild.model.patterns.symbols import INTEGER_SYMBOL, Symbol
from tgbuild.model.patterns.tree import NO_MARKS, Marks, Node
from tgbuild.model.patterns.type_sets import UNKNOWN, TypeSet
from tgbuild.records.values import Record


@final
class OpenNode:
    """A node whose types still narrow.

    It may have several parents: the alternatives of a fragment share its arguments, and so
    narrow each other's types.
    """

    def __init__(
        self,
        symbol: Symbol,
        rule: Rule,
        is_leaf: bool,
        name: str,
        types: list[TypeSet],
        children: list["OpenNode"],
    ) -> None:
        self.symbol: Symbol = symbol
        self.rule: Rule = rule
        self.is_leaf: bool = is_leaf
        self.name: str = name
        self.types: list[TypeSet] = types
        self.children: list[OpenNode] = children
        self.value: int = 0
        self.marks: Marks = NO_MARKS
        self.operator_index: int = -1  # Its position among a template's variable operators, or -1.
        self.size: int = 1  # Of its tree, counting a shared node each time.
        self.height: int = 0
        for child in children:
            self.size += child.size
            self.height = max(self.height, child.height + 1)

    def isa(self, traits: int) -> bool:
        return self.symbol.traits & traits != 0

    def with_children(self, children: list["OpenNode"]) -> "OpenNode":
        copy = OpenNode(
            self.symbol, self.rule, self.is_leaf, self.name, self.types.copy(), children
        )
        copy.value = self.value
        copy.marks = self.marks
        copy.operator_index = self.operator_index
        return copy

    def clone(self) -> "OpenNode":
        if not self.children:
            return self.with_children(NO_CHILDREN)
        return self.with_children([child.clone() for child in self.children])

    def set_calls(self, calls: list[PredicateCall]) -> None:
        old = self.marks
        self.marks = Marks(calls, old.transform, old.captures, old.gisel_flags)

    def set_transform(self, transform: Record | None) -> None:
        old = self.marks
        self.marks = Marks(old.calls, transform, old.captures, old.gisel_flags)

    def set_gisel_flags(self, fragment: Record) -> None:
        old = self.marks
        self.marks = Marks(old.calls, old.transform, old.captures, fragment)

    def capture(self, scope: str, argument: str) -> None:
        old = self.marks
        captures = [*old.captures, (scope, argument)]
        self.marks = Marks(old.calls, old.transform, captures, old.gisel_flags)

    def under_transform(self, transform: Symbol) -> "OpenNode":
        """Turn the transform that marks this node into its parent."""
        self.set_transform(None)
        return OpenNode(transform, TRANSFORM_RULE, False, "", [UNKNOWN] * len(self.types), [self])

    def is_resolved(self) -> bool:
        """Whether no result in the tree has a choice of types left."""
        for types in self.types:
            if not types.is_resolved:
                return False
        for child in self.children:
            if not child.is_resolved():
                return False
        return True

    def is_possible(self) -> bool:
        """Whether every result in the tree has a type in some mode."""
        for types in self.types:
            if not types.is_possible:
                return False
        for child in self.children:
            if not child.is_possible():
                return False
        return True

    def to_node(self, children: list[Node]) -> Node:
        return Node(
            self.symbol, self.is_leaf, self.value, self.name, self.marks, self.types, children
        )

    def finished(self) -> Node:
        return self.to_node([child.finished() for child in self.children])


NO_CHILDREN: Final[list[OpenNode]] = []


def integer_leaf(value: int) -> OpenNode:
    node = OpenNode(INTEGER_SYMBOL, INTEGER_RULE, True, "", [UNKNOWN], NO_CHILDREN)
    node.value = value
    return node


def same_types(first: list[TypeSet], second: list[TypeSet]) -> bool:
    if len(first) != len(second):
        return False
    for index in range(len(first)):
        if first[index].meaning is not second[index].meaning:
            return False
    return True
