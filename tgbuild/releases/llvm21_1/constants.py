"""What llvm-tblgen 21.1 has compiled in, as differences from 22.1."""

from typing import Final

from tgbuild.releases.constants import UNUSED_NUMBER, Constants, Required, TypeEntry, TypeKind
from tgbuild.releases.llvm22_1 import LLVM_22_1

_LATER_TYPES: Final = """
i256 i512 v5i1 v6i1 v7i1 v5i8 v6i8 v7i8 v5i16 v6i16 v7i16 v24i32 v48i32 v5f16 v6f16 v7f16 c64 c128
cPTR
"""
_TYPE_NUMBERS: Final = 512  # The placeholders have the last of these.
_LATER_OPCODES: Final = """
COPY_LANEMASK RELOC_NONE G_UAVGFLOOR G_UAVGCEIL G_SAVGFLOOR G_SAVGCEIL G_FMODF G_SET_ROUNDING
"""


def _value_types() -> list[TypeEntry]:
    later = _LATER_TYPES.split()
    kept = [entry for entry in LLVM_22_1.value_types if entry.name not in later]
    gap = [entry.kind for entry in kept].index(TypeKind.PLACEHOLDER)
    return kept[:gap] + [UNUSED_NUMBER] * (_TYPE_NUMBERS - len(kept)) + kept[gap:]


def _generic_opcodes() -> list[str]:
    later = _LATER_OPCODES.split()
    return [name for name in LLVM_22_1.generic_opcodes if name not in later]


def _required_fields() -> dict[str, list[Required]]:
    later = LLVM_22_1.required_fields
    return {
        **later,
        "HwMode": [Required("string", ["Features"]), *later["HwMode"]],
        "Instruction": [*later["Instruction"], Required("string", ["DisableEncoding"])],
    }


CONSTANTS: Final = Constants(
    _value_types(), _generic_opcodes(), LLVM_22_1.feature_words, _required_fields()
)
