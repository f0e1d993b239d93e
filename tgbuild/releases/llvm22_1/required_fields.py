"""The fields that llvm-tblgen 22.1 demands of each class, in the order in which it reads them."""

from typing import Final

from tgbuild.releases.constants import Required

_INSTRUCTION_FLAGS: Final = """
isPreISelOpcode isReturn isEHScopeReturn isBranch isIndirectBranch isCompare isMoveImm isMoveReg
isBitcast isSelect isBarrier isCall isAdd isTrap canFoldAsLoad isUnpredicable
isConvertibleToThreeAddress isCommutable isTerminator isReMaterializable hasDelaySlot
usesCustomInserter hasPostISelHook hasCtrlDep isNotDuplicable isRegSequence isExtractSubreg
isInsertSubreg isConvergent hasNoSchedulingInfo FastISelShouldIgnore variadicOpsAreDefs
isAuthenticated mayRaiseFPException isAsCheapAsAMove hasExtraSrcRegAllocReq hasExtraDefRegAllocReq
isCodeGenOnly isPseudo isMeta
"""

REQUIRED_FIELDS: Final = {
    "HwMode": [Required("list<def>", ["Predicates"])],
    "HwModeSelect": [Required("list<def>", ["Modes", "Objects"])],
    "InstrItinData": [Required("def", ["TheClass"])],
    "Instruction": [
        Required("string", ["Namespace", "AsmString"]),
        Required("bit", _INSTRUCTION_FLAGS.split()),
        Required("list<def>", ["Defs", "Uses"]),
    ],
    # These hold for a `RegisterOperand` too.
    "Operand": [
        Required("string", ["PrintMethod", "OperandType", "OperandNamespace", "EncoderMethod"])
    ],
    "Register": [
        Required("list<int>", ["CostPerUse"]),
        Required("bit", ["isConstant"]),
        Required("list<def>", ["Aliases"]),
        Required("string", ["AsmName"]),
    ],
    "RegisterClass": [
        Required("bit", ["GeneratePressureSet", "isAllocatable", "GlobalPriority"]),
        Required("string", ["Namespace", "AltOrderSelect"]),
        Required("int", ["Size"]),
    ],
    "RegisterFile": [
        Required("int", ["MaxMovesEliminatedPerCycle"]),
        Required("bit", ["AllowZeroMoveEliminationOnly"]),
        Required("list<def>", ["RegClasses"]),
        Required("list<int>", ["RegCosts"]),
        Required("list", ["AllowMoveElimination"]),
    ],
    "SchedMachineModel": [Required("list<def>", ["UnsupportedFeatures"])],
    "SchedVariant": [Required("bit", ["Variadic"])],
    "SDNode": [Required("bit", ["IsStrictFP"])],
}
