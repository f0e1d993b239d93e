"""The steps that test or capture something. `number` is that of a matched instruction."""

from typing import Final

from tgbuild.emit.match_table import matches
from tgbuild.emit.match_table.conditions import type_identity
from tgbuild.emit.match_table.low_level_types import LowLevelType
from tgbuild.emit.match_table.matches import Check, InstructionMatch, OperandMatch
from tgbuild.emit.match_table.steps import Field, Opcode, Step, fits_byte, uleb
from tgbuild.model.integers import signed, unsigned

_MI: Final = uleb("MI")
_OP: Final = uleb("Op")
_MMO: Final = uleb("MMO")
_NAME: Final = Field(2)
_PREDICATE: Final = Field(2, "Predicate")

# Of a rule as a whole.
_FEATURES: Final = Opcode("GIM_CheckFeatures", [_NAME])
_SAFE_TO_FOLD: Final = Opcode("GIM_CheckIsSafeToFold", [Field(1, "NumInsns")])
_SIMPLE_PREDICATE: Final = Opcode("GIM_CheckSimplePredicate", [_NAME])
REPLACEMENT_FIELDS: Final = [
    uleb(label) for label in ("OldInsnID", "OldOpIdx", "NewInsnId", "NewOpIdx")
]
_REPLACEABLE: Final = Opcode("GIM_CheckCanReplaceReg", REPLACEMENT_FIELDS)

# Of an instruction.
_OPCODE: Final = Opcode("GIM_CheckOpcode", [_MI, _NAME])
_EITHER_OPCODE: Final = Opcode("GIM_CheckOpcodeIsEither", [_MI, _NAME, _NAME])
_OPERAND_COUNT: Final = Opcode("GIM_CheckNumOperands", [_MI, uleb("Expected")])
_FEWEST_OPERANDS: Final = Opcode("GIM_CheckNumOperandsGE", _OPERAND_COUNT.fields)
_MOST_OPERANDS: Final = Opcode("GIM_CheckNumOperandsLE", _OPERAND_COUNT.fields)
_HAS_FLAGS: Final = Opcode("GIM_MIFlags", [_MI, Field(4)])
_LACKS_FLAGS: Final = Opcode("GIM_MIFlagsNot", _HAS_FLAGS.fields)
_IMMEDIATE_PREDICATES: Final = {
    kind: Opcode(f"GIM_Check{kind}ImmPredicate", [_MI, _PREDICATE])
    for kind in ("I64", "APInt", "APFloat")
}
_ATOMIC_ORDERINGS: Final = {
    relation: Opcode("GIM_CheckAtomicOrdering" + relation, [_MI, Field(1, "Order")])
    for relation in ("", "OrStrongerThan", "WeakerThan")
}
_MEMORY_SIZE: Final = Opcode("GIM_CheckMemorySizeEqualTo", [_MI, _MMO, Field(4, "Size")])
_MEMORY_SIZE_RELATIONS: Final = {
    relation: Opcode(f"GIM_CheckMemorySize{relation}LLT", [_MI, _MMO, uleb("OpIdx")])
    for relation in ("EqualTo", "LessThan")
}
_ADDRESS_SPACE: Final = Opcode(
    "GIM_CheckMemoryAddressSpace", [_MI, _MMO, Field(1, "NumAddrSpace"), uleb("AddrSpace")]
)
_ALIGNMENT: Final = Opcode("GIM_CheckMemoryAlignment", [_MI, _MMO, Field(1, "MinAlign")])
_ALL_ONES: Final = Opcode("GIM_CheckIsBuildVectorAllOnes", [_MI])
_ALL_ZEROS: Final = Opcode("GIM_CheckIsBuildVectorAllZeros", [_MI])
_NO_USE: Final = Opcode("GIM_CheckHasNoUse", [_MI])
_ONE_USE: Final = Opcode("GIM_CheckHasOneUse", [_MI])
_CUSTOM_CODE: Final = Opcode("GIM_CheckCxxInsnPredicate", [_MI, Field(2, "FnId")])

# Of an operand.
_TYPE: Final = Opcode("GIM_CheckType", [_MI, _OP, Field(1, "Type")])
_ROOT_TYPE: Final = Opcode("GIM_RootCheckType", [_OP, Field(1, "Type")])
_POINTER: Final = Opcode("GIM_CheckPointerToAny", [_MI, _OP, uleb("SizeInBits")])
_BANK: Final = Opcode("GIM_CheckRegBankForClass", [_MI, _OP, Field(2, "RC")])
_ROOT_BANK: Final = Opcode("GIM_RootCheckRegBankForClass", [_OP, Field(2, "RC")])
_SAME: Final = Opcode(
    "GIM_CheckIsSameOperand", [_MI, uleb("OpIdx"), uleb("OtherMI"), uleb("OtherOpIdx")]
)
_SAME_IGNORING_COPIES: Final = Opcode("GIM_CheckIsSameOperandIgnoreCopies", _SAME.fields)
_NESTED: Final = Opcode("GIM_RecordInsn", [uleb("DefineMI"), _MI, uleb("OpIdx")])
_NESTED_IGNORING_COPIES: Final = Opcode("GIM_RecordInsnIgnoreCopies", _NESTED.fields)
_NAMED_OPERAND: Final = Opcode("GIM_RecordNamedOperand", [_MI, _OP, uleb("StoreIdx")])
_RECORD_TYPE: Final = Opcode("GIM_RecordRegType", [_MI, _OP, Field(1, "TempTypeIdx")])
_COMPLEX: Final = Opcode("GIM_CheckComplexPattern", [_MI, _OP, Field(2, "Renderer"), _NAME])
_BASIC_BLOCK: Final = Opcode("GIM_CheckIsMBB", [_MI, _OP])
_IS_IMMEDIATE: Final = Opcode("GIM_CheckIsImm", [_MI, _OP])
_OPERAND_PREDICATE: Final = Opcode("GIM_CheckImmOperandPredicate", [_MI, uleb("MO"), _PREDICATE])
_LEAF_PREDICATE: Final = Opcode("GIM_CheckLeafOperandPredicate", _OPERAND_PREDICATE.fields)
_SMALL_CONSTANT: Final = Opcode("GIM_CheckConstantInt8", [_MI, _OP, Field(1)])
_CONSTANT: Final = Opcode("GIM_CheckConstantInt", [_MI, _OP, Field(8)])
_LITERAL: Final = Opcode("GIM_CheckLiteralInt", [_MI, _OP, Field(8)])
_COMPARISON: Final = Opcode("GIM_CheckCmpPredicate", [_MI, _OP, _PREDICATE])
_INTRINSIC: Final = Opcode("GIM_CheckIntrinsicID", [_MI, _OP, _NAME])


def features(set_name: str) -> Step:
    """The subtarget has all the features of a set."""
    return Step(_FEATURES, (set_name,))


def safe_to_fold(nested_count: int) -> Step:
    """The matched instructions other than the root can be moved to where the root is."""
    return Step(_SAFE_TO_FOLD, (nested_count,))


def simple_predicate(enumerator: str) -> Step:
    """A C++ test that looks at no instruction passes."""
    return Step(_SIMPLE_PREDICATE, (enumerator,))


def replaceable(old: OperandMatch, new: OperandMatch) -> Step:
    """Every use of one register can use the other instead."""
    return Step(_REPLACEABLE, (old.owner, old.index, new.owner, new.index))


def opcode(number: int, name: str) -> Check:
    """The instruction has the opcode with this qualified name."""
    # A rule is only ever grouped with those of its own root opcode, so one identity serves all.
    return Check(matches.OPCODE, _OPCODE, (number, name), "O")


def either_opcode(number: int, first: str, second: str) -> Check:
    """The instruction has one of two opcodes."""
    return Check(matches.OPCODE, _EITHER_OPCODE, (number, first, second))


def operand_count(instruction: InstructionMatch) -> Check:
    """The instruction has exactly the operands that the rule matches."""
    values = (instruction.number, len(instruction.operands))
    return Check(matches.OPERAND_COUNT, _OPERAND_COUNT, values)


def fewest_operands(number: int, count: int) -> Check:
    """The instruction has at least so many operands."""
    return Check(matches.OPERAND_COUNT, _FEWEST_OPERANDS, (number, unsigned(count, 32)))


def most_operands(number: int, count: int) -> Check:
    """The instruction has at most so many operands."""
    return Check(matches.OPERAND_COUNT, _MOST_OPERANDS, (number, unsigned(count, 32)))


def flags(number: int, names: list[str], are_set: bool) -> Check:
    """The instruction has all of these flags, or else none of them."""
    mask = " | ".join(sorted(names))
    return Check(matches.FLAGS, _HAS_FLAGS if are_set else _LACKS_FLAGS, (number, mask))


def immediate_predicate(number: int, kind: str, enumerator: str) -> Check:
    """C++ code accepts a constant instruction's value. `kind` is "I64", "APInt" or "APFloat"."""
    return Check(matches.IMMEDIATE_PREDICATE, _IMMEDIATE_PREDICATES[kind], (number, enumerator))


def atomic_ordering(number: int, ordering: str, relation: str = "") -> Check:
    """The access has the ordering. `relation` may widen that: "OrStrongerThan" or "WeakerThan"."""
    values = (number, "(uint8_t)AtomicOrdering::" + ordering)
    return Check(matches.ATOMIC_ORDERING, _ATOMIC_ORDERINGS[relation], values)


def memory_size(number: int, size: int) -> Check:
    """The access is of so many bytes."""
    return Check(matches.MEMORY_SIZE, _MEMORY_SIZE, (number, 0, size))


def memory_size_relation(number: int, relation: str) -> Check:
    """The access is "EqualTo" or "LessThan" the first operand in size."""
    return Check(matches.MEMORY_SIZE_RELATION, _MEMORY_SIZE_RELATIONS[relation], (number, 0, 0))


def address_spaces(number: int, spaces: list[int]) -> Check:
    """The access is to one of the address spaces, each of which is cut to 32 bits."""
    values: list[int | str] = [number, 0, len(spaces)]
    values.extend([unsigned(space, 32) for space in spaces])
    return Check(matches.ADDRESS_SPACE, _ADDRESS_SPACE, tuple(values))


def alignment(number: int, least: int) -> Check:
    """The access is aligned to at least so many bytes.

    The table keeps 8 bits of the number, but llvm-tblgen holds 32, and groups rules by those.
    """
    held = signed(least, 32)
    return Check(matches.ALIGNMENT, _ALIGNMENT, (number, 0, held), f"A{held}")


def splat(number: int, all_ones: bool) -> Check:
    """Every bit of a built vector is one, or else zero."""
    return Check(matches.SPLAT, _ALL_ONES if all_ones else _ALL_ZEROS, (number,))


def no_use(number: int) -> Check:
    """Nothing reads the result."""
    return Check(matches.NO_USE, _NO_USE, (number,))


def one_use(number: int) -> Check:
    """The result is read once."""
    return Check(matches.ONE_USE, _ONE_USE, (number,))


def custom_code(number: int, enumerator: str) -> Check:
    """C++ code accepts the instruction. It runs once all the operands have been checked."""
    return Check(matches.CUSTOM_CODE, _CUSTOM_CODE, (number, enumerator))


def has_type(operand: OperandMatch, wanted: LowLevelType) -> Check:
    """The operand is a register of the type."""
    if operand.owner:
        return Check(matches.TYPE, _TYPE, (operand.owner, operand.index, wanted.name))
    identity = type_identity(operand.index, wanted.code)
    return Check(matches.TYPE, _ROOT_TYPE, (operand.index, wanted.name), identity)


def is_pointer(operand: OperandMatch, bits: int) -> Check:
    """The operand points into any address space. 0 bits stands for the target's pointer size."""
    return Check(matches.POINTER, _POINTER, (operand.owner, operand.index, bits))


def register_bank(operand: OperandMatch, enumerator: str, is_inferred: bool) -> Check:
    """The operand is in the bank of a class.

    When llvm-tblgen groups rules, it does not tell one inferred class from another.
    """
    index = operand.index
    if operand.owner:
        return Check(matches.REGISTER_BANK, _BANK, (operand.owner, index, enumerator))
    identity = f"B{index}" if is_inferred else f"B{index} {enumerator}"
    return Check(matches.REGISTER_BANK, _ROOT_BANK, (index, enumerator), identity)


def same_operand(operand: OperandMatch, first: OperandMatch, ignores_copies: bool) -> Check:
    """The operand is equal to the first one that had its name."""
    return Check(
        matches.SAME_OPERAND,
        _SAME_IGNORING_COPIES if ignores_copies else _SAME,
        (operand.owner, operand.index, first.owner, first.index),
        f"S{operand.index} {first.index} {operand.name}",
    )


def nested(operand: OperandMatch, definition: InstructionMatch, ignores_copies: bool) -> Check:
    """Captures the instruction that defines the operand."""
    chosen = _NESTED_IGNORING_COPIES if ignores_copies else _NESTED
    check = Check(matches.NESTED, chosen, (definition.number, operand.owner, operand.index))
    check.remark = f"MIs[{definition.number}]"
    check.nested = definition
    return check


def named_operand(operand: OperandMatch, slot: int, name: str) -> Check:
    """Captures the operand, so that the code of a `custom_code` check can read it."""
    check = Check(matches.NAMED_OPERAND, _NAMED_OPERAND, (operand.owner, operand.index, slot))
    check.remark = "Name : " + name
    return check


def recorded_type(operand: OperandMatch, slot: int) -> Check:
    """Captures the operand's type. Slots are negative, so an action can take one for a type."""
    return Check(matches.RECORDED_TYPE, _RECORD_TYPE, (operand.owner, operand.index, slot))


def complex_pattern(operand: OperandMatch, matcher: str) -> Check:
    """The C++ matcher with this name accepts the operand, and fills the operand's renderer."""
    values = (operand.owner, operand.index, operand.renderer, "GICP_" + matcher)
    return Check(matches.COMPLEX_PATTERN, _COMPLEX, values)


def is_basic_block(operand: OperandMatch) -> Check:
    """The operand is a basic block."""
    return Check(matches.BASIC_BLOCK, _BASIC_BLOCK, (operand.owner, operand.index))


def is_immediate(operand: OperandMatch) -> Check:
    """The operand is a number, not a register."""
    return Check(matches.IS_IMMEDIATE, _IS_IMMEDIATE, (operand.owner, operand.index))


def operand_predicate(operand: OperandMatch, enumerator: str) -> Check:
    """C++ code accepts the value of an immediate operand."""
    values = (operand.owner, operand.index, enumerator)
    return Check(matches.IMMEDIATE_PREDICATE, _OPERAND_PREDICATE, values)


def leaf_predicate(operand: OperandMatch, enumerator: str) -> Check:
    """C++ code accepts a register operand.

    When llvm-tblgen groups rules, it does not tell one such check on an operand from another.
    """
    values = (operand.owner, operand.index, enumerator)
    return Check(matches.LEAF_PREDICATE, _LEAF_PREDICATE, values, f"L{operand.index}")


def constant(operand: OperandMatch, value: int) -> Check:
    """The operand is a register that holds the number."""
    chosen = _SMALL_CONSTANT if fits_byte(value) else _CONSTANT
    return Check(matches.CONSTANT, chosen, (operand.owner, operand.index, value))


def literal(operand: OperandMatch, value: int) -> Check:
    """The operand is the number itself."""
    return Check(matches.LITERAL, _LITERAL, (operand.owner, operand.index, value))


def comparison(operand: OperandMatch, predicate: str) -> Check:
    """The operand is the comparison predicate with this name."""
    values = (operand.owner, operand.index, "CmpInst::" + predicate)
    return Check(matches.COMPARISON, _COMPARISON, values)


def intrinsic(operand: OperandMatch, name: str) -> Check:
    """The operand is the number of the intrinsic with this enumerator."""
    values = (operand.owner, operand.index, "Intrinsic::" + name)
    return Check(matches.INTRINSIC, _INTRINSIC, values, f"I{operand.index} {name}")
