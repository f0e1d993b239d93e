"""How numbers are spelled in the match table, and how many bytes a line of it takes."""

import re
from typing import Final

_ONE_BYTE: Final = [str(number) for number in range(128)]
_TOKEN: Final = re.compile(r"GIMT_Encode(\d)\(.*?\),|/\*.*?\*/|// .*|,", re.DOTALL)
_SIZES: Final[dict[str, int]] = {}


def uleb(number: int) -> str:
    """An unsigned number in as many bytes as it needs."""
    if number < 128:
        return _ONE_BYTE[number]
    digits: list[str] = []
    rest = number
    while rest >= 128:
        digits.append(f"0x{rest & 127 | 128:02X}")
        rest >>= 7
    digits.append(f"0x{rest:02X}")
    return f"/* {number}(*/{', '.join(digits)}/*)*/"


def fits_byte(number: int) -> bool:
    """Whether a signed number can use the short form of an opcode."""
    return -128 <= number < 128


def byte(number: int) -> str:
    """The low byte of a number."""
    return str(number & 255)


def quadword(number: int) -> str:
    """A signed number in eight bytes."""
    if number < 0:
        return f"GIMT_Encode8({number + (1 << 64)}u)"
    return f"GIMT_Encode8({number})"


def line_size(line: str) -> int:
    """The number of table bytes that a line of C++ stands for: one per comma, unless encoded."""
    if line.startswith("//"):
        return 0
    size = _SIZES.get(line, 0)
    if not size:
        for token in _TOKEN.finditer(line):
            if token.group(1):
                size += int(token.group(1))
            elif token.group() == ",":
                size += 1
        _SIZES[line] = size
    return size
