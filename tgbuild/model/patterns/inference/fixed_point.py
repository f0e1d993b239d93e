"""Narrows the types of a forest, and of a source and its result, until nothing changes."""

from tgbuild.model.hash_order import in_hash_order
from tgbuild.model.patterns.inference.forest import Forest
from tgbuild.model.patterns.inference.narrowing import first_in_each_mode
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.propagation import Propagator, equate
from tgbuild.model.patterns.symbols import INSTRUCTION, REGISTER_CLASS, REGISTER_OPERAND
from tgbuild.records.reporting import fatal, log


def infer(forest: Forest, source: Forest | None = None) -> bool:
    """Tell whether all types are decided. Each name takes the type that it has in `source`."""
    named = forest.named()
    propagator = Propagator(forest, False)
    trees = forest.trees
    changed = True
    while changed:
        changed = False
        for index in range(len(trees)):
            if propagator.apply(trees[index]):
                changed = True
            if _drop_trivial_bitconverts(forest, trees, index):
                changed = True
        for name, nodes in named.items():
            if source is not None:
                originals = source.named().get(name)
                if originals is None:
                    _reject_stray_name(forest, source)
                    return True
                if _take_source_type(forest, nodes, originals[0]):
                    changed = True
            for index in range(1, len(nodes)):
                if equate(forest, nodes[index - 1], 0, nodes[index], 0):
                    changed = True
    return all(tree.is_resolved() for tree in trees)


def _reject_stray_name(result: Forest, source: Forest) -> None:
    strays = [name for name in in_hash_order(list(result.named())) if name not in source.named()]
    result.reject(f"Node '{strays[0]}' in output pattern but not input pattern")


def _take_source_type(forest: Forest, nodes: list[OpenNode], original: OpenNode) -> bool:
    changed = False
    for node in nodes:
        # A result that is just a register reinterprets it, as in a bitcast that costs nothing.
        if node is forest.trees[0] and node.isa(REGISTER_CLASS | REGISTER_OPERAND):
            continue
        if forest.narrow(node, 0, forest.types_of(original, 0)):
            changed = True
    return changed


def _drop_trivial_bitconverts(forest: Forest, siblings: list[OpenNode], index: int) -> bool:
    """Remove each `bitconvert` from a type to itself: no DAG has one."""
    node = siblings[index]
    if node.rule.operand_count == 1 and _is_trivial_bitconvert(node):
        if node.marks.calls:
            text = forest.text_of(node)
            raise fatal(None, f"{text}\n trivial bitconvert node should not have predicate calls\n")
        siblings[index] = node.children[0]
        _drop_trivial_bitconverts(forest, siblings, index)
        return True
    changed = False
    children = node.children
    for position in range(len(children)):
        if children[position].children and _drop_trivial_bitconverts(forest, children, position):
            changed = True
    return changed


def _is_trivial_bitconvert(node: OpenNode) -> bool:
    if node.name or node.symbol.key != "bitconvert" or not (node.types and node.children):
        return False
    types = node.types[0]
    operand = node.children[0].types
    return (
        types.is_concrete
        and not types.is_unknown
        and len(operand) > 0
        and types.meaning is operand[0].meaning
    )


def infer_together(source: Forest, result: Forest) -> None:
    """Type a source and its one result tree, which have the same results and the same names."""
    changed = True
    source_is_typed = result_is_typed = False
    while changed:
        source_is_typed = infer(source, source)
        result_is_typed = infer(result, source)
        root = result.trees[0]
        changed = False
        for tree in source.trees:
            for index in range(min(len(root.types), len(tree.types))):
                if equate(result, tree, index, root, index):
                    changed = True
        if not changed and source_is_typed and not result_is_typed:
            changed = _choose_a_result_type(result, root)
    if not source_is_typed:
        source.fail("Could not infer all types in pattern!")
    if not result_is_typed:
        log(source.dump())
        result.fail("Could not infer all types in pattern result!")


def _choose_a_result_type(forest: Forest, node: OpenNode) -> bool:
    """Give the innermost instruction whose type is still open the first type of its class.

    The value only passes to another instruction, so any type of the register will do.
    """
    for child in node.children:
        if _choose_a_result_type(forest, child):
            return True
    if node.isa(INSTRUCTION) and not node.is_leaf and not forest.has_failed:
        for index, types in enumerate(node.types):
            if not types.is_resolved:
                return forest.assign(node, index, first_in_each_mode(types))
    return False
