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
    names = [prefix + name for name in codes]
    names[0] += " = GICXXPred_Invalid + 1"
    enumerators = "".join([f"  {name},\n" for name in names])
    cases = "".join([_case(prefix, name, code) for name, code in codes.items()])
    switch = f"  switch (PredicateID) {{\n{cases}  }}\n"
    return f"enum {{\n{enumerators}}};\n{opening}{switch}{_CLOSING}"


def _case(prefix: str, name: str, code: str) -> str:
    body = code.replace("\n", "\n    ")
    if not code.lstrip(WHITESPACE).startswith("return"):
        body += f'\n    llvm_unreachable("{name} should have returned");'
    return f"  case {prefix}{name}: {{\n    {body}\n  }}\n"
