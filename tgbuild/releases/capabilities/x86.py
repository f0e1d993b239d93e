"""How releases differ in X86's own tables."""

from enum import auto

from tgbuild.releases.capabilities import Capability


class X86(Capability):
    # A load can take the place of a `RegClassByHwMode`. Without it, of a `PointerLikeRegClass`.
    POINTERS_FOLDED_BY_MODE = auto()
    # `SETZUCCm` can be compressed in spite of its B bit. Without it, it is no exception.
    COMPRESSED_ZERO_UPPER_STORE = auto()
