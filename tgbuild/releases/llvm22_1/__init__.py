"""LLVM 22.1."""

from typing import TYPE_CHECKING, Final

from tgbuild.releases.llvm22_1.capabilities import CAPABILITIES
from tgbuild.releases.release import Release

if TYPE_CHECKING:
    from tgbuild.releases.constants import Constants

_NATIVE: Final = """
dump-json gen-arm-target-def gen-asm-matcher gen-asm-writer gen-callingconv
gen-compress-inst-emitter gen-dag-isel gen-disassembler gen-emitter gen-exegesis gen-fast-isel
gen-global-isel gen-global-isel-combiner gen-instr-info gen-intrinsic-enums gen-intrinsic-impl
gen-macro-fusion-pred gen-pseudo-lowering gen-register-bank gen-register-info gen-riscv-target-def
gen-sd-node-info gen-searchable-tables gen-subtarget gen-target-features gen-x86-fold-tables
gen-x86-instr-mapping gen-x86-mnemonic-tables null-backend print-detailed-records print-enums
print-records print-sets
"""
_DELEGATED: Final = """
gen-attrs gen-automata gen-ctags gen-dfa-packetizer gen-directive-decl gen-directive-impl
gen-dxil-operation gen-instr-docs gen-opt-parser-defs gen-opt-rst gen-runtime-libcalls
gen-target-library-info gen-vt
"""


def _constants() -> "Constants":
    from tgbuild.releases.constants import Constants
    from tgbuild.releases.llvm22_1.generic_opcodes import GENERIC_OPCODES
    from tgbuild.releases.llvm22_1.required_fields import REQUIRED_FIELDS
    from tgbuild.releases.llvm22_1.value_types import VALUE_TYPES

    return Constants(VALUE_TYPES, GENERIC_OPCODES, feature_words=6, required_fields=REQUIRED_FIELDS)


LLVM_22_1: Final = Release(
    "22.1",
    actions=(_NATIVE + _DELEGATED).split(),
    native_actions=_NATIVE.split(),
    capabilities=CAPABILITIES,
    load_constants=_constants,
    rejected_options=["large-decoder-table"],
)
