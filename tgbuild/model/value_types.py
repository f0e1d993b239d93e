"""The machine value types of the active input's release.

A value type is an `int`: its number in the `MVT` enum. `value_types().facts[number]` describes it,
and a set of types is an integer mask with bit `number` set. A fork may add types anywhere in the
list, so no number or mask may be kept from one input to the next.

The list comes from the release, not from `ValueType` records, because it is compiled into
llvm-tblgen: a record only picks a type, by name or by number. An input that declares a few types,
or declares them in another order, still gets the release's numbers and sizes. A number that the
enum skips has facts without a name, and is in no mask.
"""

from typing import Final, final

from tgbuild.model.masks import mask_of
from tgbuild.records.reporting import fatal
from tgbuild.records.state import ACTIVE
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.registers import Registers
from tgbuild.releases.constants import TypeEntry, TypeKind


@final
class ValueType:
    """The facts about one machine value type."""

    def __init__(self, number: int, entry: TypeEntry, scalar: int, scalar_size: int) -> None:
        self.number: int = number
        self.name: str = entry.name
        self.enum_name: str = "MVT::" + entry.name
        self.size: int = entry.size  # In bits; the minimum if `has_scalable_size`.
        self.scalar: int = scalar  # The element type of a vector, otherwise the type itself.
        self.scalar_size: int = scalar_size
        self.element_count: int = entry.element_count  # The minimum if scalable; 0 if no vector.
        self.is_integer: bool = entry.kind is TypeKind.INTEGER  # A scalar or a vector of integers.
        self.is_floating_point: bool = entry.kind is TypeKind.FLOAT  # Likewise.
        self.is_vector: bool = bool(entry.element)  # RISC-V's vector tuples are not vectors.
        self.is_scalable_vector: bool = self.is_vector and entry.is_scalable
        self.has_scalable_size: bool = entry.is_scalable


@final
class ValueTypes:
    """One release's types. There is one such object for each release, so it can be a key."""

    def __init__(self, entries: list[TypeEntry]) -> None:
        self.numbers: dict[str, int] = {e.name: n for n, e in enumerate(entries) if e.name}
        self.facts: list[ValueType] = []
        for number, entry in enumerate(entries):
            scalar = self.numbers[entry.element] if entry.element else number
            self.facts.append(ValueType(number, entry, scalar, entries[scalar].size))

        self.invalid: int = self._number("INVALID_SIMPLE_VALUE_TYPE")
        self.other: int = self._number("Other")
        self.i8: int = self._number("i8")
        self.i16: int = self._number("i16")
        self.i32: int = self._number("i32")
        self.i64: int = self._number("i64")
        self.bf16: int = self._number("bf16")
        self.glue: int = self._number("Glue")
        self.void: int = self._number("isVoid")
        self.untyped: int = self._number("Untyped")
        self.cptr: int = self._number("cPTR")
        self.pany: int = self._number("pAny")
        self.vany: int = self._number("vAny")
        self.fany: int = self._number("fAny")
        self.iany: int = self._number("iAny")
        self.iptr: int = self._number("iPTR")
        self.any: int = self._number("Any")
        self.first_placeholder: int = [e.kind for e in entries].index(TypeKind.PLACEHOLDER)

        # Masks. The concrete types are all that a value can have.
        self.concrete: int = (1 << self.first_placeholder) - 1 & ~(1 << self.invalid)
        self.integers: int = _of_kind(entries, TypeKind.INTEGER)
        self.floats: int = _of_kind(entries, TypeKind.FLOAT)
        self.capabilities: int = _of_kind(entries, TypeKind.CAPABILITY)
        self.vectors: int = mask_of([each.number for each in self.facts if each.is_vector])
        self.overloads: int = mask_of([self.pany, self.iany, self.fany, self.vany, self.any])
        self.integers_and_pointer: int = self.integers | 1 << self.iptr

    def _number(self, name: str) -> int:
        """A type that the release lacks gets a number that no type has."""
        return self.numbers.get(name, len(self.facts))


def _of_kind(entries: list[TypeEntry], kind: TypeKind) -> int:
    return mask_of([number for number, entry in enumerate(entries) if entry.kind is kind])


_BY_RELEASE: Final[dict[bytes, ValueTypes]] = {}


def value_types() -> ValueTypes:
    """The types of the active input. This is cheap enough for hot paths."""
    state = ACTIVE.state
    known = state.value_types
    if isinstance(known, ValueTypes):
        return known
    key = state.release.key
    if key not in _BY_RELEASE:
        _BY_RELEASE[key] = ValueTypes(state.release.value_types)
    state.value_types = _BY_RELEASE[key]
    return _BY_RELEASE[key]


def value_type(record: Record) -> int:
    """The type that a `ValueType` record names; `invalid` if it depends on the hardware mode."""
    if not ACTIVE.state.release.has(Registers.TYPES_BY_NAME):
        return _numbered_type(record)
    name = record.string("LLVMName")
    number = value_types().numbers.get(name)
    if number is None:
        raise fatal(record, f"'{name}' is not one of LLVM's value types")
    return number


def _numbered_type(record: Record) -> int:
    number = record.integer("Value")
    facts = value_types().facts
    if not 0 <= number < len(facts) or not facts[number].name:
        raise fatal(record, f"{number} is not the number of one of LLVM's value types")
    return number
