"""The C++ functions that run the code of predicates. There is one for each kind of argument."""

from typing import Final

from tgbuild.emit.c_syntax import WHITESPACE

_SIGNATURES: Final = {
    "MI": "testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, "
    "const MatcherState &State)",
    "MO": "testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, "
    "const MatcherState &State)",
    "I64": "testImmPredicate_I64(unsigned PredicateID, int64_t Imm)",
    "APFloat": "testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm)",
    "APInt": "testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm)",
}
FAMILIES: Final = list(_SIGNATURES)
"""The kinds of argument, in the order in which their functions are defined."""

_CLOSING: Final = """\
  llvm_unreachable("Unknown predicate");
  return false;
}
"""


def predicate_function(owner: str, family: str, preamble: str, codes: dict[str, str]) -> str:
    """A family's enum and member function. `codes` has each predicate's C++, by its name.

    `preamble` declares the variables that the codes may use.
    """
    opening = f"bool {owner}::{_SIGNATURES[family]} const {{\n{preamble}"
    if not codes:
        return opening + _CLOSING
    prefix = f"GICXXPred_{family}_Predicate_"
    enum = enumeration([prefix + name for name in codes], "GICXXPred_Invalid")
    cases = "".join([_case(prefix, name, code) for name, code in codes.items()])
    switch = f"  switch (PredicateID) {{\n{cases}  }}\n"
    return f"{enum}{opening}{switch}{_CLOSING}"


def enumeration(names: list[str], invalid: str) -> str:
    """An enum of one or more names, which count on from the executor's constant `invalid`."""
    entries = [f"{names[0]} = {invalid} + 1", *names[1:]]
    return "enum {\n" + "".join([f"  {entry},\n" for entry in entries]) + "};\n"


def _case(prefix: str, name: str, code: str) -> str:
    body = code.replace("\n", "\n    ")
    if not code.lstrip(WHITESPACE).startswith("return"):
        body += f'\n    llvm_unreachable("{name} should have returned");'
    return f"  case {prefix}{name}: {{\n    {body}\n  }}\n"
