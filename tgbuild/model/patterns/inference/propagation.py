"""One pass of every node's rule over a tree.

The order of the steps decides the outcome, so it has to be llvm-tblgen's. A pointer takes the width
of the first single integer type that it meets, and a set lists the modes of whatever narrowed it.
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
    AllowedTypes,
)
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
from tgbuild.model.value_types import value_types
from tgbuild.records.reporting import fatal
from tgbuild.releases.capabilities.selectors import Selectors


@final
class Propagator:
    """Applies rules to the nodes of a forest. Its methods tell whether any type changed."""

    def __init__(self, forest: Forest, ignores_registers: bool) -> None:
        self._forest: Forest = forest
        # Whether to use only what holds for any DAG of this shape, matched or not.
        self._ignores_registers: bool = ignores_registers

    def settle(self, node: OpenNode) -> None:
        while self.apply(node):
            pass

    def apply(self, node: OpenNode) -> bool:
        forest = self._forest
        if forest.has_failed:
            return False
        kind = node.rule.kind
        if kind == TYPED_LEAF:
            return self._apply_leaf(node)
        if kind == NODE:
            return self._apply_node(node)
        if kind == INTEGER_LEAF:
            return self._apply_integer(node)
        if kind == OPEN_LEAF:
            return False
        if kind == INTRINSIC_CALL:
            return self._apply_intrinsic(node)
        if kind == COMPLEX_OPERATOR:
            changed = not self._ignores_registers and self._apply_results(node)
            return self._apply_children(node) or changed
        if kind == FOREIGN_OPERATOR and forest.owner.db.release.has(Selectors.UNKNOWN_NODE_ERROR):
            forest.reject(f"unknown node type '{node.symbol.key}' in input pattern")
        elif kind in (TRANSFORMATION, FOREIGN_OPERATOR):
            if len(node.children) == 1:
                return self.apply(node.children[0])
            forest.reject(f"Node transform '{node.symbol.key}' requires one operand!")
        elif kind == FOREIGN_LEAF:
            written = node.symbol.written
            assert written is not None
            forest.reject(f"Unknown node flavor used in pattern: {written.key}")
        else:
            return self._apply_instruction(node)
        return False

    def _apply_children(self, node: OpenNode) -> bool:
        changed = False
        for child in node.children:
            if self.apply(child):
                changed = True
        return changed

    def _apply_results(self, node: OpenNode) -> bool:
        changed = False
        for result, allowed in enumerate(node.rule.results):
            # An output with a default has types, but no result.
            if result < len(node.types) and self._forest.require(node, result, allowed):
                changed = True
        return changed

    def _apply_leaf(self, node: OpenNode) -> bool:
        rule = node.rule
        is_certain = rule.named_is_certain if node.name else rule.unnamed_is_certain
        if self._ignores_registers and not is_certain:
            return False
        return self._forest.require(node, 0, rule.named if node.name else rule.unnamed)

    def _apply_integer(self, node: OpenNode) -> bool:
        changed = self._forest.restrict(node, 0, INTEGERS)
        value = node.value
        if not -1 <= value <= 1 and node.types[0].is_concrete:
            for mode in self._forest.target.range_checked_modes(node.types[0]):
                facts = value_types().facts[node.types[0].in_mode(mode).value_type]
                if facts.number != value_types().iptr and literal_width(value) > facts.size:
                    self._forest.fail(
                        f"Integer value '{value}' is out of range for type '{facts.enum_name}'!"
                    )
        return changed

    def _apply_intrinsic(self, node: OpenNode) -> bool:
        forest = self._forest
        changed = self._apply_results(node)
        parameters = node.rule.parameters
        given = len(node.children) - 1
        if given != len(parameters):
            called = node.symbol.intrinsic
            assert called is not None
            forest.reject(
                f"Intrinsic '{called.name}' expects {len(parameters)} operands, "
                f"not {given} operands!"
            )
            return False
        if forest.narrow(node.children[0], 0, forest.target.pointer):
            changed = True
        for index, types in enumerate(parameters):
            child = node.children[index + 1]
            if self.apply(child):
                changed = True
            if forest.narrow(child, 0, types):
                changed = True
        return changed

    def _apply_node(self, node: OpenNode) -> bool:
        expected = node.rule.operand_count
        if expected >= 0 and len(node.children) != expected:
            self._forest.reject(f"{node.symbol.key} node requires exactly {expected} operands!")
            return False
        changed = self._apply_children(node)
        for constraint in node.rule.constraints:
            if not self._forest.has_failed and self._apply_constraint(node, constraint):
                changed = True
        return changed

    def _operand(self, node: OpenNode, number: int) -> OpenNode:
        """The node that a constraint's operand number refers to."""
        index = number - node.rule.result_count
        if index >= len(node.children):
            text = self._forest.text_of(node)
            raise fatal(None, f"Invalid operand number in type constraint {number}{text}")
        return node if index < 0 else node.children[index]

    def _apply_constraint(self, node: OpenNode, constraint: TypeConstraint) -> bool:
        forest = self._forest
        kind = constraint.kind
        operand = self._operand(node, constraint.operand)
        result = constraint.operand if operand is node else 0
        if kind == IS_TYPE:
            return forest.narrow(operand, result, constraint.types)
        if kind == IS_POINTER:
            return forest.narrow(operand, result, forest.target.pointers)
        if kind == IS_INTEGER:
            return forest.restrict(operand, result, INTEGERS)
        if kind == IS_FLOATING_POINT:
            return forest.restrict(operand, result, FLOATS)
        if kind == IS_VECTOR:
            return forest.restrict(operand, result, VECTORS)
        if kind == HAS_ELEMENT_TYPE:
            return self._relate_to_fixed(kind, constraint.types, operand, result)
        if kind == NAMES_SMALLER_TYPE and not (operand.is_leaf and operand.isa(VALUE_TYPE)):
            forest.reject(f"{node.symbol.key} expects a VT operand!")
            return False
        other = self._operand(node, constraint.other)
        other_result = constraint.other if other is node else 0
        if kind == SAME_AS:
            return equate(forest, operand, result, other, other_result)
        if kind == NAMES_SMALLER_TYPE:
            return self._relate_to_fixed(kind, operand.rule.named.types, other, other_result)
        return self._relate(kind, operand, result, other, other_result)

    def _bounded(self, kind: int, is_left: bool, node: OpenNode, result: int) -> TypeSet:
        """The types of one side of a relation; the suitable legal ones, if nothing is known."""
        types = self._forest.types_of(node, result)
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

    def _relate_to_fixed(self, kind: int, fixed: TypeSet, node: OpenNode, result: int) -> bool:
        forest = self._forest
        old = forest.types_of(node, result)
        if fixed.is_unknown:
            return False
        related = relate(kind, fixed, self._bounded(kind, False, node, result))
        forest.assign(node, result, related.right)
        if not related.are_comparable:
            forest.fail("Incompatible types")
        if related.left.is_contradiction:
            forest.contradict()
        return related.has_narrowed or old.is_unknown

    def _apply_instruction(self, node: OpenNode) -> bool:
        changed = self._apply_results(node)
        kind = node.rule.kind
        if kind == SUB_REGISTER_INSERTION and node.children:
            if equate(self._forest, node, 0, node.children[0], 0):
                changed = True
        elif kind == REGISTER_SEQUENCE:
            complaint = _sequence_complaint(node.children)
            if complaint:
                self._forest.reject(complaint)
                return False
        if self._apply_inputs(node):
            changed = True
        return self._apply_children(node) or changed

    def _apply_inputs(self, node: OpenNode) -> bool:
        changed = False
        children = node.children
        used = 0
        for entry in node.rule.inputs:
            if entry.has_default and (used >= len(children) or not entry.may_be_given):
                continue
            if used < len(children) and children[used].symbol.slot_count < len(entry.parts):
                for part in entry.parts:
                    if self._apply_input(node, used, part):
                        changed = True
                    used += 1
            else:
                if self._apply_input(node, used, entry.whole):
                    changed = True
                used += 1
        if used < len(children) and not node.rule.is_variadic:
            self._forest.reject(
                f"Instruction '{node.symbol.key}' was provided {len(children)} operands "
                f"but expected only {used}!"
            )
        return changed

    def _apply_input(self, node: OpenNode, index: int, allowed: AllowedTypes) -> bool:
        if index < len(node.children):
            return self._forest.require(node.children[index], 0, allowed)
        self._forest.reject(
            f"Instruction '{node.symbol.key}' expects more than the provided "
            f"{len(node.children)} operands!"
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
