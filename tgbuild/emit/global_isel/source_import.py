"""Turns the source of a pattern into a match tree."""

from typing import Final, final

from tgbuild.emit.global_isel import checks, matches
from tgbuild.emit.global_isel.equivalents import (
    GenericOpcode,
    NodeEquivalent,
    complex_matcher,
    generic_opcode,
    node_equivalent,
)
from tgbuild.emit.global_isel.fragment_predicates import (
    enumerator_of,
    explain,
    is_extending_load,
    memory_checks,
)
from tgbuild.emit.global_isel.low_level_types import low_level_type, pointer_type
from tgbuild.emit.global_isel.matches import InstructionMatch, OperandMatch
from tgbuild.emit.global_isel.nodes import def_of
from tgbuild.emit.global_isel.register_classes import TableClass, bank_class
from tgbuild.emit.global_isel.skipping import TREE, Skipped
from tgbuild.model.hardware_modes import NO_ADDRESS_SPACE
from tgbuild.model.integers import unsigned
from tgbuild.model.opcodes import instruction_named
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.predicates import PredicateCall
from tgbuild.model.patterns.tree import Node
from tgbuild.model.patterns.type_sets import TypeSet
from tgbuild.model.registers.selection import minimal_class_of_register
from tgbuild.model.value_types import CPTR, IPTR, VALUE_TYPES, value_type
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

_CLASS_LEAF: Final = symbols.REGISTER_CLASS_LIKE | symbols.REGISTER_OPERAND


@final
class Trail:
    """What imports leave behind in llvm-tblgen, even those that fail."""

    def __init__(self, awaited: int) -> None:
        self.type_codes: set[str] = set()
        # How many operands the latest predicate that uses its operands has yet to capture.
        self.awaited: int = awaited
        # `awaited` still derives from the patterns before this batch.
        self.is_inherited: bool = True
        self.used_inherited: bool = False


@final
class ComplexPart:
    """One named operand of a complex pattern that is written as an operator."""

    def __init__(self, renderer: int, position: int, whole: str) -> None:
        self.renderer: int = renderer
        self.position: int = position
        self.whole: str = whole


@final
class SourceMatch:
    """The match tree of one pattern, and the names by which its result can refer to it."""

    def __init__(self, db: Database, pattern: Record, trail: Trail) -> None:
        self.instructions: list[InstructionMatch] = []
        self.named: dict[str, OperandMatch] = {}
        self.fixed_registers: dict[Record, OperandMatch] = {}
        self.complex_parts: dict[str, ComplexPart] = {}
        self.renderer_count: int = 0
        self.root_opcode: str = ""
        self._db: Database = db
        self._pattern: Record = pattern
        self._trail: Trail = trail
        self._capture_slots: dict[str, int] = {}
        self._copy_setting: bool | None = None  # Of the innermost fragment that has one.

    def match_root(self, node: Node) -> None:
        """Build the tree, or raise `Skipped`."""
        self._match_instruction(self._new_instruction(node.name), node)

    def name_operand(self, operand: OperandMatch, name: str) -> None:
        """A name that is taken makes the operand a repeat of the first that had it."""
        operand.name = name
        first = self.named.get(name)
        if first is None:
            self.named[name] = operand
        else:
            operand.require(checks.same_operand(operand, first, self._ignores_copies()))
            operand.is_repeat = True

    def _ignores_copies(self) -> bool:
        setting = self._copy_setting
        return bool(_copy_setting(self._pattern)) if setting is None else setting

    def _new_instruction(self, name: str) -> InstructionMatch:
        instruction = InstructionMatch(len(self.instructions), name)
        self.instructions.append(instruction)
        return instruction

    def _new_operand(self, instruction: InstructionMatch, name: str) -> OperandMatch:
        position = len(instruction.operands)
        operand = OperandMatch(instruction.number, position, "", self.renderer_count)
        instruction.operands.append(operand)
        if name:
            self.name_operand(operand, name)
        return operand

    def _standard_opcode(self, name: str) -> GenericOpcode:
        return generic_opcode(self._db, instruction_named(self._db, name))

    def _match_instruction(self, instruction: InstructionMatch, node: Node) -> None:
        outer_setting = self._copy_setting
        fragment = node.marks.gisel_flags
        if fragment is not None and _copy_setting(fragment) is not None:
            self._copy_setting = _copy_setting(fragment)
        if node.is_leaf:
            self._match_number(instruction, node)
        else:
            self._match_operation(instruction, node)
        self._copy_setting = outer_setting

    def _match_number(self, instruction: InstructionMatch, node: Node) -> None:
        if not node.isa(symbols.INTEGER):
            raise Skipped("Unable to deduce gMIR opcode to handle Src (which is a leaf)")
        self._match_opcode(instruction, self._standard_opcode("G_CONSTANT"))
        self._match_results(instruction, node, 0)
        for call in node.marks.calls:
            self._match_predicate(instruction, node, call, None)
        operand = self._new_operand(instruction, node.name)
        operand.require(checks.literal(operand, node.value))

    def _match_operation(self, instruction: InstructionMatch, node: Node) -> None:
        equivalent = node_equivalent(self._db, def_of(node))
        if equivalent is None:
            raise Skipped(f"Pattern operator lacks an equivalent Instruction ({_describe(node)})")
        opcode = _choose_opcode(equivalent, node)
        self._match_opcode(instruction, opcode)
        if equivalent.is_non_atomic:
            instruction.checks.append(checks.atomic_ordering(instruction.number, "NotAtomic"))
        elif equivalent.is_atomic:
            ordering = checks.atomic_ordering(instruction.number, "Unordered", "OrStrongerThan")
            instruction.checks.append(ordering)
        self._match_results(instruction, node, opcode.pointer_results)
        for call in node.marks.calls:
            self._match_predicate(instruction, node, call, equivalent)
        if opcode.hides_operand:
            self._new_operand(instruction, "")
        else:
            self._match_inputs(instruction, node, opcode)

    def _match_opcode(self, instruction: InstructionMatch, opcode: GenericOpcode) -> None:
        instruction.opcode = opcode.name
        instruction.is_variadic = opcode.is_variadic
        instruction.checks.append(checks.opcode(instruction.number, opcode.qualified_name))
        if instruction.number == 0:
            self.root_opcode = opcode.qualified_name

    def _match_results(self, instruction: InstructionMatch, node: Node, pointers: int) -> None:
        for types in node.types:
            operand = self._new_operand(instruction, "")
            problem = self._match_type(operand, types, pointers >> operand.index & 1 != 0)
            if problem:
                raise Skipped(problem + " for result of Src pattern operator")

    def _match_type(self, operand: OperandMatch, types: TypeSet, is_pointer: bool) -> str:
        """Returns what is wrong with the type, if it cannot be checked."""
        if not types.is_single:
            return "unsupported typeset"
        if is_pointer and (types.value_type == IPTR or types.value_type == CPTR):
            operand.require(checks.is_pointer(operand, 0))
            return ""
        wanted = low_level_type(types.value_type)
        if wanted is None:
            return "unsupported type"
        if is_pointer:
            operand.require(checks.is_pointer(operand, wanted.size))
            return ""
        if unsigned(types.address_space, 32) != unsigned(NO_ADDRESS_SPACE, 32):
            wanted = pointer_type(types.address_space, wanted.size)
        self._trail.type_codes.add(wanted.code)
        operand.require(checks.has_type(operand, wanted))
        return ""

    def _match_predicate(
        self,
        instruction: InstructionMatch,
        node: Node,
        call: PredicateCall,
        equivalent: NodeEquivalent | None,
    ) -> None:
        predicate = call.predicate
        number = instruction.number
        if predicate.is_always_true:
            return
        if predicate.is_immediate:
            kind = predicate.immediate_kind()
            check = checks.immediate_predicate(number, kind, enumerator_of(predicate))
            instruction.checks.append(check)
            return
        built_in = memory_checks(predicate, number, equivalent)
        added = built_in or []
        if predicate.says("HasNoUse"):
            added.append(checks.no_use(number))
        if predicate.says("HasOneUse"):
            added.append(checks.one_use(number))
        if predicate.gisel_code():
            added.append(checks.custom_code(number, enumerator_of(predicate)))
            if predicate.uses_operands:
                self._await_captures(call)
        if built_in is None and not added:
            raise Skipped(f"Src pattern child has predicate ({explain(node)})")
        instruction.checks.extend(added)

    def _await_captures(self, call: PredicateCall) -> None:
        self._trail.awaited = len(call.predicate.arguments)
        self._trail.is_inherited = False
        for slot, argument in enumerate(call.predicate.arguments):
            self._capture_slots[f"pred:{call.scope}:{argument}"] = slot

    def _capture(self, operand: OperandMatch, node: Node) -> None:
        trail = self._trail
        trail.used_inherited = trail.used_inherited or trail.is_inherited
        if trail.awaited:
            scope, argument = node.marks.captures[0]
            name = f"pred:{scope}:{argument}"
            operand.require(checks.named_operand(operand, self._capture_slots.get(name, 0), name))
            trail.awaited -= 1

    def _match_inputs(
        self, instruction: InstructionMatch, node: Node, opcode: GenericOpcode
    ) -> None:
        children = node.children
        stop = len(children)
        if opcode.condition_field and stop and self._match_condition(instruction, node, opcode):
            stop -= 1
        called = node.symbol.intrinsic if opcode.calls_intrinsic else None
        if opcode.calls_intrinsic and called is None:
            raise Skipped("Expected IntInit containing intrinsic ID)")
        if called is not None:
            operand = self._new_operand(instruction, children[0].name)
            operand.require(checks.intrinsic(operand, called.enum_name))
        for position in range(0 if called is None else 1, stop):
            is_pointer = opcode.pointer_inputs >> position & 1 != 0
            is_immediate = opcode.immediate_inputs >> position & 1 != 0
            if called is not None:
                is_pointer = is_pointer or called.is_pointer_parameter(position - 1)
                is_immediate = is_immediate or called.is_immediate_parameter(position - 1)
            self._match_input(instruction, children[position], is_pointer, is_immediate)

    def _match_condition(
        self, instruction: InstructionMatch, node: Node, opcode: GenericOpcode
    ) -> bool:
        """A comparison's condition is its last child, but its instruction's first input."""
        condition = node.children[-1]
        if not condition.is_leaf:
            return False
        if not condition.isa(symbols.CONDITION_CODE):
            raise Skipped("Unable to handle CondCode")
        operand = self._new_operand(instruction, condition.name)
        predicate = def_of(condition).string(opcode.condition_field)
        if predicate:
            operand.require(checks.comparison(operand, predicate))
        return predicate != ""

    def _match_input(
        self, instruction: InstructionMatch, node: Node, is_pointer: bool, is_immediate: bool
    ) -> None:
        operand = self._new_operand(instruction, _operand_name(node))
        if operand.is_repeat:
            return
        if node.is_leaf and not node.name and node.isa(symbols.REGISTER):
            self.fixed_registers.setdefault(def_of(node), operand)
        if len(node.types) != 1:
            raise Skipped("Src pattern child has multiple results")
        if _match_untyped(operand, node):
            return
        problem = "" if is_immediate else self._match_type(operand, node.types[0], is_pointer)
        if problem:
            raise Skipped(f"{problem} for Src operand ({TREE})", node.text())
        if node.marks.captures:
            self._capture(operand, node)
        if node.is_leaf:
            self._match_leaf(operand, node, is_immediate)
        elif node.isa(symbols.COMPLEX_PATTERN):
            self._match_complex_pattern(operand, node)
        else:
            self._match_definition(operand, node)

    def _match_definition(self, operand: OperandMatch, node: Node) -> None:
        definition = self._new_instruction(node.name)
        check = checks.nested(operand, definition, self._ignores_copies())
        operand.require(check)
        self._match_instruction(definition, node)
        if definition.opcode == "G_CONSTANT":
            check.kind = matches.NESTED_CONSTANT

    def _match_complex_pattern(self, operand: OperandMatch, node: Node) -> None:
        matcher = complex_matcher(self._db, def_of(node))
        if matcher is None:
            raise Skipped(f"SelectionDAG ComplexPattern ({node.key}) not mapped to GlobalISel")
        operand.require(checks.complex_pattern(operand, matcher.key))
        self.renderer_count += 1
        for position, child in enumerate(node.children):
            if not child.name:
                continue
            part = ComplexPart(operand.renderer, position, operand.name)
            whole = self.complex_parts.setdefault(child.name, part).whole
            if whole != operand.name:
                raise Skipped(
                    f"Error: Complex suboperand {child.name} referenced by different operands: "
                    f"{whole} and {operand.name}."
                )

    def _match_leaf(self, operand: OperandMatch, node: Node, is_immediate: bool) -> None:
        if node.marks.calls:
            _match_leaf_predicates(operand, node)
        elif node.isa(symbols.INTEGER):
            value = node.value
            operand.require(
                checks.literal(operand, value) if is_immediate else checks.constant(operand, value)
            )
        elif node.isa(_CLASS_LEAF):
            operand.require(self._class_of_leaf(node).bank_check(operand))
        elif node.isa(symbols.REGISTER):
            operand.require(self._class_of_register(node).bank_check(operand))
        elif node.isa(symbols.VALUE_TYPE):
            return
        elif node.isa(symbols.COMPLEX_PATTERN):
            self._match_complex_pattern(operand, node)
        elif node.isa(symbols.CONSTANT_VECTOR):
            self._match_constant_vector(operand, node)
        elif node.key != "srcvalue":
            raise Skipped(_leaf_objection(node))

    def _class_of_leaf(self, node: Node) -> TableClass:
        found = bank_class(self._db, def_of(node))
        if found is None:
            raise fatal(self._pattern, f"{node.key} is not a known RegisterClass!")
        return found

    def _class_of_register(self, node: Node) -> TableClass:
        named = minimal_class_of_register(self._db, def_of(node), node.types[0].by_mode())
        if named is None:
            raise Skipped("Could not determine physical register class of pattern source")
        return TableClass(named)

    def _match_constant_vector(self, operand: OperandMatch, node: Node) -> None:
        usual = self._standard_opcode("G_BUILD_VECTOR")
        other = self._standard_opcode("G_BUILD_VECTOR_TRUNC")
        vector = self._new_instruction(node.name)
        operand.require(checks.nested(operand, vector, self._ignores_copies()))
        vector.opcode = usual.name
        vector.counts_operands = False
        vector.checks = [
            checks.either_opcode(vector.number, usual.qualified_name, other.qualified_name),
            checks.splat(vector.number, node.key == "immAllOnesV"),
        ]
        self._match_results(vector, node, 0)


def _copy_setting(record: Record) -> bool | None:
    return record.optional_bit("GIIgnoreCopies") if record.isa("GISelFlags") else None


def _choose_opcode(equivalent: NodeEquivalent, node: Node) -> GenericOpcode:
    if (
        equivalent.floating_point is not None
        and node.children
        and VALUE_TYPES[node.children[0].value_type()].is_floating_point
    ):
        return equivalent.floating_point
    called = node.symbol.intrinsic
    if equivalent.convergent is not None and called is not None and called.is_convergent:
        return equivalent.convergent
    signed = equivalent.sign_extending
    zeroed = equivalent.zero_extending
    for call in node.marks.calls:
        if signed is not None and is_extending_load(call.predicate, "IsSignExtLoad"):
            return signed
        if zeroed is not None and is_extending_load(call.predicate, "IsZeroExtLoad"):
            return zeroed
    return equivalent.usual


def _describe(operation: Node) -> str:
    sd_node = operation.symbol.sd_node
    if sd_node is not None:
        return sd_node.opcode
    if operation.isa(symbols.COMPLEX_PATTERN):
        return f"Operator is an unmapped ComplexPattern, {operation.key}"
    if operation.isa(symbols.TRANSFORM):
        return f"Operator is an unmapped SDNodeXForm, {operation.key}"
    return f"Operator {operation.key} not understood"


def _operand_name(node: Node) -> str:
    """A complex pattern with operands is named after them, so that two equal ones are one."""
    if node.is_leaf or not node.isa(symbols.COMPLEX_PATTERN):
        return node.name
    name = node.key
    for child in node.children:
        name = f"{name}:{child.name}"
    return name


def _match_untyped(operand: OperandMatch, node: Node) -> bool:
    """Match a basic block, a target immediate or a type used as a value, if the node is one."""
    if node.is_leaf:
        if node.name or not node.isa(symbols.VALUE_TYPE):
            return False
        size = VALUE_TYPES[value_type(def_of(node))].scalar_size
        operand.require(checks.literal(operand, size))
    elif node.key == "bb":
        operand.require(checks.is_basic_block(operand))
    elif node.key == "timm":
        operand.require(checks.is_immediate(operand))
        for call in node.marks.calls:
            if call.predicate.is_immediate:
                operand.require(checks.operand_predicate(operand, enumerator_of(call.predicate)))
    else:
        return False
    return True


def _match_leaf_predicates(operand: OperandMatch, node: Node) -> None:
    for call in node.marks.calls:
        if call.predicate.gisel_leaf_code() is None:
            raise Skipped("Src pattern child has unsupported predicate")
        operand.require(checks.leaf_predicate(operand, enumerator_of(call.predicate)))


def _leaf_objection(node: Node) -> str:
    record = node.record
    if record is None:
        return "Src pattern child is an unsupported kind"
    suffix = " (ImmLeaf)" if record.isa("ImmLeaf") else ""
    return "Src pattern child def is an unsupported tablegen class" + suffix
