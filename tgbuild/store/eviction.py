"""Makes room in a full cache, in a process of its own.

Some file systems take milliseconds to delete a file. So a build waits only briefly, and the rest
goes on behind it.
"""

import contextlib
import subprocess
import sys
from typing import Final

from tgbuild.store.files import Store
from tgbuild.store.hashing import digest_of
from tgbuild.store.upkeep import prune

_LEFT_FULL: Final = 0.9  # That is room for many builds, since pruning reads every name.
_WAIT: Final = 1.0  # Seconds.
_LOCK: Final = digest_of("eviction")


def evict(folder: str, limit: int) -> None:
    locks = Store(folder).locks
    if not locks.attempt(_LOCK):
        return
    locks.release(_LOCK)
    command = [sys.executable, "-P", "-m", __name__, folder, str(int(limit * _LEFT_FULL))]
    # With the build's streams, it would keep Ninja waiting.
    none = subprocess.DEVNULL
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        subprocess.Popen(
            command, stdin=none, stdout=none, stderr=none, start_new_session=True
        ).wait(_WAIT)


if __name__ == "__main__":
    store = Store(sys.argv[1])
    if store.locks.attempt(_LOCK):
        prune(store, int(sys.argv[2]))
