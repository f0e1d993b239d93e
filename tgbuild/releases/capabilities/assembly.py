"""How releases differ in the assembly matcher."""

from tgbuild.releases.capabilities import Capability


class Assembly(Capability):
    pass
