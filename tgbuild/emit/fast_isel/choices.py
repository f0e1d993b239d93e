"""Decides which patterns FastISel can use, and reduces those to what it prints."""

from typing import Final, NamedTuple, final

from tgbuild.engine.queries import shared
from tgbuild.model.instructions.operands import operands, unwrapped
from tgbuild.model.namespaces import enumerator, qualified_name
from tgbuild.model.patterns.pattern import Pattern
from tgbuild.model.patterns.symbols import (
    INSTRUCTION,
    INTEGER,
    REGISTER,
    REGISTER_CLASS,
    REGISTER_OPERAND,
    VALUE_TYPE,
)
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import (
    RegisterClass,
    class_of_register,
    has_sub_class,
    register_class,
)
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

# A shape has a letter for each operand: r for a register, i for an integer, f for a float.
# FastISel has a `fastEmitInst_` method for these only, so none has two constants.
_SHAPES: Final = ("", "r", "rr", "ri", "i", "f")
_CONSTANTS: Final = {"imm": "i", "fpimm": "f"}
_EXTRACT: Final = "EXTRACT_SUBREG"


@storable
class Choice(NamedTuple):
    """One way to select a node."""

    record: Record  # Of the pattern.
    shape: str
    range_check: Record | None  # The `ImmLeaf` that the integer operand has to pass.
    opcode: str
    operand_type: int
    result_type: int
    condition: str
    complexity: int
    instruction: str
    result_class: str
    sub_register: str  # If not "", the result is this part of the operand, not an instruction.
    fixed_registers: list[str]  # For each operand, the register that it is copied to, or "".


def refusal(db: Database, pattern: Pattern) -> str | None:
    """Why FastISel leaves a pattern out, or None if it takes it."""
    verdict = Examiner(db).examine(pattern)
    return verdict if isinstance(verdict, str) else None


@final
class Examiner:
    """Judges patterns one at a time."""

    def __init__(self, db: Database) -> None:
        self.db = db
        # By first sight. The output defines them all, also those of patterns that were refused
        # at a later step, so the order of the steps shows.
        self.range_checks: list[Record] = []

    def examine(self, pattern: Pattern) -> Choice | str:
        """The pattern's choice, or a short reason why it has none."""
        source = pattern.source
        result = pattern.result
        instruction = result.record
        if instruction is None or result.is_leaf or not result.isa(INSTRUCTION):
            return "the result is not an instruction"
        reason = self._result_refusal(instruction, result)
        if reason:
            return reason
        result_class = self._result_class(instruction)
        if result_class is None and instruction.key != _EXTRACT:
            return "the instruction's first operand is not a register class"
        node = source.symbol.sd_node
        if source.is_leaf or node is None:
            return "the source is not a node"
        if len(source.types) > 1:
            return "the node has several results"
        if source.calls:
            return "the node has a predicate"
        inputs = [source] if source.key in _CONSTANTS else source.children
        reason = self._input_refusal(inputs, result_class) or _order_refusal(source, result)
        if reason:
            return reason
        shape = "".join(["r" if child.is_leaf else _CONSTANTS[child.key] for child in inputs])
        if shape not in _SHAPES:
            return "FastISel has no emitter for these kinds of operands"
        result_type = source.value_type() if source.types else value_types().void
        return Choice(
            pattern.record,
            shape,
            inputs[-1].calls[0].predicate.record if inputs and inputs[-1].calls else None,
            node.opcode,
            inputs[0].value_type() if inputs else result_type,
            result_type,
            pattern.condition,
            pattern.complexity,
            instruction.key,
            "" if result_class is None else result_class.name,
            _sub_register(result.children[1]) if result_class is None else "",
            [_fixed_register(child) for child in inputs],
        )

    def _result_refusal(self, instruction: Record, result: Node) -> str:
        if not operands(self.db, instruction).operands:
            return "the instruction has no operands"
        if instruction.bit("FastISelShouldIgnore"):
            return "the instruction sets FastISelShouldIgnore"
        for child in result.children:
            if not child.is_leaf and child.isa(INSTRUCTION):
                return "the result is several instructions"
        if instruction.key == _EXTRACT and not (
            len(result.children) > 1 and result.children[1].is_leaf
        ):
            return "the sub-register index is computed"
        return ""

    def _result_class(self, instruction: Record) -> RegisterClass | None:
        if instruction.key == _EXTRACT:
            return None
        return _declared_class(self.db, operands(self.db, instruction).operands[0].record)

    def _input_refusal(self, inputs: list[Node], result_class: RegisterClass | None) -> str:
        first_class: RegisterClass | None = None
        for child in inputs:
            if not child.is_leaf:
                reason = self._constant_refusal(child)
                if reason:
                    return reason
                continue
            if child.calls:
                return "an operand has a predicate"
            if len(child.types) != 1 or child.value_type() != inputs[0].value_type():
                return "the operands differ in type"
            own_class = self._input_class(child, result_class)
            if own_class is None:
                return "an operand is not a register of one class"
            if first_class is None:
                first_class = own_class
            elif own_class != first_class and not has_sub_class(self.db, first_class, own_class):
                return "the operands differ in register class"
        return ""

    def _constant_refusal(self, child: Node) -> str:
        if child.key not in _CONSTANTS:
            return "an operand is another node"
        if not child.calls:
            return ""
        predicate = child.calls[0].predicate
        if (
            child.key != "imm"
            or len(child.calls) > 1
            or not predicate.is_immediate
            or predicate.uses_operands
        ):
            return "a constant has a predicate that is not a plain ImmLeaf"
        if predicate.record.bit("FastIselShouldIgnore"):
            return "an ImmLeaf sets FastIselShouldIgnore"
        if predicate.record not in self.range_checks:
            self.range_checks.append(predicate.record)
        return ""

    def _input_class(self, leaf: Node, result_class: RegisterClass | None) -> RegisterClass | None:
        record = leaf.record
        if record is None:
            return None
        if leaf.isa(REGISTER_OPERAND | REGISTER_CLASS):
            return _declared_class(self.db, record)
        if leaf.isa(REGISTER):
            return class_of_register(self.db, record)
        return result_class if leaf.isa(VALUE_TYPE) else None


@shared
def _declared_class(db: Database, record: Record) -> RegisterClass | None:
    record = unwrapped(record)
    return register_class(db, record) if record.isa("RegisterClass") else None


def _order_refusal(source: Node, result: Node) -> str:
    """The generated code hands the node's operands on as they come, less the fixed registers."""
    if source.key in _CONSTANTS:
        return ""
    given = [child.name for child in source.children if not _fixed_register(child)]
    taken = [child.name for child in result.children]
    if result.key == _EXTRACT:
        taken = taken[: len(given)]
    return "" if given == taken else "the instruction does not take the node's operands in order"


def _fixed_register(child: Node) -> str:
    record = child.record
    if record is None or not child.is_leaf or not child.isa(REGISTER):
        return ""
    return enumerator(record)


def _sub_register(index: Node) -> str:
    record = index.record
    if record is not None:
        return qualified_name(record)
    return str(index.value) if index.isa(INTEGER) else "?"
