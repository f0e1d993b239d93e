"""Spells steps as lines of the table, and says how many bytes each line holds."""

from typing import Final, final

from tgbuild.emit.dag_isel import steps
from tgbuild.emit.dag_isel.notation import Notation, Piece
from tgbuild.emit.dag_isel.steps import FIELD, LETTERS, Step, numbers_in
from tgbuild.model.integers import unsigned
from tgbuild.model.value_types import value_types

LATE: Final = -1
"""The size of a line that needs the whole table to be spelled. Its text is then a step's code."""

_SHORT_FORMS: Final = 8  # Many opcodes have a form of their own for each operand below this.

_BARE: Final = {
    steps.RECORD: "OPC_RecordNode",
    steps.RECORD_MEMORY: "OPC_RecordMemRef",
    steps.CAPTURE_GLUE: "OPC_CaptureGlueInput",
    steps.MOVE_PARENT: "OPC_MoveParent",
    steps.ALL_ONES: "OPC_CheckImmAllOnesV",
    steps.ALL_ZEROS: "OPC_CheckImmAllZerosV",
    steps.FOLDABLE: "OPC_CheckFoldableChainNode",
}
_ALWAYS_LATE: Final = frozenset(
    [
        steps.CONDITION,
        steps.PREDICATE,
        steps.COMPLEX,
        steps.TRANSFORM,
        steps.COPY_TO_REGISTER,
        steps.EMIT_NAME,
    ]
)
_FLAG_NAMES: Final = [
    (steps.HAS_CHAIN, "Chain"),
    (steps.GLUE_INPUT, "GlueInput"),
    (steps.GLUE_OUTPUT, "GlueOutput"),
    (steps.MEMORY_OPERANDS, "MemRefs"),
]


def with_operand(opcode: str, operand: int, label: str = "", short_end: str = ",") -> Piece:
    """An opcode that has short forms, with its one operand."""
    if operand < _SHORT_FORMS:
        return Piece(f"{opcode}{operand}{short_end}", 1)
    return Piece(f"{opcode}, {label}{operand},", 2)


@final
class Encoder:
    """Spells everything that a step alone determines."""

    def __init__(self, notation: Notation) -> None:
        self._notation: Notation = notation
        self._operand_lines: dict[str, Piece] = {}

    def lines(self, step: Step) -> list[Piece]:
        kind = step.kind
        if kind in (steps.MORPH_NODE, steps.EMIT_NODE):
            return self._with_counter(step, self._node(step))
        if kind == steps.COMPLETE:
            return self._with_counter(step, self._completion(step))
        if _is_late(step):
            return [Piece(step.code, LATE)]
        piece = self._emission(step) if kind >= steps.EMIT_INTEGER else self._check(step)
        return [piece.line(step.remark)]

    def label(self, test: Step) -> Piece:
        """What stands for an arm's first test in a switch."""
        if test.kind == steps.OPCODE:
            return Piece(f"TARGET_VAL({test.fields[0]}),", 2)
        return self._notation.value_type(test.value_type)

    def integer(self, value_type: int, value: Piece) -> Piece:
        """`OPC_EmitInteger`, for a value that is already spelled."""
        table = value_types()
        notation = self._notation
        if value_type in (table.i8, table.i16, table.i32, table.i64):
            opcode = "OPC_EmitIntegerI" if notation.has_one_integer_opcode else "OPC_EmitInteger"
            return value.after(f"{opcode}{table.facts[value_type].size}, ", 1)
        typed = notation.series(notation.value_type(value_type), [value])
        return typed.after("OPC_EmitInteger, ", 1)

    def register(self, value_type: int, name: str) -> Piece:
        """`OPC_EmitRegister`, for a register whose number fits a byte."""
        if value_type in (value_types().i32, value_types().i64):
            return Piece(f"OPC_EmitRegisterI{value_types().facts[value_type].size}, {name},", 2)
        typed = self._notation.value_type(value_type)
        return Piece(f"OPC_EmitRegister, {typed.text}{name},", 2 + typed.size)

    def _check(self, step: Step) -> Piece:
        kind = step.kind
        if kind in _BARE:
            return Piece(_BARE[kind] + ",", 1)
        if kind == steps.RECORD_CHILD:
            return with_operand("OPC_RecordChild", step.position)
        if kind == steps.MOVE_CHILD:
            return with_operand("OPC_MoveChild", step.position)
        if kind == steps.MOVE_SIBLING:
            return with_operand("OPC_MoveSibling", step.position)
        return self._comparison(step)

    def _comparison(self, step: Step) -> Piece:
        kind = step.kind
        value = step.fields[0]
        if kind == steps.OPCODE:
            return self.label(step).after("OPC_CheckOpcode, ", 1)
        if kind == steps.VALUE_TYPE:
            return self._notation.value_type(int(value)).after("OPC_CheckValueType, ", 1)
        if kind in (steps.AND_MASK, steps.OR_MASK):
            opcode = "OPC_CheckAndImm, " if kind == steps.AND_MASK else "OPC_CheckOrImm, "
            return self._notation.unsigned(unsigned(int(value), 64)).after(opcode, 1)
        is_own = kind in (steps.TYPE, steps.SAME, steps.INTEGER, steps.CONDITION_CODE)
        check = "OPC_Check" if is_own else f"OPC_CheckChild{step.position}"
        if kind in (steps.TYPE, steps.CHILD_TYPE):
            return self._type_test(check, step)
        if kind in (steps.INTEGER, steps.CHILD_INTEGER):
            return self._notation.signed(int(value)).after(check + "Integer, ", 1)
        if kind in (steps.SAME, steps.CHILD_SAME):
            return Piece(f"{check}Same, {value},", 2)
        return Piece(f"{check}CondCode, ISD::{value},", 2)

    def _type_test(self, check: str, step: Step) -> Piece:
        number = step.value_type
        if step.result:
            return self._notation.value_type(number).after(f"{check}TypeRes, {step.result}, ", 2)
        if number in (value_types().i32, value_types().i64):
            return Piece(f"{check}TypeI{value_types().facts[number].size},", 1)
        return self._notation.value_type(number).after(check + "Type, ", 1)

    def _emission(self, step: Step) -> Piece:
        first = step.fields[0]
        if step.kind == steps.EMIT_INTEGER:
            return self.integer(int(first), self._notation.signed(int(step.fields[1])))
        if step.kind == steps.EMIT_REGISTER:
            return self.register(int(first), "0 /*zero_reg*/" if self._notation.comments else "0 ")
        if step.kind == steps.EMIT_CONVERTED:
            return with_operand("OPC_EmitConvertToTarget", int(first))
        chains = numbers_in(first)
        if len(chains) == 1 and chains[0] < 3:
            return Piece(f"OPC_EmitMergeInputChains1_{first},", 1)
        notation = self._notation
        listed = notation.series(notation.byte(len(chains)), [notation.byte(c) for c in chains])
        return listed.after("OPC_EmitMergeInputChains, ", 1)

    def _node(self, step: Step) -> list[Piece]:
        name, flag_field, fixed, types, slots = step.fields
        flags = int(flag_field)
        is_morph = step.kind == steps.MORPH_NODE
        result_count = types.count(",") + 1 if types else 0
        head = _opcode_line(is_morph, name, flags, fixed, result_count, self._notation)
        operands = self._operand_line(types, slots)
        if not is_morph and step.remark:
            operands = Piece(f"{operands.text[:-1]}{step.remark}\n", operands.size)
        lines = [head, operands]
        if flags & steps.DEACTIVATION_SYMBOL:
            lines = [Piece("OPC_CaptureDeactivationSymbol,\n", 1), self._indented(head), operands]
        if is_morph and step.remark:
            lines.extend(_pattern_comment(step, self._notation.margin))
        return lines

    def _operand_line(self, types: str, slots: str) -> Piece:
        key = types + FIELD + slots
        line = self._operand_lines.get(key)
        if line is None:
            line = self._operand_lines[key] = self._operands(numbers_in(types), numbers_in(slots))
        return line

    def _operands(self, types: list[int], slots: list[int]) -> Piece:
        notation = self._notation
        type_count = notation.byte(len(types), "/*#VTs*/") if len(types) >= 3 else Piece("", 0)
        pieces = [notation.value_type(number) for number in types]
        pieces.append(notation.byte(len(slots), "/*#Ops*/"))
        pieces.extend([notation.unsigned(slot) for slot in slots])
        return notation.series(type_count, pieces).after(notation.margin + "    ", 0).line("")

    def _completion(self, step: Step) -> list[Piece]:
        notation = self._notation
        slots = [notation.unsigned(slot) for slot in numbers_in(step.fields[0])]
        line = notation.series(notation.byte(len(slots)), slots).after("OPC_CompleteMatch, ", 1)
        if not step.remark:
            return [line.line("\n")]
        return [line.line(""), *_pattern_comment(step, notation.margin + " ")]

    def _with_counter(self, step: Step, lines: list[Piece]) -> list[Piece]:
        """Put the coverage counter, if there is one, before the lines that complete a match."""
        if not step.detail:
            return lines
        counter = Piece(LETTERS[steps.COVERAGE] + step.detail, LATE)
        return [counter, self._indented(lines[0]), *lines[1:]]

    def _indented(self, line: Piece) -> Piece:
        return line.after(self._notation.margin, 0)


def _is_late(step: Step) -> bool:
    if step.kind == steps.EMIT_INTEGER:
        return not step.fields[1]
    if step.kind == steps.EMIT_REGISTER:
        return bool(step.fields[1])
    return step.kind in _ALWAYS_LATE


def _opcode_line(
    is_morph: bool, name: str, flags: int, fixed: str, result_count: int, notation: Notation
) -> Piece:
    opcode = "OPC_MorphNodeTo" if is_morph else "OPC_EmitNode"
    flags &= ~steps.DEACTIVATION_SYMBOL
    if result_count < 3:
        opcode += str(result_count)
        only_chain = result_count == 0 and notation.has_fewer_node_opcodes
        suffix = _flag_suffix(is_morph, flags, only_chain) if fixed == "-1" else ""
        if suffix:
            return Piece(f"{opcode}{suffix}, TARGET_VAL({name}),\n", 3)
    listed = "".join(["|OPFL_" + word for flag, word in _FLAG_NAMES if flags & flag])
    if fixed != "-1":
        listed += "|OPFL_Variadic" + fixed
    return Piece(f"{opcode}, TARGET_VAL({name}), 0{listed},\n", 4)


def _flag_suffix(is_morph: bool, flags: int, only_chain: bool) -> str:
    """The ending of the opcode that implies these flags, or "" if there is none."""
    if flags == steps.HAS_CHAIN:
        return "Chain"
    if only_chain:
        return ""
    if flags == 0:
        return "None"
    if is_morph and flags == steps.GLUE_INPUT:
        return "GlueInput"
    return "GlueOutput" if is_morph and flags == steps.GLUE_OUTPUT else ""


def _pattern_comment(step: Step, margin: str) -> list[Piece]:
    source, result = step.remark.split(FIELD)
    return [Piece(f"{margin}// Src: {source}\n", 0), Piece(f"{margin}// Dst: {result}\n", 0)]
