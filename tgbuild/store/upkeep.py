"""Measures, prunes and checks a cache folder, also while builds use it.

Only regular files with the name of an entry, or of one that is being written, are ever deleted.
No link is followed.
"""

import contextlib
import errno
import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from typing import Final, NamedTuple

from tgbuild.store.entries import unseal
from tgbuild.store.files import (
    BLOCK,
    CAUTIOUS,
    COUNTED,
    TEMPORARY_ENDING,
    Store,
    blocks,
    discard,
    entry_at,
)

_SHARD: Final = re.compile("[0-9a-f]{2}")
_ENTRY: Final = re.compile(f"[0-9a-f]{{30}}(?:{TEMPORARY_ENDING})?")
_ABANDONED_AFTER: Final = 600  # Seconds after which no one is still writing a temporary file.


class CacheFile(NamedTuple):
    used: float  # When, in seconds.
    size: int  # On disk.
    path: str
    is_temporary: bool


def cache_files(store: Store) -> list[CacheFile]:
    """Least recently used first."""
    return sorted(
        CacheFile(status.st_mtime, blocks(status.st_size) * BLOCK, path, path.endswith(".tmp"))
        for shard, shard_status in _listing(store.folder, _SHARD)
        if stat.S_ISDIR(shard_status.st_mode)
        for path, status in _listing(shard, _ENTRY)
        if stat.S_ISREG(status.st_mode)
    )


def prune(store: Store, size: int) -> tuple[list[CacheFile], list[CacheFile]]:
    """Delete what killed builds left, then the least recently used, until `size` bytes remain."""
    counted = store.usage()
    files = cache_files(store)
    total = left = sum(file.size for file in files)
    doomed = []
    for file in sorted(files, key=lambda each: not _is_abandoned(each)):
        if left > size or not size or _is_abandoned(file):
            doomed.append(file)
            left -= file.size
    deleted, stuck = delete(doomed)
    added = max(0, store.usage() - counted)
    _set_usage(store, total - sum(file.size for file in deleted) + added)
    return deleted, stuck


def recount(store: Store) -> None:
    """A cache that cannot be listed must not fail a build."""
    if os.access(store.folder, os.W_OK):
        with contextlib.suppress(OSError):
            prune(store, sys.maxsize)


def delete(files: list[CacheFile]) -> tuple[list[CacheFile], list[CacheFile]]:
    """The files that are gone now, and those that could not be deleted."""
    stuck = {file for file in files if not discard(file.path)}
    return [file for file in files if file not in stuck], sorted(stuck)


def damaged(files: list[CacheFile]) -> list[CacheFile]:
    """Reading the entries for this does not count as a use."""
    return [file for file in files if _is_damaged(file)]


def _is_damaged(file: CacheFile) -> bool:
    entry = None if file.is_temporary else entry_at(file.path)
    if entry is None and not file.is_temporary and os.path.lexists(file.path):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), file.path)
    name = "".join(file.path.split(os.sep)[-2:])
    return entry is not None and unseal(bytes.fromhex(name), entry) is None


def _is_abandoned(file: CacheFile) -> bool:
    return file.is_temporary and file.used < time.time() - _ABANDONED_AFTER


def _set_usage(store: Store, size: int) -> None:
    try:
        with open(os.open(store.usage_path, os.O_WRONLY | os.O_CREAT | CAUTIOUS, 0o666)) as file:
            os.ftruncate(file.fileno(), blocks(size))
            os.pwrite(file.fileno(), COUNTED, 0)
    except OSError:
        pass  # There is no cache yet, or it cannot be written.


def _listing(folder: str, names: re.Pattern[str]) -> Iterator[tuple[str, os.stat_result]]:
    """What vanishes meanwhile is left out. What cannot be read is an error."""
    try:
        paths = [f"{folder}/{name}" for name in os.listdir(folder) if names.fullmatch(name)]
    except FileNotFoundError:
        return
    for path in paths:
        try:
            yield path, os.lstat(path)
        except FileNotFoundError:
            continue
