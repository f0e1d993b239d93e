"""Constant bits as the 64-bit words of a C++ table."""


def word_count(width: int) -> int:
    return (width + 63) // 64


def word_literals(value: int, width: int) -> list[str]:
    """The 64-bit words of a value, lowest first."""
    if 0 < width <= 64:
        return [f"UINT64_C({value})"]
    data = value.to_bytes(8 * word_count(width), "little")
    words = [int.from_bytes(data[at : at + 8], "little") for at in range(0, len(data), 8)]
    return [f"UINT64_C({word})" for word in words]
