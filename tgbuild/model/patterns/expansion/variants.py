"""The other forms that commutative and associative operators give a source tree."""

from typing import Final, final

from tgbuild.model.patterns.sd_nodes import ASSOCIATIVE, COMMUTATIVE
from tgbuild.model.patterns.symbols import (
    COMPLEX_PATTERN,
    CONSTANT_VECTOR,
    INTEGER,
    INTRINSIC,
    REGISTER,
)
from tgbuild.model.patterns.tree import NO_MARKS, Node
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.hashing import digest
from tgbuild.syntax.limits import PATTERN_FORMS

# The groupings ((x y) z) of three operands. Each also appears as (z (x y)).
_GROUPINGS: Final = [(0, 1, 2), (1, 0, 2), (0, 2, 1), (2, 0, 1), (1, 2, 0), (2, 1, 0)]


def digest_of(node: Node) -> bytes:
    """Equal for trees that match the same DAGs, provided that no name in them is repeated."""
    if not node.digest:
        written = node.symbol.written
        words = [node.symbol.key if written is None else written.key]
        if node.is_leaf:
            words.append(str(node.value))
        for types in node.types:
            words.append(types.meaning.text)
        marks = node.marks
        if marks is not NO_MARKS:
            for call in marks.calls:
                words.append(f"{call.predicate.function_name} {call.scope}")
            if marks.transform is not None:
                words.append(marks.transform.key)
        parts = ["\n".join(words).encode()]
        for child in node.children:
            parts.append(digest_of(child))
        node.digest = digest(b"\0".join(parts))
    return node.digest


def leaf_names(node: Node) -> list[str]:
    """The names of the leaves that are defs, in order; "" for those without one."""
    names: list[str] = []
    _add_leaf_names(node, names)
    return names


def _add_leaf_names(node: Node, names: list[str]) -> None:
    if node.is_leaf and node.symbol.record is not None:
        names.append(node.name)
    for child in node.children:
        _add_leaf_names(child, names)


def repeated_leaf_names(node: Node, repeated: set[str]) -> str:
    """`leaf_names`, joined, with only the repeated ones left: they demand equal operands."""
    if not repeated:
        return ""
    return " ".join([name if name in repeated else "" for name in leaf_names(node)])


def repeats(variant_names: str, other_names: str) -> bool:
    """Whether a variant adds nothing to a tree that has its digest. The names come joined."""
    if not variant_names:
        return True
    pairs = zip(variant_names.split(" "), other_names.split(" "), strict=False)
    return all(not ours or ours == theirs for ours, theirs in pairs)


def can_match(node: Node) -> bool:
    """Whether a DAG can look like this: DAGs have the constants of commutative operators last."""
    if not node.tree_reordering & COMMUTATIVE:
        return True
    for child in node.children:
        if not can_match(child):
            return False
    return _has_constants_last(node, node.children)


def _has_constants_last(node: Node, children: list[Node]) -> bool:
    if not node.symbol.reordering & COMMUTATIVE or not children or _is_constant(children[-1]):
        return True
    for index in range(_first_operand(node), len(children) - 1):
        if _is_constant(children[index]):
            return False
    return True


def _first_operand(node: Node) -> int:
    return 1 if node.isa(INTRINSIC) else 0


def _is_constant(node: Node) -> bool:
    return node.isa(INTEGER | CONSTANT_VECTOR) if node.is_leaf else node.symbol.key == "imm"


def variants_of(source: Node, repeated: set[str], record: Record) -> list[Node]:
    """The forms that differ from `source` and from each other."""
    forms = _Forms(repeated, record)
    found = forms.of(source)
    if len(found) < 2:
        return []
    own = forms.identity(source)
    return [form for form in found if forms.identity(form) != own]


@final
class _Forms:
    def __init__(self, repeated: set[str], record: Record) -> None:
        self._repeated: set[str] = repeated
        self._record: Record = record

    def identity(self, node: Node) -> bytes:
        if not self._repeated:
            return digest_of(node)
        return digest_of(node) + repeated_leaf_names(node, self._repeated).encode()

    def of(self, node: Node) -> list[Node]:
        if not node.tree_reordering or node.isa(COMPLEX_PATTERN):
            return [node]
        if node.symbol.reordering & ASSOCIATIVE:
            operands: list[Node] = []
            _flatten(node, node, operands)
            if len(operands) == 3:
                return self._regrouped(node, [self.of(operand) for operand in operands])
        choices = [self.of(child) for child in node.children]
        forms: dict[bytes, Node] = {}
        self._combine(node, choices, forms)
        if _may_swap(node):
            first = _first_operand(node)
            choices[first], choices[first + 1] = choices[first + 1], choices[first]
            self._combine(node, choices, forms)
        return list(forms.values())

    def _regrouped(self, node: Node, choices: list[list[Node]]) -> list[Node]:
        groups: list[tuple[list[Node], list[Node]]] = []
        for left, right, outer in _GROUPINGS:
            pairs: dict[bytes, Node] = {}
            self._combine(node, [choices[left], choices[right]], pairs)
            groups.append((list(pairs.values()), choices[outer]))
        forms: dict[bytes, Node] = {}
        for grouped, single in groups:
            self._combine(node, [grouped, single], forms)
        for grouped, single in groups:
            self._combine(node, [single, grouped], forms)
        return list(forms.values())

    def _combine(self, node: Node, choices: list[list[Node]], forms: dict[bytes, Node]) -> None:
        """Add the new forms of `node` with one of the choices for each child."""
        combinations: list[list[Node]] = [[]]
        for options in choices:
            if len(options) == 1:
                for combination in combinations:
                    combination.append(options[0])
            else:
                if len(combinations) * len(options) > PATTERN_FORMS:
                    message = f"a pattern has more than the limit of {PATTERN_FORMS} variants"
                    raise fatal(self._record, message)
                combinations = [[*start, option] for start in combinations for option in options]
        for children in combinations:
            if _has_constants_last(node, children):
                form = node if children == node.children else node.with_children(children)
                forms.setdefault(self.identity(form), form)


def _flatten(root: Node, node: Node, operands: list[Node]) -> None:
    """The operands of a nest of one associative operator. A marked node is not taken apart."""
    marks = node.marks
    is_marked = bool(node.name) or bool(marks.calls) or marks.transform is not None
    if node.symbol is not root.symbol or is_marked or len(node.children) != 2:
        operands.append(node)
    else:
        _flatten(root, node.children[0], operands)
        _flatten(root, node.children[1], operands)


def _may_swap(node: Node) -> bool:
    """Whether the first two operands commute. They do not if one is a physical register."""
    first = _first_operand(node)
    return (
        node.symbol.reordering & COMMUTATIVE != 0
        and len(node.children) >= first + 2
        and not node.children[first].isa(REGISTER)
        and not node.children[first + 1].isa(REGISTER)
    )
