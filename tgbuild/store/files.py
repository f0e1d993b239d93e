"""The cache folder.

An entry is the file `v1/XX/YYYY...`, named by the hex digits of its 16-byte key. It holds

    16 bytes   xxh3-128 of the key and of all that follows
     1 byte    0 if the payload is plain, 1 if it is a zstd frame
     the payload, which is msgpack or the text of an output

A *blob*'s key is the digest of its payload, so it never changes. A *slot*'s key is a digest of
a question, and its payload is the latest answer. Entries are written under a temporary name and
renamed, so a reader sees all of one or nothing. They are not synced: after a crash the checksum
turns a torn entry into a miss.

Locks are byte ranges of the one file `v1/lock`, which the kernel frees when their holder dies.
They only save work. Nothing is wrong if two processes compute the same entry.
"""

import fcntl
import os
from typing import Any, Final, final

import msgpack
from xxhash import xxh3_128

from tgbuild.store.hashing import digest

_FORMAT: Final = "v1"
_COMPRESS_FROM: Final = 16384


class DamageError(Exception):
    """A blob that another entry refers to is missing or fails its checksum."""


def pack(value: object) -> bytes:
    """Encode plain data. `unpack` gives every sequence back as a list."""
    data: bytes = msgpack.packb(value, unicode_errors="surrogatepass")
    return data


def unpack(data: bytes) -> Any:
    return msgpack.unpackb(data, strict_map_key=False, unicode_errors="surrogatepass")


@final
class Store:
    def __init__(self, folder: str) -> None:
        self.folder = os.path.join(os.path.abspath(folder), _FORMAT)
        # After damage, nothing written earlier is trusted and everything is written again.
        self._trusted: set[bytes] | None = None
        self._unwritten: dict[bytes, bytes] = {}
        self._lock_file = -1
        self.held: set[bytes] = set()  # A forked process holds none of these.

    def distrust(self) -> None:
        """From now on, treat as missing whatever this process has not written since."""
        self._trusted = set()

    @property
    def is_shared(self) -> bool:
        """Whether what one process writes, another will read."""
        return self._trusted is None and not self._unwritten

    def put(self, payload: bytes) -> bytes:
        """Store a blob, and return its key."""
        key = digest(payload)
        if self._trusted is not None or not os.path.exists(self._path(key)):
            self.write(key, payload)
        return key

    def get(self, key: bytes) -> bytes:
        """Load a blob that has to be there."""
        payload = self.read(key)
        if payload is None:
            raise DamageError(key.hex())
        return payload

    def write(self, key: bytes, payload: bytes) -> None:
        """Fill a slot. If the disk refuses, the entry lasts as long as this process."""
        if len(payload) < _COMPRESS_FROM:
            body = b"\0" + payload
        else:
            import zstandard

            body = b"\1" + zstandard.compress(payload, 1)
        if self._trusted is not None:
            self._trusted.add(key)
        try:
            path = self._path(key)
            if not os.path.isdir(os.path.dirname(path)):
                os.makedirs(os.path.dirname(path), exist_ok=True)
            replace_file(path, _checksum(key, body) + body, None)
            self._unwritten.pop(key, None)
        except OSError:
            self._unwritten[key] = payload

    def read(self, key: bytes) -> bytes | None:
        """An entry's payload, or None if it is missing or damaged."""
        if key in self._unwritten:
            return self._unwritten[key]
        if self._trusted is not None and key not in self._trusted:
            return None
        try:
            with open(self._path(key), "rb", buffering=0) as file:
                checksum = file.read(16)
                body = file.read()
        except OSError:
            return None
        if checksum != _checksum(key, body):
            return None
        if body[0] == 0:
            return body[1:]
        import zstandard

        return zstandard.decompress(body[1:])

    def lock(self, key: bytes, wait: bool = True) -> bool:
        """Claim the work on `key`. False means that another process has it and `wait` is off."""
        try:
            if self._lock_file < 0:
                os.makedirs(self.folder, exist_ok=True)
                self._lock_file = os.open(f"{self.folder}/lock", os.O_RDWR | os.O_CREAT, 0o666)
            self._set_lock(key, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:
            pass  # A cache without locks is only slower.
        self.held.add(key)
        return True

    def unlock(self, key: bytes) -> None:
        self.held.discard(key)
        if self._lock_file >= 0:
            try:
                self._set_lock(key, fcntl.LOCK_UN)
            except OSError:
                self._lock_file = -1

    def _set_lock(self, key: bytes, operation: int) -> None:
        fcntl.lockf(self._lock_file, operation, 1, int.from_bytes(key[:7], "big"))

    def _path(self, key: bytes) -> str:
        name = key.hex()
        return f"{self.folder}/{name[:2]}/{name[2:]}"


def _checksum(key: bytes, body: bytes) -> bytes:
    state = xxh3_128(key)
    state.update(body)
    return state.digest()


def replace_file(path: str, content: bytes, mode: int | None) -> None:
    """Write a file under another name, and rename it."""
    temporary = f"{path}.{os.urandom(6).hex()}.tmp"
    try:
        with open(temporary, "wb") as file:
            file.write(content)
        if mode is not None:
            os.chmod(temporary, mode)
        os.replace(temporary, path)
    except BaseException:
        if os.path.exists(temporary):
            os.unlink(temporary)
        raise
