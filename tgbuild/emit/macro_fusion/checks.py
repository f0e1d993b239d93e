"""A `FusionPredicate` as statements that return early unless it holds."""

from typing import Final, NamedTuple

from tgbuild.emit.c_syntax import boolean
from tgbuild.emit.predicate_expansion.conditions import Dialect, condition
from tgbuild.model.integers import signed
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record, type_of
from tgbuild.syntax.diagnostics import TableGenError


class _Side(NamedTuple):
    """One of the two instructions, as the generated function spells it."""

    ordinal: str
    variable: str
    member: str
    pointer: str
    same_register_class: str


_FIRST: Final = _Side("first", "FirstMI", "FirstMI->", "FirstMI", "FirstInstHasSameReg")
_SECOND: Final = _Side("second", "SecondMI", "SecondMI.", "&SecondMI", "SecondInstHasSameReg")

_ONE_USE: Final = """\
  {
    Register FirstDest = FirstMI->getOperand(0).getReg();
    if (FirstDest.isVirtual() && !MRI.hasOneNonDBGUse(FirstDest))
      return false;
  }
"""


def check(dialect: Dialect, predicate: Record, commutes: bool) -> str:
    """`commutes` lets a register match the operand that the given one can swap with."""
    subject = predicate.record("Target")
    if subject.key == "first_fusion_target":
        return _check_one(dialect, _FIRST, predicate, commutes)
    if subject.key == "second_fusion_target":
        return _check_one(dialect, _SECOND, predicate, commutes)
    if subject.key != "both_fusion_target":
        raise fatal(subject, f"Unsupported 'FusionTarget': {subject.key}")
    if predicate.isa("FusionPredicateWithCode"):
        return predicate.string("Predicate")
    if predicate.isa("BothFusionPredicateWithMCInstPredicate"):
        return "".join([_check_one(dialect, s, predicate, commutes) for s in (_FIRST, _SECOND)])
    if predicate.isa("TieReg"):
        return _tied_registers(predicate, commutes)
    raise _unsupported(predicate, "both")


def _check_one(dialect: Dialect, side: _Side, predicate: Record, commutes: bool) -> str:
    if side == _FIRST and predicate.isa("WildcardPred"):
        return f"  if (!FirstMI)\n    return {boolean(predicate.bit('ReturnValue'))};\n"
    if side == _FIRST and predicate.isa("OneUsePred"):
        return _ONE_USE
    if predicate.isa(side.same_register_class):
        return _same_register(side, predicate, commutes)
    if not predicate.isa("FusionPredicateWithMCInstPredicate"):
        raise _unsupported(predicate, side.ordinal)
    return f"""\
  {{
    const MachineInstr *MI = {side.pointer};
    if ({condition(dialect, predicate.record("Predicate"), 3, True)})
      return false;
  }}
"""


def _same_register(side: _Side, predicate: Record, commutes: bool) -> str:
    register = f"{side.member}getOperand({_slot(predicate, 'FirstOpIdx')}).getReg()"
    other = _slot(predicate, "SecondOpIdx")
    refusal = _refusal(register, side, other, commutes).replace("\n", "\n  ")
    return f"""\
  if (!{register}.isVirtual()) {{
    if ({register} != {side.member}getOperand({other}).getReg()){refusal}
  }}
"""


def _tied_registers(predicate: Record, commutes: bool) -> str:
    first = f"FirstMI->getOperand({_slot(predicate, 'FirstOpIdx')})"
    other = _slot(predicate, "SecondOpIdx")
    refusal = _refusal(f"{first}.getReg()", _SECOND, other, commutes)
    return f"""\
  if (!({first}.isReg() &&
        SecondMI.getOperand({other}).isReg() &&
        {first}.getReg() == SecondMI.getOperand({other}).getReg())){refusal}
"""


def _slot(predicate: Record, field: str) -> int:
    return signed(predicate.integer(field), 32)


def _refusal(register: str, side: _Side, operand: int, commutes: bool) -> str:
    """The body of an `if` which has found that an operand of `side` is not `register`."""
    if not commutes:
        return "\n    return false;"
    return f""" {{
    if (!{side.member}getDesc().isCommutable())
      return false;
    unsigned SrcOpIdx1 = {operand}, SrcOpIdx2 = TargetInstrInfo::CommuteAnyOperandIndex;
    if (TII.findCommutedOpIndices({side.variable}, SrcOpIdx1, SrcOpIdx2))
      if ({register} != {side.member}getOperand(SrcOpIdx2).getReg())
        return false;
  }}"""


def _unsupported(predicate: Record, ordinal: str) -> TableGenError:
    kind = type_of(predicate).text
    return fatal(predicate, f"Unsupported predicate for {ordinal} instruction: {kind}")
