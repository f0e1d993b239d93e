"""A timeline of a build, in the JSON trace format that Perfetto opens.

Every process of the build appends whole lines to the one file.
"""

import os
import time
from typing import Final, final


@final
class Timeline:
    def __init__(self) -> None:
        self._file = -1

    def open(self, path: str) -> None:
        self._file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND, 0o666)
        os.write(self._file, b"[\n")

    def close(self, start: int) -> None:
        """End the file with a span for the whole build."""
        self._write("build", start, {}, "\n]\n")
        os.close(self._file)
        self._file = -1

    def now(self) -> int:
        return time.monotonic_ns() // 1000

    def add(self, name: str, start: int, facts: dict[str, object]) -> None:
        """Note a span from `start` until now."""
        if self._file >= 0:
            self._write(name, start, facts, ",\n")

    def _write(self, name: str, start: int, facts: dict[str, object], end: str) -> None:
        import json

        span = {"name": name, "ph": "X", "ts": start, "dur": self.now() - start, "args": facts}
        os.write(self._file, (json.dumps({**span, "pid": 0, "tid": os.getpid()}) + end).encode())


TIMELINE: Final = Timeline()
