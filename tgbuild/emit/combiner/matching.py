"""Makes the match tree of a rule, by following each operand to the pattern that defines it."""

from typing import Final, final

from tgbuild.emit.combiner.drafts import Draft
from tgbuild.emit.combiner.expansion import Expansions, expanded
from tgbuild.emit.combiner.patterns import (
    AnyOpcode,
    CodePattern,
    FixedType,
    FragmentUse,
    InstructionPattern,
    Operation,
    Pack,
    Pattern,
    PatternOperand,
    Scope,
)
from tgbuild.emit.combiner.placeholders import snippet_name
from tgbuild.emit.combiner.remarks import Reporter
from tgbuild.emit.combiner.rules import Choice, choice_text
from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.matches import InstructionMatch, OperandMatch
from tgbuild.emit.match_table.rules import Rule
from tgbuild.model.namespaces import enumerator
from tgbuild.records.values import Record

# All intrinsics of a rule give their number this name, so later ones have to equal the first.
_INTRINSIC_OPERAND: Final = "$intrinsic_id"
_HOLD_LITERALS: Final = ("G_CONSTANT", "G_FCONSTANT")


@final
class _Frame:
    """The rule's own matched patterns, or one alternative of the fragment that `use` names."""

    def __init__(self, scope: Scope, expansions: Expansions, use: FragmentUse | None) -> None:
        self.scope: Scope = scope
        self.expansions: Expansions = expansions
        self.use: FragmentUse | None = use
        self.reached: set[Pattern] = set()
        # Each name that the fragment's user passed, with the first parameter that matched it.
        self.bound: dict[str, str] = {}


@final
class Matcher:
    """Fills in the checks of `target`, for one choice of alternatives."""

    def __init__(self, draft: Draft, target: Rule, choice: Choice) -> None:
        self._draft: Draft = draft
        self._reporter: Reporter = draft.reporter
        self._target: Rule = target
        self._choice: Choice = choice
        self._top: _Frame = _Frame(draft.rule.matched, draft.expansions, None)
        root = draft.roots.matched
        self._root: InstructionMatch = target.add_instruction(root.name)
        draft.expansions.setdefault(root.name, "State.MIs[0]")

    def match_opcode(self, root: AnyOpcode, opcode: Record) -> None:
        """Match any instruction with one of the root's opcodes."""
        self._top.reached.add(root)
        self._target.require_opcode(self._root, opcode.key, enumerator(opcode))
        self._match_unreached()

    def match_operation(self, root: Operation) -> None:
        """Match the root, and all that it leads to."""
        if isinstance(root, FragmentUse) and not root.fragment.outputs:
            raise self._reporter.reject(f"cannot use '{root.operator} as match root")
        self._match(root, self._root, self._top)
        self._match_unreached()

    def _match_unreached(self) -> None:
        """Only C++ needs no path from the root. A rule that applies C++ runs its own there."""
        for pattern in self._top.scope.patterns:
            if pattern in self._top.reached:
                continue
            if isinstance(pattern, CodePattern):
                if not self._draft.rule.applies_code():
                    self._add_predicate(pattern, self._top)
            elif isinstance(pattern, FragmentUse) and not pattern.fragment.outputs:
                self._match_fragment(pattern, self._root)
            elif isinstance(pattern, Operation):
                raise self._reporter.reject(pattern.unreachable())
            else:
                raise self._reporter.reject(
                    "wip_match_opcode can not be used with instruction patterns!"
                )

    def _add_predicate(self, pattern: CodePattern, frame: _Frame) -> None:
        code = expanded(pattern.code, frame.expansions, self._reporter)
        if self._draft.labels_predicates:
            code = f"// Pattern Alternatives: {choice_text(self._choice)}\n{code}"
        number = self._draft.snippet_number(False, code)
        check = checks.custom_code(0, "GICXXPred_MI_Predicate_" + snippet_name(number))
        check.identity = "C" + ascii(code)  # The placeholder means nothing to another rule.
        self._root.checks.append(check)

    def _match(self, pattern: Operation, instruction: InstructionMatch, frame: _Frame) -> None:
        frame.reached.add(pattern)
        if isinstance(pattern, FragmentUse):
            self._match_fragment(pattern, instruction)
        elif isinstance(pattern, InstructionPattern):
            self._match_instruction(pattern, instruction, frame)

    def _match_fragment(self, use: FragmentUse, instruction: InstructionMatch) -> None:
        fragment = use.fragment
        if not fragment.alternatives:
            raise self._reporter.reject(f"'{use.operator}' has no alternative to match")
        scope = fragment.alternatives[self._choice.get(use, 0)]
        frame = _Frame(scope, self._passed_expansions(use), use)
        for position in fragment.root_positions():
            definition = scope.definitions[fragment.outputs[position].name]
            assert definition is not None
            self._match(definition, instruction, frame)
        for pattern in scope.patterns:
            if isinstance(pattern, CodePattern):
                self._add_predicate(pattern, frame)
            elif isinstance(pattern, Operation) and pattern not in frame.reached:
                raise self._reporter.at(fragment.record).reject(pattern.unreachable())
        for argument, parameter in frame.bound.items():
            self._top.expansions.setdefault(argument, frame.expansions.get(parameter, ""))

    def _passed_expansions(self, use: FragmentUse) -> Expansions:
        """An operand that is not matched yet has to be matched by every alternative."""
        passed: Expansions = {}
        for position, operand in enumerate(use.operands):
            name = use.fragment.parameters[position].name
            if operand.value is not None:
                passed[name] = str(operand.value)
            elif operand.name in self._top.expansions:
                passed[name] = self._top.expansions[operand.name]
            elif any(name not in scope.definitions for scope in use.fragment.alternatives):
                owner = use.operator
                raise self._reporter.reject(
                    f"operand '{operand.name}' (for parameter '{name}' of '{owner}') "
                    "cannot be unbound",
                    f"one or more alternatives of '{owner}' do not bind '{name}' to an instruction "
                    f"operand; either use a bound operand or ensure '{owner}' binds '{name}' "
                    "in all alternatives",
                )
        return passed

    def _match_instruction(
        self, pattern: InstructionPattern, instruction: InstructionMatch, frame: _Frame
    ) -> None:
        number = instruction.number
        self._target.require_opcode(instruction, pattern.operator, enumerator(pattern.opcode))
        instruction.is_variadic = pattern.listed.is_variadic
        frame.expansions.setdefault(pattern.name, f"State.MIs[{number}]")
        called = pattern.intrinsic
        if called is not None:
            slot = self._target.add_operand_at(instruction, pattern.def_count(), _INTRINSIC_OPERAND)
            slot.require(checks.intrinsic(slot, called.enum_name))
        flags = pattern.flags
        if flags is not None and flags.present:
            instruction.checks.append(checks.flags(number, flags.present, True))
        if flags is not None and flags.absent:
            instruction.checks.append(checks.flags(number, flags.absent, False))
        for position, written in enumerate(pattern.operands):
            index = position if called is None or written.is_def else position + 1
            if isinstance(written.type, Pack):
                self._match_pack(written.name, written.type, instruction, index)
            else:
                self._match_operand(written, instruction, index, frame)

    def _match_pack(self, name: str, pack: Pack, instruction: InstructionMatch, index: int) -> None:
        if name in self._target.named:
            raise self._reporter.reject(
                "each instance of a GIVariadic operand must have a unique name within the match "
                "patterns",
                f"'{name}' is used multiple times",
            )
        number = instruction.number
        self._target.add_operand_at(instruction, index, name)
        if name:
            rest = f"getRemainingOperands(*State.MIs[{number}], {index})"
            self._top.expansions.setdefault(name, rest)
        instruction.counts_operands = False
        instruction.checks.append(checks.fewest_operands(number, index + pack.fewest))
        if pack.most:
            instruction.checks.append(checks.most_operands(number, index + pack.most))

    def _match_operand(
        self, written: PatternOperand, instruction: InstructionMatch, index: int, frame: _Frame
    ) -> None:
        meant = self._substituted(written, frame)
        operand = self._target.add_operand_at(instruction, index, meant.name)
        if meant.name:
            expression = f"State.MIs[{instruction.number}]->getOperand({index})"
            frame.expansions.setdefault(written.name, expression)
        if meant.value is not None:
            is_literal = index == 1 and instruction.opcode in _HOLD_LITERALS
            operand.require(
                (checks.literal if is_literal else checks.constant)(operand, meant.value)
            )
        if isinstance(meant.type, FixedType) and not operand.is_repeat:
            operand.require(checks.has_type(operand, self._draft.declared(meant.type)))
        definition = None if written.is_def else frame.scope.definitions.get(written.name)
        if definition is not None:
            self._follow(written, operand, definition, frame)

    def _follow(
        self, written: PatternOperand, operand: OperandMatch, definition: Operation, frame: _Frame
    ) -> None:
        if written.value is not None:
            raise self._reporter.reject(
                f"'{operand.name}' is a named immediate, it cannot be defined by another "
                "instruction",
                f"'{operand.name}' is defined by '{definition.name}'",
            )
        if operand.is_repeat or definition in frame.reached:
            raise self._reporter.reject(
                f"Nested instruction '{definition.name}' cannot be the same as another operand "
                f"'{written.name}'"
            )
        self._match(definition, self._target.add_definition(operand, definition.name), frame)

    def _substituted(self, written: PatternOperand, frame: _Frame) -> PatternOperand:
        """In a fragment, a parameter gives way to its argument, and other names get a prefix."""
        use = frame.use
        if use is None or not written.name:
            return written
        for position, parameter in enumerate(use.fragment.parameters):
            if parameter.name == written.name:
                argument = use.operands[position]
                if argument.name:
                    frame.bound.setdefault(argument.name, written.name)
                _warn_of_conflict(use, position, written, self._reporter)
                return argument
        return PatternOperand(f"{use.name}.{written.name}", written.value, written.type)


def _warn_of_conflict(
    use: FragmentUse, position: int, written: PatternOperand, reporter: Reporter
) -> None:
    argument = use.operands[position]
    if argument.type is None or written.type is None or argument.type.text == written.type.text:
        return
    subject = f"operand {position} of '{use.name}'"
    notes = [f"{subject} is '{argument.name}'"] if argument.name else []
    notes.append(f"argument {position} of '{use.operator}' is '{written.name}'")
    reporter.warn(
        f"impossible type constraints: {subject} has type '{argument.type.text}', "
        f"but '{use.operator}' constrains it to '{written.type.text}'",
        *notes,
    )
