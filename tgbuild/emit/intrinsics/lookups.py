"""The plain tables that an intrinsic's number leads into: target, name, and single bits."""

from typing import Final

from tgbuild.emit.string_table import OffsetTable
from tgbuild.engine.queries import Ref, query
from tgbuild.model.intrinsics.numbering import TargetRun
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.intrinsics import Intrinsics

_NO_INTRINSIC: Final = "not_intrinsic"  # It has the number 0.


def target_table(runs: list[TargetRun]) -> bytes:
    rows = [f'  {{"{run.target}", {run.offset}, {run.size}}},\n' for run in runs]
    return f"""\
// Target mapping.
#ifdef GET_INTRINSIC_TARGET_DATA
struct IntrinsicTargetInfo {{
  StringLiteral Name;
  size_t Offset;
  size_t Count;
}};
static constexpr IntrinsicTargetInfo TargetInfos[] = {{
{"".join(rows)}}};
#endif

""".encode("latin-1")


@query
def function_name_table(db: Database, columns: list[Ref[list[str]]], long_literals: bool) -> bytes:
    table = OffsetTable(db.release)
    names = [_NO_INTRINSIC, *[name for column in columns for name in column.load()]]
    rows = [f"  {table.add(name)}, // {name}\n" for name in names]
    return f"""\
// Intrinsic ID to name table.
#ifdef GET_INTRINSIC_NAME_TABLE
// Note that entry #0 is the invalid intrinsic!

{table.definition("IntrinsicNameTable", long_literals)}
static constexpr unsigned IntrinsicNameOffsetTable[] = {{
{"".join(rows)}
}}; // IntrinsicNameOffsetTable

#endif

""".encode("latin-1")


@query
def overload_table(db: Database, columns: list[Ref[list[bool]]]) -> bytes:
    bits = [bit for column in columns for bit in column.load()]
    text = _bit_table(db, "overload", "GET_INTRINSIC_OVERLOAD_TABLE", "OTable", bits)
    return text.encode("latin-1")


@query
def argument_printers(db: Database, columns: list[Ref[list[str]]]) -> bytes:
    cases = [case for column in columns for case in column.load()]
    bits = [case != "" for case in cases]
    text = f"""\
{_bit_table(db, "pretty print", "GET_INTRINSIC_PRETTY_PRINT_TABLE", "PPTable", bits)}
#ifdef GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS
void Intrinsic::printImmArg(ID IID, unsigned ArgIdx, raw_ostream &OS, const Constant *ImmArgVal) {{
  using namespace Intrinsic;
  switch (IID) {{
{"".join(cases)}  default:
    break;
  }}
}}
#endif // GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS
"""
    return db.spell(text).encode("latin-1")


def _bit_table(db: Database, subject: str, macro: str, name: str, bits: list[bool]) -> str:
    """`bits` are those of the intrinsics from number 1 on."""
    terms = [""] * (len(bits) // 8 + 1)
    for at, bit in enumerate(bits):
        if bit:
            terms[(at + 1) // 8] += f" | (1<<{(at + 1) % 8})"
    rows = ",\n  0".join(terms)
    label = f" // {macro}" if db.release.has(Intrinsics.LABELS_BIT_TABLES) else ""
    return f"""\
// Intrinsic ID to {subject} bitset.
#ifdef {macro}
static constexpr uint8_t {name}[] = {{
  0
  {rows}
}};

return ({name}[id/8] & (1 << (id%8))) != 0;
#endif{label}

"""
