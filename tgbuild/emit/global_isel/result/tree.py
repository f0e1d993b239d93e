"""Walks the result of a pattern, and builds each instruction in it.

An instruction gets its outputs, then its inputs, and then the classes of its registers. The outputs
of the outermost one are the matched root's results. That of a nested one is a *temporary*: a new
virtual register. Any further outputs go to temporaries that nothing reads.

If the outermost instruction would have exactly the matched root's operands, in their order, then
the root is *mutated*: it only gets a new opcode. Otherwise it is erased.
"""

from typing import Final, final

from tgbuild.emit.global_isel.bindings import Bindings
from tgbuild.emit.global_isel.nodes import def_of
from tgbuild.emit.global_isel.register_classes import leaf_class
from tgbuild.emit.global_isel.result import operands
from tgbuild.emit.global_isel.result.machine_instructions import (
    MachineInstruction,
    accesses_memory,
    machine_instruction,
    standard_instruction,
)
from tgbuild.emit.global_isel.result.recipes import Supply, recipe_for
from tgbuild.emit.global_isel.result.schedule import Build, Schedule
from tgbuild.emit.global_isel.skipping import TREE, Skipped
from tgbuild.emit.match_table import actions, matches
from tgbuild.emit.match_table.actions import Action
from tgbuild.emit.match_table.batch_builder import BatchBuilder
from tgbuild.emit.match_table.low_level_types import LowLevelType, low_level_type
from tgbuild.emit.match_table.matches import InstructionMatch
from tgbuild.model.instructions.flags import implicit_uses
from tgbuild.model.namespaces import enumerator
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.inference.default_operands import default_operands
from tgbuild.model.patterns.pattern import Pattern
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import index_number, index_qualified_name
from tgbuild.records.database import Database

_NOT_AN_INSTRUCTION: Final = "Pattern operator isn't an instruction"


@final
class ResultWalk:
    """Works out the actions of one pattern's rule, whose match tree has to be complete."""

    def __init__(
        self, db: Database, pattern: Pattern, bindings: Bindings, batch: BatchBuilder
    ) -> None:
        self._db: Database = db
        self._pattern: Pattern = pattern
        self._bindings: Bindings = bindings
        self._root: InstructionMatch = bindings.rule.instructions[0]
        self._schedule: Schedule = Schedule(batch)

    def all_actions(self) -> list[Action]:
        """The actions, or `Skipped`. This also names the root's results, and checks their banks."""
        node = self._pattern.result
        is_mutated = False
        if node.is_leaf:
            self._build_root_copy(node)
        else:
            is_mutated = self._build_root(node)
        return [*self._schedule.in_order(), actions.done(not is_mutated)]

    def _build_root_copy(self, leaf: Node) -> None:
        """A result that is only a matched operand becomes a `COPY` of it."""
        chosen = leaf_class(self._db, leaf)
        build = self._begin_standard("COPY")
        outputs = build.instruction.signature.outputs
        if chosen is None or not self._root.operands or not outputs:
            raise Skipped("Dst pattern root isn't a known leaf")
        result = self._root.operands[0]
        self._bindings.rule.name_operand(result, outputs[0].name)
        result.require(chosen.bank_check(result))
        build.actions.append(operands.add_copy(self._bindings, 0, result.name))
        build.actions.append(operands.add_copy(self._bindings, 0, leaf.name))
        self._complete(build)
        build.actions.append(actions.constrain(0, 0, chosen.enumerator))

    def _build_root(self, node: Node) -> bool:
        """Returns whether the root is mutated."""
        self._tie_results(node, self._declared(node))
        build = self._begin(node)
        self._copy_to_fixed_registers()
        height = self._schedule.height()
        for position, name in enumerate(build.instruction.signature.output_names):
            if name in self._bindings.rule.named:
                build.actions.append(operands.add_copy(self._bindings, 0, name))
            else:
                self._add_unused_output(build, node, position)
        self._schedule.move_to_front(height)
        self._add_inputs(build, node)
        if self._pattern.implicit_results:
            raise Skipped("Pattern defines a physical register")
        is_mutated = _keeps_operands(build, self._root)
        if is_mutated:
            build.actions[:] = _mutation(build.instruction)
        else:
            self._complete(build)
        self._constrain(build, node)
        return is_mutated

    def _build_nested(self, node: Node) -> int:
        """Returns the temporary that holds the node's first result."""
        wanted = _nested_type(node, self._declared(node))
        build = self._begin(node)
        temporary = self._schedule.new_temporary(wanted)
        build.actions.append(actions.define_temporary(build.number, temporary, False))
        for position in range(1, len(build.instruction.signature.outputs)):
            self._add_unused_output(build, node, position)
        self._add_inputs(build, node)
        self._complete(build)
        self._constrain(build, node)
        return temporary

    def _build_undefined(self, leaf: Node) -> int:
        """Returns a temporary that an `IMPLICIT_DEF` defines."""
        height = self._schedule.height()
        build = self._begin_standard("IMPLICIT_DEF")
        temporary = self._schedule.new_temporary(_type_of(leaf, 0))
        build.actions.append(actions.define_temporary(build.number, temporary, False))
        self._complete(build)
        self._schedule.move_to_front(height)
        return temporary

    def _copy_to_fixed_registers(self) -> None:
        for register, operand in self._bindings.fixed_registers.items():
            build = self._begin_standard("COPY")
            output = actions.add_register(build.number, enumerator(register), "RegState::Define")
            build.actions += [output, actions.copy(build.number, operand, register.key)]
            self._complete(build)

    def _declared(self, node: Node) -> MachineInstruction:
        if not node.isa(symbols.INSTRUCTION):
            raise Skipped(_NOT_AN_INSTRUCTION)
        return machine_instruction(self._db, def_of(node))

    def _begin(self, node: Node) -> Build:
        if recipe_for(node).is_copy():
            return self._begin_standard("COPY")
        return self._schedule.begin(self._declared(node))

    def _begin_standard(self, name: str) -> Build:
        return self._schedule.begin(standard_instruction(self._db, name))

    def _tie_results(self, node: Node, instruction: MachineInstruction) -> None:
        """The matched results become the instruction's, so they have to be in the same banks."""
        wanted = len(self._pattern.source.types)
        _check_result_count(self._root, wanted, instruction)
        for position, name in enumerate(instruction.signature.output_names[:wanted]):
            operand = self._root.operands[position]
            self._bindings.rule.name_operand(operand, name)
            chosen = recipe_for(node).result_class(self._db, node, position)
            if chosen is None:
                reason = f"Could not infer register class for result #{position} from pattern "
                raise Skipped(reason + TREE, node.text())
            operand.require(chosen.bank_check(operand))

    def _add_unused_output(self, build: Build, node: Node, position: int) -> None:
        output = build.instruction.signature.outputs[position].record
        if output.isa("OptionalDefOperand"):
            for default in default_operands(self._db, output):
                build.actions.append(operands.add_optional_output(self._db, build.number, default))
        elif position < len(node.types) and node.types[position].is_single:
            temporary = self._schedule.new_temporary(_type_of(node, position))
            build.actions.append(actions.define_temporary(build.number, temporary, True))
        else:
            raise Skipped("unsupported typeset")

    def _add_inputs(self, build: Build, node: Node) -> None:
        inputs = recipe_for(node).inputs(self._db, node, build.instruction.signature)
        for supply in inputs.supplies:
            build.actions.append(self._input_action(build.number, supply))
            if supply.place is not None:
                number = index_number(self._db, supply.place)
                build.actions.append(actions.add_index(build.number, number))
        if inputs.objection:
            raise Skipped(inputs.objection)

    def _input_action(self, built: int, supply: Supply) -> Action:
        """Build what has to exist before the input can be added, and give the action for that."""
        node = supply.node
        if supply.part is not None:
            if node.is_leaf:
                return operands.add_part(self._db, self._bindings, built, node, supply.part)
            height = self._schedule.height()
            whole = self._build_nested(node)
            self._schedule.move_to_front(height)
            return actions.use_temporary_part(built, whole, index_qualified_name(supply.part))
        if not node.name and not node.is_leaf and node.isa(symbols.INSTRUCTION):
            return actions.use_temporary(built, self._build_nested(node))
        if not node.name and node.is_leaf and node.key == "undef_tied_input":
            return actions.use_temporary(built, self._build_undefined(node))
        return operands.add_operand(self._db, self._bindings, built, node)

    def _complete(self, build: Build) -> None:
        """Nothing reads a new instruction's implicit outputs. Its accesses are the matched ones."""
        instruction = build.instruction
        for position, register in enumerate(instruction.implicit_defs):
            build.actions.append(actions.kill_implicit_def(build.number, position, register))
        if accesses_memory(self._db, self._pattern, instruction.record):
            matched = len(self._bindings.rule.instructions)
            build.actions.append(actions.merge_memory_operands(build.number, matched))

    def _constrain(self, build: Build, node: Node) -> None:
        classes = recipe_for(node).constraints(self._db, node)
        if classes is None:
            build.actions.append(actions.constrain_all(build.number))
            return
        for position, chosen in classes.items():
            build.actions.append(actions.constrain(build.number, position, chosen.enumerator))


def _check_result_count(root: InstructionMatch, wanted: int, built: MachineInstruction) -> None:
    """Each matched result needs an output. If nothing reads them, there may be no output at all."""
    offered = len(built.signature.outputs) + len(built.implicit_defs)
    if 0 < offered < wanted:
        raise Skipped(
            f"Src pattern result has more defs than dst MI ({wanted} def(s) vs {offered} def(s))"
        )
    if offered < wanted and matches.NO_USE not in [check.kind for check in root.checks]:
        raise Skipped(
            f"Src pattern result has {wanted} def(s) without the HasNoUse predicate set to "
            "true but Dst MI has no def"
        )


def _keeps_operands(build: Build, root: InstructionMatch) -> bool:
    added = build.actions[1:]
    if len(added) != len(root.operands):
        return False
    return all(action.copied is root.operands[at] for at, action in enumerate(added))


def _mutation(instruction: MachineInstruction) -> list[Action]:
    uses = [enumerator(register) for register in implicit_uses(instruction.record)]
    return actions.mutate_root(instruction.enumerator, instruction.implicit_defs, uses)


def _nested_type(node: Node, instruction: MachineInstruction) -> LowLevelType:
    if not instruction.signature.outputs:
        raise Skipped("Dst pattern child needs a def")
    if not node.types:
        raise Skipped("Dst pattern child has no result")
    found = low_level_type(node.types[0].value_type) if node.types[0].is_single else None
    if found is None:
        raise Skipped("Dst operand has an unsupported type")
    return found


def _type_of(node: Node, result: int) -> LowLevelType:
    found = low_level_type(node.value_type(result))
    if found is None:
        raise Skipped("unsupported type")
    return found
