"""What llvm-tblgen 21.1 has compiled in."""

from typing import Final

from tgbuild.releases.constants import Constants
from tgbuild.releases.llvm22_1 import LLVM_22_1

CONSTANTS: Final = Constants(
    LLVM_22_1.value_types, LLVM_22_1.generic_opcodes, 6, LLVM_22_1.required_fields
)
