"""Spells steps as lines of the table, and says how many bytes each line holds."""

from typing import Final, final

from tgbuild.emit.dag_isel import steps
from tgbuild.emit.dag_isel.steps import FIELD, LETTERS, Step, numbers_in
from tgbuild.model.integers import unsigned
from tgbuild.model.value_types import value_types

LATE: Final = -1
"""The size of a line that needs the whole table to be spelled. Its text is then a step's code."""

# A step's later lines have no offset, and start with the room that one would take.
_MARGIN: Final = " " * 11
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
    [steps.CONDITION, steps.PREDICATE, steps.COMPLEX, steps.TRANSFORM, steps.COPY_TO_REGISTER]
)
_FLAG_NAMES: Final = [
    (steps.HAS_CHAIN, "Chain"),
    (steps.GLUE_INPUT, "GlueInput"),
    (steps.GLUE_OUTPUT, "GlueOutput"),
    (steps.MEMORY_OPERANDS, "MemRefs"),
]


@final
class Piece:
    """Text of the table, and the number of bytes that it stands for."""

    def __init__(self, text: str, size: int) -> None:
        self.text: str = text
        self.size: int = size

    def after(self, text: str, size: int) -> "Piece":
        return Piece(text + self.text, size + self.size)

    def line(self, remark: str) -> "Piece":
        return Piece(f"{self.text}{remark}\n", self.size)


def unsigned_size(value: int) -> int:
    """The bytes that a number takes at seven bits each."""
    size = 1
    while value >= 128:
        value >>= 7
        size += 1
    return size


def unsigned_text(value: int, comments: bool) -> str:
    if value < 128:
        return f"{value},"
    text = ""
    rest = value
    while rest >= 128:
        text += f"{rest & 127}|128,"
        rest >>= 7
    return f"{text}{rest}/*{value}*/," if comments else f"{text}{rest},"


def with_operand(opcode: str, operand: int, label: str = "") -> Piece:
    """An opcode that has short forms, with its one operand."""
    if operand < _SHORT_FORMS:
        return Piece(f"{opcode}{operand},", 1)
    return Piece(f"{opcode}, {label}{operand},", 2)


@final
class Encoder:
    """Spells everything that a step alone determines."""

    def __init__(self, comments: bool) -> None:
        self.comments: bool = comments
        self._operand_lines: dict[str, Piece] = {}

    def lines(self, step: Step) -> list[Piece]:
        kind = step.kind
        if kind in (steps.MORPH_NODE, steps.EMIT_NODE):
            return _with_counter(step, self._node(step))
        if kind == steps.COMPLETE:
            return _with_counter(step, self._completion(step))
        if _is_late(step):
            return [Piece(step.code, LATE)]
        piece = self._emission(step) if kind >= steps.EMIT_INTEGER else self._check(step)
        return [piece.line(step.remark)]

    def label(self, test: Step) -> Piece:
        """What stands for an arm's first test in a switch."""
        if test.kind == steps.OPCODE:
            return Piece(f"TARGET_VAL({test.fields[0]}),", 2)
        return self.value_type(test.value_type)

    def unsigned(self, value: int) -> Piece:
        return Piece(unsigned_text(value, self.comments), unsigned_size(value))

    def signed(self, value: int) -> Piece:
        """A number in signed LEB128."""
        text = ""
        size = 1
        rest = value
        while not -64 <= rest < 64:
            text += f"{rest & 127}|128,"
            rest >>= 7
            size += 1
        comment = f"/*{value}*/" if self.comments and not 0 <= value < 64 else ""
        return Piece(f"{text}{rest & 127}{comment},", size)

    def value_type(self, number: int) -> Piece:
        name = value_types().facts[number].enum_name
        if number < 128:
            return Piece(name + ",", 1)
        return self.unsigned(number).after(f"/*{name}*/" if self.comments else "", 0)

    def integer(self, value_type: int, value: Piece) -> Piece:
        """`OPC_EmitInteger`, for a value that is already spelled."""
        table = value_types()
        if value_type in (table.i8, table.i16, table.i32, table.i64):
            return value.after(f"OPC_EmitIntegerI{value_types().facts[value_type].size}, ", 1)
        typed = self.value_type(value_type)
        return value.after(f"OPC_EmitInteger, {typed.text} ", 1 + typed.size)

    def register(self, value_type: int, name: str) -> Piece:
        """`OPC_EmitRegister`, for a register whose number fits a byte."""
        if value_type in (value_types().i32, value_types().i64):
            return Piece(f"OPC_EmitRegisterI{value_types().facts[value_type].size}, {name},", 2)
        typed = self.value_type(value_type)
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
            return self.value_type(int(value)).after("OPC_CheckValueType, ", 1)
        if kind in (steps.AND_MASK, steps.OR_MASK):
            opcode = "OPC_CheckAndImm, " if kind == steps.AND_MASK else "OPC_CheckOrImm, "
            return self.unsigned(unsigned(int(value), 64)).after(opcode, 1)
        is_own = kind in (steps.TYPE, steps.SAME, steps.INTEGER, steps.CONDITION_CODE)
        check = "OPC_Check" if is_own else f"OPC_CheckChild{step.position}"
        if kind in (steps.TYPE, steps.CHILD_TYPE):
            return self._type_test(check, step)
        if kind in (steps.INTEGER, steps.CHILD_INTEGER):
            return self.signed(int(value)).after(check + "Integer, ", 1)
        if kind in (steps.SAME, steps.CHILD_SAME):
            return Piece(f"{check}Same, {value},", 2)
        return Piece(f"{check}CondCode, ISD::{value},", 2)

    def _type_test(self, check: str, step: Step) -> Piece:
        number = step.value_type
        if step.result:
            return self.value_type(number).after(f"{check}TypeRes, {step.result}, ", 2)
        if number in (value_types().i32, value_types().i64):
            return Piece(f"{check}TypeI{value_types().facts[number].size},", 1)
        return self.value_type(number).after(check + "Type, ", 1)

    def _emission(self, step: Step) -> Piece:
        first = step.fields[0]
        if step.kind == steps.EMIT_INTEGER:
            return self.integer(int(first), self.signed(int(step.fields[1])))
        if step.kind == steps.EMIT_REGISTER:
            return self.register(int(first), "0 /*zero_reg*/" if self.comments else "0 ")
        if step.kind == steps.EMIT_CONVERTED:
            return with_operand("OPC_EmitConvertToTarget", int(first))
        chains = numbers_in(first)
        if len(chains) == 1 and chains[0] < 3:
            return Piece(f"OPC_EmitMergeInputChains1_{first},", 1)
        listed = "".join([f" {slot}," for slot in chains])
        return Piece(f"OPC_EmitMergeInputChains, {len(chains)},{listed}", 2 + len(chains))

    def _node(self, step: Step) -> list[Piece]:
        name, flag_field, fixed, types, slots = step.fields
        flags = int(flag_field)
        is_morph = step.kind == steps.MORPH_NODE
        result_count = types.count(",") + 1 if types else 0
        head = _opcode_line(is_morph, name, flags, fixed, result_count)
        operands = self._operand_line(types, slots)
        if not is_morph and step.remark:
            operands = Piece(f"{operands.text[:-1]}{step.remark}\n", operands.size)
        lines = [head, operands]
        if flags & steps.DEACTIVATION_SYMBOL:
            lines = [Piece("OPC_CaptureDeactivationSymbol,\n", 1), _indented(head), operands]
        if is_morph and step.remark:
            lines.extend(_pattern_comment(step, _MARGIN))
        return lines

    def _operand_line(self, types: str, slots: str) -> Piece:
        key = types + FIELD + slots
        line = self._operand_lines.get(key)
        if line is None:
            line = self._operand_lines[key] = self._operands(numbers_in(types), numbers_in(slots))
        return line

    def _operands(self, types: list[int], slots: list[int]) -> Piece:
        pieces = [self.value_type(number) for number in types]
        pieces.append(Piece(f"{len(slots)}/*#Ops*/," if self.comments else f"{len(slots)},", 1))
        pieces.extend([self.unsigned(slot) for slot in slots])
        listed = _spaced(pieces)
        if len(types) >= 3:
            listed = listed.after(
                f"{len(types)}/*#VTs*/," if self.comments else f"{len(types)},", 1
            )
        return listed.after(_MARGIN + "    ", 0).line("")

    def _completion(self, step: Step) -> list[Piece]:
        slots = numbers_in(step.fields[0])
        listed = _spaced([self.unsigned(slot) for slot in slots])
        line = listed.after(f"OPC_CompleteMatch, {len(slots)},", 2)
        if not step.remark:
            return [line.line("\n")]
        return [line.line(""), *_pattern_comment(step, _MARGIN + " ")]


def _is_late(step: Step) -> bool:
    if step.kind == steps.EMIT_INTEGER:
        return not step.fields[1]
    if step.kind == steps.EMIT_REGISTER:
        return bool(step.fields[1])
    return step.kind in _ALWAYS_LATE


def _opcode_line(is_morph: bool, name: str, flags: int, fixed: str, result_count: int) -> Piece:
    opcode = "OPC_MorphNodeTo" if is_morph else "OPC_EmitNode"
    flags &= ~steps.DEACTIVATION_SYMBOL
    if result_count < 3:
        opcode += str(result_count)
        suffix = _flag_suffix(is_morph, flags, result_count) if fixed == "-1" else ""
        if suffix:
            return Piece(f"{opcode}{suffix}, TARGET_VAL({name}),\n", 3)
    listed = "".join(["|OPFL_" + word for flag, word in _FLAG_NAMES if flags & flag])
    if fixed != "-1":
        listed += "|OPFL_Variadic" + fixed
    return Piece(f"{opcode}, TARGET_VAL({name}), 0{listed},\n", 4)


def _flag_suffix(is_morph: bool, flags: int, result_count: int) -> str:
    """The ending of the opcode that implies these flags, or "" if there is none."""
    if flags == steps.HAS_CHAIN:
        return "Chain"
    if result_count == 0:
        return ""
    if flags == 0:
        return "None"
    if is_morph and flags == steps.GLUE_INPUT:
        return "GlueInput"
    return "GlueOutput" if is_morph and flags == steps.GLUE_OUTPUT else ""


def _with_counter(step: Step, lines: list[Piece]) -> list[Piece]:
    """Put the coverage counter, if there is one, before the lines that complete a match."""
    if not step.detail:
        return lines
    return [Piece(LETTERS[steps.COVERAGE] + step.detail, LATE), _indented(lines[0]), *lines[1:]]


def _pattern_comment(step: Step, margin: str) -> list[Piece]:
    source, result = step.remark.split(FIELD)
    return [Piece(f"{margin}// Src: {source}\n", 0), Piece(f"{margin}// Dst: {result}\n", 0)]


def _indented(line: Piece) -> Piece:
    return line.after(_MARGIN, 0)


def _spaced(pieces: list[Piece]) -> Piece:
    text = "".join([" " + piece.text for piece in pieces])
    return Piece(text, sum([piece.size for piece in pieces]))
