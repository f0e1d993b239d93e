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
    # A `HwMode` is turned on by its `Predicates`. Otherwise the subtarget tests its `Features`.
    MODES_BY_PREDICATES = auto()
    # A field such as `RegInfos` has to exist and be a def or unset. Otherwise all else is unset.
    DEMANDS_MODE_SELECTS = auto()
    # A `RegClassByHwMode` counts for `HwMode_RegInfo`. Otherwise that class means nothing.
    CLASSES_BY_MODE = auto()
    # What is no register class is named, and reported where it is used. Otherwise only its own
    # place is given.
    NAMES_UNKNOWN_CLASSES = auto()
    # A class's size cannot come from a type that depends on the mode. Otherwise the lowest mode's
    # type gives it.
    REJECTS_UNSIZED_CLASSES = auto()
    # `CopyCost` is an unsigned byte. Otherwise it is an `int`.
    BYTE_COPY_COSTS = auto()
    # `-gen-register-info` writes a file for each section. Otherwise all are in the main file.
    REGISTER_FILES = auto()
    # A register unit is an `MCRegUnit` in C++. Otherwise it is `unsigned`.
    TYPED_REGISTER_UNITS = auto()
    # Guards and namespaces have blank lines just inside them. Otherwise these are outside.
    PADDED_FRAMES = auto()
    # Scheduling predicates may test features and be combined, so the MC layer's resolver gets the
    # subtarget. Otherwise each is an `MCSchedPredicate` or plain C++.
    FEATURE_SCHED_PREDICATES = auto()
    # The error for a second `WriteRes` or `ReadAdvance` names the write or read. Otherwise not.
    NAMES_CLAIMED_READ_WRITES = auto()
