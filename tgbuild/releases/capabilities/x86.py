"""How releases differ in X86's own tables."""

from tgbuild.releases.capabilities import Capability


class X86(Capability):
    pass
