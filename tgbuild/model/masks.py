"""Sets of small numbers, held as the bits of an integer."""


def mask_of(numbers: list[int]) -> int:
    """The mask that has exactly these bits set."""
    if len(numbers) < 16:
        mask = 0
        for number in numbers:
            mask |= 1 << number
        return mask
    # Each `|=` copies the whole integer, so long lists are gathered in a buffer.
    buffer = bytearray((max(numbers) >> 3) + 1)
    for number in numbers:
        buffer[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(buffer, "little")


def bits_of(mask: int) -> list[int]:
    """The numbers in a mask, in ascending order."""
    numbers: list[int] = []
    base = max(lowest_bit(mask), 0)
    mask >>= base
    for byte in mask.to_bytes((mask.bit_length() + 7) >> 3, "little"):
        number = base
        while byte:
            if byte & 1:
                numbers.append(number)
            byte >>= 1
            number += 1
        base += 8
    return numbers


def lowest_bit(mask: int) -> int:
    """The smallest number in a mask, or -1 if it is empty."""
    return (mask & -mask).bit_length() - 1


def flags_of(mask: int, count: int) -> list[bool]:
    """Whether each number below `count` is in a mask: quicker to test than a wide integer."""
    flags = [False] * count
    for number in bits_of(mask):
        flags[number] = True
    return flags


def holders_of(masks: list[int]) -> dict[int, list[int]]:
    """For each number in any of the masks, the positions of those that have it."""
    holders: dict[int, list[int]] = {}
    for position, mask in enumerate(masks):
        for number in bits_of(mask):
            holders.setdefault(number, []).append(position)
    return holders
