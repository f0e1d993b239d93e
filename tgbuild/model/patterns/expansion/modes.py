"""A pattern whose types depend on the hardware mode is matched as one copy for each mode."""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.hardware_modes import DEFAULT_MODE, mode_predicates
from tgbuild.model.masks import bits_of
from tgbuild.model.patterns.tree import Node
from tgbuild.model.subtarget_features import condition
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_DEFAULT_ONLY: Final = 1 << DEFAULT_MODE


def listed_modes(source: Node, result: Node) -> int:
    """The mask of the modes that get a copy; 0 if the types are the same in all."""
    modes = source.modes if source.modes > _DEFAULT_ONLY else 0
    return modes | result.modes if result.modes > _DEFAULT_ONLY else modes


def is_ever_possible(source: Node, result: Node) -> bool:
    modes = listed_modes(source, result)
    return not modes or any(
        _is_possible(source, mode) and _is_possible(result, mode) for mode in bits_of(modes)
    )


def _is_possible(node: Node, mode: int) -> bool:
    if node.modes <= _DEFAULT_ONLY:
        return True
    for types in node.types:
        if not types.in_mode(mode).is_possible:
            return False
    for child in node.children:
        if not _is_possible(child, mode):
            return False
    return True


@final
class ModeView:
    """Trees as they are in one mode."""

    def __init__(self, mode: int) -> None:
        self._mode: int = mode
        self._copies: dict[Node, Node] = {}

    def of(self, node: Node) -> Node | None:
        """None if some result in the tree has no type in this mode."""
        if node.modes <= _DEFAULT_ONLY:
            return node
        copy = self._copies.get(node)
        if copy is not None:
            return copy
        types = [result.in_mode(self._mode) for result in node.types]
        for result in types:
            if not result.is_possible:
                return None
        children: list[Node] = []
        for child in node.children:
            seen = self.of(child)
            if seen is None:
                return None
            children.append(seen)
        copy = Node(node.symbol, node.is_leaf, node.value, node.name, node.marks, types, children)
        self._copies[node] = copy
        return copy


def conjunction(predicates: list[Record]) -> str:
    """The C++ that tests all of some `Predicate` defs; "" if they always hold."""
    conditions = [condition(predicate) for predicate in predicates]
    return " && ".join([f"({text})" for text in conditions if text])


@shared
def mode_conditions(db: Database, modes: int) -> list[tuple[int, str]]:
    """Each mode of a mask with its C++ test. The default mode is last, and negates the others."""
    tests = [
        (mode, conjunction(mode_predicates(db, mode))) for mode in bits_of(modes & ~_DEFAULT_ONLY)
    ]
    if modes & _DEFAULT_ONLY:
        tests.append((DEFAULT_MODE, " && ".join([f"!({test})" for _, test in tests])))
    return tests
