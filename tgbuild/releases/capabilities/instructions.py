"""How releases differ in the tables of instructions."""

from enum import auto

from tgbuild.releases.capabilities import Capability


class Instructions(Capability):
    # An operand may be a `RegClassByHwMode`, and `MCInstrInfo` is given a table of those.
    # Without it, there is no `RegisterClassLike`, and an operand's class is a `RegisterClass`.
    OPERAND_CLASSES_BY_MODE = auto()
    # `(record $a)` is compared with the `MIOperandInfo`. Without it, with the number of slots.
    PART_NAMES_NEED_PARTS = auto()
    # An encoding may use any operand. Without it, not those that `DisableEncoding` lists.
    EVERY_OPERAND_ENCODABLE = auto()
    # An alias gives the parts of an operand in a nested dag. Without it, they stand in line with
    # the other arguments, and other checks apply.
    NESTED_ALIAS_ARGUMENTS = auto()
    # A malformed `AssemblerCondDag` is an error. Without it, its C++ breaks off at the fault.
    CHECKED_FEATURE_CONDITIONS = auto()
    # Nothing follows the `=` of a string table's storage. Without it, a space does.
    TRIMMED_STRING_STORAGE = auto()
    # A calling convention takes the argument's IR type, `OrigTy`. Without it, it does not.
    ORIGINAL_ARGUMENT_TYPE = auto()
    # The conventions are inside `#if !defined(...)`. Without it, inside `#ifndef`.
    CONVENTIONS_IN_IF_DEFINED = auto()

    # All sections of `-gen-instr-info` are framed alike. Without it, each has its own spacing.
    UNIFORM_SECTIONS = auto()
    # A target replaces the standard pseudo-instructions that take pointers. Without it, a
    # `PointerLikeRegClass` may be an operand, and is looked up at run time.
    PSEUDO_OVERRIDES = auto()
    # The opcode enum is aligned, and says where each def is. Without it, it has only numbers.
    LOCATED_OPCODES = auto()
    # The comment on an instruction's row has only its name. Without it, the opcode too.
    ROWS_WITHOUT_OPCODES = auto()
    # The descriptors are followed by implicit registers, then operands. Without it, by operands.
    IMPLICIT_REGISTERS_FIRST = auto()
    # `GenInstrInfo` is made from a subtarget and its registers. Without it, from opcodes alone.
    INSTR_INFO_TAKES_SUBTARGET = auto()
    # Each named part of an operand has a `SUBOP_` constant. Without it, none has.
    PART_CONSTANTS = auto()
    # Operand names are numbered by first use, and a table leads from an opcode to its row.
    # Without it, they are sorted, a `switch` finds the row, and nothing leads from slot to name.
    INDEXED_OPERAND_NAMES = auto()

    # The encoder's tables start at the first real opcode. Without it, earlier ones have zeros.
    ENCODINGS_SKIP_PSEUDOS = auto()
    # The labels of an encoder's case are in opcode order. Without it, digits compare as numbers.
    CASES_IN_OPCODE_ORDER = auto()
    # Modes with the same code share a case. Without it, each has its own.
    SHARED_MODE_CASES = auto()
    # Each run of an operand's bits is merged by one statement with a hexadecimal mask. Without
    # it, masks are decimal, a lone run is shifted in place, and `APInt` code differs slightly.
    UNIFORM_OPERAND_MERGES = auto()
    # An encoder calls `reportUnsupportedInst`. Without it, it builds the message itself.
    UNSUPPORTED_REPORTERS = auto()
