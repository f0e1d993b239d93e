"""An instruction's flags and implicit registers.

Read a flag from the record, as in `instruction.bit("isCall")`, so as to depend on that one alone.
"""

from typing import Final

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


def check_flags(instruction: Record) -> None:
    """Diagnose a flag that has to be set and is not, or a bad list of implicit registers."""
    for flag in _REQUIRED_FLAGS:
        instruction.bit(flag)
    implicit_defs(instruction)
    implicit_uses(instruction)


def implicit_defs(instruction: Record) -> list[Record]:
    """The registers that the instruction writes without naming them."""
    return instruction.records("Defs")


def implicit_uses(instruction: Record) -> list[Record]:
    """The registers that the instruction reads without naming them."""
    return instruction.records("Uses")
