"""Joins the chunks of aliases into `printAliasInstr` and the two functions that it calls."""

from typing import Final

from tgbuild.emit.asm_writer.alias_tables import AliasTables
from tgbuild.emit.asm_writer.aliases import read_aliases
from tgbuild.emit.asm_writer.writer import Writer
from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import query
from tgbuild.model.opcodes import opcode_numbers
from tgbuild.records.database import Database

_SORT_CHECK: Final = """\
#ifndef NDEBUG
  static struct SortCheck {
    SortCheck(ArrayRef<PatternsForOpcode> OpToPatterns) {
      assert(std::is_sorted(
                 OpToPatterns.begin(), OpToPatterns.end(),
                 [](const PatternsForOpcode &L, const PatternsForOpcode &R) {
                   return L.Opcode < R.Opcode;
                 }) &&
             "tablegen failed to sort opcode patterns");
    }
  } sortCheckVar(OpToPatterns);
#endif

"""


@query
def alias_printer(db: Database, writer: Writer) -> str:
    chunks = chunked(db.derived_in_creation_order("InstAlias"))
    parts = read_aliases.map(db, [(chunk, writer) for chunk in chunks])
    aliases = [alias for part in parts for alias in part.load()]
    tables = AliasTables(aliases, opcode_numbers(db) if aliases else {})
    head = (
        f"bool {writer.class_name}::printAliasInstr(const MCInst *MI, uint64_t Address, "
        f"{writer.subtarget_parameter()}raw_ostream &OS) {{\n"
    )
    code = f"{head}  return false;\n}}\n\n"
    if tables.opcodes:
        code = head + _data(tables) + _search(writer, tables) + _printing(writer)
        code += _custom_operand_printer(writer, tables)
        if tables.predicates:
            code = f"{_validator_head(writer)};\n{code}{_validator(writer, tables)}"
    return f"""
#ifdef PRINT_ALIAS_INSTR
#undef PRINT_ALIAS_INSTR

{code}#endif // PRINT_ALIAS_INSTR
"""


def _data(tables: AliasTables) -> str:
    strings = [f'    /* {at} */ "{text}\\0"\n' for text, at in tables.string_offsets.items()]
    return f"""\
  static const PatternsForOpcode OpToPatterns[] = {{
{"".join(tables.opcodes)}  }};

  static const AliasPattern Patterns[] = {{
{"".join(tables.patterns)}  }};

  static const AliasPatternCond Conds[] = {{
{"".join(tables.conditions)}  }};

  static const char AsmStrings[] =
{"".join(strings)}  ;

{_SORT_CHECK}"""


def _search(writer: Writer, tables: AliasTables) -> str:
    validator = f"&{writer.class_name}ValidateMCOperand" if tables.predicates else "nullptr"
    subtarget = "&STI" if writer.passes_subtarget else "nullptr"
    return f"""\
  AliasMatchingData M {{
    ArrayRef(OpToPatterns),
    ArrayRef(Patterns),
    ArrayRef(Conds),
    StringRef(AsmStrings, std::size(AsmStrings)),
    {validator},
  }};
  const char *AsmString = matchAliasPatterns(MI, {subtarget}, M);
  if (!AsmString) return false;

"""


def _printing(writer: Writer) -> str:
    subtarget = writer.subtarget_argument()
    return rf"""  unsigned I = 0;
  while (AsmString[I] != ' ' && AsmString[I] != '\t' &&
         AsmString[I] != '$' && AsmString[I] != '\0')
    ++I;
  OS << '\t' << StringRef(AsmString, I);
  if (AsmString[I] != '\0') {{
    if (AsmString[I] == ' ' || AsmString[I] == '\t') {{
      OS << '\t';
      ++I;
    }}
    do {{
      if (AsmString[I] == '$') {{
        ++I;
        if (AsmString[I] == (char)0xff) {{
          ++I;
          int OpIdx = AsmString[I++] - 1;
          int PrintMethodIdx = AsmString[I++] - 1;
          printCustomAliasOperand(MI, Address, OpIdx, PrintMethodIdx, {subtarget}OS);
        }} else
          printOperand(MI, unsigned(AsmString[I++]) - 1, {subtarget}OS);
      }} else {{
        OS << AsmString[I++];
      }}
    }} while (AsmString[I] != '\0');
  }}

  return true;
}}

"""


def _custom_operand_printer(writer: Writer, tables: AliasTables) -> str:
    cases: list[str] = []
    for number, (method, takes_address) in enumerate(tables.print_methods):
        arguments = f"{'Address, ' if takes_address else ''}OpIdx, {writer.subtarget_argument()}"
        cases.append(f"  case {number}:\n    {method}(MI, {arguments}OS);\n    break;\n")
    body = '  llvm_unreachable("Unknown PrintMethod kind");\n'
    if cases:
        body = (
            f"  switch (PrintMethodIdx) {{\n  default:\n  {body}    break;\n{''.join(cases)}  }}\n"
        )
    subtarget = "         const MCSubtargetInfo &STI,\n" if writer.passes_subtarget else ""
    return f"""\
void {writer.class_name}::printCustomAliasOperand(
         const MCInst *MI, uint64_t Address, unsigned OpIdx,
         unsigned PrintMethodIdx,
{subtarget}         raw_ostream &OS) {{
{body}}}

"""


def _validator_head(writer: Writer) -> str:
    return f"""\
static bool {writer.class_name}ValidateMCOperand(const MCOperand &MCOp,
                  const MCSubtargetInfo &STI,
                  unsigned PredicateIndex)"""


def _validator(writer: Writer, tables: AliasTables) -> str:
    cases = [
        f"  case {number}: {{\n{kind.string('MCOperandPredicate')}\n    }}\n"
        for kind, number in tables.predicates.items()
    ]
    return f"""{_validator_head(writer)} {{
  switch (PredicateIndex) {{
  default:
    llvm_unreachable("Unknown MCOperandPredicate kind");
    break;
{"".join(cases)}  }}
}}

"""
