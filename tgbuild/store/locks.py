"""Lets one process at a time work on a key.

A lock is a byte of one file, which the kernel frees when its holder dies. Locks only save work:
nothing is wrong if two processes compute the same entry. So a lock that cannot be had, because the
file cannot be opened or its holder has been suspended, counts as taken.
"""

import fcntl
import os
from typing import Final, final

PATIENCE: Final = 60.0  # Seconds. The longest evaluation of a real target takes a tenth of that.


@final
class Locks:
    def __init__(self, path: str, patience: float = PATIENCE) -> None:
        self.held: set[bytes] = set()  # A forked process holds none of these.
        self.core: bytes | None = None  # A held key that others may have while this process waits.
        self._path = path
        self._file = -1
        self._patience = patience

    def attempt(self, key: bytes) -> bool:
        """Claim the work on `key`, unless another process has it."""
        try:
            if self._file < 0:
                os.makedirs(os.path.dirname(self._path), exist_ok=True)
                self._file = os.open(self._path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
        except OSError:
            pass
        if not self._set(key, fcntl.LOCK_EX | fcntl.LOCK_NB):
            return False
        self.held.add(key)
        return True

    def acquire(self, key: bytes) -> None:
        """Wait for the work on `key`. After one wait in vain, this process waits no more."""
        if self.attempt(key):
            return
        self.held.add(key)
        if self._patience:
            import threading

            # A blocking call wakes at once and detects deadlock, but has no timeout of its own.
            waiter = threading.Thread(target=self._wait, args=[key], daemon=True)
            core = self.core if self.core in self.held else None
            if core is not None:
                self.release(core)
            waiter.start()
            waiter.join(self._patience)
            if core is not None:
                self.attempt(core)
            if waiter.is_alive():
                self._patience = 0

    def release(self, key: bytes) -> None:
        self.held.discard(key)
        self._set(key, fcntl.LOCK_UN)

    def _wait(self, key: bytes) -> None:
        self._set(key, fcntl.LOCK_EX)
        if key not in self.held:
            self._set(key, fcntl.LOCK_UN)

    def _set(self, key: bytes, operation: int) -> bool:
        """False only if another process holds the lock."""
        try:
            if self._file >= 0:
                fcntl.lockf(self._file, operation, 1, int.from_bytes(key[:7], "big"))
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True
