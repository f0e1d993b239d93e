"""Works through many calls of a query together with other processes.

Each process takes the calls that no other has locked, and finds the rest in the store afterwards.
That shares work between outputs that need the same results. If a core is idle and enough work is
left, a forked copy of this process joins in from the other end.
"""

import os
import signal
import time
from typing import Final

from tgbuild.engine.memo import Call, Engine
from tgbuild.store.files import Store
from tgbuild.store.hashing import digest_of

_WORTH_A_FORK: Final = 0.4  # Seconds of work that are left.


def claim_core(store: Store, jobs: int) -> bytes | None:
    """Take one of the cores that the processes on this cache share, if one is free."""
    for core in range(jobs):
        key = digest_of("core", core)
        if key not in store.locks.held and store.locks.attempt(key):
            return key
    return None


def work_through(engine: Engine, calls: list[Call]) -> None:
    """Answer as many calls as can be had without waiting. Errors are left for the caller."""
    missing = [call for call in calls if engine.known(call) is None]
    store = engine.store
    children: list[int] = []
    start = time.monotonic()
    try:
        for done, call in enumerate(missing):
            left = (time.monotonic() - start) / max(done, 1) * (len(missing) - done)
            may_fork = len(children) + 1 < engine.jobs and store.is_shared
            if done > 1 and left > _WORTH_A_FORK and may_fork and _is_core_idle(engine):
                children.append(_fork(engine, missing[:done:-1]))
            if not _take(engine, call):
                break
        for call in missing:
            if engine.attempt(call) is None:
                break
    finally:
        for child in children:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def _is_core_idle(engine: Engine) -> bool:
    core = claim_core(engine.store, engine.jobs)
    if core is not None:
        engine.store.locks.release(core)
    return core is not None


def _take(engine: Engine, call: Call) -> bool:
    """Answer a call unless another process is at it. False if it fails."""
    store = engine.store
    if not store.locks.attempt(call.key):
        return True
    try:
        return engine.attempt(call) is not None
    finally:
        store.locks.release(call.key)


def _fork(engine: Engine, calls: list[Call]) -> int:
    parent = os.getpid()
    child = os.fork()
    if child:
        return child
    try:
        engine.store.locks.held.clear()
        if claim_core(engine.store, engine.jobs) is not None:
            engine.jobs = 1
            for call in calls:
                if os.getppid() != parent or not _take(engine, call):
                    break
    finally:
        os._exit(0)
