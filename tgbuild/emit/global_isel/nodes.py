"""Parts of a pattern's node that an import relies on."""

from tgbuild.emit.global_isel.skipping import Skipped
from tgbuild.model.patterns.tree import Node
from tgbuild.records.values import Record


def def_of(node: Node) -> Record:
    """The def of a node that is neither a number nor `?`."""
    record = node.symbol.record
    assert record is not None
    return record


def child(node: Node, position: int) -> Node:
    """An operand of a standard instruction. The input may have declared it with too few."""
    if position >= len(node.children):
        raise Skipped("Malformed " + node.key)
    return node.children[position]
