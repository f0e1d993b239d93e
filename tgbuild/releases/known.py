"""The releases that tgbuild implements, by name."""

from typing import Final

from tgbuild.releases.llvm21_1 import LLVM_21_1
from tgbuild.releases.llvm22_1 import LLVM_22_1
from tgbuild.releases.release import Release

RELEASES: Final = {release.name: release for release in [LLVM_22_1, LLVM_21_1]}
DEFAULT_RELEASE: Final = LLVM_22_1


def release_named(name: str) -> Release | None:
    """The release with a name such as "22.1"."""
    return RELEASES.get(name)
