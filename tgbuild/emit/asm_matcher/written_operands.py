"""Gives each word of a statement its meaning: a token, a fixed register, or a named operand."""

from typing import final

from tgbuild.emit.asm_matcher.operand_classes import (
    OperandClass,
    fixed_register_class,
    operand_class,
    token_class,
)
from tgbuild.emit.asm_matcher.statements import Statement
from tgbuild.model.assembly.alias_arguments import WHOLE_OPERAND, FreeArgument
from tgbuild.model.assembly.aliases import InstAlias
from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


@final
class WrittenOperand:
    """One operand as the parser delivers it. A token or a fixed register has the name ""."""

    def __init__(self, match_class: OperandClass, name: str, part: int) -> None:
        self.match_class = match_class
        self.written_name = name
        # What it gives a value to. If the named operand is tied, that is the one it is tied to.
        self.name = name
        self.part = part


def written_operands(
    db: Database, statement: Statement, registers: list[str], listed: OperandList
) -> list[WrittenOperand]:
    """`registers` has, for each word, the register that it spells, or ""."""
    written: list[WrittenOperand] = []
    for at, word in enumerate(statement.words):
        if registers[at]:
            written.append(WrittenOperand(fixed_register_class(registers[at]), "", WHOLE_OPERAND))
        elif not word.startswith("$") or "0" <= word[1:2] <= "9":
            written.append(WrittenOperand(token_class(word), "", WHOLE_OPERAND))
        else:
            name = word[2:-1] if word.startswith("${") else word[1:]
            if statement.alias is None:
                found = _of_instruction(db, statement.record, listed, name)
            else:
                found = _of_alias(db, statement.alias, name)
            if not found:
                raise fatal(statement.record, f"error: unable to find operand: '{name}'")
            written += found
    return written


def position_named(written: list[WrittenOperand], name: str, after: int = -1) -> int:
    """The first one beyond `after` that gives a value to the operand of this name, or -1."""
    for at in range(after + 1, len(written)):
        if written[at].name == name:
            return at
    return -1


def _of_instruction(
    db: Database, instruction: Record, listed: OperandList, name: str
) -> list[WrittenOperand]:
    position = listed.index_of(name)
    if position < 0:
        return []
    operand = listed.operands[position]
    if operand.slot_count > 1 and _is_written_in_parts(operand):
        return [
            WrittenOperand(operand_class(db, kind), name, part)
            for part, kind in enumerate(_part_kinds(instruction, operand))
        ]
    whole = WrittenOperand(operand_class(db, operand.record), name, WHOLE_OPERAND)
    if operand.slot_count == 1 and operand.tied_slot() >= 0:
        owner = listed.slot_owner(operand.tied_slot())
        whole.name, whole.part = listed.operands[owner.operand].name, owner.part
    return [whole]


def _is_written_in_parts(operand: Operand) -> bool:
    """It is if it has kept the match class that every `Operand` starts with."""
    return operand.record.record("ParserMatchClass").string("Name") == "Imm"


def _part_kinds(instruction: Record, operand: Operand) -> list[Record]:
    parts = [] if operand.parts is None else operand.parts.args
    kinds = [part for part in parts if isinstance(part, Record)]
    if len(kinds) < len(parts):
        raise fatal(instruction, f"a sub-operand of '{operand.name}' is not a def")
    return kinds


def _of_alias(db: Database, alias: InstAlias, name: str) -> list[WrittenOperand]:
    """The class is that of the alias's own argument, whatever the instruction's operand is."""
    for argument in alias.arguments:
        value = argument.value
        if isinstance(value, FreeArgument) and value.name == name:
            return [WrittenOperand(operand_class(db, value.kind), name, argument.part)]
    return []
