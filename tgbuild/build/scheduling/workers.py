"""doit's parallel runner, made to end whichever of its processes is killed.

Left alone, doit waits for ever on a worker that died. And a worker outlives a killed build, so it
could write an old result over a later build's.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any, Final, final

from doit.runner import MRunner

_ORPHAN_CHECK: Final = 0.05  # Seconds between a worker's looks at its parent.
_GRACE: Final = 1.0  # Seconds for a worker to remove its temporary files.
_STOPS: Final = (signal.SIGINT, signal.SIGTERM)


@final
class WatchfulRunner(MRunner):  # type: ignore[misc]
    def run_tasks(self, task_dispatcher: Any) -> None:
        # Workers inherit the evaluated records, and tasks cannot be pickled.
        multiprocessing.set_start_method("fork", force=True)
        self._build = os.getpid()
        others = multiprocessing.active_children()
        handler = signal.getsignal(signal.SIGCHLD)
        try:
            super().run_tasks(task_dispatcher)
        finally:
            signal.signal(signal.SIGCHLD, handler)
            workers = [each for each in multiprocessing.active_children() if each not in others]
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join(_GRACE)
                worker.kill()

    def _run_start_processes(self, job_q: Any, result_q: Any) -> Any:
        with _masked(signal.SIG_BLOCK):  # Until a new worker can handle them.
            workers = super()._run_start_processes(job_q, result_q)
        job_q.cancel_join_thread()

        def check(*_: object) -> None:
            if os.getpid() == self._build and any(worker.exitcode for worker in workers):
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                sys.exit("error: a worker process was killed")

        # A signal also ends a wait for a lock that the dead worker held.
        signal.signal(signal.SIGCHLD, check)
        check()
        return workers

    def get_next_job(self, completed: Any) -> Any:
        with _masked(signal.SIG_UNBLOCK):  # Finding out what is up to date can take long.
            return super().get_next_job(completed)

    def execute_task_subprocess(self, job_q: Any, result_q: Any, reporter_class: Any) -> None:
        try:
            for each in _STOPS:
                signal.signal(each, _interrupt)
            threading.Thread(target=_follow, args=[self._build], daemon=True).start()
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
            super().execute_task_subprocess(job_q, result_q, reporter_class)
            _disarm()
        except KeyboardInterrupt:
            pass


@contextlib.contextmanager
def _masked(how: int) -> Iterator[None]:
    before = signal.pthread_sigmask(how, _STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _interrupt(*_: object) -> None:
    _disarm()
    raise KeyboardInterrupt


def _disarm() -> None:
    for each in _STOPS:
        signal.signal(each, lambda *_: None)


def _follow(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(_ORPHAN_CHECK)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(_GRACE)
    os._exit(1)
