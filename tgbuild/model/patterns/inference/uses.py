"""Finds the values that a source pattern reads and sets."""

from typing import Final, final

from tgbuild.model.patterns.inference.fixed_point import infer
from tgbuild.model.patterns.inference.forest import Forest
from tgbuild.model.patterns.inference.fragments import FragmentSource, Inliner
from tgbuild.model.patterns.inference.open_nodes import OpenNode, same_types
from tgbuild.model.patterns.inference.propagation import Propagator, equate
from tgbuild.model.patterns.symbols import (
    POINTER_CLASS,
    REGISTER,
    REGISTER_CLASS,
    REGISTER_CLASS_LIKE,
    REGISTER_OPERAND,
    SET,
    VALUE_TYPE,
)
from tgbuild.records.values import Record

_VIRTUAL_REGISTERS: Final = REGISTER_CLASS_LIKE | POINTER_CLASS | REGISTER_OPERAND | VALUE_TYPE
_NOT_A_REGISTER: Final = "set destination should be a register!"


@final
class Uses:
    """The inputs and outputs of a forest. Finding them also types each named subtree on its own."""

    def __init__(self, fragments: FragmentSource, forest: Forest) -> None:
        self._fragments: FragmentSource = fragments
        self._forest: Forest = forest
        self.inputs: dict[str, OpenNode] = {}
        self.outputs: dict[str, OpenNode] = {}  # In the order they are set.
        self.implicit_results: list[Record] = []

    def visit(self, node: OpenNode) -> None:
        if node.name:
            node = self._typed_alone(node)
        if node.isa(SET) and not node.is_leaf:
            self._visit_assignment(node)
            return
        for child in node.children:
            if not child.types:
                self._forest.reject("Cannot have void nodes inside of patterns!")
            self.visit(child)
        if not self._note_input(node) and node.marks.transform is not None:
            self._forest.fail("Cannot specify a transform function for a non-input value!")

    def _typed_alone(self, node: OpenNode) -> OpenNode:
        """Type a subtree and give its first alternative, which shares its leaves with the tree."""
        alone = Forest(self._forest.owner, [node])
        if node.is_leaf:
            Propagator(alone, False).settle(node)
            return node
        Inliner(self._fragments, alone).inline_all()
        infer(alone)
        if not alone.trees:
            raise alone.abandon(f"Input ${node.name} can match nothing!")
        return alone.trees[0]

    def _note_input(self, node: OpenNode) -> bool:
        forest = self._forest
        name = node.name
        if not name:
            if node.is_leaf and node.isa(REGISTER_CLASS | REGISTER_OPERAND):
                forest.fail(f"Input {node.symbol.key} must be named!")
            return False
        if node.symbol.record is None:
            raise forest.abandon(f"Input ${name} must be an identifier!")
        if node.symbol.key == "srcvalue":
            return False
        first = self.inputs.get(name)
        if first is None:
            self.inputs[name] = node
            return True
        disagreement = f"All ${name} inputs must agree with each other"
        if first.symbol.record is not node.symbol.record:
            forest.fail(disagreement)
        equate(forest, first, 0, node, 0)
        if not same_types(first.types, node.types):
            forest.fail(disagreement)
        return True

    def _visit_assignment(self, node: OpenNode) -> None:
        if not node.children:
            raise self._forest.abandon("set requires operands!")
        if node.marks.transform is not None:
            self._forest.fail("Cannot specify a transform function on a set node!")
        for destination in node.children[:-1]:
            self._note_output(self._typed_alone(destination))
        self.visit(node.children[-1])

    def _note_output(self, node: OpenNode) -> None:
        forest = self._forest
        record = node.symbol.record
        if record is None or not node.is_leaf:
            raise forest.abandon(_NOT_A_REGISTER)
        if node.isa(_VIRTUAL_REGISTERS):
            if not node.name:
                forest.reject("set destination must have a name!")
            if node.name in self.outputs:
                forest.reject(f"cannot set '{node.name}' multiple times")
            self.outputs[node.name] = node
        elif node.isa(REGISTER):
            self.implicit_results.append(record)
        else:
            forest.reject(_NOT_A_REGISTER)
