"""The facts that llvm-tblgen has compiled in, so that no record states them."""

from enum import Enum
from typing import Final, NamedTuple

GENERIC_NAMESPACE: Final = "TargetOpcode"


class TypeKind(Enum):
    """What a value type holds. A vector is of its elements' kind."""

    INTEGER = 0
    FLOAT = 1
    CAPABILITY = 2  # A CHERI pointer.
    OPAQUE = 3
    PLACEHOLDER = 4  # No value has such a type. They all come after the other types.


class TypeEntry(NamedTuple):
    """One member of the `MVT` enum."""

    name: str
    size: int  # In bits; the minimum if `is_scalable`.
    kind: TypeKind = TypeKind.OPAQUE
    element: str = ""  # The name of the element type, if this is a vector.
    element_count: int = 0  # Of a vector; the minimum if `is_scalable`.
    is_scalable: bool = False


# Stands at each number that the enum skips between the placeholders and the other types.
UNUSED_NUMBER: Final = TypeEntry("", 0, TypeKind.PLACEHOLDER)


class Required(NamedTuple):
    """Fields that have to have a value, even for a backend that then ignores it."""

    type: str  # `bit`, `int`, `string`, `def`, `list`, `list<int>` or `list<def>`.
    names: list[str]


class Constants(NamedTuple):
    value_types: list[TypeEntry]  # A type's number is its position.
    generic_opcodes: list[str]  # In enum order.
    feature_words: int  # `MAX_SUBTARGET_WORDS`.
    # By class, in the order in which llvm-tblgen finds fault with them.
    required_fields: dict[str, list[Required]]
