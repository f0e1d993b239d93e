"""How a release writes the numbers and types of the matcher table, and spaces its entries."""

from typing import final

from tgbuild.model.integers import unsigned
from tgbuild.model.value_types import value_types
from tgbuild.releases.capabilities.selectors import Selectors
from tgbuild.releases.release import Release


@final
class Piece:
    """Text of the table, and the number of bytes that it stands for."""

    def __init__(self, text: str, size: int) -> None:
        self.text: str = text
        self.size: int = size

    def after(self, text: str, size: int) -> "Piece":
        return Piece(text + self.text, size + self.size)

    def line(self, remark: str) -> "Piece":
        return Piece(f"{self.text}{remark}\n", self.size)


def unsigned_size(value: int) -> int:
    """The bytes that a number takes at seven bits each."""
    size = 1
    while value >= 128:
        value >>= 7
        size += 1
    return size


@final
class Notation:
    """One release's way of writing the table, with or without comments."""

    def __init__(self, release: Release, comments: bool) -> None:
        self.comments: bool = comments
        self.is_tidy: bool = release.has(Selectors.TIDY_MATCHER_TABLE)
        self.has_one_integer_opcode: bool = release.has(Selectors.ONE_INTEGER_OPCODE)
        self.has_fewer_node_opcodes: bool = release.has(Selectors.FEWER_NODE_OPCODES)
        self._has_leb128: bool = release.has(Selectors.SIGNED_LEB128)
        self._names_types: bool = release.has(Selectors.TYPES_BY_NAME)
        # The space between two entries belongs either to the second or to the first.
        self.lead: str = " " if self.is_tidy else ""
        self.comma: str = "," if self.is_tidy else ", "
        self.offset_width: int = 7 if self.is_tidy else 6
        # A step's later lines have no offset, and start with the room that one would take.
        self.margin: str = " " * (self.offset_width + len("/**/"))

    def unsigned_text(self, value: int) -> str:
        if value < 128:
            return f"{value}{self.comma}"
        text = ""
        rest = value
        while rest >= 128:
            text += f"{rest & 127}|128,"
            rest >>= 7
        if self.comments:
            return f"{text}{rest}/*{value}*/{self.comma}"
        return f"{text}{rest}{self.comma}"

    def unsigned(self, value: int) -> Piece:
        return Piece(self.unsigned_text(value), unsigned_size(value))

    def signed(self, value: int) -> Piece:
        if not self._has_leb128:
            return self.unsigned(unsigned(2 * abs(value) + (1 if value < 0 else 0), 64))
        text = ""
        size = 1
        rest = value
        while not -64 <= rest < 64:
            text += f"{rest & 127}|128,"
            rest >>= 7
            size += 1
        comment = f"/*{value}*/" if self.comments and not 0 <= value < 64 else ""
        return Piece(f"{text}{rest & 127}{comment}{self.comma}", size)

    def byte(self, value: int, label: str = "") -> Piece:
        """A number that gets one entry however large it is. The label is a comment."""
        return Piece(f"{value}{label if self.comments else ''}{self.comma}", 1)

    def value_type(self, number: int) -> Piece:
        name = value_types().facts[number].enum_name
        if number < 128 and self._names_types:
            return Piece(name + self.comma, 1)
        return self.unsigned(number).after(f"/*{name}*/" if self.comments else "", 0)

    def series(self, first: Piece, others: list[Piece]) -> Piece:
        text = first.text + "".join([self.lead + piece.text for piece in others])
        return Piece(text, first.size + sum([piece.size for piece in others]))
