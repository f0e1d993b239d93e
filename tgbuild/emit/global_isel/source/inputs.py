"""Lines up the children of a node with the inputs of its generic instruction.

Usually they correspond one to one. There are three exceptions:

- A constant or a frame index has its value as an input, though the node has no child.
- A comparison has its condition as its first input, though that is the node's last child.
- An intrinsic's first child is its number, which is matched by name.
"""

from typing import Final, final

from tgbuild.emit.global_isel.equivalents import GenericOpcode
from tgbuild.emit.global_isel.nodes import def_of
from tgbuild.emit.global_isel.skipping import Skipped
from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.matches import InstructionMatch
from tgbuild.emit.match_table.rules import Rule
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.tree import Node

_NO_INTRINSIC: Final = "Expected IntInit containing intrinsic ID)"


@final
class Input:
    """A child that is matched as an ordinary operand, and what the instruction declares of it."""

    def __init__(self, node: Node, is_pointer: bool, is_immediate: bool) -> None:
        self.node: Node = node
        self.is_pointer: bool = is_pointer
        self.is_immediate: bool = is_immediate


def line_up(
    rule: Rule, instruction: InstructionMatch, node: Node, opcode: GenericOpcode
) -> list[Input]:
    """Match the instruction's exceptional input, if it has one, and give those that follow it."""
    if opcode.hides_operand:
        rule.add_operand(instruction, "")
        return []
    inputs = [
        Input(child, opcode.is_pointer_input(position), opcode.is_immediate_input(position))
        for position, child in enumerate(node.children)
    ]
    if opcode.calls_intrinsic:
        return _intrinsic_arguments(rule, instruction, node, inputs)
    if opcode.condition_field and inputs and inputs[-1].node.is_leaf:
        return _compared_values(rule, instruction, opcode.condition_field, inputs)
    return inputs


def _intrinsic_arguments(
    rule: Rule, instruction: InstructionMatch, node: Node, inputs: list[Input]
) -> list[Input]:
    """The intrinsic's own declaration adds to what the generic instruction says of them."""
    called = node.symbol.intrinsic
    if called is None:
        raise Skipped(_NO_INTRINSIC)
    operand = rule.add_operand(instruction, inputs[0].node.name)
    operand.require(checks.intrinsic(operand, called.enum_name))
    arguments = inputs[1:]
    for position, argument in enumerate(arguments):
        argument.is_pointer = argument.is_pointer or called.is_pointer_parameter(position)
        argument.is_immediate = argument.is_immediate or called.is_immediate_parameter(position)
    return arguments


def _compared_values(
    rule: Rule, instruction: InstructionMatch, field: str, inputs: list[Input]
) -> list[Input]:
    """A condition that has no predicate for this kind of comparison stays among the values."""
    condition = inputs[-1].node
    if not condition.isa(symbols.CONDITION_CODE):
        raise Skipped("Unable to handle CondCode")
    operand = rule.add_operand(instruction, condition.name)
    predicate = def_of(condition).string(field)
    if not predicate:
        return inputs
    operand.require(checks.comparison(operand, predicate))
    return inputs[:-1]
