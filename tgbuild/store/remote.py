"""A shared cache: entries by GET and PUT at `URL/KEY`, where KEY is 32 hex digits.

A server that fails is left alone for the rest of the build. Under Make and Ninja a build is many
processes, so the failure is noted in a local slot, as `[time, the methods that are off]`, and
holds for processes that start within a minute of it. Whoever notes it first gives the warning.
Likewise `[time, seconds]` is how long the next request may still wait.
"""

import re
import time
from collections.abc import Callable
from typing import Final, TypeVar, cast, final

from tgbuild.store.entries import OVERHEAD, seal, unseal
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import digest_of

T = TypeVar("T")

_REST: Final = 60.0  # Seconds.
_GET: Final = "GET"
_PUT: Final = "PUT"
_MISSING: Final = (404, 410)
_REFUSED: Final = (401, 403)


@final
class Remote:
    def __init__(
        self, url: str, token: str, may_write: bool, cache: str, warn: Callable[[str, bool], None]
    ) -> None:
        """`warn` is told what the server did, and whether that was to refuse the token."""
        self._may_write = may_write
        self._url = url.rstrip("/")
        self._token = token
        self._warn = warn
        self._notes = Store(cache)
        # Enough of the token to try again with a corrected one, and too little to guess it by.
        self._slot = digest_of("outage", self._url, digest_of(token)[:2], may_write)
        self._start = time.time()
        self._credit_slot = digest_of("credit", self._url)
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

    def put(self, key: bytes, payload: bytes) -> None:
        if self.takes_writes():
            self._request(key, seal(key, payload), 0)

    def reject(self) -> None:
        """Stop reading from a server that sent something wrong. Writing goes on, and mends it."""
        self._stop([_GET], "sent a damaged entry", False)

    def _request(self, key: bytes, upload: bytes | None, limit: int) -> bytes | None:
        method = _GET if upload is None else _PUT
        if method in self._methods_off():
            return None
        if not re.fullmatch("[ -~]*", self._token):
            self._stop([_GET, _PUT], "cannot be sent a token that is not plain ASCII", True)
            return None
        from tgbuild.store.transfer import TIMEOUT, Transfer, TransferError

        credit = self._recall(self._credit_slot, TIMEOUT)
        transfer = Transfer(f"{self._url}/{key.hex()}", self._token, credit)
        try:
            status, body = transfer.run(upload, limit)
        except TransferError as error:
            self._stop([_GET, _PUT], str(error), False)
            return None
        if transfer.credit != credit:
            self._notes.write(self._credit_slot, pack([time.time(), transfer.credit]))
        if status == 200 or (method == _PUT and status in (201, 204)):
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
