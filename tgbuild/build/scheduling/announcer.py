"""Says each error and warning once, however many outputs and worker processes meet it."""

import mmap
import re
from typing import Final, final

from tgbuild.build.console import say
from tgbuild.store.hashing import digest_of
from tgbuild.store.locks import Locks

_INCLUDED: Final = r"(?m)^Included from .*\n"
# An error or a warning starts here, and takes the notes that follow it along.
_START: Final = rf"{_INCLUDED}|^(?:.*:[0-9]+:[0-9]+: )?(?P<headline>error|warning): .*\n?|^.*\n?"
_PLACES: Final = 1 << 16
_DIGEST_BYTES: Final = 16


@final
class Announcer:
    """Make it before the workers are forked, since they share its memory."""

    def __init__(self, locks: Locks) -> None:
        self._locks = locks
        # A hash table of digests. A collision only lets a message be said again.
        self._said = mmap.mmap(-1, _PLACES * _DIGEST_BYTES)
        self._lock = digest_of("announcer")

    def say(self, texts: list[str]) -> None:
        for text in filter(None, texts):
            # Root files reach one line through different includes.
            keyed = [(each, digest_of(re.sub(_INCLUDED, "", each))) for each in _messages(text)]
            self._locks.acquire(self._lock)
            new = [message for message, key in keyed if self._said[_place(key)] != key]
            for _, key in keyed:
                self._said[_place(key)] = key
            self._locks.release(self._lock)
            say("".join(new))


def _place(key: bytes) -> slice:
    start = int.from_bytes(key[:4]) % _PLACES * _DIGEST_BYTES
    return slice(start, start + _DIGEST_BYTES)


def _messages(text: str) -> list[str]:
    starts, includes_start = [0], None
    for line in re.finditer(_START, text):
        start = line.start() if includes_start is None else includes_start
        includes_start = start if line[0].startswith("Included from ") else None
        if line["headline"] and start:
            starts.append(start)
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]
