"""How releases differ in the language and the front end's reports."""

from tgbuild.releases.capabilities import Capability


class Language(Capability):
    pass
