"""The order in which LLVM's `StringSet` lists its members, for outputs that show it.

It is that of the buckets of an open hash table. The table starts with 16 buckets, and doubles when
it is more than three quarters full. A search goes on by one bucket, then by two, and so on.
"""

from typing import Final

from xxhash import xxh3_64_intdigest

_FIRST_SIZE: Final = 16


def in_hash_order(texts: list[str]) -> list[str]:
    """The distinct texts. Where they collide, the order in which they are given matters."""
    size = _FIRST_SIZE
    buckets: dict[int, str] = {}
    for text in dict.fromkeys(texts):
        _place(buckets, size, text)
        if 4 * len(buckets) > 3 * size:
            members = _members(buckets)
            buckets, size = {}, 2 * size
            for member in members:
                _place(buckets, size, member)
    return _members(buckets)


def _members(buckets: dict[int, str]) -> list[str]:
    return [buckets[at] for at in sorted(buckets)]


def _place(buckets: dict[int, str], size: int, text: str) -> None:
    at = xxh3_64_intdigest(text.encode("latin-1")) % size
    step = 0
    while at in buckets:
        step += 1
        at = (at + step) % size
    buckets[at] = text
