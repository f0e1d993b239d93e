"""How releases differ in intrinsics and the target parser's lists."""

from tgbuild.releases.capabilities import Capability


class Intrinsics(Capability):
    pass
