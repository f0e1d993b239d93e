"""Puts our tables among LLVM's routines."""

from typing import Final

from tgbuild.emit.asm_matcher.class_tables import ClassTables, class_tables
from tgbuild.emit.asm_matcher.features import FeatureSections, assembler_features, feature_sections
from tgbuild.emit.asm_matcher.match_table import MatchTables, match_tables
from tgbuild.emit.asm_matcher.mnemonic_aliases import mnemonic_aliases
from tgbuild.emit.asm_matcher.parser import parser_record, read_parser
from tgbuild.emit.asm_matcher.register_names import register_matchers
from tgbuild.emit.asm_matcher.stub import Gap, Switches, routines_around
from tgbuild.emit.banner import banner
from tgbuild.emit.request import Request
from tgbuild.records.database import Database

_END_OF_SWITCH: Final = "    }\n  }\n}\n\n"
_END_OF_ENTRY: Final = """\
    StringRef getMnemonic() const {
      return StringRef(MnemonicTable + Mnemonic + 1,
                       MnemonicTable[Mnemonic]);
    }
  };

  // Predicate for searching for an opcode.
"""
_END_OF_COMPARISON: Final = """\
      return LHS.getMnemonic() < RHS.getMnemonic();
    }
  };
} // end anonymous namespace

"""


def emit(db: Database, request: Request) -> dict[str, bytes]:
    record = parser_record(db, request.number("asmparsernum"))
    class_name = record.string("AsmParserClassName")
    assembler_features.ref(db)  # A faulty predicate is reported before a faulty instruction.
    parser = read_parser(db, record, request.text("match-prefix"))
    tables = match_tables(db, parser, record.bit("CallCustomParserForAllOperands"))
    registers = register_matchers(db, record)
    aliases = "" if parser.prefix else mnemonic_aliases(db, parser.variants)
    classes = class_tables(db, tables.vocabulary, parser.target)
    features = feature_sections(db, parser.target)
    has_custom_parsers = tables.parser_table != ""
    switches = Switches(
        class_name,
        record.string("AsmParserInstCleanup"),
        record.string("OperandParserMethod") if has_custom_parsers else "",
        tables.most_operands,
        classes.has_optional,
        aliases != "",
        tables.has_deprecation,
        has_custom_parsers,
    )
    gaps = [
        *_declaration_gaps(classes, features, registers),
        *_conversion_gaps(tables, aliases),
        *_class_gaps(classes),
        _feature_gap(features, parser.target, class_name),
        *_table_gaps(tables),
        *(_custom_parser_gaps(tables, classes) if has_custom_parsers else []),
    ]
    pieces = routines_around(db, request, parser, switches, gaps)
    pieces.insert(0, banner("Assembly Matcher Source Fragment", request.input_name))
    return {"": b"".join([db.spell(piece).encode("latin-1") for piece in pieces])}


def _declaration_gaps(classes: ClassTables, features: FeatureSections, registers: str) -> list[Gap]:
    return [
        _section("GET_OPERAND_DIAGNOSTIC_TYPES", classes.diagnostic_kinds),
        _section("GET_REGISTER_MATCHER", features.enum + registers),
        Gap(
            "getSubtargetFeatureName(uint64_t Val) {\n",
            features.names,
            "}\n\n#endif // GET_SUBTARGET_FEATURE_NAME",
        ),
    ]


def _section(macro: str, body: str) -> Gap:
    return Gap(f"#undef {macro}\n\n", body, f"#endif // {macro}")


def _conversion_gaps(tables: MatchTables, aliases: str) -> list[Gap]:
    return [
        Gap(
            "#undef GET_MATCHER_IMPLEMENTATION\n\n",
            aliases + tables.conversions,
            "void {owner}::\nconvertToMCInst(",
        ),
        Gap(
            "(TiedResOpnd));\n      break;\n    }\n",
            tables.conversion_cases,
            _END_OF_SWITCH + "void {owner}::\nconvertToMapAndConstraints(",
        ),
        Gap(
            "case CVT_Tied:\n      ++NumMCOperands;\n      break;\n",
            tables.mapping_cases,
            _END_OF_SWITCH + "namespace {\n\n",
        ),
    ]


def _subclass_gap(classes: ClassTables) -> Gap:
    """Without any subclass, the lookup that follows the tables is left out too."""
    start = "Table[] = {\n    {0, 0, 0},\n    {0, 0, 0},\n"
    rows = f"{classes.subclass_rows}  }};\n\n"
    if not classes.subclass_bytes:
        return Gap(start, f"{rows}  return false;\n", "}\n\nstatic unsigned validateOperandClass(")
    data = f"  static constexpr uint8_t Data[] = {{\n{classes.subclass_bytes}"
    return Gap(start, rows + data, "  };\n\n  auto &Entry")


def _class_gaps(classes: ClassTables) -> list[Gap]:
    return [
        Gap(
            "  OptionalMatchClass = 1,\n",
            f"{classes.enumerators}  NumMatchClassKinds\n}};\n\n"
            f"}} // end anonymous namespace\n\n{classes.functions}",
            "/// isSubclass",
        ),
        _subclass_gap(classes),
        Gap(
            "  switch (Kind) {\n  default: break;\n",
            f"{classes.predicate_cases}  }} // end switch (Kind)\n\n"
            f"{classes.mode_lookup}  if (Operand.isReg()) {{\n{classes.register_table}",
            "    };\n\n    MCRegister Reg",
        ),
        Gap('return "OptionalMatchClass";\n', classes.name_cases, "  case NumMatchClassKinds:"),
    ]


def _feature_gap(features: FeatureSections, target: str, class_name: str) -> Gap:
    """Without a class, `ComputeAvailableFeatures` is a free function."""
    head = "ComputeAvailableFeatures(const FeatureBitset &FB)"
    if class_name:
        head = f"{target}{class_name}::\n{head} const"
    text = f"FeatureBitset {head} {{\n  FeatureBitset Features;\n{features.tests}"
    return Gap("#endif // NDEBUG\n", text, "  return Features;\n")


def _table_gaps(tables: MatchTables) -> list[Gap]:
    return [
        Gap(
            "static const char MnemonicTable[] =\n",
            f"{tables.mnemonics_and_features}namespace {{\n"
            f"  struct MatchEntry {{\n{tables.entry_fields}{_END_OF_ENTRY}",
            "  struct LessOpcode {",
        ),
        Gap(
            "const MatchEntry &RHS) {\n" + _END_OF_COMPARISON,
            tables.tables,
            '#include "llvm/Support/Debug.h"',
        ),
    ]


def _custom_parser_gaps(tables: MatchTables, classes: ClassTables) -> list[Gap]:
    return [
        Gap(
            "  struct OperandMatchEntry {\n",
            f"{tables.parser_entry_fields}\n{_END_OF_ENTRY}",
            "  struct LessOpcodeOperand {",
        ),
        Gap(
            "const OperandMatchEntry &RHS) {\n" + _END_OF_COMPARISON,
            tables.parser_table,
            "ParseStatus {owner}::\ntryCustomParseOperand(",
        ),
        Gap("  switch(MCK) {\n", classes.parser_cases, "  default:\n    return ParseStatus::"),
    ]
