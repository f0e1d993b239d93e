"""How releases differ in registers, banks and subtargets."""

from tgbuild.releases.capabilities import Capability


class Registers(Capability):
    pass
