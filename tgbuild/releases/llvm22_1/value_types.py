"""The machine value types of LLVM 22.1, in the order of the `MVT` enum."""

from typing import Final

from tgbuild.releases.constants import TypeEntry, TypeKind

_INTEGER_SIZES: Final = "1 2 4 8 16 32 64 128 256 512"
_FLOAT_SIZES: Final = "bf16:16 f16:16 f32:32 f64:64 f80:80 f128:128 ppcf128:128"
_FIXED_LENGTHS: Final = {
    "i1": "1 2 3 4 5 6 7 8 16 32 64 128 256 512 1024 2048 4096",
    "i2": "128 256",
    "i4": "64 128",
    "i8": "1 2 3 4 5 6 7 8 16 32 64 128 256 512 1024",
    "i16": "1 2 3 4 5 6 7 8 16 32 64 128 256 512 4096",
    "i32": "1 2 3 4 5 6 7 8 9 10 11 12 16 24 32 48 64 128 256 512 1024 2048 4096",
    "i64": "1 2 3 4 8 16 32 64 128 256",
    "i128": "1",
    "f16": "1 2 3 4 5 6 7 8 16 32 64 128 256 512 4096",
    "bf16": "1 2 3 4 8 16 32 64 128 4096",
    "f32": "1 2 3 4 5 6 7 8 9 10 11 12 16 32 64 128 256 512 1024 2048",
    "f64": "1 2 3 4 8 16 32 64 128 256",
}
_SCALABLE_LENGTHS: Final = {
    "i1": "1 2 4 8 16 32 64",
    "i8": "1 2 4 8 16 32 64",
    "i16": "1 2 4 8 16 32",
    "i32": "1 2 4 8 16 32",
    "i64": "1 2 4 8 16 32",
    "f16": "1 2 4 8 16 32",
    "bf16": "1 2 4 8 16 32",
    "f32": "1 2 4 8 16",
    "f64": "1 2 4 8",
}
_TUPLE_FIELD_LIMITS: Final = {1: 8, 2: 8, 4: 8, 8: 8, 16: 4, 32: 2}  # By bytes in a field.
_OPAQUE_SIZES: Final = (
    "x86mmx:64 Glue:0 isVoid:0 Untyped:8 funcref:0 externref:0 exnref:0 x86amx:8192 i64x8:512 "
    "aarch64svcount:16 spirvbuiltin:0 amdgpuBufferFatPointer:160 amdgpuBufferStridedPointer:192 "
    "aarch64mfp8:8"
)
_CAPABILITY_SIZES: Final = "c64:64 c128:128"
_PLACEHOLDERS: Final = "cPTR token Metadata pAny vAny fAny iAny iPTR Any"


def _sized(entries: str, kind: TypeKind) -> list[TypeEntry]:
    pairs = [entry.split(":") for entry in entries.split()]
    return [
        TypeEntry(name, int(size), kind, is_scalable=name == "aarch64svcount")
        for name, size in pairs
    ]


def _vectors(scalars: list[TypeEntry], lengths: dict[str, str], scalable: bool) -> list[TypeEntry]:
    prefix = "nxv" if scalable else "v"
    named = {scalar.name: scalar for scalar in scalars}
    return [
        TypeEntry(f"{prefix}{n}{name}", n * named[name].size, named[name].kind, name, n, scalable)
        for name, counts in lengths.items()
        for n in map(int, counts.split())
    ]


def _tabulate() -> list[TypeEntry]:
    integers = [TypeEntry("i" + n, int(n), TypeKind.INTEGER) for n in _INTEGER_SIZES.split()]
    scalars = integers + _sized(_FLOAT_SIZES, TypeKind.FLOAT)
    tuples = [
        TypeEntry(f"riscv_nxv{length}i8x{fields}", 8 * length * fields, is_scalable=True)
        for length, limit in _TUPLE_FIELD_LIMITS.items()
        for fields in range(2, limit + 1)
    ]
    return [
        *_sized("INVALID_SIMPLE_VALUE_TYPE:0 Other:0", TypeKind.OPAQUE),
        *scalars,
        *_vectors(scalars, _FIXED_LENGTHS, False),
        *_vectors(scalars, _SCALABLE_LENGTHS, True),
        *tuples,
        *_sized(_OPAQUE_SIZES, TypeKind.OPAQUE),
        *_sized(_CAPABILITY_SIZES, TypeKind.CAPABILITY),
        *[TypeEntry(name, 0, TypeKind.PLACEHOLDER) for name in _PLACEHOLDERS.split()],
    ]


VALUE_TYPES: Final = _tabulate()
