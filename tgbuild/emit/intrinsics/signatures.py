"""The tables of signatures, and the type codes that those are written in."""

from typing import Final

from tgbuild.emit.sequence_table import SequenceTable
from tgbuild.engine.queries import Ref, query
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal

# An entry holds a short signature itself, or else this bit and the offset of a long one.
_LONG_BIT: Final = 15
_MOST_NIBBLES: Final = 8
_ROW_LENGTH: Final = 8


def type_codes(db: Database) -> bytes:
    """Of several defs with one number, the last by name is listed."""
    names: dict[int, str] = {}
    for code in db.derived_if_defined("IIT_Base"):
        number = code.integer("Number")
        if not 0 <= number <= 0xFF:
            raise fatal(code, f"The Number of '{code.key}' is {number}, which does not fit a byte")
        names[number] = code.name
    rows = "".join([f"  {names[number]} = {number},\n" for number in sorted(names)])
    body = rows or '#error "class IIT_Base is not defined"\n'
    return f"#ifdef GET_INTRINSIC_IITINFO\n{body}#endif\n\n".encode("latin-1")


@query
def signature_tables(db: Database, columns: list[Ref[list[bytes]]]) -> bytes:
    signatures = [signature for column in columns for signature in column.load()]
    entries = {signature: _short_entry(signature) for signature in dict.fromkeys(signatures)}
    long_ones = [signature for signature, entry in entries.items() if not entry]
    table = SequenceTable([list(signature) for signature in long_ones], 0)
    for at, offset in enumerate(table.offsets):
        if offset >> _LONG_BIT:
            raise fatal(None, "Offset of long encoding table exceeds encoding bits")
        entries[long_ones[at]] = f"(1U<<{_LONG_BIT}) | {offset}, "
    # Rows start at multiples of eight in `Intrinsic::ID`, which counts from 1.
    cells = ["", *[entries[signature] for signature in signatures]]
    rows = ["".join(cells[at : at + _ROW_LENGTH]) for at in range(0, len(cells), _ROW_LENGTH)]
    short_table = "\n  ".join(rows)
    return f"""\
// Global intrinsic function declaration type table.
#ifdef GET_INTRINSIC_GENERATOR_GLOBAL
static constexpr uint16_t IIT_Table[] = {{
  {short_table}0
}};

static constexpr unsigned char IIT_LongEncodingTable[] = {{
{table.render(str) if long_ones else ""}  255
}};
#endif

""".encode("latin-1")


def _short_entry(signature: bytes) -> str:
    """The codes as nibbles, lowest first. Empty if they do not fit."""
    if len(signature) > _MOST_NIBBLES or any(code > 0xF for code in signature):
        return ""
    packed = sum([code << 4 * at for at, code in enumerate(signature)])
    return "" if packed >> _LONG_BIT else f"{packed:#x}, "
