"""The matcher's routines, as llvm-tblgen prints them for a stub with the real input's switches.

The stub's instruction has tokens but no operands, so its conversion adds no case to any routine.
"""

from typing import Final, NamedTuple

from tgbuild.emit.asm_matcher.parser import Parser
from tgbuild.emit.c_syntax import boolean
from tgbuild.emit.request import Request
from tgbuild.emit.stubs.cutting import anchor_position, cut
from tgbuild.emit.stubs.prelude import stub_prelude
from tgbuild.emit.stubs.reference import stub_output
from tgbuild.records.database import Database

_AFTER_BANNER: Final = "\n#ifdef GET_ASSEMBLER_HEADER"

# The stub's names. The real ones take their place in the output.
_TARGET: Final = "StubTarget"
_CLASS: Final = "StubClass"
_CLEANUP: Final = "stubCleanup"
_PARSE_METHOD: Final = "stubParseMethod"

_CLASSES: Final = """\
class AsmParser;
class AsmParserVariant<int number> {
  int Variant = number;
  string Name = NAME;
  string CommentDelimiter = "";
  string RegisterPrefix = "";
  string TokenizingCharacters = "";
  string SeparatorCharacters = " ";
  string BreakCharacters = "";
}
class AsmOperandClass;
class InstAlias;
class MnemonicAlias;
class TokenAlias;
"""
_FIELDS: Final = {
    "Instruction": """string AsmVariantName = ""; string AsmMatchConverter = "";
string TwoOperandAliasConstraint = ""; bit HasPositionOrder = false;""",
    "RegisterClass": 'string DiagnosticType = ""; string DiagnosticString = "";',
    "Target": "list<AsmParser> AssemblyParsers; list<AsmParserVariant> AssemblyParserVariants;",
}
# The token alias gives `isSubclass` a table to look in.
_DEFS: Final = """\
def R : Register<"r">;
def Registers : RegisterClass<(add R)>;
def : TokenAlias { string FromToken = "a"; string ToToken = "b"; }
"""
_OPTIONAL_OPERAND: Final = """\
def Optional : AsmOperandClass {
  bit IsOptional = true;
  list<AsmOperandClass> SuperClasses = [];
  string Name = "Optional";
  string PredicateMethod = ?;
  string RenderMethod = ?;
  string ParserMethod = ?;
  string DefaultMethod = ?;
  string DiagnosticType = ?;
  string DiagnosticString = ?;
}
"""
_MNEMONIC_ALIAS: Final = """\
def : MnemonicAlias {
  string FromMnemonic = "from";
  string ToMnemonic = "to";
  string AsmVariantName = "";
  list<Predicate> Predicates = [];
}
"""


class Switches(NamedTuple):
    """All that the routines vary on, beside the `Parser`. An empty name is that of no method."""

    class_name: str
    cleanup_method: str
    parse_method: str
    most_operands: int
    has_optional_operands: bool
    has_mnemonic_aliases: bool
    has_deprecation: bool
    has_custom_parsers: bool


class Gap(NamedTuple):
    """Our text takes the place of what the stub's output has between two anchors."""

    after: str
    text: str
    before: str


def routines_around(
    db: Database, request: Request, parser: Parser, switches: Switches, gaps: list[Gap]
) -> list[str]:
    """The output in pieces, without its banner. `{owner}` in an anchor is the parser's class."""
    output = stub_output(db, request, _stub(db, parser, switches), ["-gen-asm-matcher"])
    anchors = [
        anchor.replace("{owner}", _TARGET + _CLASS)
        for gap in gaps
        for anchor in (gap.after, gap.before)
    ]
    between = cut(output[anchor_position(output, _AFTER_BANNER) :], anchors)
    names = {
        _TARGET: parser.target,
        _CLASS: switches.class_name,
        _CLEANUP: switches.cleanup_method,
        _PARSE_METHOD: switches.parse_method,
    }
    pieces = [_renamed(between[0], names)]
    for number, gap in enumerate(gaps):
        following = anchors[2 * number + 1] + between[2 * number + 2]
        pieces += [_renamed(anchors[2 * number], names), gap.text, _renamed(following, names)]
    return pieces


def _renamed(text: str, names: dict[str, str]) -> str:
    for ours, real in names.items():
        text = text.replace(ours, real)
    return text


def _stub(db: Database, parser: Parser, switches: Switches) -> str:
    variants = [
        f"def Variant{position} : AsmParserVariant<{variant.number}>;\n"
        for position, variant in enumerate(parser.variants)
    ]
    words = ["word"] * (switches.most_operands + int(parser.has_mnemonic_first))
    return f"""\
{stub_prelude(db, _FIELDS, _CLASSES)}{_DEFS}{"".join(variants)}\
{_OPTIONAL_OPERAND if switches.has_optional_operands else ""}\
{_MNEMONIC_ALIAS if switches.has_mnemonic_aliases else ""}\
def Longest : Instruction {{
  let AsmString = "{" ".join(words)}";
  let isCodeGenOnly = {boolean(not words)};
  string ComplexDeprecationPredicate = "{"Old" if switches.has_deprecation else ""}";
}}
def Parser : AsmParser {{
  string AsmParserClassName = "{_CLASS}";
  string AsmParserInstCleanup = "{switches.cleanup_method and _CLEANUP}";
  string OperandParserMethod = "{switches.parse_method and _PARSE_METHOD}";
  bit HasMnemonicFirst = {boolean(parser.has_mnemonic_first)};
  bit ReportMultipleNearMisses = {boolean(parser.reports_near_misses)};
  bit CallCustomParserForAllOperands = {boolean(switches.has_custom_parsers)};
  bit PreferSmallerInstructions = false;
  bit ShouldEmitMatchRegisterName = false;
  bit ShouldEmitMatchRegisterAltName = false;
}}
def {_TARGET} : Target {{
  let AssemblyParsers = [Parser];
  let AssemblyParserVariants = [{", ".join([f"Variant{at}" for at in range(len(variants))])}];
}}
"""
