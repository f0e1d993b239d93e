"""What a form means to the disassembler: which bytes it takes, and where its operands are."""

from typing import Final, NamedTuple

from tgbuild.model.masks import mask_of
from tgbuild.model.x86 import forms

# Sets of ModRM bytes. From 0xC0 on, `r/m` holds a register.
FIRST_REGISTER_BYTE: Final = 0xC0
ALL_BYTES: Final = (1 << 256) - 1
MEMORY_BYTES: Final = (1 << FIRST_REGISTER_BYTE) - 1
REGISTER_BYTES: Final = ALL_BYTES - MEMORY_BYTES
BYTES_BY_REG: Final = [
    mask_of([high | reg << 3 | low for high in range(0, 256, 64) for low in range(8)])
    for reg in range(8)
]
_ZERO_RM_BYTES: Final = mask_of(list(range(FIRST_REGISTER_BYTE, 256, 8)))


class Layout(NamedTuple):
    modrm_bytes: int
    opcode_count: int  # It takes this many opcodes in a row.
    # The fields that hold its operands, in order. Those with `?` are used if operands are left.
    # `mask`, `vvvv_if_any`, `new_destination` and `second_source` exist only with certain flags.
    fields: list[str]


def _layout(modrm_bytes: int, fields: str) -> Layout:
    words = fields.split()
    count = 8 if "added_register" in words else 16 if "added_condition" in words else 1
    return Layout(modrm_bytes, count, words)


_WITHOUT_MODRM: Final = {
    forms.PREFIX_BYTE: "",
    forms.RAW: "relocation?",
    forms.RAW_OFFSET: "relocation",
    forms.RAW_SOURCE: "relocation",
    forms.RAW_DESTINATION: "relocation",
    forms.RAW_DESTINATION_SOURCE: "relocation relocation",
    forms.RAW_IMMEDIATE_8: "immediate immediate",
    forms.RAW_IMMEDIATE_16: "immediate immediate",
    forms.ADDED_REGISTER: "added_register relocation?",
    forms.ADDED_CONDITION: "relocation added_condition",
}
# These are written for a register in `r/m`. A twin has `memory` in place of `rm`.
_TO: Final = "new_destination rm mask second_source reg immediate? immediate?"
_FROM: Final = "new_destination reg mask second_source rm immediate? immediate?"
_TO_CC: Final = "rm reg added_condition"
_ONLY: Final = "vvvv_if_any mask rm? relocation? immediate? immediate?"
_WITH_REGISTER: Final = {
    forms.TO_REGISTER: _TO,
    forms.TO_REGISTER_CC: _TO_CC,
    forms.FROM_REGISTER: _FROM,
    forms.FROM_REGISTER_VVVV_LAST: "reg rm vvvv",
    forms.FROM_REGISTER_FOURTH: "reg vvvv immediate rm immediate?",
    forms.FROM_REGISTER_CC: "new_destination reg rm added_condition",
    forms.ONLY_REGISTER: _ONLY,
    forms.ONLY_REGISTER_CC: "rm added_condition",
}
_WITH_MEMORY: Final = {
    **{
        forms.MEMORY_TWINS[form]: _WITH_REGISTER[form]
        for form in _WITH_REGISTER
        if form in forms.MEMORY_TWINS
    },
    forms.TO_MEMORY_SIB: _TO,
    forms.FROM_MEMORY_SIB: _FROM,
    forms.TO_MEMORY_CC: _TO_CC,
    forms.TO_MEMORY_VVVV_LAST_CC: "reg rm vvvv added_condition",
}


def _in_memory(fields: str) -> str:
    return fields.replace("rm?", "rm").replace("rm", "memory")


def _layouts() -> dict[int, Layout]:
    layouts = {form: _layout(ALL_BYTES, fields) for form, fields in _WITHOUT_MODRM.items()}
    for form, fields in _WITH_REGISTER.items():
        layouts[form] = _layout(REGISTER_BYTES, fields)
    for form, fields in _WITH_MEMORY.items():
        layouts[form] = _layout(MEMORY_BYTES, _in_memory(fields))
    layouts[forms.ONLY_REG_FIELD] = _layout(_ZERO_RM_BYTES, "reg")
    for reg, selected in enumerate(BYTES_BY_REG):
        layouts[forms.EXTENDED_MEMORY + reg] = _layout(selected & MEMORY_BYTES, _in_memory(_ONLY))
        layouts[forms.EXTENDED_REGISTER + reg] = _layout(selected & REGISTER_BYTES, _ONLY)
        layouts[forms.EXTENDED_BARE + reg] = _layout(selected & REGISTER_BYTES, "relocation?")
    for low in range(64):
        layouts[forms.FIXED_MODRM + low] = _layout(1 << FIRST_REGISTER_BYTE + low, "relocation?")
    return layouts


LAYOUTS: Final = _layouts()
