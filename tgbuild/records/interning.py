"""The base of all values. Each distinct value has one object, which the input's state keeps."""

from typing import Final

from tgbuild.records.budget import OBJECT_STEPS, LimitError, spend
from tgbuild.records.state import ACTIVE
from tgbuild.records.types import Type
from tgbuild.syntax.limits import LIST_LENGTH, VALUE_BYTES, VALUE_DEPTH

# A value's mask is the union of its parts' masks. The low bits are a Bloom filter of the names
# of its free variables, which lets a substitution skip what it cannot change.
VARIABLE_BITS: Final = 57
VARIABLES: Final = (1 << 57) - 1
LATE: Final = 1 << 57  # It looks a record up by name, which the last pass tries again.
RESTLESS: Final = 1 << 58  # Any pass changes it, whatever that pass substitutes.
OPEN: Final = 1 << 59  # It holds an expression.

_HUGE: Final = 1 << 40


def check_length(length: int) -> None:
    if length > LIST_LENGTH:
        raise LimitError(f"a list or dag is longer than the limit of {LIST_LENGTH} items")


def check_size(size: int) -> None:
    if size > VALUE_BYTES:
        raise LimitError(f"a value, written out, is larger than the limit of {VALUE_BYTES} bytes")


def next_serial() -> int:
    state = ACTIVE.state
    state.value_count += 1
    return state.value_count


class Value:
    def __init__(self, type: Type) -> None:
        self.type = type  # For a value that may be a def, ask `type_of` instead.
        self.mask = 0
        self.height = 0
        # About the length of its text. Parts are shared, so that can be far above its memory.
        self.size = 1
        spend(OBJECT_STEPS)
        self.serial = next_serial()
        # A note that is valid for the pass, statement or encoder whose stamp this is.
        self.stamp = -1
        self.memo: Value | None = None
        self.index = 0

    def text(self) -> str:
        """The value as TableGen prints it."""
        raise NotImplementedError

    def is_wrapped_in_bits(self) -> bool:
        """Whether a bit taken from it reads `x{0}` even if it is one bit itself."""
        return False


class Compound(Value):
    """A value that is made of others. With equal parts, `type` and `detail` tell two apart."""

    def __init__(self, type: Type, parts: list[Value], detail: object, size: int) -> None:
        """`size` is that of its text without the parts and their separators."""
        super().__init__(type)
        self.parts = parts
        self.detail = detail
        self.hash = 0
        self.fingerprint = -1
        self.next: Compound | None = None
        mask = height = 0
        for part in parts:
            mask |= part.mask
            size += part.size + 2
            if part.height > height:
                height = part.height
        if height >= VALUE_DEPTH:
            raise LimitError(f"a value nests deeper than the limit of {VALUE_DEPTH}")
        check_length(len(parts))
        spend(len(parts))
        # Expressions in real classes are larger than this, so only steps limit those.
        if not mask & OPEN:
            check_size(size)
        self.size = min(size, _HUGE)
        self.mask = mask
        self.height = height + 1

    def text(self) -> str:
        spend(8 * len(self.parts) + (self.size >> 3))
        return self.compose([part.text() for part in self.parts])

    def compose(self, texts: list[str]) -> str:
        """Its text, from those of its parts."""
        raise NotImplementedError


def find_compound(type: Type, parts: list[Value], detail: object, seed: int) -> Compound | None:
    """The interned value with these contents. If there is none, make it and `add_compound` it."""
    spend(len(parts) + 2)
    return ACTIVE.state.compounds.find(type, parts, detail, seed)


def add_compound(value: Compound) -> None:
    ACTIVE.state.compounds.add(value)
