"""Chooses the instructions and aliases that a variant has, and reads their assembly strings."""

from typing import final

from tgbuild.emit.asm_matcher.parser import Parser, Variant
from tgbuild.emit.asm_matcher.words import Splitter, Words
from tgbuild.emit.letter_case import lower_case
from tgbuild.model.assembly.aliases import InstAlias, inst_alias
from tgbuild.model.assembly.variants import select_variant
from tgbuild.model.subtarget_features import assembler_predicates
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.required_fields import require
from tgbuild.records.values import Record, Str


@final
class Statement:
    """The syntax of an instruction or an alias in one variant, before its words have a meaning."""

    def __init__(self, record: Record, alias: InstAlias | None) -> None:
        self.record = record
        self.alias = alias
        self.instruction = record if alias is None else alias.instruction
        self.mnemonic = ""
        self.words: list[str] = []  # Those that are matched as operands.
        # For each word, the `AsmName` that would make it a register. None if nothing would.
        self.spellings: list[str | None] = []
        self.predicates: list[str] = []  # The keys of those that the assembler can check.
        # An instruction that repeats an operand is not matched, but its registers get classes.
        self.is_matched = True


def read_statements(
    db: Database, records: list[Record], are_aliases: bool, parser: Parser, variant: Variant
) -> list[Statement]:
    splitter = Splitter(variant)
    statements: list[Statement] = []
    for record in records:
        alias = inst_alias(db, record) if are_aliases else None
        instruction = record if alias is None else alias.instruction
        if parser.prefix and not instruction.name.startswith(parser.prefix):
            continue
        if alias is None and record.bit("isCodeGenOnly"):
            continue
        only_variant = record.string("AsmVariantName")
        if only_variant and only_variant != variant.name:
            continue
        require(instruction, Record.integer, ["Size"])
        text = select_variant(db.spell(record.string("AsmString")), variant.number)
        statement = Statement(record, alias)
        _take_words(statement, splitter.split(text, record), parser, variant)
        statement.predicates = [each.key for each in assembler_predicates(record)]
        _check_text(record, text, variant)
        statement.is_matched = _check_references(statement)
        statements.append(statement)
    return statements


def is_deprecated(record: Record) -> bool:
    """Only the first of the two fields that the record has counts."""
    for field in ("DeprecatedFeatureMask", "ComplexDeprecationPredicate"):
        if record.has(field):
            value = record.value(field)
            return not isinstance(value, Str) or value.value != ""
    return False


def _take_words(statement: Statement, words: Words, parser: Parser, variant: Variant) -> None:
    record = statement.record
    if not words.texts:
        raise fatal(record, f"Instruction '{record.key}' has no tokens")
    first = words.texts[0]
    if not first.startswith("$"):
        statement.mnemonic = first
    elif parser.has_mnemonic_first:
        raise fatal(record, f"Invalid instruction mnemonic '{first}'!")
    for at in range(int(parser.has_mnemonic_first), len(words.texts)):
        word = words.texts[at]
        statement.words.append(word)
        spelling = _spelling(word, variant.register_prefix) if words.is_isolated[at] else None
        statement.spellings.append(spelling)


def _spelling(word: str, prefix: str) -> str | None:
    """Only a variant without a register prefix ignores the case of the word."""
    if not prefix:
        return lower_case(word)
    return word[len(prefix) :] if word.startswith(prefix) else None


def _check_text(record: Record, text: str, variant: Variant) -> None:
    advice = "mark it isCodeGenOnly"
    if "\n" in text:
        raise fatal(record, f"multiline instruction is not valid for the asmparser, {advice}")
    if variant.comment_delimiter and variant.comment_delimiter in text:
        raise fatal(record, f"asmstring for instruction has comment character in it, {advice}")


def _check_references(statement: Statement) -> bool:
    """Whether it can be matched. An instruction needs its own converter to repeat an operand."""
    record = statement.record
    is_alias = statement.alias is not None
    may_repeat = is_alias or not statement.words or record.string("AsmMatchConverter") != ""
    seen: list[str] = []
    for word in statement.words:
        if not word.startswith("$"):
            continue
        if ":" in word:
            raise fatal(
                record,
                f"matchable with operand modifier '{word}' not supported by asm matcher.  "
                "Mark isCodeGenOnly!",
            )
        if word in seen and not may_repeat:
            return False
        seen.append(word)
    return True
