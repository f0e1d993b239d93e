"""A step of the match table: an opcode of one byte, followed by its arguments."""

from typing import Final, final

ULEB128: Final = -1
"""The width of an unsigned number that takes one byte for every seven bits."""


@final
class Field:
    """How one argument is encoded. The label, if there is one, is printed before it.

    `width` is a number of bytes, or `ULEB128`. A field of width 0 is only a comment.
    """

    def __init__(self, width: int, label: str = "") -> None:
        self.width: int = width
        self.label: str = label

    def size(self, value: int | str) -> int:
        """The bytes that a value takes in this field."""
        if self.width != ULEB128:
            return self.width
        assert isinstance(value, int)
        return max(1, (value.bit_length() + 6) // 7)


@final
class Opcode:
    """An operation of the executor. Its last field also encodes any further values."""

    def __init__(self, name: str, fields: list[Field]) -> None:
        self.name: str = name
        self.fields: list[Field] = fields

    def field(self, position: int) -> Field:
        """The field that encodes the value at a position."""
        return self.fields[min(position, len(self.fields) - 1)]


COMMENT: Final = Opcode("", [])
"""Stands in for the opcode of a step that is only a remark, and takes no room in the table."""


class Step:
    """One line of the table. Each value is a number, or the C++ name of one."""

    def __init__(
        self, opcode: Opcode, values: tuple[int | str, ...], remark: str | None = None
    ) -> None:
        self.opcode: Opcode = opcode
        self.values: tuple[int | str, ...] = values
        self.remark: str | None = remark  # Even an empty one is printed as a comment.
        # If this is n > 0, the rule leaves the step out once n of its conditions are hoisted.
        self.rank: int = 0

    def size(self) -> int:
        """The bytes that the step takes in the table."""
        size = 0 if self.opcode is COMMENT else 1
        for position, value in enumerate(self.values):
            size += self.opcode.field(position).size(value)
        return size


def uleb(label: str) -> Field:
    """A field for an unsigned number of any size."""
    return Field(ULEB128, label)


def fits_byte(number: int) -> bool:
    """Whether a signed number can use the short form of an opcode."""
    return -128 <= number < 128
