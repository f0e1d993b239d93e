"""The machine value types of LLVM 22.

A value type is an `int`: its number in the `MVT` enum. `VALUE_TYPES[number]` holds its facts, and
a set of types is an integer mask with bit `number` set.

The list is tabulated, not read from `ValueType` records, because it is compiled into llvm-tblgen:
a record only names a type, through `LLVMName`. An input that declares a few types, or declares
them in another order, still gets these numbers and sizes.
"""

from typing import Final, final

from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


@final
class ValueType:
    """The facts about one machine value type."""

    def __init__(self, number: int, name: str, size: int) -> None:
        self.number = number
        self.name = name
        self.enum_name = "MVT::" + name
        self.size = size  # In bits; the minimum if `has_scalable_size`.
        self.scalar = number  # The element type of a vector, otherwise the type itself.
        self.scalar_size = size
        self.element_count = 0  # The minimum if `is_scalable_vector`; 0 for all but vectors.
        self.is_integer = False  # A scalar or a vector of integers.
        self.is_floating_point = False  # Likewise.
        self.is_vector = False  # RISC-V's vector tuples are not vectors.
        self.is_scalable_vector = False
        self.has_scalable_size = False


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
    "aarch64mfp8:8 c64:64 c128:128"
)
_PLACEHOLDERS: Final = "cPTR token Metadata pAny vAny fAny iAny iPTR Any"


def _add(types: dict[str, ValueType], name: str, size: int) -> ValueType:
    added = types[name] = ValueType(len(types), name, size)
    return added


def _add_sized(types: dict[str, ValueType], entries: str) -> list[ValueType]:
    pairs = [entry.split(":") for entry in entries.split()]
    return [_add(types, name, int(size)) for name, size in pairs]


def _add_vectors(types: dict[str, ValueType], lengths: dict[str, str], scalable: bool) -> None:
    prefix = "nxv" if scalable else "v"
    for element_name, counts in lengths.items():
        element = types[element_name]
        for count in counts.split():
            vector = _add(types, prefix + count + element_name, int(count) * element.size)
            vector.scalar = element.number
            vector.scalar_size = element.size
            vector.element_count = int(count)
            vector.is_integer = element.is_integer
            vector.is_floating_point = element.is_floating_point
            vector.is_vector = True
            vector.is_scalable_vector = vector.has_scalable_size = scalable


def _tabulate() -> list[ValueType]:
    types: dict[str, ValueType] = {}
    _add_sized(types, "INVALID_SIMPLE_VALUE_TYPE:0 Other:0")
    for size in _INTEGER_SIZES.split():
        _add(types, "i" + size, int(size)).is_integer = True
    for added in _add_sized(types, _FLOAT_SIZES):
        added.is_floating_point = True
    _add_vectors(types, _FIXED_LENGTHS, False)
    _add_vectors(types, _SCALABLE_LENGTHS, True)
    for length, limit in _TUPLE_FIELD_LIMITS.items():
        for fields in range(2, limit + 1):
            added = _add(types, f"riscv_nxv{length}i8x{fields}", 8 * length * fields)
            added.has_scalable_size = True
    _add_sized(types, _OPAQUE_SIZES)
    types["aarch64svcount"].has_scalable_size = True
    for name in _PLACEHOLDERS.split():
        _add(types, name, 0)
    return list(types.values())


VALUE_TYPES: Final = _tabulate()
TYPE_NUMBERS: Final = {facts.name: facts.number for facts in VALUE_TYPES}

INVALID: Final = TYPE_NUMBERS["INVALID_SIMPLE_VALUE_TYPE"]
OTHER: Final = TYPE_NUMBERS["Other"]
I8: Final = TYPE_NUMBERS["i8"]
I16: Final = TYPE_NUMBERS["i16"]
I32: Final = TYPE_NUMBERS["i32"]
I64: Final = TYPE_NUMBERS["i64"]
GLUE: Final = TYPE_NUMBERS["Glue"]
VOID: Final = TYPE_NUMBERS["isVoid"]
UNTYPED: Final = TYPE_NUMBERS["Untyped"]
CPTR: Final = TYPE_NUMBERS["cPTR"]
PANY: Final = TYPE_NUMBERS["pAny"]
VANY: Final = TYPE_NUMBERS["vAny"]
FANY: Final = TYPE_NUMBERS["fAny"]
IANY: Final = TYPE_NUMBERS["iAny"]
IPTR: Final = TYPE_NUMBERS["iPTR"]
ANY: Final = TYPE_NUMBERS["Any"]

# Every type that a value can have: all from `Other` to the last one before the placeholders.
CONCRETE_TYPES: Final = (1 << CPTR) - (1 << OTHER)
INTEGER_TYPES: Final = sum([1 << t.number for t in VALUE_TYPES if t.is_integer])
FLOATING_POINT_TYPES: Final = sum([1 << t.number for t in VALUE_TYPES if t.is_floating_point])
VECTOR_TYPES: Final = sum([1 << t.number for t in VALUE_TYPES if t.is_vector])
CAPABILITY_TYPES: Final = 1 << TYPE_NUMBERS["c64"] | 1 << TYPE_NUMBERS["c128"]


def value_type(record: Record) -> int:
    """The type that a `ValueType` record names; `INVALID` if it depends on the hardware mode."""
    name = record.string("LLVMName")
    number = TYPE_NUMBERS.get(name)
    if number is None:
        raise fatal(record, f"'{name}' is not one of LLVM's value types")
    return number
