"""Finds the values that a source pattern reads and sets."""

from typing import Final, final

from tgbuild.model.patterns.inference.fixed_point import infer
from tgbuild.model.patterns.inference.forest import Forest
from tgbuild.model.patterns.inference.fragments import FragmentSource, Inliner
from tgbuild.model.patterns.inference.open_nodes import OpenNode, same_types
from tgbuild.model.patterns.inference.propagation import Propagator, equate
from tgbuild.model.patterns.symbols import (
    REGISTER,
    REGISTER_CLASS,
    REGISTER_CLASS_LIKE,
    REGISTER_OPERAND,
    SET,
    VALUE_TYPE,
)
from tgbuild.records.values import Record

_VIRTUAL_REGISTERS: Final = REGISTER_CLASS_LIKE | REGISTER_OPERAND | VALUE_TYPE
_NOT_A_REGISTER: Final = "set destination should be a register!"


@final
class Uses:
    """The inputs and outputs of a forest. Named nodes get their own types along the way."""

    def __init__(self, fragments: FragmentSource, forest: Forest) -> None:
        self._fragments: FragmentSource = fragments
        self._forest: Forest = forest
        self.inputs: dict[str, OpenNode] = {}
        self.outputs: dict[str, OpenNode] = {}  # In the order they are set.
        self.implicit_results: list[Record] = []

    def visit(self, draft: OpenNode) -> None:
        if draft.name:
            draft = self._typed_alone(draft)
        if draft.isa(SET) and not draft.is_leaf:
            self._visit_assignment(draft)
            return
        for child in draft.children:
            if not child.types:
                self._forest.reject("Cannot have void nodes inside of patterns!")
            self.visit(child)
        if not self._note_input(draft) and draft.marks.transform is not None:
            self._forest.fail("Cannot specify a transform function for a non-input value!")

    def _typed_alone(self, draft: OpenNode) -> OpenNode:
        """The first alternative of a subtree. Its leaves are those of the whole tree."""
        alone = Forest(self._forest.subject, [draft])
        if draft.is_leaf:
            Propagator(alone, False).settle(draft)
            return draft
        Inliner(self._fragments, alone).inline_all()
        infer(alone)
        if not alone.trees:
            raise alone.abandon(f"Input ${draft.name} can match nothing!")
        return alone.trees[0]

    def _note_input(self, draft: OpenNode) -> bool:
        forest = self._forest
        name = draft.name
        if not name:
            if draft.is_leaf and draft.isa(REGISTER_CLASS | REGISTER_OPERAND):
                forest.fail(f"Input {draft.symbol.key} must be named!")
            return False
        if draft.symbol.record is None:
            raise forest.abandon(f"Input ${name} must be an identifier!")
        if draft.symbol.key == "srcvalue":
            return False
        first = self.inputs.get(name)
        if first is None:
            self.inputs[name] = draft
            return True
        disagreement = f"All ${name} inputs must agree with each other"
        if first.symbol.record is not draft.symbol.record:
            forest.fail(disagreement)
        equate(forest, first, 0, draft, 0)
        if not same_types(first.types, draft.types):
            forest.fail(disagreement)
        return True

    def _visit_assignment(self, draft: OpenNode) -> None:
        if not draft.children:
            raise self._forest.abandon("set requires operands!")
        if draft.marks.transform is not None:
            self._forest.fail("Cannot specify a transform function on a set node!")
        for destination in draft.children[:-1]:
            self._note_output(self._typed_alone(destination))
        self.visit(draft.children[-1])

    def _note_output(self, draft: OpenNode) -> None:
        forest = self._forest
        record = draft.symbol.record
        if record is None or not draft.is_leaf:
            raise forest.abandon(_NOT_A_REGISTER)
        if draft.isa(_VIRTUAL_REGISTERS):
            if not draft.name:
                forest.reject("set destination must have a name!")
            if draft.name in self.outputs:
                forest.reject(f"cannot set '{draft.name}' multiple times")
            self.outputs[draft.name] = draft
        elif draft.isa(REGISTER):
            self.implicit_results.append(record)
        else:
            forest.reject(_NOT_A_REGISTER)
