"""What `tgbuild build` shows while it works: a line for each output, and one to sum up."""

import os
import sys
import threading
import time
from collections import Counter
from typing import Any, Final, final

from tgbuild.build.console import TERMINAL
from tgbuild.build.jobs import CURRENT
from tgbuild.build.scheduling.goals import Goal
from tgbuild.cli.process import is_compiled, is_open

FAILED: Final = "failed"
_ERASER: Final = "\r\033[K"
_PATIENCE: Final = 1.0  # Seconds before a terminal gets a progress bar.


@final
class Progress:
    def __init__(self, goals: list[Goal]) -> None:
        self.results: dict[Goal, dict[str, Any] | None] = {}
        self._goals = goals
        self._start = time.monotonic()
        self._finished = threading.Event()
        self._printing = threading.Lock()
        self._is_terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        if self._is_terminal:
            # Workers are forked, and must not inherit a half-drawn line or a half-done import.
            lock = self._printing
            TERMINAL.eraser = _ERASER if sys.stderr.isatty() else ""
            os.register_at_fork(
                before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
            )
            threading.Thread(target=self._animate, daemon=True).start()

    def add(self, goal: Goal, result: dict[str, Any] | None) -> None:
        self.results[goal] = result
        if _state(result) not in (CURRENT, FAILED):
            self._print(f"{_state(result):10}{goal.paths()[0]}")

    def close(self) -> None:
        self._finished.set()
        failed = [goal for goal in self._goals if self.results.get(goal, {}) is None]
        if failed:  # One error usually fails them all, and has to stay in sight.
            others = f" and {len(failed) - 1} more" if len(failed) > 1 else ""
            self._print(f"{FAILED:10}{failed[0].paths()[0]}{others}")
        counts = Counter(_state(result) for result in self.results.values())
        states = ", ".join(f"{count} {state}" for state, count in sorted(counts.items()))
        # pip hides what the install said about a missing C compiler.
        hint = "" if is_compiled() else " (plain Python: install with a C compiler for speed)"
        self._print(f"{states or 'nothing done'} in {time.monotonic() - self._start:.2f} s{hint}")

    def _print(self, line: str) -> None:
        with self._printing:
            if is_open(1):  # Outputs do not depend on anyone reading this.
                print(_ERASER + line if self._is_terminal else line, flush=True)

    def _animate(self) -> None:
        self._finished.wait(_PATIENCE)
        while not self._finished.wait(0.2):
            with self._printing:
                if not self._finished.is_set():
                    self._draw()

    def _draw(self) -> None:
        from rich.console import Console
        from rich.progress_bar import ProgressBar

        done, total = len(self.results), len(self._goals)
        console = Console()
        with console.capture() as bar:
            console.print(ProgressBar(total, done, width=24), end="")
        elapsed = time.monotonic() - self._start
        print(f"{_ERASER}{bar.get()} {done}/{total} outputs, {elapsed:.0f} s", end="\r", flush=True)


def _state(result: dict[str, Any] | None) -> str:
    return FAILED if result is None else str(result["state"])
