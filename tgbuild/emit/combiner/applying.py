"""Makes the actions of a rule that applies instructions and builtins.

Each pattern is built after those that define its operands. The registers that the patterns need
are all made before the first instruction, the last to be needed first.
"""

from typing import final

from tgbuild.emit.combiner.drafts import Draft
from tgbuild.emit.combiner.patterns import (
    REPLACE_REGISTER,
    Builtin,
    FixedType,
    Flags,
    InstructionPattern,
    OperandType,
    Operation,
    Pack,
    PatternOperand,
    TypeOf,
)
from tgbuild.emit.combiner.remarks import Reporter
from tgbuild.emit.combiner.rules import CombineRule
from tgbuild.emit.match_table import actions, checks
from tgbuild.emit.match_table.actions import Action
from tgbuild.emit.match_table.matches import OperandMatch
from tgbuild.emit.match_table.rules import Failure, Rule
from tgbuild.model.namespaces import enumerator
from tgbuild.records.reporting import fatal


@final
class Applier:
    """Adds to the actions of `target`, whose match tree is complete."""

    def __init__(self, draft: Draft, target: Rule) -> None:
        self._draft: Draft = draft
        self._rule: CombineRule = draft.rule
        self._reporter: Reporter = draft.reporter
        self._target: Rule = target
        self._reached: set[Operation] = set()
        self._built_count: int = 0
        self._preparations: list[list[Action]] = []  # For each new register, by its number.
        self._temporaries: dict[str, int] = {}  # The numbers of those that have names.
        self._type_slots: dict[str, int] = {}  # By the operand whose type is recorded there.

    def apply(self) -> None:
        """Only a builtin needs no path from a root. Every rule ends by erasing its root."""
        for root in self._draft.roots.applied:
            self._reach(root)
        for pattern in self._rule.applied.operations():
            if pattern not in self._reached and not isinstance(pattern, Builtin):
                raise self._reporter.reject(pattern.unreachable())
            self._reach(pattern)
        prepared = [action for each in reversed(self._preparations) for action in each]
        self._target.actions = [*prepared, *self._target.actions, actions.done(True)]

    def _reach(self, pattern: Operation) -> None:
        if pattern in self._reached:
            return
        self._reached.add(pattern)
        for operand in pattern.operands:
            if operand.is_def or not operand.name:
                continue
            definition = self._rule.applied.definitions[operand.name]
            if definition is not None:
                self._reach(definition)
            elif operand.value is None and operand.name not in self._rule.matched.definitions:
                raise self._reporter.reject(
                    f"invalid output operand '{operand.name}': operand is not a live-in of the "
                    "match pattern, and it has no definition"
                )
        if isinstance(pattern, InstructionPattern):
            self._build(pattern)
        elif pattern.operator == REPLACE_REGISTER:
            self._replace(self._matched(pattern.operands[0].name), pattern.operands[1].name)

    def _replace(self, old: OperandMatch, name: str) -> None:
        if name in self._temporaries:
            self._target.actions.append(actions.replace_by_temporary(old, self._temporaries[name]))
        else:
            new = self._matched(name)
            self._target.last_checks.append(checks.replaceable(old, new))
            self._target.actions.append(actions.replace(old, new))

    def _build(self, pattern: InstructionPattern) -> None:
        built, opcode = self._built_count, pattern.opcode
        self._built_count += 1
        steps = [self._operand(built, pattern, operand) for operand in pattern.operands]
        if pattern.intrinsic is not None:
            called = actions.add_intrinsic(built, pattern.intrinsic.enum_name)
            steps.insert(pattern.def_count(), called)
        if opcode.optional_bit("mayLoad") or opcode.optional_bit("mayStore"):
            steps.append(actions.merge_memory_operands(built, len(self._target.instructions)))
        if pattern.flags is not None:
            steps.extend(self._flag_changes(built, pattern.flags))
        self._target.actions += [actions.build(built, enumerator(opcode)), *steps]
        # Unlike any other name, this hides a matched one from the code of later choices.
        self._draft.expansions[pattern.name] = f"OutMIs[{built}]"

    def _flag_changes(self, built: int, flags: Flags) -> list[Action]:
        names = [instruction.name for instruction in self._target.instructions]
        steps = [actions.copy_flags(built, names.index(source)) for source in flags.sources]
        if flags.present:
            steps.append(actions.change_flags(built, flags.present, True))
        if flags.absent:
            steps.append(actions.change_flags(built, flags.absent, False))
        return steps

    def _operand(self, built: int, pattern: InstructionPattern, operand: PatternOperand) -> Action:
        name = operand.name
        if operand.is_named_immediate():
            message = f"invalid output operand '{name}': output immediates cannot be named"
            raise self._reporter.reject(message, _while_emitting(pattern))
        if operand.value is not None:
            return self._number(built, pattern, operand.value, operand.type)
        if operand.is_def:
            return self._result(built, operand)
        if name in self._temporaries:
            return actions.use_temporary(built, self._temporaries[name])
        return self._copy(built, operand)

    def _number(
        self, built: int, pattern: InstructionPattern, value: int, type: OperandType | None
    ) -> Action:
        """A number with a type gets a register of its own, except in `G_CONSTANT`."""
        is_constant = pattern.operator == "G_CONSTANT"
        if type is None and is_constant:
            message = "'G_CONSTANT' immediate must be typed!"
            raise self._reporter.reject(message, _while_emitting(pattern))
        if type is None:
            return actions.add_immediate(built, value)
        if is_constant:
            return actions.add_typed_immediate(built, self._type_id(type), value)
        temporary = self._new_register(type)
        self._preparations[temporary].append(actions.build_constant(temporary, value))
        return actions.use_temporary(built, temporary)

    def _result(self, built: int, operand: PatternOperand) -> Action:
        name, definitions = operand.name, self._rule.matched.definitions
        if name not in definitions:
            if operand.type is None:
                raise self._reporter.reject(
                    f"def of a new register '{name}' in the apply patterns must have a type"
                )
            temporary = self._temporaries[name] = self._new_register(operand.type)
            self._draft.expansions.setdefault(name, f"State.TempRegisters[{temporary}]")
            return actions.define_temporary(built, temporary, False)
        if definitions[name] is None:
            raise self._reporter.reject(
                f"Cannot define live-in operand '{name}' in the 'apply' pattern"
            )
        if definitions[name] is not self._draft.roots.matched:
            raise self._reporter.reject(
                f"redefining an instruction other than the root is not supported (operand '{name}')"
            )
        return self._copy(built, operand)

    def _copy(self, built: int, operand: PatternOperand) -> Action:
        name = operand.name
        source = self._target.named.get(name)
        if source is None:
            # llvm-tblgen finds this out only when it writes the table.
            if self._target.failure is None:
                self._target.failure = Failure(self._rule.record, _undeclared(name))
            return actions.comment(name)
        if isinstance(operand.type, Pack):
            return actions.copy_remaining(built, source, name)
        return actions.copy(built, source, name)

    def _new_register(self, type: OperandType) -> int:
        temporary = len(self._preparations)
        self._preparations.append([actions.make_temporary(temporary, self._type_id(type))])
        return temporary

    def _type_id(self, type: OperandType) -> int | str:
        if isinstance(type, FixedType):
            return self._draft.declared(type).name
        if not isinstance(type, TypeOf):
            raise self._reporter.reject(f"a number cannot have the type '{type.text}'")
        name = type.operand
        if name not in self._type_slots:
            operand = self._matched(name)
            owner = self._target.instructions[operand.owner]
            if not owner.counts_operands and operand is owner.operands[-1]:
                raise self._reporter.reject(
                    f"type '{type.text}' is ill-formed: '{name}' is a variadic pack operand"
                )
            self._type_slots[name] = -1 - len(self._type_slots)
            operand.require(checks.recorded_type(operand, self._type_slots[name]))
        return self._type_slots[name]

    def _matched(self, name: str) -> OperandMatch:
        operand = self._target.named.get(name)
        if operand is None:
            raise fatal(self._rule.record, _undeclared(name))
        return operand


def _undeclared(name: str) -> str:
    return f"Operand {name} was not declared in matcher"


def _while_emitting(pattern: Operation) -> str:
    return f"while emitting pattern '{pattern.name}' ({pattern.operator})"
