"""The settings of the `AsmParser` def that is being generated, and of the target's variants."""

from typing import NamedTuple

from tgbuild.model.integers import signed
from tgbuild.model.target import target_name, target_record
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Variant(NamedTuple):
    """An `AsmParserVariant`: one dialect of the assembly language."""

    comment_delimiter: str
    register_prefix: str
    lone_characters: str  # Each is a word by itself.
    separators: str  # They end a word, and are dropped.
    break_characters: str  # Each starts a new word.
    name: str
    number: int  # Which alternative of `{a|b}` it takes.


@storable
class Parser(NamedTuple):
    """The settings that decide what the matchables are."""

    target: str
    has_mnemonic_first: bool  # If not, the mnemonic is matched as the first operand too.
    reports_near_misses: bool
    variants: list[Variant]
    prefers_smaller: bool
    prefix: str  # Only instructions whose names start with it are matched.


def parser_record(db: Database, number: int) -> Record:
    """The `AsmParser` def that `-asmparsernum` selects."""
    parsers = target_record(db).records("AssemblyParsers")
    if number >= len(parsers):
        raise fatal(None, f"Target does not have an AsmParser #{number}!")
    return parsers[number]


def read_parser(db: Database, record: Record, prefix: str) -> Parser:
    return Parser(
        target_name(db),
        record.bit("HasMnemonicFirst"),
        record.bit("ReportMultipleNearMisses"),
        [_variant(each) for each in target_record(db).records("AssemblyParserVariants")],
        record.bit("PreferSmallerInstructions"),
        prefix,
    )


def _variant(record: Record) -> Variant:
    return Variant(
        record.string("CommentDelimiter"),
        record.string("RegisterPrefix"),
        record.string("TokenizingCharacters"),
        record.string("SeparatorCharacters"),
        record.string("BreakCharacters"),
        record.string("Name"),
        signed(record.integer("Variant"), 32),
    )
