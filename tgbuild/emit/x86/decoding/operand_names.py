"""The disassembler knows an operand by the name of its def. These are all that it knows."""

from typing import Final, NamedTuple


def _sized(pattern: str, sizes: list[int]) -> list[str]:
    return [pattern.format(size) for size in sizes]


def _by_name(groups: dict[str, list[str]]) -> dict[str, str]:
    return {name: meaning for meaning, names in groups.items() for name in names}


_WORD_SIZES: Final = [8, 16, 32, 64]

_GENERAL: Final = _sized("GR{}", _WORD_SIZES)
_XMM: Final = "FR16X FR32 FR32X FR64 FR64X FR128 VR128 VR128X".split()
_YMM: Final = ["VR256", "VR256X"]
_VECTORS: Final = [*_XMM, *_YMM, "VR512"]
_MASKS: Final = _sized("VK{}", [1, 2, 4, 8, 16, 32, 64])
_WRITE_MASKS: Final = [name + "WM" for name in _MASKS]
_MASK_PAIRS: Final = _sized("VK{}Pair", [1, 2, 4, 8, 16])
_STACK: Final = ["RST", "RSTi"]
_IN_VVVV: Final = [*_GENERAL, *_VECTORS, *_MASKS, "TILE", "TILEPair"]
_IN_MODRM: Final = [*_IN_VVVV, "GR16orGR32orGR64", "GR32orGR64", "VR64", "BNDR"]

_MEMORY: Final = [
    *_sized("i{}mem", [8, 16, 32, 64, 128, 256, 512]),
    *_sized("f{}mem", [16, 32, 64, 80, 128, 256, 512]),
    *_sized("i512mem_GR{}", [16, 32, 64]),
    *_sized("lea64_{}mem", [8, 16, 32]),
    *"lea64mem shmem ssmem sdmem anymem opaquemem".split(),
]
_XMM_INDEXED: Final = "vx32mem vx32xmem vx64mem vx64xmem".split()
_YMM_INDEXED: Final = "vy32mem vy32xmem vy64mem vy64xmem".split()
_ZMM_INDEXED: Final = ["vz32mem", "vz64mem"]
_SOURCES: Final = _sized("srcidx{}", _WORD_SIZES)
_DESTINATIONS: Final = _sized("dstidx{}", _WORD_SIZES)
_OFFSETS: Final = [
    *_sized("offset16_{}", [8, 16, 32]),
    *_sized("offset32_{}", _WORD_SIZES),
    *_sized("offset64_{}", _WORD_SIZES),
]

_SIGNED_BYTES: Final = ["i8imm", *_sized("i{}i8imm", [16, 32, 64])]
_UNSIGNED_BYTES: Final = ["u8imm", *_sized("i{}u8imm", [16, 32, 64])]
_SIZED_BY_MODE: Final = ["i16imm", "i32imm"]
_TARGETS_8: Final = ["brtarget8", "i8imm_brtarget"]
_TARGETS_16: Final = ["brtarget16", "i16imm_brtarget"]
_TARGETS_32: Final = ["brtarget32", "i32imm_brtarget", "i64i32imm_brtarget"]

TYPES: Final = _by_name(
    {
        "R8": ["GR8"],
        "R16": ["GR16", "GR16orGR32orGR64"],
        "R32": ["GR32", "GR32orGR64"],
        "R64": ["GR64"],
        "ST": _STACK,
        "MM64": ["VR64"],
        "XMM": _XMM,
        "YMM": _YMM,
        "ZMM": ["VR512"],
        "TMM": ["TILE"],
        "VK": _MASKS + _WRITE_MASKS,
        "VK_PAIR": _MASK_PAIRS,
        "BNDR": ["BNDR"],
        "SEGMENTREG": ["SEGMENT_REG"],
        "DEBUGREG": ["DEBUG_REG"],
        "CONTROLREG": ["CONTROL_REG"],
        "M": _MEMORY,
        "MSIB": ["sibmem"],
        "MVSIBX": _XMM_INDEXED,
        "MVSIBY": _YMM_INDEXED,
        "MVSIBZ": _ZMM_INDEXED,
        "SRCIDX": _SOURCES,
        "DSTIDX": _DESTINATIONS,
        "MOFFS": _OFFSETS,
        "IMM": _SIGNED_BYTES + _SIZED_BY_MODE + "i64imm i64i32imm ccode cflags AVX512RC".split(),
        "UIMM8": [*_UNSIGNED_BYTES, "u4imm"],
        "REL": _TARGETS_8 + _TARGETS_16 + _TARGETS_32,
    }
)


class Field(NamedTuple):
    """A place in an instruction that holds an operand."""

    title: str  # What a diagnostic calls it.
    encodings: dict[str, str]  # By the names of the operands that it can hold.


def _field(title: str, groups: dict[str, list[str]]) -> Field:
    return Field(title, _by_name(groups))


_VVVV: Final = _field("VEX.vvvv register", {"VVVV": _IN_VVVV})
_ADDED: Final = _field(
    "opcode modifier", {"RB": ["GR8"], "Rv": ["GR16", "GR32"], "RO": ["GR64"], "CC": ["ccode"]}
)
_ONLY_IN_REG: Final = [*_WRITE_MASKS, *_MASK_PAIRS, "SEGMENT_REG", "DEBUG_REG", "CONTROL_REG"]

FIELDS: Final = {
    "reg": _field("reg/opcode register", {"REG": _IN_MODRM + _ONLY_IN_REG}),
    "rm": _field("R/M register", {"RM": _IN_MODRM, "FP": _STACK}),
    "memory": _field(
        "memory",
        {"RM": _MEMORY, "SIB": ["sibmem"], "VSIB": _XMM_INDEXED + _YMM_INDEXED + _ZMM_INDEXED},
    ),
    "mask": _field("mask register", {"WRITEMASK": _WRITE_MASKS}),
    "vvvv": _VVVV,
    "vvvv_if_any": _VVVV,
    "new_destination": _VVVV,
    "second_source": _VVVV,
    "added_register": _ADDED,
    "added_condition": _ADDED,
    "immediate": _field(
        "immediate",
        {
            # The upper half of a byte can hold the number of a register.
            "IB": [*_SIGNED_BYTES, *_UNSIGNED_BYTES, "u4imm", *_VECTORS, "TILE"],
            "Iv": _SIZED_BY_MODE,
            "ID": ["i64i32imm"],
            "IRC": ["AVX512RC"],
            "CC": ["ccode"],
            "CF": ["cflags"],
        },
    ),
    "relocation": _field(
        "relocation",
        {
            "IB": _SIGNED_BYTES + _UNSIGNED_BYTES + _TARGETS_8,
            "IW": _TARGETS_16,
            "Iv": _SIZED_BY_MODE,
            "ID": [*_TARGETS_32, "i64i32imm"],
            "IO": ["i64imm"],
            "Ia": _OFFSETS,
            "SI": _SOURCES,
            "DI": _DESTINATIONS,
        },
    ),
}
