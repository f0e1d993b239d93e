"""The C++ functions that run the code of pattern fragments, one for each kind of argument."""

from typing import Final

from tgbuild.emit.c_syntax import WHITESPACE
from tgbuild.engine.queries import query
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_OPENINGS: Final = {
    "MI": """\
testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const auto &Operands = State.RecordedOperands;
  (void)Operands;
  (void)MRI;
""",
    "MO": """\
testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, \
const MatcherState &State) const {
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
""",
    "I64": "testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {\n",
    "APFloat": "testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {\n",
    "APInt": "testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {\n",
}
_CLOSING: Final = """\
  llvm_unreachable("Unknown predicate");
  return false;
}
"""


@query
def predicate_functions(db: Database, selector: str) -> str:
    """Every fragment with code is listed, whether or not a rule uses it."""
    families: dict[str, dict[str, str]] = {family: {} for family in _OPENINGS}
    for fragment in db.derived("PatFrags"):
        for family, code in _code_by_family(fragment).items():
            if code:
                families[family][fragment.key] = code
    return "".join([_function(selector, family, codes) for family, codes in families.items()])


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


def _function(selector: str, family: str, codes: dict[str, str]) -> str:
    opening = f"bool {selector}::{_OPENINGS[family]}"
    if not codes:
        return f"// PatFrag predicates.\n{opening}{_CLOSING}"
    prefix = f"GICXXPred_{family}_Predicate_"
    names = [prefix + name for name in codes]
    names[0] += " = GICXXPred_Invalid + 1"
    enumerators = "".join([f"  {name},\n" for name in names])
    cases = "".join([_case(prefix, name, code) for name, code in codes.items()])
    return (
        f"// PatFrag predicates.\nenum {{\n{enumerators}}};\n"
        f"{opening}  switch (PredicateID) {{\n{cases}  }}\n{_CLOSING}"
    )


def _case(prefix: str, name: str, code: str) -> str:
    body = code.replace("\n", "\n    ")
    if not code.lstrip(WHITESPACE).startswith("return"):
        body += f'\n    llvm_unreachable("{name} should have returned");'
    return f"  case {prefix}{name}: {{\n    {body}\n  }}\n"
