"""How releases differ in GlobalISel's selector and combiners."""

from tgbuild.releases.capabilities import Capability


class GlobalISel(Capability):
    pass
