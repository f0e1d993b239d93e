"""The C++ code of pattern fragments, as the selector's predicate functions."""

from typing import Final

from tgbuild.emit.match_table.predicate_functions import FAMILIES, predicate_function
from tgbuild.engine.queries import query
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_PREAMBLES: Final = {
    "MI": """\
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const auto &Operands = State.RecordedOperands;
  (void)Operands;
  (void)MRI;
""",
    "MO": """\
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
""",
}


@query
def fragment_functions(db: Database, selector: str) -> str:
    """Every fragment with code is listed, whether or not a rule uses it."""
    families: dict[str, dict[str, str]] = {family: {} for family in FAMILIES}
    for fragment in db.derived("PatFrags"):
        for family, code in _code_by_family(fragment).items():
            if code:
                families[family][fragment.key] = code
    functions = [
        predicate_function(selector, family, _PREAMBLES.get(family, ""), codes)
        for family, codes in families.items()
    ]
    return "".join(["// PatFrag predicates.\n" + function for function in functions])


def _code_by_family(fragment: Record) -> dict[str, str]:
    codes = {
        "MI": fragment.string("GISelPredicateCode"),
        "MO": fragment.optional_string("GISelLeafPredicateCode") or "",
    }
    immediate = fragment.string("ImmediateCode")
    if immediate:
        takes_float = fragment.optional_bit("IsAPFloat") is True
        takes_wide = fragment.bit("IsAPInt")
        codes["I64"] = "" if takes_float or takes_wide else immediate
        codes["APFloat"] = immediate if takes_float else ""
        codes["APInt"] = immediate if takes_wide else ""
    return codes
