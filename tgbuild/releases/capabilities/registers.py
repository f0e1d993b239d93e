"""How releases differ in registers, banks and subtargets."""

from enum import auto

from tgbuild.releases.capabilities import Capability


class Registers(Capability):
    # A `ValueType` record picks its type by `LLVMName`. Otherwise `Value` is the type's number.
    TYPES_BY_NAME = auto()
    # Listing a mode twice in a `HwModeSelect` is an error. Otherwise the first entry counts.
    REJECTS_REPEATED_MODES = auto()
    # A `TargetSpecializedStandardPseudoInstruction` has no opcode of its own. Otherwise that class
    # means nothing.
    SPECIALIZED_PSEUDOS = auto()
