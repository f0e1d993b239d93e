"""Turns the result of a pattern into actions.

An instruction must be built before the one that uses it, so the actions grow towards the front:
each nested instruction, with its temporaries, goes before all that is *pending*. Some actions are
instead *settled* at once, and stay in front of whatever comes later.
"""

from typing import Final, final

from tgbuild.emit.global_isel import actions, matches
from tgbuild.emit.global_isel.constraints import constraint_lines, sequence_class
from tgbuild.emit.global_isel.equivalents import (
    complex_matcher,
    custom_renderer,
)
from tgbuild.emit.global_isel.low_level_types import LowLevelType, low_level_type
from tgbuild.emit.global_isel.machine_instructions import (
    MachineInstruction,
    accesses_memory,
    machine_instruction,
)
from tgbuild.emit.global_isel.matches import OperandMatch
from tgbuild.emit.global_isel.nodes import child, def_of
from tgbuild.emit.global_isel.register_classes import (
    index_of,
    leaf_class,
    result_class,
    split_classes,
)
from tgbuild.emit.global_isel.skipping import TREE, Skipped
from tgbuild.emit.global_isel.source_import import SourceMatch, Trail
from tgbuild.model.instructions.flags import implicit_uses
from tgbuild.model.namespaces import enumerator
from tgbuild.model.opcodes import instruction_named
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.inference.default_operands import default_operands
from tgbuild.model.patterns.pattern import Pattern
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import (
    index_number,
    index_qualified_name,
    register_namespace,
)
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

_COPIED_LEAF: Final = symbols.REGISTER_CLASS_LIKE | symbols.REGISTER_OPERAND | symbols.VALUE_TYPE
_NOT_AN_INSTRUCTION: Final = "Pattern operator isn't an instruction"
_NOWHERE: Final = OperandMatch(-1, 0, "", 0)


@final
class _Build:
    """An instruction being built. After the first, each of `lines` adds an operand."""

    def __init__(self, number: int, instruction: MachineInstruction) -> None:
        self.number: int = number
        self.instruction: MachineInstruction = instruction
        self.lines: list[str] = [actions.build(number, instruction.enumerator)]
        # How many operands are copies of the matched root's operand in the same position.
        self.kept_in_place: int = 0


@final
class ResultActions:
    """The actions of one rule. Working them out also adds checks to the match tree's results."""

    def __init__(self, db: Database, pattern: Pattern, source: SourceMatch, trail: Trail) -> None:
        self.mutates_root: bool = False
        # An error that stops the run, but only if the rule is not skipped after all.
        self.failure: str = ""
        self._db: Database = db
        self._pattern: Pattern = pattern
        self._source: SourceMatch = source
        self._trail: Trail = trail
        self._settled: list[str] = []
        self._pending: list[list[str]] = []  # The last is the first to run.
        self._build_count: int = 0
        self._temporary_count: int = 0

    def lines(self) -> list[str]:
        """All the actions but the one that ends the rule. May raise `Skipped`."""
        root = self._pattern.result
        if root.is_leaf:
            self._replace_by_copy(root)
        else:
            self._replace_by_instruction(root)
        self._settle(0)
        return self._settled

    def _settle(self, still_pending: int) -> None:
        while len(self._pending) > still_pending:
            self._settled.extend(self._pending.pop())

    def _start(self, record: Record) -> _Build:
        build = _Build(self._build_count, machine_instruction(self._db, record))
        self._build_count += 1
        return build

    def _start_standard(self, name: str) -> _Build:
        return self._start(instruction_named(self._db, name))

    def _start_node(self, node: Node) -> _Build:
        is_copy = node.key == "COPY_TO_REGCLASS" or node.key == "EXTRACT_SUBREG"
        return self._start_standard("COPY") if is_copy else self._start(def_of(node))

    def _finish(self, build: _Build) -> None:
        instruction = build.instruction
        for position, register in enumerate(instruction.implicit_defs):
            build.lines.append(actions.kill_implicit_def(build.number, position, register))
        if accesses_memory(self._db, self._pattern, instruction.record):
            matched = len(self._source.instructions)
            build.lines.append(actions.merge_memory_operands(build.number, matched))

    def _new_temporary(self, wanted: LowLevelType, lines: list[str]) -> int:
        temporary = self._temporary_count
        self._temporary_count += 1
        self._trail.type_codes.add(wanted.code)
        lines.append(actions.make_temporary(temporary, wanted.name))
        return temporary

    def _operand(self, name: str) -> OperandMatch:
        operand = self._source.named.get(name)
        if operand is None:
            self.failure = self.failure or _undeclared("Operand", name)
            return _NOWHERE
        return operand

    def _matched_instruction(self, name: str) -> int:
        for instruction in self._source.instructions:
            if instruction.name == name:
                return instruction.number
        self.failure = self.failure or _undeclared("Instruction", name)
        return 0

    def _copy(self, build: _Build, name: str) -> None:
        operand = self._operand(name)
        if operand.owner == 0 and operand.index == len(build.lines) - 1:
            build.kept_in_place += 1
        build.lines.append(actions.copy(build.number, operand, name))

    def _replace_by_copy(self, leaf: Node) -> None:
        chosen = leaf_class(self._db, leaf)
        results = self._source.instructions[0].operands
        build = self._start_standard("COPY")
        outputs = build.instruction.signature.outputs
        if chosen is None or not results or not outputs:
            raise Skipped("Dst pattern root isn't a known leaf")
        name = outputs[0].name
        self._source.name_operand(results[0], name)
        results[0].require(chosen.bank_check(results[0]))
        self._copy(build, name)
        self._copy(build, leaf.name)
        self._finish(build)
        self._pending.append([*build.lines, actions.constrain(0, 0, chosen.enumerator)])

    def _replace_by_instruction(self, node: Node) -> None:
        if not node.isa(symbols.INSTRUCTION):
            raise Skipped(_NOT_AN_INSTRUCTION)
        self._tie_results(node, machine_instruction(self._db, def_of(node)))
        build = self._start_node(node)
        self._pending.append(build.lines)
        for register, operand in self._source.fixed_registers.items():
            self._copy_to_register(register, operand)
        before_outputs = len(self._pending)
        for position, name in enumerate(build.instruction.signature.output_names):
            if name in self._source.named:
                self._copy(build, name)
            else:
                self._discard_output(build, node, position)
        self._settle(before_outputs)
        self._add_inputs(build, node)
        if self._pattern.implicit_results:
            raise Skipped("Pattern defines a physical register")
        self._finish_root(build)
        build.lines.extend(constraint_lines(self._db, node, 0))

    def _tie_results(self, node: Node, instruction: MachineInstruction) -> None:
        """The matched results become the instruction's, so they have to be in the same banks."""
        root = self._source.instructions[0]
        names = instruction.signature.output_names
        wanted = len(self._pattern.source.types)
        offered = len(names) + len(instruction.implicit_defs)
        if 0 < offered < wanted:
            raise Skipped(
                "Src pattern result has more defs than dst MI "
                f"({wanted} def(s) vs {offered} def(s))"
            )
        if offered < wanted and matches.NO_USE not in [check.kind for check in root.checks]:
            raise Skipped(
                f"Src pattern result has {wanted} def(s) without the HasNoUse predicate set to "
                "true but Dst MI has no def"
            )
        for position in range(min(wanted, len(names))):
            operand = root.operands[position]
            self._source.name_operand(operand, names[position])
            chosen = result_class(self._db, node, position)
            if chosen is None:
                raise Skipped(
                    f"Could not infer register class for result #{position} from pattern {TREE}",
                    node.text(),
                )
            operand.require(chosen.bank_check(operand))

    def _copy_to_register(self, register: Record, operand: OperandMatch) -> None:
        build = self._start_standard("COPY")
        number = build.number
        build.lines.append(actions.add_register(number, enumerator(register), "RegState::Define"))
        build.lines.append(actions.copy(number, operand, register.key))
        self._finish(build)
        self._pending.append(build.lines)

    def _finish_root(self, build: _Build) -> None:
        count = len(self._source.instructions[0].operands)
        self.mutates_root = build.kept_in_place == count and len(build.lines) - 1 == count
        if not self.mutates_root:
            self._finish(build)
            return
        instruction = build.instruction
        uses = [enumerator(register) for register in implicit_uses(instruction.record)]
        build.lines[:] = actions.mutate_root(
            instruction.enumerator, instruction.implicit_defs, uses
        )

    def _discard_output(self, build: _Build, node: Node, position: int) -> None:
        output = build.instruction.signature.outputs[position].record
        if output.isa("OptionalDefOperand"):
            for default in default_operands(self._db, output):
                register = self._optional_output(default)
                flags = "RegState::Define | RegState::Dead"
                build.lines.append(actions.add_register(build.number, register, flags))
            return
        if position >= len(node.types) or not node.types[position].is_single:
            raise Skipped("unsupported typeset")
        creation: list[str] = []
        temporary = self._new_temporary(_type_of(node, position), creation)
        self._pending.append(creation)
        build.lines.append(actions.define_temporary(build.number, temporary, True))

    def _optional_output(self, default: Node) -> str:
        if not default.is_leaf:
            raise Skipped("optional def is not a leaf")
        if default.record is None:
            raise Skipped("optional def is not a record")
        register = self._register_name(default)
        if not register:
            raise Skipped("optional def is not a register")
        return register

    def _register_name(self, leaf: Node) -> str:
        if leaf.key == "zero_reg":
            return register_namespace(self._db) + "::NoRegister"
        return enumerator(def_of(leaf)) if leaf.isa(symbols.REGISTER) else ""

    def _build_nested(self, node: Node) -> int:
        """Returns the temporary that holds the node's first result."""
        creation: list[str] = []
        temporary = self._new_temporary(self._nested_type(node), creation)
        build = self._start_node(node)
        self._pending.append(build.lines)
        self._pending.append(creation)
        build.lines.append(actions.define_temporary(build.number, temporary, False))
        for position in range(1, len(build.instruction.signature.outputs)):
            self._discard_output(build, node, position)
        self._add_inputs(build, node)
        self._finish(build)
        build.lines.extend(constraint_lines(self._db, node, build.number))
        return temporary

    def _nested_type(self, node: Node) -> LowLevelType:
        if not node.isa(symbols.INSTRUCTION):
            raise Skipped(_NOT_AN_INSTRUCTION)
        if not machine_instruction(self._db, def_of(node)).signature.outputs:
            raise Skipped("Dst pattern child needs a def")
        if not node.types:
            raise Skipped("Dst pattern child has no result")
        found = low_level_type(node.types[0].value_type) if node.types[0].is_single else None
        if found is None:
            raise Skipped("Dst operand has an unsupported type")
        return found

    def _add_inputs(self, build: _Build, node: Node) -> None:
        if node.key == "EXTRACT_SUBREG":
            self._add_extracted(build, child(node, 0), child(node, 1))
        elif node.key == "REG_SEQUENCE":
            self._add_sequence(build, node)
        elif node.key == "COPY_TO_REGCLASS":
            self._add_declared_inputs(build, node.children[:-1])
        else:
            self._add_declared_inputs(build, node.children)

    def _add_declared_inputs(self, build: _Build, given: list[Node]) -> None:
        signature = build.instruction.signature
        taken = 0
        defaulted = 0
        for position in range(len(signature.defaults)):
            defaults = signature.defaults[position]
            if defaults and (position < signature.first_optional or taken >= len(given)):
                defaulted += 1
                for default in defaults:
                    self._add_input(build, default)
            elif taken < len(given):
                self._add_input(build, given[taken])
                taken += 1
        if defaulted + len(given) != len(signature.defaults):
            raise Skipped(
                f"Expected {len(signature.defaults)} used operands but found {len(given)} "
                f"explicit ones and {defaulted} default ones"
            )

    def _add_extracted(self, build: _Build, whole: Node, index_leaf: Node) -> None:
        if not index_leaf.is_leaf:
            raise Skipped("EXTRACT_SUBREG child #1 is not a leaf")
        index = index_of(index_leaf)
        if index is None:
            raise Skipped("EXTRACT_SUBREG child #1 is not a subreg index")
        if whole.is_leaf:
            build.lines.append(self._extract_from_operand(build.number, whole, index))
            return
        before = len(self._pending)
        temporary = self._build_nested(whole)
        self._settle(before)
        name = index_qualified_name(index)
        build.lines.append(actions.use_temporary_part(build.number, temporary, name))

    def _extract_from_operand(self, built: int, whole: Node, index: Record) -> str:
        chosen = leaf_class(self._db, whole)
        if chosen is None:
            raise Skipped("EXTRACT_SUBREG child #0 could not be coerced to a register class")
        split = split_classes(self._db, chosen.named, index)
        if split is not None and split[0].enumerator != chosen.enumerator:
            raise Skipped("EXTRACT_SUBREG requires an additional COPY")
        number = index_number(self._db, index)
        name = whole.name
        part = self._source.complex_parts.get(name)
        if part is None:
            return actions.copy_part(built, self._operand(name), number, name)
        return actions.render_complex_part(built, part.renderer, part.position, number, name)

    def _add_sequence(self, build: _Build, node: Node) -> None:
        sequence_class(self._db, node)
        if len(node.children) % 2 == 0:
            raise Skipped("Malformed REG_SEQUENCE")
        for position in range(1, len(node.children), 2):
            index = index_of(node.children[position + 1])
            if index is not None:
                self._add_input(build, node.children[position])
                number = index_number(self._db, index)
                build.lines.append(actions.add_immediate(build.number, number, "SubRegIndex"))

    def _add_input(self, build: _Build, node: Node) -> None:
        if node.name:
            special = self._special_copy(build.number, node)
            if special:
                build.lines.append(special)
            else:
                self._copy(build, node.name)
        elif node.is_leaf:
            build.lines.append(self._literal(build.number, node))
        elif node.isa(symbols.TRANSFORM):
            build.lines.append(self._transformed(build.number, node))
        elif node.isa(symbols.INSTRUCTION):
            build.lines.append(actions.use_temporary(build.number, self._build_nested(node)))
        else:
            raise Skipped("unrecognized node " + TREE, node.text())

    def _special_copy(self, built: int, node: Node) -> str:
        """The action for a named node, or "" if a plain copy of the matched operand does."""
        name = node.name
        part = self._source.complex_parts.get(name)
        if part is not None:
            return actions.render_complex_part(built, part.renderer, part.position, 0, name)
        if node.is_leaf:
            return self._special_leaf_copy(built, node)
        key = node.key
        if key == "imm" or key == "fpimm":
            matched = self._matched_instruction(name)
            return actions.copy_constant(built, matched, key == "fpimm", name)
        if key != "timm" and key != "bb" and key != "tframeindex":
            raise Skipped("node has unsupported operator " + TREE, node.text())
        return ""

    def _special_leaf_copy(self, built: int, leaf: Node) -> str:
        name = leaf.name
        if leaf.record is not None and len(leaf.types) != 1:
            raise Skipped("node does not have one result " + TREE, leaf.text())
        if leaf.isa(symbols.COMPLEX_PATTERN):
            return self._complex_operands(built, leaf)
        if leaf.isa(symbols.REGISTER_OPERAND) and not def_of(leaf).is_unset("GIZeroRegister"):
            zero = enumerator(def_of(leaf).record("GIZeroRegister"))
            return actions.copy_or_zero(built, self._operand(name), zero, name)
        if leaf.isa(_COPIED_LEAF):
            return ""
        if name not in self._source.named:
            raise Skipped(f"could not find node ${name} in the source DAG")
        if not leaf.isa(symbols.UNSET_LEAF):
            raise Skipped("unsupported node " + TREE, leaf.text())
        return ""

    def _complex_operands(self, built: int, leaf: Node) -> str:
        if complex_matcher(self._db, def_of(leaf)) is None:
            raise Skipped(f"ComplexPattern {leaf.key} does not have GISel equivalent")
        operand = self._source.named.get(leaf.name)
        if operand is None:
            raise fatal(self._pattern.record, _undeclared("Operand", leaf.name))
        return actions.render_complex(built, operand.renderer, leaf.name)

    def _literal(self, built: int, leaf: Node) -> str:
        if leaf.isa(symbols.INTEGER):
            return actions.add_immediate(built, leaf.value, "Imm")
        register = self._register_name(leaf)
        if register:
            return actions.add_register(built, register, "0")
        if leaf.key == "undef_tied_input":
            return actions.use_temporary(built, self._undefined_value(leaf))
        index = index_of(leaf)
        if index is None:
            raise Skipped("unrecognized node " + TREE, leaf.text())
        return actions.add_immediate(built, index_number(self._db, index), "Imm")

    def _undefined_value(self, leaf: Node) -> int:
        temporary = self._new_temporary(_type_of(leaf, 0), self._settled)
        build = self._start_standard("IMPLICIT_DEF")
        build.lines.append(actions.define_temporary(build.number, temporary, False))
        self._finish(build)
        self._settled.extend(build.lines)
        return temporary

    def _transformed(self, built: int, node: Node) -> str:
        transform = def_of(node)
        renderer = custom_renderer(self._db, transform)
        if renderer is None:
            raise Skipped(f"SDNodeXForm {node.key} does not have GISel equivalent")
        function = renderer.string("RendererFn")
        name = child(node, 0).name
        if transform.record("Opcode").key == "timm":
            return actions.render_operand(built, self._operand(name), function, name)
        return actions.render_instruction(built, self._matched_instruction(name), function, name)


def _type_of(node: Node, result: int) -> LowLevelType:
    found = low_level_type(node.value_type(result))
    if found is None:
        raise Skipped("unsupported type")
    return found


def _undeclared(kind: str, name: str) -> str:
    return f"{kind} {name} was not declared in matcher"
