"""Chooses the generic opcode for an operation.

A `GINodeEquiv` gives a node's usual opcode, and may give others for special cases. Of the cases
that it provides for and that the node is in, the first wins. The cases that depend on the node
itself come first, and then those of each of its predicates in turn.
"""

from collections.abc import Callable
from typing import Final

from tgbuild.emit.global_isel.equivalents import (
    CONVERGENT,
    EXTENDING_LOADS,
    FLOATING_POINT,
    GenericOpcode,
    NodeEquivalent,
)
from tgbuild.emit.global_isel.source.fragment_predicates import is_extending_load
from tgbuild.model.patterns.tree import Node
from tgbuild.model.value_types import value_types


def _takes_floating_point(node: Node) -> bool:
    return (
        bool(node.children) and value_types().facts[node.children[0].value_type()].is_floating_point
    )


def _is_convergent(node: Node) -> bool:
    return node.symbol.intrinsic is not None and node.symbol.intrinsic.is_convergent


_NODE_CASES: Final[dict[str, Callable[[Node], bool]]] = {
    FLOATING_POINT: _takes_floating_point,
    CONVERGENT: _is_convergent,
}


def opcode_for(node: Node, equivalent: NodeEquivalent) -> GenericOpcode:
    """The opcode of the instructions that the node matches."""
    special = equivalent.special
    if not special:
        return equivalent.usual
    cases = [case for case, applies in _NODE_CASES.items() if case in special and applies(node)]
    cases += [
        case
        for call in node.calls
        for case, field in EXTENDING_LOADS.items()
        if case in special and is_extending_load(call.predicate, field)
    ]
    return special[cases[0]] if cases else equivalent.usual
