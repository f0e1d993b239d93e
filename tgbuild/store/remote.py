"""A shared cache: entries by GET and PUT at `URL/KEY`, where KEY is 32 hex digits.

A server that fails is left alone for the rest of the build. Under Make and Ninja a build is many
processes, so the failure is noted in a local slot, as `[time, the methods that are off]`, and
holds for processes that start within a minute of it. Whoever notes it first gives the warning.
Likewise `[time, seconds]` is how long the next request may still wait.
"""

import re
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple, TypeVar, cast, final

from tgbuild.store.entries import OVERHEAD, seal, unseal
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import digest_of

if TYPE_CHECKING:
    from tgbuild.store.transfer import Client

T = TypeVar("T")

_REST: Final = 60.0  # Seconds.
_GET: Final = "GET"
_PUT: Final = "PUT"
_FOUND: Final = (200, 206)
_STORED: Final = (200, 201, 204)
_MISSING: Final = (404, 410)
_REFUSED: Final = (401, 403)


class Server(NamedTuple):
    url: str
    token: str
    may_write: bool
    timeout: float  # Seconds by which it may fall behind its pace.


@final
class Remote:
    def __init__(
        self,
        server: Server,
        cache: str,
        warn: Callable[[str, bool], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`warn` is told what the server did, and whether that was to refuse the token."""
        url, token, may_write, self._timeout = server
        self._may_write = may_write
        self._url = url.rstrip("/")
        self._token = token
        self._clock = clock
        self._client: Client | None = None
        self._warn = warn
        self._notes = Store(cache)
        # Enough of the token to try again with a corrected one, and too little to guess it by.
        self._slot = digest_of("outage", self._url, digest_of(token)[:2], server[2:])
        self._start = time.time()
        self._credit_slot = digest_of("credit", self._url, self._timeout)
        self._stopped: list[str] = []

    def takes_writes(self) -> bool:
        return self._may_write and _PUT not in self._stopped

    def get(self, key: bytes, limit: int) -> bytes | None:
        """An entry's payload of at most `limit` bytes, checked."""
        entry = self._request(key, None, limit + OVERHEAD)
        payload = None if entry is None else unseal(key, entry, limit)
        if entry is not None and payload is None:
            self.reject()
        return payload

    def has(self, key: bytes) -> bool:
        return self._request(key, None, 0, is_peek=True) is not None

    def put(self, key: bytes, payload: bytes) -> None:
        if self.takes_writes():
            self._request(key, seal(key, payload), 0)

    def reject(self) -> None:
        """Stop reading from a server that sent something wrong. Writing goes on, and mends it."""
        self._stop([_GET], "sent a damaged entry", False)

    def _request(
        self, key: bytes, upload: bytes | None, limit: int, is_peek: bool = False
    ) -> bytes | None:
        method = _GET if upload is None else _PUT
        if method in self._methods_off():
            return None
        if not re.fullmatch("[ -~]*", self._token):
            self._stop([_GET, _PUT], "cannot be sent a token that is not plain ASCII", True)
            return None
        from tgbuild.store.transfer import Client, Pace, Request, TransferError

        self._client = self._client or Client(self._url, self._token)
        credit = self._recall(self._credit_slot, self._timeout)
        pace = Pace(self._timeout, credit, self._clock)
        try:
            status, body = self._client.send(Request(key.hex(), upload, limit, is_peek), pace)
        except TransferError as error:
            self._stop([_GET, _PUT], str(error), False)
            return None
        if round(pace.left(), 1) != round(credit, 1):
            self._notes.write(self._credit_slot, pack([time.time(), pace.left()]))
        if status in (_STORED if method == _PUT else _FOUND):
            return body
        if method == _PUT or status not in _MISSING:
            problem = f"answered a {method} with status {status}"
            self._stop([method, _PUT], problem, status in _REFUSED)
        return None

    def _recall(self, slot: bytes, default: T) -> T:
        stored = self._notes.read(slot)
        when, note = (0, default) if stored is None else unpack(stored)
        return cast(T, note) if self._start - _REST < when < time.time() + _REST else default

    def _methods_off(self) -> list[str]:
        self._stopped = sorted({*self._stopped, *self._recall(self._slot, self._stopped)})
        return self._stopped

    def _stop(self, methods: list[str], problem: str, concerns_token: bool) -> None:
        self._notes.locks.acquire(self._slot)
        try:
            if not self._methods_off():
                self._warn(f"the shared cache {self._url} {problem}", concerns_token)
            self._stopped = sorted({*self._stopped, *methods})
            self._notes.write(self._slot, pack([time.time(), self._stopped]))
        finally:
            self._notes.locks.release(self._slot)
