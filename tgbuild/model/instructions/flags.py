"""An instruction's flags and implicit registers.

Read a flag from the record, as in `instruction.bit("isCall")`, so as to depend on that one alone.
"""

from typing import Final

from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.records.required_fields import require
from tgbuild.records.values import Record

# In the order in which llvm-tblgen finds fault with them.
_FLAG_NAMES: Final = """
isPreISelOpcode isReturn isEHScopeReturn isBranch isIndirectBranch isCompare isMoveImm isMoveReg
isBitcast isSelect isBarrier isCall isAdd isTrap canFoldAsLoad isUnpredicable
isConvertibleToThreeAddress isCommutable isTerminator isReMaterializable hasDelaySlot
usesCustomInserter hasPostISelHook hasCtrlDep isNotDuplicable isRegSequence isExtractSubreg
isInsertSubreg isConvergent hasNoSchedulingInfo FastISelShouldIgnore variadicOpsAreDefs
isAuthenticated mayRaiseFPException isAsCheapAsAMove hasExtraSrcRegAllocReq hasExtraDefRegAllocReq
isCodeGenOnly isPseudo isMeta
"""
_REQUIRED_FLAGS: Final[list[str]] = _FLAG_NAMES.split()
_REQUIRED_STRINGS: Final = ["Namespace", "AsmString"]
_REQUIRED_LISTS: Final = ["Defs", "Uses"]


def check_fields(instruction: Record, listed: OperandList) -> None:
    """Diagnose a field that has to be set and is not."""
    require(instruction, Record.string, _REQUIRED_STRINGS)
    require(instruction, Record.bit, _REQUIRED_FLAGS)
    require(instruction, Record.records, _REQUIRED_LISTS)
    if not (instruction.bit("isUnpredicable") or listed.has_predicate):
        require(instruction, Record.bit, ["isPredicable"])
    if instruction.has("ComplexDeprecationPredicate"):
        require(instruction, Record.string, ["ComplexDeprecationPredicate"])


def implicit_defs(instruction: Record) -> list[Record]:
    """The registers that the instruction writes without naming them."""
    return instruction.records("Defs")


def implicit_uses(instruction: Record) -> list[Record]:
    """The registers that the instruction reads without naming them."""
    return instruction.records("Uses")
