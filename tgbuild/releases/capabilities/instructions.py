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
