"""The cache folder.

All of tgbuild's files are in its subfolder `tgbuild-1`, so the setting may point anywhere:

    XX/YYYY...   an entry (see `entries`), named by the hex digits of its 16-byte key
    lock         see `locks`
    usage        as many bytes long as the entries take blocks of 4 KiB, or longer

A *blob*'s key is the digest of its payload, so it never changes. A *slot*'s key is a digest of
a question, and its payload is the latest answer. Entries are written under a temporary name and
renamed, so a reader sees all of one or nothing. They are not synced: after a crash the checksum
turns a torn entry into a miss. An entry's modification time is that of its last use.

Each write appends to `usage`, which needs no lock and survives a kill. So one `stat` tells whether
the folder may be over its limit. Pruning sets the length right, and makes the first byte `#`.
"""

import os
import stat
from typing import Any, Final, final

import msgpack

from tgbuild.store.entries import LARGEST, seal, unseal
from tgbuild.store.hashing import digest
from tgbuild.store.locks import Locks

BLOCK: Final = 4096
COUNTED: Final = b"#"
TEMPORARY_ENDING: Final = r"\.([0-9]{1,9})-[0-9a-f]{8}\.tmp"  # Its group is the writer's process.
_FORMAT: Final = "tgbuild-1"
# Whatever stands in the place of one of our files, opening it neither blocks nor leads elsewhere.
CAUTIOUS: Final = os.O_NOFOLLOW | os.O_NONBLOCK
# They keep Git and backup programs out.
_SIGNS: Final = {
    ".gitignore": b"*\n",
    "CACHEDIR.TAG": b"Signature: 8a477f597d28d172789f06886806bc55\n",
}


class DamageError(Exception):
    """A blob that another entry refers to is missing or fails its checksum."""


def pack(value: object, **options: Any) -> bytes:
    """Encode plain data. `unpack` gives every sequence back as a list."""
    try:
        data: bytes = msgpack.packb(value, **options)
    except UnicodeEncodeError:  # A path may hold surrogates. Allowing them copies every string.
        data = msgpack.packb(value, unicode_errors="surrogatepass", **options)
    return data


def unpack(data: bytes, **options: Any) -> Any:
    return msgpack.unpackb(data, strict_map_key=False, unicode_errors="surrogatepass", **options)


def blocks(size: int) -> int:
    return -(-size // BLOCK)


@final
class Store:
    def __init__(self, folder: str) -> None:
        self.folder = os.path.join(os.path.abspath(folder), _FORMAT)
        self.usage_path = f"{self.folder}/usage"
        self.locks = Locks(f"{self.folder}/lock")
        self._trusts_disk = True
        self._in_memory: dict[bytes, bytes] = {}  # Entries that the disk may not give back.
        self._usage_file = -1

    def distrust(self) -> None:
        """From now on, read only what this process has written since. No one can damage that."""
        self._trusts_disk = False
        self._in_memory.clear()

    @property
    def is_shared(self) -> bool:
        """Whether what one process writes, another will read."""
        return self._trusts_disk and not self._in_memory

    def put(self, payload: bytes) -> bytes:
        """Store a blob, and return its key."""
        key = digest(payload)
        if key not in self._in_memory and not self.touch(key):
            self.write(key, payload)
        return key

    def get(self, key: bytes) -> bytes:
        """Load a blob that has to be there."""
        payload = self.read(key)
        if payload is None:
            raise DamageError(key.hex())
        return payload

    def touch(self, key: bytes) -> bool:
        """Count an entry as used. False if it is not on disk."""
        try:
            os.utime(self._path(key), follow_symlinks=False)
        except OSError:
            return False
        return self._trusts_disk

    def write(self, key: bytes, payload: bytes) -> None:
        """Fill a slot. If the disk refuses, the entry lasts as long as this process."""
        entry = self._in_memory[key] = seal(key, payload)
        try:
            self._save(self._path(key), entry)
        except OSError:
            return
        if self._trusts_disk:
            del self._in_memory[key]

    def read(self, key: bytes) -> bytes | None:
        """An entry's payload, or None if it is missing or damaged."""
        if key in self._in_memory:
            return unseal(key, self._in_memory[key])
        entry = entry_at(self._path(key)) if self._trusts_disk else None
        if entry is None:
            return None
        payload = unseal(key, entry)
        if payload is None:
            discard(self._path(key))  # Or `put` would take it for whole.
        else:
            self.touch(key)
        return payload

    def usage(self) -> int:
        """At least the bytes that the entries take."""
        try:
            return os.lstat(self.usage_path).st_size * BLOCK
        except OSError:
            return 0

    def is_counted(self) -> bool:
        """False if `usage` is new, or was lost and begun again."""
        return entry_at(self.usage_path, len(COUNTED)) == COUNTED

    def _save(self, path: str, entry: bytes) -> None:
        folder = path.rpartition("/")[0]
        if not os.path.isdir(folder):
            self._make_folder(folder)
        if self._usage_file < 0:
            flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | CAUTIOUS
            self._usage_file = os.open(self.usage_path, flags, 0o666)
        os.write(self._usage_file, bytes(blocks(len(entry))))
        temporary = temporary_name(path)
        try:
            with open(temporary, "xb") as file:
                file.write(entry)
            os.replace(temporary, path)
        except BaseException:
            discard(temporary)
            raise

    def _make_folder(self, folder: str) -> None:
        os.makedirs(folder, exist_ok=True)
        for name, content in _SIGNS.items():
            if not os.path.lexists(f"{self.folder}/{name}"):
                with open(f"{self.folder}/{name}", "wb") as file:
                    file.write(content)

    def _path(self, key: bytes) -> str:
        name = key.hex()
        return f"{self.folder}/{name[:2]}/{name[2:]}"


def entry_at(path: str, most: int = LARGEST) -> bytes | None:
    """A file's bytes. They are empty if it cannot be an entry, and None if it cannot be read."""
    try:
        file = os.open(path, os.O_RDONLY | CAUTIOUS)
        try:
            status = os.fstat(file)
            is_plausible = stat.S_ISREG(status.st_mode) and status.st_size <= LARGEST
            return os.read(file, min(status.st_size, most)) if is_plausible else b""
        finally:
            os.close(file)
    except OSError:
        return None


def temporary_name(path: str) -> str:
    """Where a file is written before it is renamed to `path`."""
    return f"{path}.{os.getpid()}-{os.urandom(4).hex()}.tmp"


def discard(path: str) -> bool:
    """Delete a file if that can be done, and say whether it is gone."""
    try:
        os.unlink(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True
