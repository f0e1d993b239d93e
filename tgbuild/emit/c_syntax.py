"""Spellings of C++ types and literals."""

from typing import Final

WHITESPACE: Final = " \t\n\v\f\r"  # Python's also has some bytes that are not ASCII.
_ESCAPES: Final = {code: f"\\{code:03o}" for code in range(256) if not 32 <= code < 127} | {
    ord("\\"): "\\\\",
    ord("\t"): "\\t",
    ord("\n"): "\\n",
    ord('"'): '\\"',
}


def smallest_unsigned(limit: int) -> str:
    """The narrowest `uintN_t` that holds `limit`."""
    for width in (8, 16, 32):
        if limit < 1 << width:
            return f"uint{width}_t"
    return "uint64_t"


def boolean(value: bool) -> str:
    return "true" if value else "false"


def escaped(text: str) -> str:
    """The inside of a string literal."""
    return text.translate(_ESCAPES)


def elements(values: list[str]) -> str:
    """Array elements on one line, each followed by a comma and a space."""
    return ", ".join(values) + ", " if values else ""


def hex_bytes(mask: int) -> str:
    """A mask that is not empty as the elements of a byte array, lowest first."""
    digits = mask.to_bytes((mask.bit_length() + 7) // 8, "little").hex(" ")
    return "0x" + digits.replace(" ", ", 0x") + ", "


def hex_words(mask: int, bit_count: int) -> str:
    """A mask of `bit_count` bits as the elements of a `uint32_t` array, lowest first."""
    words = mask.to_bytes((bit_count + 31) // 32 * 4, "big").hex(" ", 4).split(" ")
    words.reverse()
    return "0x" + ", 0x".join(words) + ", "
