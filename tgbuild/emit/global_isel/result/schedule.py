"""The order of a rule's actions.

An instruction has to be built before the one that uses it, but the walk of a result meets the user
first. So each run of actions is *stacked* when it is begun, and the runs are performed from the top
of the stack down. llvm-tblgen does some things earlier still: these go to the *front*, which is
performed before the stack, in the order of arrival.
"""

from typing import final

from tgbuild.emit.global_isel.result.machine_instructions import MachineInstruction
from tgbuild.emit.match_table import actions
from tgbuild.emit.match_table.actions import Action
from tgbuild.emit.match_table.batch_builder import BatchBuilder
from tgbuild.emit.match_table.low_level_types import LowLevelType


@final
class Build:
    """An instruction being built. Its first action starts it, and the next add its operands."""

    def __init__(self, number: int, instruction: MachineInstruction) -> None:
        self.number: int = number
        self.instruction: MachineInstruction = instruction
        self.actions: list[Action] = [actions.build(number, instruction.enumerator)]


@final
class Schedule:
    """The actions of one rule. A run may still grow while it is on the stack."""

    def __init__(self, batch: BatchBuilder) -> None:
        self._batch: BatchBuilder = batch
        self._front: list[Action] = []
        self._stack: list[list[Action]] = []
        self._build_count: int = 0
        self._temporary_count: int = 0

    def begin(self, instruction: MachineInstruction) -> Build:
        """Stack a new instruction."""
        build = Build(self._build_count, instruction)
        self._build_count += 1
        self._stack.append(build.actions)
        return build

    def new_temporary(self, wanted: LowLevelType) -> int:
        """Stack the making of a virtual register, and give its number."""
        temporary = self._temporary_count
        self._temporary_count += 1
        self._batch.declare_type(wanted)
        self._stack.append([actions.make_temporary(temporary, wanted.name)])
        return temporary

    def height(self) -> int:
        """How many runs are on the stack."""
        return len(self._stack)

    def move_to_front(self, height: int) -> None:
        """Move the runs above this height to the front. They have to be complete."""
        while len(self._stack) > height:
            self._front.extend(self._stack.pop())

    def in_order(self) -> list[Action]:
        """All the actions, once the walk is over."""
        self.move_to_front(0)
        return self._front
