"""The text and the identity of each check."""

from typing import Final

from tgbuild.emit.global_isel import matches
from tgbuild.emit.global_isel.encoding import byte, fits_byte, quadword, uleb
from tgbuild.emit.global_isel.low_level_types import LowLevelType
from tgbuild.emit.global_isel.matches import Check, InstructionMatch, OperandMatch
from tgbuild.model.integers import signed, unsigned

TYPE_IDENTITY: Final = "T"
"""The identity of a type check is this letter, the operand's index, a space and the type's code."""


def _plain(kind: int, line: str) -> Check:
    return Check(kind, line, line)


def _at(operand: OperandMatch, label: str = "Op") -> str:
    return f"/*MI*/{uleb(operand.owner)}, /*{label}*/{uleb(operand.index)},"


def opcode(number: int, name: str) -> Check:
    """The instruction has the opcode with this qualified name."""
    line = f"GIM_CheckOpcode, /*MI*/{uleb(number)}, GIMT_Encode2({name}),"
    # Rules meet only those of their own root opcode.
    return Check(matches.OPCODE, line, "O")


def either_opcode(number: int, first: str, second: str) -> Check:
    """The instruction has one of two opcodes."""
    names = f"GIMT_Encode2({first}), GIMT_Encode2({second}),"
    return _plain(matches.OPCODE, f"GIM_CheckOpcodeIsEither, /*MI*/{uleb(number)}, {names}")


def operand_count(instruction: InstructionMatch) -> Check:
    """The instruction has no more operands than the pattern."""
    count = uleb(len(instruction.operands))
    line = f"GIM_CheckNumOperands, /*MI*/{uleb(instruction.number)}, /*Expected*/{count},"
    return Check(matches.OPERAND_COUNT, line, "N" + count)


def immediate_predicate(number: int, immediate_type: str, enumerator: str) -> Check:
    """A constant instruction's value satisfies an `ImmLeaf`."""
    return _plain(
        matches.IMMEDIATE_PREDICATE,
        f"GIM_Check{immediate_type}ImmPredicate, /*MI*/{uleb(number)}, "
        f"/*Predicate*/GIMT_Encode2({enumerator}),",
    )


def atomic_ordering(number: int, ordering: str, relation: str = "") -> Check:
    """`relation` is "", "OrStrongerThan" or "WeakerThan"."""
    return _plain(
        matches.ATOMIC_ORDERING,
        f"GIM_CheckAtomicOrdering{relation}, /*MI*/{uleb(number)}, "
        f"/*Order*/(uint8_t)AtomicOrdering::{ordering},",
    )


def memory_size(number: int, size: int) -> Check:
    """The access is of so many bytes."""
    return _plain(
        matches.MEMORY_SIZE,
        f"GIM_CheckMemorySizeEqualTo, /*MI*/{uleb(number)}, /*MMO*/0, "
        f"/*Size*/GIMT_Encode4({size}),",
    )


def memory_size_relation(number: int, relation: str) -> Check:
    """The access is "EqualTo" or "LessThan" the first operand in size."""
    return _plain(
        matches.MEMORY_SIZE_RELATION,
        f"GIM_CheckMemorySize{relation}LLT, /*MI*/{uleb(number)}, /*MMO*/0, /*OpIdx*/0,",
    )


def address_spaces(number: int, spaces: list[int]) -> Check:
    """The access is to one of the address spaces."""
    listed = "".join([f" /*AddrSpace*/{uleb(unsigned(space, 32))}," for space in spaces])
    return _plain(
        matches.ADDRESS_SPACE,
        f"GIM_CheckMemoryAddressSpace, /*MI*/{uleb(number)}, /*MMO*/0, "
        f"/*NumAddrSpace*/{byte(len(spaces))},{listed}",
    )


def alignment(number: int, least: int) -> Check:
    """The access is aligned to at least so many bytes."""
    line = f"GIM_CheckMemoryAlignment, /*MI*/{uleb(number)}, /*MMO*/0, /*MinAlign*/{byte(least)},"
    return Check(matches.ALIGNMENT, line, f"A{signed(least, 32)}")


def splat(number: int, all_ones: bool) -> Check:
    """Every bit of a built vector is one, or else zero."""
    bits = "Ones" if all_ones else "Zeros"
    return _plain(matches.SPLAT, f"GIM_CheckIsBuildVectorAll{bits}, /*MI*/{uleb(number)},")


def no_use(number: int) -> Check:
    """Nothing reads the result."""
    return _plain(matches.NO_USE, f"GIM_CheckHasNoUse, /*MI*/{uleb(number)},")


def one_use(number: int) -> Check:
    """The result is read once."""
    return _plain(matches.ONE_USE, f"GIM_CheckHasOneUse, /*MI*/{uleb(number)},")


def custom_code(number: int, enumerator: str) -> Check:
    """A fragment's `GISelPredicateCode` holds."""
    return _plain(
        matches.CUSTOM_CODE,
        f"GIM_CheckCxxInsnPredicate, /*MI*/{uleb(number)}, /*FnId*/GIMT_Encode2({enumerator}),",
    )


def has_type(operand: OperandMatch, wanted: LowLevelType) -> Check:
    """The operand is a register of the type."""
    if operand.owner:
        line = f"GIM_CheckType, {_at(operand)} /*Type*/{wanted.name},"
        return _plain(matches.TYPE, line)
    line = f"GIM_RootCheckType, /*Op*/{uleb(operand.index)}, /*Type*/{wanted.name},"
    return Check(matches.TYPE, line, f"{TYPE_IDENTITY}{operand.index} {wanted.code}")


def is_pointer(operand: OperandMatch, bits: int) -> Check:
    """The operand points into any address space. 0 bits stands for the target's pointer size."""
    line = f"GIM_CheckPointerToAny, {_at(operand)} /*SizeInBits*/{uleb(bits)},"
    return _plain(matches.POINTER, line)


def register_bank(operand: OperandMatch, enumerator: str, is_inferred: bool) -> Check:
    """The operand is in the bank of a class. llvm-tblgen takes all inferred classes for one."""
    index = uleb(operand.index)
    tail = f"/*Op*/{index}, /*RC*/GIMT_Encode2({enumerator}),"
    if operand.owner:
        line = f"GIM_CheckRegBankForClass, /*MI*/{uleb(operand.owner)}, {tail}"
        return _plain(matches.REGISTER_BANK, line)
    identity = f"B{index}" if is_inferred else f"B{index} {enumerator}"
    return Check(matches.REGISTER_BANK, "GIM_RootCheckRegBankForClass, " + tail, identity)


def same_operand(operand: OperandMatch, first: OperandMatch, ignores_copies: bool) -> Check:
    """The operand is the one that first had its name."""
    suffix = "IgnoreCopies" if ignores_copies else ""
    return Check(
        matches.SAME_OPERAND,
        f"GIM_CheckIsSameOperand{suffix}, {_at(operand, 'OpIdx')} "
        f"/*OtherMI*/{uleb(first.owner)}, /*OtherOpIdx*/{uleb(first.index)},",
        f"S{operand.index} {first.index} {operand.name}",
    )


def nested(operand: OperandMatch, definition: InstructionMatch, ignores_copies: bool) -> Check:
    """Captures the instruction that defines the operand."""
    suffix = "IgnoreCopies" if ignores_copies else ""
    check = _plain(
        matches.NESTED,
        f"GIM_RecordInsn{suffix}, /*DefineMI*/{uleb(definition.number)}, "
        f"{_at(operand, 'OpIdx')} // MIs[{definition.number}]",
    )
    check.nested = definition
    return check


def named_operand(operand: OperandMatch, slot: int, name: str) -> Check:
    """Captures the operand for a fragment's `GISelPredicateCode`."""
    line = f"GIM_RecordNamedOperand, {_at(operand)} /*StoreIdx*/{uleb(slot)}, // Name : {name}"
    return _plain(matches.NAMED_OPERAND, line)


def complex_pattern(operand: OperandMatch, matcher: str) -> Check:
    """A `GIComplexOperandMatcher` accepts the operand."""
    return _plain(
        matches.COMPLEX_PATTERN,
        f"GIM_CheckComplexPattern, {_at(operand)} /*Renderer*/GIMT_Encode2({operand.renderer}), "
        f"GIMT_Encode2(GICP_{matcher}),",
    )


def is_basic_block(operand: OperandMatch) -> Check:
    """The operand is a basic block."""
    return _plain(matches.BASIC_BLOCK, f"GIM_CheckIsMBB, {_at(operand)}")


def is_immediate(operand: OperandMatch) -> Check:
    """The operand is a number, not a register."""
    return _plain(matches.IS_IMMEDIATE, f"GIM_CheckIsImm, {_at(operand)}")


def operand_predicate(operand: OperandMatch, enumerator: str) -> Check:
    """An immediate operand satisfies a `TImmLeaf`."""
    return _plain(
        matches.IMMEDIATE_PREDICATE,
        f"GIM_CheckImmOperandPredicate, {_at(operand, 'MO')} "
        f"/*Predicate*/GIMT_Encode2({enumerator}),",
    )


def leaf_predicate(operand: OperandMatch, enumerator: str) -> Check:
    """A `GISelLeafPredicateCode` holds. llvm-tblgen takes any two on one operand for the same."""
    return Check(
        matches.LEAF_PREDICATE,
        f"GIM_CheckLeafOperandPredicate, {_at(operand, 'MO')} "
        f"/*Predicate*/GIMT_Encode2({enumerator}),",
        f"L{operand.index}",
    )


def constant(operand: OperandMatch, value: int) -> Check:
    """The operand is a register that holds the number."""
    if fits_byte(value):
        return _plain(matches.CONSTANT, f"GIM_CheckConstantInt8, {_at(operand)} {byte(value)},")
    return _plain(matches.CONSTANT, f"GIM_CheckConstantInt, {_at(operand)} {quadword(value)},")


def literal(operand: OperandMatch, value: int) -> Check:
    """The operand is the number itself."""
    return _plain(matches.LITERAL, f"GIM_CheckLiteralInt, {_at(operand)} {quadword(value)},")


def comparison(operand: OperandMatch, predicate: str) -> Check:
    """The operand is the comparison predicate with this name."""
    return _plain(
        matches.COMPARISON,
        f"GIM_CheckCmpPredicate, {_at(operand)} /*Predicate*/GIMT_Encode2(CmpInst::{predicate}),",
    )


def intrinsic(operand: OperandMatch, name: str) -> Check:
    """The operand is the number of the intrinsic with this enumerator."""
    line = f"GIM_CheckIntrinsicID, {_at(operand)} GIMT_Encode2(Intrinsic::{name}),"
    return Check(matches.INTRINSIC, line, f"I{operand.index} {name}")
