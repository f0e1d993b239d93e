"""One pass of every node's rule over a tree.

The order of the steps matters. Narrowing is not confluent, since a pointer takes the width of
whichever single integer type it meets first, and a set lists the modes of whatever narrowed it.
"""

from typing import final

from tgbuild.model.patterns.inference.forest import Forest
from tgbuild.model.patterns.inference.narrowing import FLOATS, INTEGERS, SCALARS, VECTORS, relate
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.rules import (
    COMPLEX_OPERATOR,
    FOREIGN_LEAF,
    FOREIGN_OPERATOR,
    INTEGER_LEAF,
    INTRINSIC_CALL,
    NODE,
    OPEN_LEAF,
    REGISTER_SEQUENCE,
    SUB_REGISTER_INSERTION,
    TRANSFORMATION,
    TYPED_LEAF,
    Demand,
)
from tgbuild.model.patterns.inference.target_types import POINTER
from tgbuild.model.patterns.sd_nodes import (
    ELEMENT_OF,
    HAS_ELEMENT_TYPE,
    IS_FLOATING_POINT,
    IS_INTEGER,
    IS_POINTER,
    IS_TYPE,
    IS_VECTOR,
    NAMES_SMALLER_TYPE,
    SAME_AS,
    SUB_VECTOR_OF,
    TypeConstraint,
)
from tgbuild.model.patterns.symbols import (
    REGISTER_CLASS,
    SUB_REGISTER_INDEX,
    VALUE_TYPE,
)
from tgbuild.model.patterns.type_sets import TypeSet
from tgbuild.model.value_types import IPTR, VALUE_TYPES
from tgbuild.records.reporting import fatal


@final
class Propagator:
    """Applies rules to the drafts of a forest. Its methods tell whether any type changed."""

    def __init__(self, forest: Forest, ignores_registers: bool) -> None:
        self._forest: Forest = forest
        # Whether to use only what holds for any DAG of this shape, matched or not.
        self._ignores_registers: bool = ignores_registers

    def settle(self, draft: OpenNode) -> None:
        while self.apply(draft):
            pass

    def apply(self, draft: OpenNode) -> bool:
        forest = self._forest
        if forest.has_failed:
            return False
        kind = draft.rule.kind
        if kind == TYPED_LEAF:
            return self._apply_leaf(draft)
        if kind == NODE:
            return self._apply_node(draft)
        if kind == INTEGER_LEAF:
            return self._apply_integer(draft)
        if kind == OPEN_LEAF:
            return False
        if kind == INTRINSIC_CALL:
            return self._apply_intrinsic(draft)
        if kind == COMPLEX_OPERATOR:
            changed = not self._ignores_registers and self._apply_results(draft)
            return self._apply_children(draft) or changed
        if kind == TRANSFORMATION:
            if len(draft.children) == 1:
                return self.apply(draft.children[0])
            forest.reject(f"Node transform '{draft.symbol.key}' requires one operand!")
        elif kind == FOREIGN_LEAF:
            written = draft.symbol.written
            assert written is not None
            forest.reject(f"Unknown node flavor used in pattern: {written.key}")
        elif kind == FOREIGN_OPERATOR:
            forest.reject(f"unknown node type '{draft.symbol.key}' in input pattern")
        else:
            return self._apply_instruction(draft)
        return False

    def _apply_children(self, draft: OpenNode) -> bool:
        changed = False
        for child in draft.children:
            if self.apply(child):
                changed = True
        return changed

    def _apply_results(self, draft: OpenNode) -> bool:
        changed = False
        for result, demand in enumerate(draft.rule.results):
            # An output with a default has a demand, but no result.
            if result < len(draft.types) and self._forest.demand(draft, result, demand):
                changed = True
        return changed

    def _apply_leaf(self, draft: OpenNode) -> bool:
        rule = draft.rule
        is_certain = rule.named_is_certain if draft.name else rule.unnamed_is_certain
        if self._ignores_registers and not is_certain:
            return False
        return self._forest.demand(draft, 0, rule.named if draft.name else rule.unnamed)

    def _apply_integer(self, draft: OpenNode) -> bool:
        changed = self._forest.restrict(draft, 0, INTEGERS)
        value = draft.value
        if not -1 <= value <= 1 and draft.types[0].is_concrete:
            for mode in draft.types[0].masks:
                facts = VALUE_TYPES[draft.types[0].in_mode(mode).value_type]
                if facts.number != IPTR and literal_width(value) > facts.size:
                    self._forest.fail(
                        f"Integer value '{value}' is out of range for type '{facts.enum_name}'!"
                    )
        return changed

    def _apply_intrinsic(self, draft: OpenNode) -> bool:
        forest = self._forest
        changed = self._apply_results(draft)
        parameters = draft.rule.parameters
        given = len(draft.children) - 1
        if given != len(parameters):
            called = draft.symbol.intrinsic
            assert called is not None
            forest.reject(
                f"Intrinsic '{called.name}' expects {len(parameters)} operands, "
                f"not {given} operands!"
            )
            return False
        if forest.narrow(draft.children[0], 0, POINTER):
            changed = True
        for index, types in enumerate(parameters):
            child = draft.children[index + 1]
            if self.apply(child):
                changed = True
            if forest.narrow(child, 0, types):
                changed = True
        return changed

    def _apply_node(self, draft: OpenNode) -> bool:
        expected = draft.rule.operand_count
        if expected >= 0 and len(draft.children) != expected:
            self._forest.reject(f"{draft.symbol.key} node requires exactly {expected} operands!")
            return False
        changed = self._apply_children(draft)
        for constraint in draft.rule.constraints:
            if not self._forest.has_failed and self._apply_constraint(draft, constraint):
                changed = True
        return changed

    def _operand(self, draft: OpenNode, number: int) -> OpenNode:
        """The node that a constraint's operand number refers to."""
        index = number - draft.rule.result_count
        if index >= len(draft.children):
            text = self._forest.text_of(draft)
            raise fatal(None, f"Invalid operand number in type constraint {number}{text}")
        return draft if index < 0 else draft.children[index]

    def _apply_constraint(self, draft: OpenNode, constraint: TypeConstraint) -> bool:
        forest = self._forest
        kind = constraint.kind
        node = self._operand(draft, constraint.operand)
        result = constraint.operand if node is draft else 0
        if kind == IS_TYPE:
            return forest.narrow(node, result, constraint.types)
        if kind == IS_POINTER:
            return forest.narrow(node, result, forest.target.pointers)
        if kind == IS_INTEGER:
            return forest.restrict(node, result, INTEGERS)
        if kind == IS_FLOATING_POINT:
            return forest.restrict(node, result, FLOATS)
        if kind == IS_VECTOR:
            return forest.restrict(node, result, VECTORS)
        if kind == HAS_ELEMENT_TYPE:
            return self._relate_to_fixed(kind, constraint.types, node, result)
        if kind == NAMES_SMALLER_TYPE and not (node.is_leaf and node.isa(VALUE_TYPE)):
            forest.reject(f"{draft.symbol.key} expects a VT operand!")
            return False
        other = self._operand(draft, constraint.other)
        other_result = constraint.other if other is draft else 0
        if kind == SAME_AS:
            return equate(forest, node, result, other, other_result)
        if kind == NAMES_SMALLER_TYPE:
            return self._relate_to_fixed(kind, node.rule.named.types, other, other_result)
        return self._relate(kind, node, result, other, other_result)

    def _bounded(self, kind: int, is_left: bool, draft: OpenNode, result: int) -> TypeSet:
        """The types of one side of a relation; the suitable legal ones, if nothing is known."""
        types = self._forest.types_of(draft, result)
        if not types.is_unknown:
            return types
        legal = self._forest.target.legal
        if kind == ELEMENT_OF and is_left:
            return SCALARS.members(legal)
        is_vector = kind in (ELEMENT_OF, HAS_ELEMENT_TYPE, SUB_VECTOR_OF)
        return VECTORS.members(legal) if is_vector else legal

    def _relate(
        self, kind: int, left: OpenNode, left_result: int, right: OpenNode, right_result: int
    ) -> bool:
        forest = self._forest
        old_left = forest.types_of(left, left_result)
        old_right = forest.types_of(right, right_result)
        related = relate(
            kind,
            self._bounded(kind, True, left, left_result),
            self._bounded(kind, False, right, right_result),
        )
        left.types[left_result] = related.left
        right.types[right_result] = related.right
        if not related.are_comparable:
            forest.fail("Incompatible types")
        if related.left.is_contradiction or related.right.is_contradiction:
            forest.contradict()
        return related.has_narrowed or old_left.is_unknown or old_right.is_unknown

    def _relate_to_fixed(self, kind: int, fixed: TypeSet, draft: OpenNode, result: int) -> bool:
        forest = self._forest
        old = forest.types_of(draft, result)
        if fixed.is_unknown:
            return False
        related = relate(kind, fixed, self._bounded(kind, False, draft, result))
        forest.assign(draft, result, related.right)
        if not related.are_comparable:
            forest.fail("Incompatible types")
        if related.left.is_contradiction:
            forest.contradict()
        return related.has_narrowed or old.is_unknown

    def _apply_instruction(self, draft: OpenNode) -> bool:
        changed = self._apply_results(draft)
        kind = draft.rule.kind
        if kind == SUB_REGISTER_INSERTION and draft.children:
            if equate(self._forest, draft, 0, draft.children[0], 0):
                changed = True
        elif kind == REGISTER_SEQUENCE:
            complaint = _sequence_complaint(draft.children)
            if complaint:
                self._forest.reject(complaint)
                return False
        if self._apply_inputs(draft):
            changed = True
        return self._apply_children(draft) or changed

    def _apply_inputs(self, draft: OpenNode) -> bool:
        changed = False
        children = draft.children
        used = 0
        for entry in draft.rule.inputs:
            if entry.has_default and (used >= len(children) or not entry.may_be_given):
                continue
            if used < len(children) and children[used].symbol.slot_count < len(entry.parts):
                for part in entry.parts:
                    if self._apply_input(draft, used, part):
                        changed = True
                    used += 1
            else:
                if self._apply_input(draft, used, entry.whole):
                    changed = True
                used += 1
        if used < len(children) and not draft.rule.is_variadic:
            self._forest.reject(
                f"Instruction '{draft.symbol.key}' was provided {len(children)} operands "
                f"but expected only {used}!"
            )
        return changed

    def _apply_input(self, draft: OpenNode, index: int, demand: Demand) -> bool:
        if index < len(draft.children):
            return self._forest.demand(draft.children[index], 0, demand)
        self._forest.reject(
            f"Instruction '{draft.symbol.key}' expects more than the provided "
            f"{len(draft.children)} operands!"
        )
        return False


def equate(forest: Forest, one: OpenNode, result: int, other: OpenNode, other_result: int) -> bool:
    """Narrow each of two results by the other."""
    changed = forest.narrow(one, result, forest.types_of(other, other_result))
    return forest.narrow(other, other_result, one.types[result]) or changed


def literal_width(value: int) -> int:
    """The bits that a constant needs. One that is not negative may count as unsigned."""
    return (~value).bit_length() + 1 if value < 0 else value.bit_length()


def _sequence_complaint(operands: list[OpenNode]) -> str:
    if len(operands) < 3:
        return "REG_SEQUENCE requires at least 3 operands!"
    if len(operands) % 2 == 0:
        return "REG_SEQUENCE requires an odd number of operands!"
    if not operands[0].isa(REGISTER_CLASS):
        return "REG_SEQUENCE requires a RegisterClass for first operand!"
    for index in range(2, len(operands), 2):
        if not operands[index].isa(SUB_REGISTER_INDEX):
            return f"REG_SEQUENCE requires a SubRegIndex for operand {index}!"
    return ""
