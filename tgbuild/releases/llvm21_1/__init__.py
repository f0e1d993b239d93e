"""LLVM 21.1. Its disassembler has another algorithm, and stays delegated."""

from typing import TYPE_CHECKING, Final

from tgbuild.releases.llvm22_1 import LLVM_22_1
from tgbuild.releases.release import Release

if TYPE_CHECKING:
    from tgbuild.releases.constants import Constants


def _constants() -> "Constants":
    from tgbuild.releases.llvm21_1.constants import CONSTANTS

    return CONSTANTS


LLVM_21_1: Final = Release(
    "21.1",
    actions=LLVM_22_1.actions - {"gen-target-library-info"},
    native_actions=LLVM_22_1.native_actions - {"gen-disassembler"},
    capabilities=(),
    load_constants=_constants,
    rejected_options=[
        "ignore-fully-defined-operands",
        "ignore-non-decodable-operands",
        "specialize-decoders-per-bitwidth",
    ],
)
