"""What a rule matches: a tree of instructions, their operands and the checks on both."""

from __future__ import annotations

from typing import Final, final

from tgbuild.emit.match_table.steps import Opcode, Step

# The kinds of check. Of two rules that are otherwise alike, the one with the lower kind is first.
OPCODE: Final = 0
OPERAND_COUNT: Final = 1
IMMEDIATE_PREDICATE: Final = 2
IS_IMMEDIATE: Final = 3
ATOMIC_ORDERING: Final = 4
MEMORY_SIZE: Final = 5
MEMORY_SIZE_RELATION: Final = 6
ADDRESS_SPACE: Final = 7
ALIGNMENT: Final = 8
SPLAT: Final = 9
NO_USE: Final = 10
ONE_USE: Final = 11
CUSTOM_CODE: Final = 12
FLAGS: Final = 13
LEAF_PREDICATE: Final = 14
SAME_OPERAND: Final = 15
COMPLEX_PATTERN: Final = 16
INTRINSIC: Final = 17
COMPARISON: Final = 18
NESTED: Final = 19
CONSTANT: Final = 20
LITERAL: Final = 21
NESTED_CONSTANT: Final = 22  # Where a `NESTED` check of a `G_CONSTANT` counts in that order.
TYPE: Final = 23
POINTER: Final = 24
REGISTER_BANK: Final = 25
BASIC_BLOCK: Final = 26
NAMED_OPERAND: Final = 27
RECORDED_TYPE: Final = 28


@final
class Check(Step):
    """A step of the match tree. `kind` is one of the constants above."""

    def __init__(
        self, kind: int, opcode: Opcode, values: tuple[int | str, ...], identity: str = ""
    ) -> None:
        super().__init__(opcode, values)
        self.kind: int = kind
        # Neighbouring rules can share checks that have the same identity. If it is empty, they
        # can share the check only where it is equal in every part.
        self.identity: str = identity
        # The instruction that defines the operand, for the kind `NESTED`.
        self.nested: InstructionMatch | None = None


@final
class OperandMatch:
    """Operand `index` of the matched instruction numbered `owner`."""

    def __init__(self, owner: int, index: int, renderer: int) -> None:
        self.owner: int = owner
        self.index: int = index
        self.name: str = ""
        self.is_first: bool = False  # In its instruction's `operands`, which need not be by index.
        # The slot that a complex pattern on this operand fills.
        self.renderer: int = renderer
        self.checks: list[Check] = []
        # It has to equal an earlier operand of the same name, and takes no further checks.
        self.is_repeat: bool = False

    def require(self, check: Check) -> None:
        """Add a check, unless the operand is a repeat."""
        if not self.is_repeat:
            self.checks.append(check)


@final
class InstructionMatch:
    """A generic instruction. The root has number 0; its opcode is the first of `checks`."""

    def __init__(self, number: int, name: str) -> None:
        self.number: int = number
        self.name: str = name
        self.opcode: str = ""
        self.qualified_opcode: str = ""
        self.is_variadic: bool = False
        # Whether `operands` is all that it may have, so that their number can be checked.
        self.counts_operands: bool = True
        self.checks: list[Check] = []
        self.operands: list[OperandMatch] = []
