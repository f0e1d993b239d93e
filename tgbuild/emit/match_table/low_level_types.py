"""GlobalISel's types, which have a size and a shape but tell no integer from a float."""

from __future__ import annotations

from typing import Final, final

from tgbuild.model.integers import unsigned
from tgbuild.model.value_types import ValueType, value_types

_POINTER: Final = 0
_SCALAR: Final = 1
_FIXED_VECTOR: Final = 2
_SCALABLE_VECTOR: Final = 3


@final
class LowLevelType:
    """`extent` is a pointer's address space or a vector's length; `bits` is of one element."""

    def __init__(self, kind: int, extent: int, bits: int) -> None:
        # Stands for the type in the cache. Codes sort as the table of type objects does.
        self.code: str = f"{kind}{extent:06x}{bits:06x}"
        self.size: int = bits * extent if kind >= _FIXED_VECTOR else bits
        self.name: str = f"GILLT_s{bits}"
        self.constructor: str = f"LLT::scalar({bits})"
        if kind == _POINTER:
            self.name = f"GILLT_p{extent}s{bits}"
            self.constructor = f"LLT::pointer({extent}, {bits})"
        elif kind == _FIXED_VECTOR:
            self.name = f"GILLT_v{extent}s{bits}"
            self.constructor = f"LLT::vector(ElementCount::getFixed({extent}), {bits})"
        elif kind == _SCALABLE_VECTOR:
            self.name = f"GILLT_nxv{extent}s{bits}"
            self.constructor = f"LLT::vector(ElementCount::getScalable({extent}), {bits})"


def _convert(facts: ValueType) -> LowLevelType | None:
    if facts.is_scalable_vector:
        return LowLevelType(_SCALABLE_VECTOR, facts.element_count, facts.scalar_size)
    if facts.element_count > 1:
        return LowLevelType(_FIXED_VECTOR, facts.element_count, facts.scalar_size)
    if facts.is_integer or facts.is_floating_point:
        return LowLevelType(_SCALAR, 0, facts.size)
    return None


# Each release has `ValueType` objects of its own, so this serves them all.
_CONVERTED: Final[dict[ValueType, LowLevelType | None]] = {}


def low_level_type(value_type: int) -> LowLevelType | None:
    """The counterpart of a machine value type, if it has one."""
    facts = value_types().facts[value_type]
    if facts not in _CONVERTED:
        _CONVERTED[facts] = _convert(facts)
    return _CONVERTED[facts]


def scalar_type(bits: int) -> LowLevelType:
    """A number of any kind."""
    return LowLevelType(_SCALAR, 0, bits)


def pointer_type(address_space: int, bits: int) -> LowLevelType:
    """A pointer. LLVM keeps 24 bits of an address space."""
    return LowLevelType(_POINTER, unsigned(address_space, 24), bits)


def type_with_code(code: str) -> LowLevelType:
    """The type that has this `code`."""
    return LowLevelType(int(code[0]), int(code[1:7], 16), int(code[7:], 16))
