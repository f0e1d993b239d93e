"""The typed tree of a pattern."""

from typing import Final, final

from tgbuild.model.patterns.predicates import PredicateCall
from tgbuild.model.patterns.symbols import (
    COMPLEX_PATTERN,
    CONSTANT_VECTOR,
    INTEGER,
    Symbol,
)
from tgbuild.model.patterns.type_sets import TypeSet
from tgbuild.model.value_types import value_types
from tgbuild.records.values import Record


@final
class Marks:
    """The predicates, transform and names that a node gets from inlined `PatFrags`.

    Most nodes have `NO_MARKS`.
    """

    def __init__(
        self,
        calls: list[PredicateCall],
        transform: Record | None,
        captures: list[tuple[str, str]],
        gisel_flags: Record | None,
    ) -> None:
        self.calls: list[PredicateCall] = calls
        self.transform: Record | None = transform
        self.captures: list[tuple[str, str]] = captures  # (scope, argument name)
        self.gisel_flags: Record | None = gisel_flags


NO_MARKS: Final = Marks([], None, [], None)


@final
class Node:
    """A node of a pattern. It never changes, and equal subtrees may be one object.

    So a node's identity says nothing of its position, except that only the root is the root.
    `imm` and other operators without operands are not leaves.
    """

    def __init__(
        self,
        symbol: Symbol,
        is_leaf: bool,
        value: int,
        name: str,
        marks: Marks,
        types: list[TypeSet],
        children: list["Node"],
    ) -> None:
        self.symbol: Symbol = symbol
        self.is_leaf: bool = is_leaf
        self.value: int = value  # Of an INTEGER leaf.
        self.name: str = name  # Without the `$`; "" if there is none.
        self.marks: Marks = marks
        self.types: list[TypeSet] = types  # One for each result.
        self.children: list[Node] = children  # An intrinsic's first is its number.
        # A complex pattern has its properties only as a leaf.
        is_bare = not is_leaf and symbol.traits & COMPLEX_PATTERN != 0
        self.properties: int = 0 if is_bare else symbol.properties
        self.tree_properties: int = self.properties
        self.tree_effects: int = 0 if is_bare else symbol.effects
        self.tree_reordering: int = symbol.reordering
        self.size: int = 1  # The number of nodes in the tree.
        self.modes: int = 0  # A mask of the hardware modes that the tree's types list.
        for result in types:
            self.modes |= result.modes
        for child in children:
            self.tree_properties |= child.tree_properties
            self.tree_effects |= child.tree_effects
            self.tree_reordering |= child.tree_reordering
            self.size += child.size
            self.modes |= child.modes
        self._text: str = ""
        self.digest: bytes = b""  # The memo of `variants.digest_of`.
        self.shape: int = -1  # The memo of `deduction`.

    @property
    def record(self) -> Record | None:
        """The operator, or the def of a leaf. None for an integer and for `?`."""
        return self.symbol.record

    @property
    def key(self) -> str:
        """The key of `record`: `add`, `imm`, `GPR`."""
        return self.symbol.key

    @property
    def calls(self) -> list[PredicateCall]:
        """The predicates that must hold, innermost fragment first."""
        return self.marks.calls

    @property
    def transform(self) -> Record | None:
        """The `SDNodeXForm` of a fragment. In a result tree these have become nodes."""
        return self.marks.transform

    @property
    def captures(self) -> list[tuple[str, str]]:
        """The (scope, argument name) under which predicates see this node."""
        return self.marks.captures

    @property
    def gisel_flags(self) -> Record | None:
        """The `GISelFlags` fragment that this node is the root of."""
        return self.marks.gisel_flags

    def isa(self, traits: int) -> bool:
        """Whether the symbol has any of these traits of `symbols`."""
        return self.symbol.traits & traits != 0

    def value_type(self, result: int = 0) -> int:
        """The type of a result; `Other` if there is no such result."""
        return self.types[result].value_type if result < len(self.types) else value_types().other

    def slot_count(self) -> int:
        """How many operands of a machine instruction this node stands for."""
        return self.symbol.slot_count

    def with_children(self, children: list["Node"]) -> "Node":
        return Node(
            self.symbol, self.is_leaf, self.value, self.name, self.marks, self.types, children
        )

    def complexity(self) -> int:
        """How much of a DAG the tree matches. Larger patterns are tried first."""
        matched = self.symbol.complex_pattern
        if matched is not None:
            return 3 + matched.complexity
        total = (5 if self.isa(INTEGER) else 3) + (1 if self.marks.calls else 0)
        for child in self.children:
            if not child.is_leaf:
                if child.value_type() != value_types().other:
                    total += child.complexity()
            elif child.isa(INTEGER):
                total += 5
            elif child.isa(COMPLEX_PATTERN):
                total += child.complexity()
            elif child.isa(CONSTANT_VECTOR):
                total += 4
            elif child.marks.calls:
                total += 1
        return total

    def text(self) -> str:
        """As llvm-tblgen prints it, with keys for the names of anonymous defs."""
        if not self._text:
            self._text = self._format()
        return self._text

    def _format(self) -> str:
        parts = [] if self.is_leaf else ["("]
        parts.append(str(self.value) if self.isa(INTEGER) else self.symbol.key)
        for result in self.types:
            parts.append(":")
            parts.append(result.text)
        separator = " "
        for child in self.children:
            parts.append(separator)
            parts.append(child.text())
            separator = ", "
        if not self.is_leaf:
            parts.append(")")
        marks = self.marks
        for call in marks.calls:
            scope = call.scope + ":" if call.scope else ""
            parts.append(f"<<P:{scope}{call.predicate.function_name}>>")
        if marks.transform is not None:
            parts.append(f"<<X:{marks.transform.key}>>")
        if self.name:
            parts.append(":$")
            parts.append(self.name)
        for scope, argument in marks.captures:
            parts.append(f":$pred:{scope}:{argument}")
        return "".join(parts)
