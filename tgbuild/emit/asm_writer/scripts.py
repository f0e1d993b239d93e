"""Turns assembly strings into a mnemonic and a *script*: the C++ statements that print the rest."""

import re
from typing import Final, NamedTuple, final

from tgbuild.emit.asm_writer.writer import Writer
from tgbuild.engine.queries import query
from tgbuild.model.assembly.variants import select_variant
from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.model.instructions.operands import operands
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

NOT_PRINTED: Final = -1
Script = tuple[str, ...]

# Splitting at these leaves plain text at the even positions.
_MARKUP: Final = re.compile(r"(\\.?|\$\$|\$\{\w*(?::\w*)?\}?|\$\w*)", re.ASCII | re.DOTALL)
_ESCAPES: Final = {"\\n": "\\n", "\\t": "\\t", "$$": "$"} | {"\\" + c: c for c in "${|}\\"}
_C_ESCAPE: Final = re.compile(r"""\\([abefnrtv"'\\])""")
_C_CHARACTERS: Final = dict(zip("abefnrtv\"'\\", "\a\b\x1b\f\n\r\t\v\"'\\", strict=True))


@storable
class ScriptedChunk(NamedTuple):
    """The first four lists have an entry for each instruction."""

    names: list[str]
    namespaces: list[str]
    mnemonics: list[str]  # All text before the first operand.
    script_numbers: list[int]  # Positions in `scripts`, or NOT_PRINTED.
    scripts: list[Script]  # In the order of first use.


@query
def script_chunk(db: Database, chunk: Chunk, writer: Writer) -> ScriptedChunk:
    result = ScriptedChunk([], [], [], [], [])
    numbers: dict[Script, int] = {}
    # Many instructions differ in the mnemonic alone.
    known: dict[tuple[str, OperandList], int] = {}
    for instruction in chunk.load():
        written = instruction.string("AsmString")
        mnemonic, number = "", NOT_PRINTED
        if written and instruction.key != "PHI":
            text = select_variant(written, writer.variant)
            operand_list = operands(db, instruction)
            mnemonic, rest = _split_mnemonic(instruction, text)
            number = known.get((rest, operand_list), NOT_PRINTED)
            if number == NOT_PRINTED:
                script = _ScriptWriter(instruction, operand_list, writer).script(rest)
                number = known[rest, operand_list] = numbers.setdefault(script, len(numbers))
        result.names.append(instruction.name)
        result.namespaces.append(instruction.string("Namespace"))
        result.mnemonics.append(db.spell(mnemonic))
        result.script_numbers.append(number)
    result.scripts.extend(numbers)
    return result


def _split_mnemonic(instruction: Record, text: str) -> tuple[str, str]:
    """The characters before the first operand, and the assembly string from there on."""
    head, dollar, tail = text.partition("$")
    if "\\" not in head and not tail.startswith("$"):
        return head, dollar + tail
    pieces = _MARKUP.split(text)
    literal, end = _literal(instruction, pieces, 0)
    return _C_ESCAPE.sub(_unescaped, literal), "".join(pieces[end:])


def _unescaped(escape: re.Match[str]) -> str:
    return _C_CHARACTERS[escape[1]]


def _literal(instruction: Record, pieces: list[str], start: int) -> tuple[str, int]:
    """The text up to the next operand as the inside of a C string, and the operand's position."""
    literal = ""
    for at in range(start, len(pieces)):
        piece = pieces[at]
        if at % 2 == 0:
            literal += piece.replace("\n", "\\n").replace("\t", "\\t").replace('"', '\\"')
        elif piece in _ESCAPES:
            literal += _ESCAPES[piece]
        elif piece.startswith("$"):
            return literal, at
        else:
            raise fatal(
                instruction,
                f"Non-supported escaped character found in instruction '{instruction.key}'!",
            )
    return literal, len(pieces)


@final
class _ScriptWriter:
    def __init__(self, instruction: Record, operand_list: OperandList, writer: Writer) -> None:
        self.instruction = instruction
        self.operand_list = operand_list
        self.subtarget = writer.subtarget_argument()

    def script(self, text: str) -> Script:
        pieces = _MARKUP.split(text)
        statements: list[str] = []
        at = 0
        while at < len(pieces):
            literal, at = _literal(self.instruction, pieces, at)
            if literal:
                statements.append(
                    f"O << '{literal}';" if len(literal) == 1 else f'O << "{literal}";'
                )
            if at < len(pieces):
                is_last = at + 2 == len(pieces) and not pieces[-1]
                statements.append(self._call(pieces[at], is_last))
            at += 1
        statements.append("return;")
        return tuple(statements)

    def _call(self, reference: str, is_last: bool) -> str:
        """The statement for `$name`, `${name}`, `${name:modifier}` or `${:modifier}`."""
        name, modifier = reference[1:], ""
        if name.startswith("{"):
            name, modifier = self._braced(name[1:], is_last)
        ending = f'{self.subtarget}O, "{modifier}");' if modifier else f"{self.subtarget}O);"
        if name:
            return _printer_call(self._operand(name)) + ending
        if not modifier:
            raise self._fault("Stray '$' in '{}' asm string, maybe you want $$?")
        return f"PrintSpecial(MI, {ending}"

    def _braced(self, text: str, is_last: bool) -> tuple[str, str]:
        is_closed = text.endswith("}")
        name, colon, modifier = text.removesuffix("}").partition(":")
        if is_last and not is_closed and not modifier:
            raise self._fault("Reached end of string before terminating curly brace in '{}'")
        if colon and not modifier:
            raise self._fault("Bad operand modifier name in '{}'")
        if not is_closed:
            raise self._fault("Variable name beginning with '{' did not end with '}' in '{}'")
        return name, modifier

    def _operand(self, name: str) -> Operand:
        index = self.operand_list.index_of(name)
        if index < 0:
            raise self._fault(f"'{{}}' does not have an operand named '${name}'!")
        return self.operand_list.operands[index]

    def _fault(self, message: str) -> Exception:
        """`{}` stands for the instruction's name."""
        return fatal(self.instruction, message.replace("{}", self.instruction.key))


def has_print_method(kind: Record) -> bool:
    return kind.isa("Operand") or kind.isa("RegisterOperand")


def _printer_call(operand: Operand) -> str:
    """The start of the call that prints an operand, up to and including its slot number."""
    kind = operand.record
    if not has_print_method(kind):
        return f"printOperand(MI, {operand.first_slot}, "
    is_relative = (
        kind.string("OperandType") == "OPERAND_PCREL" and kind.string("OperandNamespace") == "MCOI"
    )
    address = "Address, " if is_relative else ""
    return f"{kind.string('PrintMethod')}(MI, {address}{operand.first_slot}, "
