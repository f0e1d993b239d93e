"""Walks the source of a pattern, and matches an instruction for each of its operations.

An instruction has its opcode, then an operand for each result, then the checks of the node's
predicates, and then its inputs. An operand whose name was used before only has to equal the
earlier one: nothing in it or below it is matched again.
"""

from typing import final

from tgbuild.emit.global_isel.bindings import Bindings
from tgbuild.emit.global_isel.equivalents import (
    GenericOpcode,
    NodeEquivalent,
    node_equivalent,
    standard_opcode,
)
from tgbuild.emit.global_isel.nodes import def_of
from tgbuild.emit.global_isel.skipping import TREE, Skipped
from tgbuild.emit.global_isel.source import operand_forms
from tgbuild.emit.global_isel.source.captures import Captures
from tgbuild.emit.global_isel.source.fragment_predicates import predicate_checks
from tgbuild.emit.global_isel.source.inputs import Input, line_up
from tgbuild.emit.global_isel.source.opcode_choice import opcode_for
from tgbuild.emit.match_table import checks, matches
from tgbuild.emit.match_table.batch_builder import BatchBuilder
from tgbuild.emit.match_table.low_level_types import low_level_type, pointer_type
from tgbuild.emit.match_table.matches import InstructionMatch, OperandMatch
from tgbuild.emit.match_table.rules import Rule
from tgbuild.model.hardware_modes import NO_ADDRESS_SPACE
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.tree import Node
from tgbuild.model.patterns.type_sets import TypeSet
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.values import Record


@final
class SourceWalk:
    """Fills in the match tree of one pattern's rule."""

    def __init__(
        self, db: Database, bindings: Bindings, batch: BatchBuilder, captures: Captures
    ) -> None:
        self._db: Database = db
        self._bindings: Bindings = bindings
        self._rule: Rule = bindings.rule
        self._batch: BatchBuilder = batch
        self._captures: Captures = captures

    def match(self, root: Node) -> None:
        """Match a whole source, or raise `Skipped`."""
        self._captures.start_pattern()
        self._rule.ignores_copies = _ignores_copies(self._bindings.pattern, False)
        self._match_instruction(self._rule.add_instruction(root.name), root)

    def _match_instruction(self, instruction: InstructionMatch, node: Node) -> None:
        """A fragment's `GIIgnoreCopies` holds for everything inside the fragment."""
        outside = self._rule.ignores_copies
        self._rule.ignores_copies = _ignores_copies(node.gisel_flags, outside)
        if node.is_leaf:
            self._match_number(instruction, node)
        else:
            self._match_operation(instruction, node)
        self._rule.ignores_copies = outside

    def _match_number(self, instruction: InstructionMatch, node: Node) -> None:
        if not node.isa(symbols.INTEGER):
            raise Skipped("Unable to deduce gMIR opcode to handle Src (which is a leaf)")
        self._require_opcode(instruction, standard_opcode(self._db, "G_CONSTANT"))
        self._match_results(instruction, node, 0)
        self._match_predicates(instruction, node, None)
        operand = self._rule.add_operand(instruction, node.name)
        operand.require(checks.literal(operand, node.value))

    def _match_operation(self, instruction: InstructionMatch, node: Node) -> None:
        equivalent = node_equivalent(self._db, def_of(node))
        if equivalent is None:
            raise Skipped(f"Pattern operator lacks an equivalent Instruction ({_describe(node)})")
        opcode = opcode_for(node, equivalent)
        self._require_opcode(instruction, opcode)
        instruction.checks.extend(equivalent.ordering_checks(instruction.number))
        self._match_results(instruction, node, opcode.pointer_results)
        self._match_predicates(instruction, node, equivalent)
        for given in line_up(self._rule, instruction, node, opcode):
            operand = self._rule.add_operand(instruction, operand_forms.operand_name(given.node))
            if not operand.is_repeat:
                self._match_input(operand, given)

    def _match_constant_vector(self, vector: InstructionMatch, node: Node) -> None:
        """Either of two opcodes may build it, from any number of elements."""
        usual = standard_opcode(self._db, "G_BUILD_VECTOR")
        other = standard_opcode(self._db, "G_BUILD_VECTOR_TRUNC")
        vector.opcode = usual.name
        vector.counts_operands = False
        vector.checks = [
            checks.either_opcode(vector.number, usual.qualified_name, other.qualified_name),
            checks.splat(vector.number, node.key == "immAllOnesV"),
        ]
        self._match_results(vector, node, 0)

    def _require_opcode(self, instruction: InstructionMatch, opcode: GenericOpcode) -> None:
        instruction.is_variadic = opcode.is_variadic
        self._rule.require_opcode(instruction, opcode.name, opcode.qualified_name)

    def _match_results(self, instruction: InstructionMatch, node: Node, pointers: int) -> None:
        for types in node.types:
            operand = self._rule.add_operand(instruction, "")
            problem = self._match_type(operand, types, pointers >> operand.index & 1 != 0)
            if problem:
                raise Skipped(problem + " for result of Src pattern operator")

    def _match_predicates(
        self, instruction: InstructionMatch, node: Node, equivalent: NodeEquivalent | None
    ) -> None:
        for call in node.calls:
            for check in predicate_checks(node, call.predicate, instruction.number, equivalent):
                instruction.checks.append(check)
                if check.kind == matches.CUSTOM_CODE and call.predicate.uses_operands:
                    self._captures.await_arguments(call)

    def _match_input(self, operand: OperandMatch, given: Input) -> None:
        node = given.node
        if len(node.types) != 1:
            raise Skipped("Src pattern child has multiple results")
        if node.is_leaf and not node.name and node.isa(symbols.REGISTER):
            self._bindings.fixed_registers.setdefault(def_of(node), operand)
        form = operand_forms.form_of(node)
        if form.is_value:
            self._match_value(operand, given)
        if form is operand_forms.OPERATION:
            self._match_instruction(self._rule.add_definition(operand, node.name), node)
        elif form is operand_forms.CONSTANT_VECTOR:
            self._match_constant_vector(self._rule.add_definition(operand, node.name), node)
        else:
            form.constrain(self._db, self._bindings, operand, given)

    def _match_value(self, operand: OperandMatch, given: Input) -> None:
        """An input that is declared as an immediate is in no register, so it has no type."""
        if not given.is_immediate:
            problem = self._match_type(operand, given.node.types[0], given.is_pointer)
            if problem:
                raise Skipped(f"{problem} for Src operand ({TREE})", given.node.text())
        self._captures.offer(operand, given.node)

    def _match_type(self, operand: OperandMatch, types: TypeSet, is_pointer: bool) -> str:
        """Check an operand's type and give "", or else say what is wrong with the type.

        An operand that is declared as a pointer may point into any address space.
        """
        if not types.is_single:
            return "unsupported typeset"
        wanted = low_level_type(types.value_type)
        has_target_size = (
            types.value_type == value_types().iptr or types.value_type == value_types().cptr
        )
        if is_pointer and (has_target_size or wanted is not None):
            bits = 0 if has_target_size or wanted is None else wanted.size
            operand.require(checks.is_pointer(operand, bits))
            return ""
        if wanted is None:
            return "unsupported type"
        if types.address_space != NO_ADDRESS_SPACE:
            wanted = pointer_type(types.address_space, wanted.size)
        self._batch.declare_type(wanted)
        operand.require(checks.has_type(operand, wanted))
        return ""


def _ignores_copies(record: Record | None, otherwise: bool) -> bool:
    if record is None or not record.isa("GISelFlags"):
        return otherwise
    setting = record.optional_bit("GIIgnoreCopies")
    return otherwise if setting is None else setting


def _describe(operation: Node) -> str:
    sd_node = operation.symbol.sd_node
    if sd_node is not None:
        return sd_node.opcode
    if operation.isa(symbols.COMPLEX_PATTERN):
        return f"Operator is an unmapped ComplexPattern, {operation.key}"
    if operation.isa(symbols.TRANSFORM):
        return f"Operator is an unmapped SDNodeXForm, {operation.key}"
    return f"Operator {operation.key} not understood"
