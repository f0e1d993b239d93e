"""The register classes that the operands of a built instruction are constrained to.

The standard instructions that move sub-registers declare none, so theirs are inferred.
"""

from tgbuild.emit.global_isel import actions
from tgbuild.emit.global_isel.nodes import child
from tgbuild.emit.global_isel.register_classes import (
    TableClass,
    index_of,
    leaf_class,
    result_class,
    split_classes,
    value_class,
)
from tgbuild.emit.global_isel.skipping import Skipped
from tgbuild.model.patterns.tree import Node
from tgbuild.records.database import Database
from tgbuild.records.values import Record


def constraint_lines(db: Database, node: Node, built: int) -> list[str]:
    """The actions that constrain the instruction built for a node."""
    classes = _inferred_classes(db, node)
    if classes is None:
        return [actions.constrain_all(built)]
    return [actions.constrain(built, at, chosen.enumerator) for at, chosen in classes.items()]


def _inferred_classes(db: Database, node: Node) -> dict[int, TableClass] | None:
    name = node.key
    if name == "COPY_TO_REGCLASS":
        chosen = leaf_class(db, child(node, 1))
        return {0: _needed(chosen, "COPY_TO_REGCLASS operand #1 isn't a register class")}
    if name == "EXTRACT_SUBREG":
        chosen = value_class(db, child(node, 0))
        whole = _needed(chosen, "Cannot infer register class from EXTRACT_SUBREG operand #0")
        whole, part = _split(db, whole, child(node, 1), "EXTRACT_SUBREG child #1")
        return {0: part, 1: whole}
    if name == "INSERT_SUBREG":
        whole, part = _insertion(db, node, "operand")
        return {0: whole, 1: whole, 2: part}
    if name == "SUBREG_TO_REG":
        whole, part = _insertion(db, node, "child")
        return {0: whole, 2: part}
    return _sequence(db, node) if name == "REG_SEQUENCE" else None


def sequence_class(db: Database, node: Node) -> TableClass:
    """The class that a `REG_SEQUENCE` names."""
    if not child(node, 0).is_leaf:
        raise Skipped("REG_SEQUENCE child #0 is not a leaf")
    chosen = leaf_class(db, child(node, 0))
    return _needed(chosen, "REG_SEQUENCE child #0 could not be coerced to a register class")


def _sequence(db: Database, node: Node) -> dict[int, TableClass]:
    whole = sequence_class(db, node)
    classes = {0: whole}
    for position in range(1, len(node.children), 2):
        index = _index(node.children[position + 1], "REG_SEQUENCE child")
        split = split_classes(db, whole.named, index)
        if split is None:
            # llvm-tblgen has no message for this: it crashes, or prints garbage.
            raise Skipped(
                f"REG_SEQUENCE uses the sub-register index {index.key}, "
                f"but no register of the class {node.children[0].key} has that sub-register"
            )
        classes[position] = split[1]
    return classes


def _insertion(db: Database, node: Node, noun: str) -> tuple[TableClass, TableClass]:
    chosen = value_class(db, child(node, 1))
    part = _needed(chosen, f"Cannot infer register class from {node.key} {noun} #1")
    chosen = result_class(db, node, 0)
    return _needed(chosen, f"Cannot infer register class for {node.key} operand #0"), part


def _index(leaf: Node, role: str) -> Record:
    index = index_of(leaf)
    if index is None:
        raise Skipped(f"{role} is not a subreg index")
    return index


def _split(db: Database, whole: TableClass, leaf: Node, role: str) -> tuple[TableClass, TableClass]:
    split = split_classes(db, whole.named, _index(leaf, role))
    if split is None:
        raise Skipped("subreg index is incompatible with inferred reg class")
    return split


def _needed(chosen: TableClass | None, reason: str) -> TableClass:
    if chosen is None:
        raise Skipped(reason)
    return chosen
