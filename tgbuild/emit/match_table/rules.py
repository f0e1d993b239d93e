"""A rule, as a backend hands it to the match table."""

from typing import NamedTuple, final

from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.actions import Action
from tgbuild.emit.match_table.matches import InstructionMatch, OperandMatch
from tgbuild.emit.match_table.steps import Step
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Failure(NamedTuple):
    """An error that stops the run when the table is written as far as its rule."""

    record: Record
    message: str


@final
class Rule:
    """What one rule matches and does. The table tests its parts in the order of these fields."""

    def __init__(self) -> None:
        self.predicates: list[Record] = []  # Subtarget features, none of which always holds.
        self.mode_condition: str = ""  # The C++ test for its hardware mode, if it has one.
        self.first_checks: list[Step] = []  # Tested before the match tree, and never hoisted.
        self.instructions: list[InstructionMatch] = []  # The match tree, by number.
        self.last_checks: list[Step] = []  # Tested after the match tree.
        self.actions: list[Action] = []  # The last of them ends the rule.

        self.complexity: int = 0  # A rule with a higher one is tried earlier.
        self.failure: Failure | None = None
        self.named: dict[str, OperandMatch] = {}  # The first operand of each name.
        self.renderer_count: int = 0  # How many complex patterns it has matched so far.
        # Whether the checks that are added from now on look through `COPY` instructions.
        self.ignores_copies: bool = False

    def add_instruction(self, name: str) -> InstructionMatch:
        """Match one more instruction. The first is the root."""
        instruction = InstructionMatch(len(self.instructions), name)
        self.instructions.append(instruction)
        return instruction

    def require_opcode(self, instruction: InstructionMatch, name: str, qualified_name: str) -> None:
        """Give an instruction its opcode. This comes before all its other checks."""
        instruction.opcode = name
        instruction.qualified_opcode = qualified_name
        instruction.checks.append(checks.opcode(instruction.number, qualified_name))

    def add_definition(self, operand: OperandMatch, name: str) -> InstructionMatch:
        """Match the instruction that defines an operand."""
        definition = self.add_instruction(name)
        operand.require(checks.nested(operand, definition, self.ignores_copies))
        return definition

    def add_operand(self, instruction: InstructionMatch, name: str) -> OperandMatch:
        """Match an instruction's next operand. The name may be empty."""
        return self.add_operand_at(instruction, len(instruction.operands), name)

    def add_operand_at(self, instruction: InstructionMatch, index: int, name: str) -> OperandMatch:
        """Match any operand of an instruction. Operands are tested in the order they are added."""
        operand = OperandMatch(instruction.number, index, self.renderer_count)
        operand.is_first = not instruction.operands
        instruction.operands.append(operand)
        if name:
            self.name_operand(operand, name)
        return operand

    def name_operand(self, operand: OperandMatch, name: str) -> None:
        """If the name is taken, the operand has to equal the first that had it."""
        operand.name = name
        first = self.named.get(name)
        if first is None:
            self.named[name] = operand
        else:
            operand.require(checks.same_operand(operand, first, self.ignores_copies))
            operand.is_repeat = True
