"""How releases differ in intrinsics and the target parser's lists."""

from enum import auto

from tgbuild.releases.capabilities import Capability


class Intrinsics(Capability):
    # Without it, the length of the global list `IIT_RetNumbers` limits an intrinsic's results.
    FIXED_RESULT_LIMIT = auto()
    # Without it, nothing is said of an `LLVMName` that equals the default one.
    NOTES_NEEDLESS_NAMES = auto()
    # Without it, there are no `TargetMem` locations, and no `IntrRead` or `IntrWrite`.
    TARGET_MEMORY = auto()
    # Without it, `IntrNoCreateUndefOrPoison` is no known property.
    NO_CREATE_UNDEF_OR_POISON = auto()
    # Without it, `ArgInfo` is no known property, and the sections for printing are left out.
    ARGUMENT_PRINTERS = auto()
    # Without it, an enumerator's comment has no file and line.
    ENUMS_SHOW_PLACES = auto()
    # Without it, the `#endif` of the table of overloaded intrinsics has no comment.
    LABELS_BIT_TABLES = auto()
    # Without it, `getAttributes` is a switch with a case for each list of attribute sets.
    ATTRIBUTES_FROM_TABLES = auto()
    # Without it, an `FMVExtension` shows its `FeatureBit` even if no extension backs it.
    OPTIONAL_MULTIVERSIONING_BITS = auto()
