"""Merges the chunks, and renders the tables that have a row for each matchable."""

import re
from typing import Final, NamedTuple, final

from tgbuild.emit.asm_matcher.class_tables import BUILT_IN_CLASSES
from tgbuild.emit.asm_matcher.conversion_table import ConversionTable
from tgbuild.emit.asm_matcher.features import FeatureSets
from tgbuild.emit.asm_matcher.match_classes import ClassIndex, Vocabulary, class_index
from tgbuild.emit.asm_matcher.matchables import all_matchables
from tgbuild.emit.asm_matcher.order import Entries, PlacedForm, matching_order
from tgbuild.emit.asm_matcher.parser import Parser
from tgbuild.emit.c_syntax import escaped, smallest_unsigned
from tgbuild.emit.letter_case import lower_case
from tgbuild.engine.queries import query
from tgbuild.model.integers import unsigned
from tgbuild.model.masks import bits_of
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.records.database import Database
from tgbuild.store.codec import storable

_CHARACTER: Final = r"(?:[^\\]|\\[0-7]{3}|\\[^0-7])"
_CHARACTERS: Final = re.compile(_CHARACTER + "*")
_ONE_MORE: Final = re.compile(_CHARACTER + "?")
_LINE_LENGTH: Final = 70


@storable
class MatchTables(NamedTuple):
    vocabulary: Vocabulary
    most_operands: int
    has_deprecation: bool
    conversions: str
    conversion_cases: str
    mapping_cases: str
    mnemonics_and_features: str  # The value of `MnemonicTable`, then the sets of features.
    entry_fields: str  # Of `MatchEntry`.
    tables: str
    parser_entry_fields: str  # Of `OperandMatchEntry`.
    parser_table: str  # Empty if no operand has a custom parser.


@query
def match_tables(db: Database, parser: Parser, parses_all_operands: bool) -> MatchTables:
    chunks = [ref.load() for ref in all_matchables(db, parser)]
    vocabulary = Vocabulary(
        sorted({token for chunk in chunks for token in chunk.tokens}),
        sorted({name for chunk in chunks for name in chunk.fixed_registers}),
    )
    index = class_index(db, vocabulary)
    sets = FeatureSets(db)
    entries = Entries(chunks, index, sets)
    layout = _Layout(parser, index, parses_all_operands)
    if chunks:
        layout.add(entries, matching_order(db, entries), instruction_namespace(db))

    most_operands = max([len(form.classes) for form in entries.forms], default=0)
    mnemonic_type = smallest_unsigned(layout.mnemonics.last_offset)
    class_type = smallest_unsigned(len(index.names) + BUILT_IN_CLASSES)
    conversions = layout.conversions
    return MatchTables(
        vocabulary,
        most_operands,
        any(chunk.has_deprecation for chunk in chunks),
        conversions.definition(),
        "".join(conversions.conversion_cases),
        "".join(conversions.mapping_cases),
        layout.mnemonics.literal() + sets.definition(),
        f"""\
    {mnemonic_type} Mnemonic;
    uint16_t Opcode;
    {smallest_unsigned(conversions.count())} ConvertFn;
    {sets.index_type()} RequiredFeaturesIdx;
    {class_type} Classes[{most_operands}];
""",
        layout.tables(),
        f"""\
    {mnemonic_type} Mnemonic;
    {smallest_unsigned(layout.all_masks)} OperandMask;
    {class_type} Class;
    {sets.index_type()} RequiredFeaturesIdx;
""",
        layout.parser_table(),
    )


@final
class _Mnemonics:
    """One string of all mnemonics in lower case, each after a byte that gives its length."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._size = 0
        self._last: str | None = None
        self.last_offset = 0

    def add(self, mnemonic: str) -> int:
        """Gives its offset. Equal mnemonics have to be added one after another."""
        text = lower_case(mnemonic)
        if text != self._last:
            self._texts.append(chr(len(text) & 0xFF) + text)
            self._last, self.last_offset = text, self._size
            self._size += len(text) + 1
        return self.last_offset

    def literal(self) -> str:
        """A line ends with the first character or escape that goes beyond its length."""
        text = escaped("".join(self._texts))
        lines: list[str] = []
        start = 0
        while start < len(text):
            fitting = _CHARACTERS.match(text, start, start + _LINE_LENGTH)
            last = _ONE_MORE.match(text, fitting.end()) if fitting else None
            assert last is not None, "both patterns match an empty string"
            lines.append(text[start : last.end()])
            start = last.end()
        return '    "' + '"\n    "'.join(lines) + '";\n\n'


@final
class _FormText:
    """The ends of the rows that a form has in both tables."""

    def __init__(self, match_row: str, parser_rows: list[str]) -> None:
        self.match_row = match_row
        self.parser_rows = parser_rows


@final
class _Layout:
    def __init__(self, parser: Parser, index: ClassIndex, parses_all_operands: bool) -> None:
        self._variant_numbers = [variant.number for variant in parser.variants]
        self._names = index.names
        self._is_optional = index.is_optional
        self._is_parsed = [parses_all_operands or each for each in index.has_parser]
        self._rows: dict[int, list[str]] = {number: [] for number in self._variant_numbers}
        self._parser_rows: list[str] = []
        self._parser_row_count = 0
        self._mask_texts: dict[int, str] = {}
        self.all_masks = 0
        self.mnemonics = _Mnemonics()
        self.conversions = ConversionTable()

    def add(self, entries: Entries, order: list[int], namespace: str) -> None:
        texts: list[_FormText | None] = [None] * len(entries.forms)
        mnemonic: str | None = None
        start = ""
        for at in order:
            if entries.mnemonics[at] != mnemonic:
                mnemonic = entries.mnemonics[at]
                start = f"  {{ {self.mnemonics.add(mnemonic)} /* {mnemonic} */, "
            number = entries.form_numbers[at]
            text = texts[number]
            if text is None:
                text = texts[number] = self._add_form(entries.forms[number])
            rows = self._rows[self._variant_numbers[entries.variants[at]]]
            rows.append(f"{start}{namespace}::{entries.opcodes[at]}{text.match_row}")
            if text.parser_rows:
                self._parser_rows.append(start + start.join(text.parser_rows))
                self._parser_row_count += len(text.parser_rows)

    def _add_form(self, form: PlacedForm) -> _FormText:
        self.conversions.add(form.conversion, form.steps)
        classes = ", ".join([self._names[position] for position in form.classes])
        masks = self._parser_masks(form.classes)
        return _FormText(
            f", {form.conversion}, {form.feature_set}, {{ {classes} }}, }},\n",
            [
                f"{self._mask_text(masks[each])}, {self._names[each]}, {form.feature_set} }},\n"
                for each in sorted(masks)
            ],
        )

    def _parser_masks(self, classes: list[int]) -> dict[int, int]:
        """Where an operand of each class may stand, if optional ones before it are left out."""
        masks: dict[int, int] = {}
        required = 0
        for at, position in enumerate(classes):
            if self._is_parsed[position]:
                places = ((2 << (at - required)) - 1) << (required & 31)
                masks[position] = masks.get(position, 0) | unsigned(places, 32)
            if not self._is_optional[position]:
                required += 1
        return masks

    def _mask_text(self, mask: int) -> str:
        if mask not in self._mask_texts:
            self.all_masks |= mask
            listed = ", ".join([str(bit) for bit in bits_of(unsigned(mask, 31))])
            self._mask_texts[mask] = f"{mask} /* {listed} */"
        return self._mask_texts[mask]

    def tables(self) -> str:
        """Variants with the same number get the rows of them all."""
        pieces: list[str] = []
        for position, number in enumerate(self._variant_numbers):
            pieces.append(f"static const MatchEntry MatchTable{position}[] = {{\n")
            pieces += self._rows[number]
            pieces.append("};\n\n")
        return "".join(pieces)

    def parser_table(self) -> str:
        if not self._parser_rows:
            return ""
        return f"""\
static const OperandMatchEntry OperandMatchTable[{self._parser_row_count}] = {{
  /* Operand List Mnemonic, Mask, Operand Class, Features */
{"".join(self._parser_rows)}}};

"""
