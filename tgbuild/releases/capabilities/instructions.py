"""How releases differ in the tables of instructions."""

from tgbuild.releases.capabilities import Capability


class Instructions(Capability):
    pass
