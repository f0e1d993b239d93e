"""How registers are spelt: in assembly strings, and for `MatchRegisterName`."""

from tgbuild.emit.c_syntax import WHITESPACE
from tgbuild.emit.string_matcher import StringCase, string_matcher
from tgbuild.engine.queries import query, shared
from tgbuild.model.registers.catalog import register_catalog
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


@query
def _spellings(db: Database) -> list[str]:
    """Each register's `AsmName`, which may be empty."""
    catalog = register_catalog(db)
    spellings = [prototype.string("AsmName") for prototype in catalog.prototypes]
    for maker, tuples in catalog.tuples.items():
        given = maker.strings("RegAsmNames")
        for row, register in enumerate(tuples):
            spellings[register] = given[row] if given else ""
    return [db.spell(spelling) for spelling in spellings]


@shared
def _names_by_spelling(db: Database) -> dict[str, str]:
    """Of several registers with one spelling, the first in the enum is meant."""
    return dict(zip(_spellings(db)[::-1], register_catalog(db).names[::-1], strict=True))


@query
def registers_spelt(db: Database, spellings: list[str]) -> dict[str, str]:
    """The names of the registers that are spelt so. Edits to other registers end here."""
    names = _names_by_spelling(db)
    return {spelling: names[spelling] for spelling in spellings if spelling in names}


def first_namespace(db: Database) -> str:
    """The first register's namespace stands for that of all."""
    prototypes = register_catalog(db).prototypes
    return prototypes[0].string("Namespace") if prototypes else ""


@query
def register_matchers(db: Database, parser: Record) -> str:
    text = ""
    if parser.bit("ShouldEmitMatchRegisterName"):
        text += _matcher(db, parser, "MatchRegisterName", [[each] for each in _spellings(db)])
    if parser.bit("ShouldEmitMatchRegisterAltName"):
        alternatives = [
            [db.spell(name).strip(WHITESPACE) for name in prototype.strings("AltNames")]
            for prototype in register_catalog(db).prototypes
        ]
        text += _matcher(db, parser, "MatchRegisterAltName", alternatives)
    return text


def _matcher(db: Database, parser: Record, function: str, spellings: list[list[str]]) -> str:
    catalog, namespace = register_catalog(db), first_namespace(db)
    allows_duplicates = parser.bit("AllowDuplicateRegisterNames")
    cases: list[StringCase] = []
    taken: set[str] = set()
    for register, name in enumerate(catalog.names):
        for spelling in [each for each in spellings[register] if each]:
            if spelling in taken and not allows_duplicates:
                raise fatal(
                    catalog.origins[register],
                    f"Had duplicate keys to match on: another register is called '{spelling}', "
                    "and AllowDuplicateRegisterNames is not set",
                )
            taken.add(spelling)
            cases.append(StringCase(spelling, f"return {namespace}::{name};"))
    return f"""\
static MCRegister {function}(StringRef Name) {{
{string_matcher("Name", cases, 0, allows_duplicates)}  return {namespace}::NoRegister;
}}

"""
