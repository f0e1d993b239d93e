"""How releases differ in the DAG selector and FastISel."""

from tgbuild.releases.capabilities import Capability


class Selectors(Capability):
    pass
