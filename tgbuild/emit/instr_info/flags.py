"""The `MCID` flags of an instruction, as a mask whose bits are in the order of printing."""

from typing import Final

from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.patterns.pattern import IS_BITCAST
from tgbuild.model.patterns.sd_nodes import MAY_LOAD, MAY_STORE, SIDE_EFFECT
from tgbuild.records.values import Record

# Each flag, with the field that sets it if there is one.
_TABLE: Final = """
PreISelOpcode:isPreISelOpcode Pseudo:isPseudo Meta:isMeta Return:isReturn
EHScopeReturn:isEHScopeReturn Branch:isBranch IndirectBranch:isIndirectBranch Compare:isCompare
MoveImm:isMoveImm MoveReg:isMoveReg Bitcast:isBitcast Add:isAdd Trap:isTrap Select:isSelect
Barrier:isBarrier DelaySlot:hasDelaySlot Call:isCall FoldableAsLoad:canFoldAsLoad MayLoad: MayStore:
MayRaiseFPException:mayRaiseFPException Predicable: ConvertibleTo3Addr:isConvertibleToThreeAddress
Commutable:isCommutable Terminator:isTerminator Rematerializable:isReMaterializable
NotDuplicable:isNotDuplicable HasOptionalDef: UsesCustomInserter:usesCustomInserter
HasPostISelHook:hasPostISelHook Variadic: UnmodeledSideEffects: CheapAsAMove:isAsCheapAsAMove
ExtraSrcRegAllocReq:hasExtraSrcRegAllocReq ExtraDefRegAllocReq:hasExtraDefRegAllocReq
RegSequence:isRegSequence ExtractSubreg:isExtractSubreg InsertSubreg:isInsertSubreg
Convergent:isConvergent VariadicOpsAreDefs:variadicOpsAreDefs Authenticated:isAuthenticated
"""
_NAMES: Final[list[str]] = [entry.partition(":")[0] for entry in _TABLE.split()]
_FIELDS: Final[list[str]] = [entry.partition(":")[2] for entry in _TABLE.split()]


def _bit(name: str) -> int:
    return 1 << _NAMES.index(name)


_PREDICABLE: Final[int] = _bit("Predicable")
_HAS_OPTIONAL_DEF: Final[int] = _bit("HasOptionalDef")
_VARIADIC: Final[int] = _bit("Variadic")
_INFERRED: Final[list[tuple[int, int]]] = [
    (IS_BITCAST, _bit("Bitcast")),
    (MAY_LOAD, _bit("MayLoad")),
    (MAY_STORE, _bit("MayStore")),
    (SIDE_EFFECT, _bit("UnmodeledSideEffects")),
]
# Every instruction has these on a target that forbids renaming registers.
FIXED_REGISTERS: Final[int] = _bit("ExtraSrcRegAllocReq") | _bit("ExtraDefRegAllocReq")


def declared_flags(instruction: Record, listed: OperandList) -> int:
    """The flags that come from the instruction's own fields and operands."""
    mask = _VARIADIC if listed.is_variadic else 0
    mask |= _HAS_OPTIONAL_DEF if listed.has_optional_def else 0
    bit = 1
    for field in _FIELDS:
        if field and instruction.bit(field):
            mask |= bit
        bit *= 2
    if instruction.bit("isUnpredicable"):
        return mask
    return mask | _PREDICABLE if listed.has_predicate or instruction.bit("isPredicable") else mask


def inferred_flags(effects: int) -> int:
    """The flags that patterns can imply. `effects` is an entry of `instruction_flags`."""
    mask = 0
    for effect, flag in _INFERRED:
        if effects & effect:
            mask |= flag
    return mask


def flags_text(mask: int) -> str:
    names = [name for position, name in enumerate(_NAMES) if mask >> position & 1]
    return "0" + "".join([f"|(1ULL<<MCID::{name})" for name in names])
