"""The bytes of one cache entry, on disk and on a shared server alike.

    16 bytes   xxh3-128 of the entry's key and of all that follows
     1 byte    0 if the payload is plain, 1 if it is a zstd frame that states its size
     the payload, which is msgpack or the text of an output

The checksum is there because msgpack decodes flipped bits without complaint. It covers the key, so
an entry under another name is damaged too.
"""

from typing import Final

from xxhash import xxh3_128

OVERHEAD: Final = 17
LARGEST: Final = 2**31 - 4096  # What one call of `read` returns.
_COMPRESS_FROM: Final = 16384


def seal(key: bytes, payload: bytes) -> bytes:
    """The entry is never longer than the payload and `OVERHEAD`."""
    body = b"\0" + payload if len(payload) < _COMPRESS_FROM else _compressed(payload)
    return _checksum(key, memoryview(body)) + body


def unseal(key: bytes, entry: bytes, limit: int = LARGEST) -> bytes | None:
    """The payload, or None if the entry is damaged or holds more than `limit` bytes."""
    view = memoryview(entry)
    if len(entry) < OVERHEAD or entry[:16] != _checksum(key, view[16:]):
        return None
    if entry[16] == 0:
        return entry[OVERHEAD:] if len(entry) - OVERHEAD <= limit else None
    import zstandard

    try:
        fits = 0 <= zstandard.frame_content_size(view[OVERHEAD:]) <= limit
        return zstandard.decompress(view[OVERHEAD:]) if fits else None
    except zstandard.ZstdError:
        return None


def _compressed(payload: bytes) -> bytes:
    import zstandard

    frame = zstandard.compress(payload, 1)
    return b"\1" + frame if len(frame) < len(payload) else b"\0" + payload


def _checksum(key: bytes, body: memoryview) -> bytes:
    state = xxh3_128(key)
    state.update(body)
    return state.digest()
