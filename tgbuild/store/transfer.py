"""One HTTP request to a shared cache, which cannot take long or return much.

`http.client` follows no redirect and uses no proxy, so the token goes to the named host alone.
Nothing that a server sends is quoted in an error, since it could hold the token.
"""

import contextlib
import http.client
import ssl
import threading
import time
from collections.abc import Iterator
from functools import cache
from typing import Final, final
from urllib.parse import quote

TIMEOUT: Final = 2.0  # Seconds by which a server may fall behind the pace below.
_SECONDS_A_REQUEST: Final = 0.25
_BYTES_A_SECOND: Final = 512 * 1024
_PIECE: Final = 64 * 1024


class TransferError(Exception):
    """There was no whole answer in time. The message follows the server's name in a sentence."""


@final
class Transfer:
    """`credit` is how long this request may wait. Afterwards it is what the next one may."""

    def __init__(self, url: str, token: str, credit: float) -> None:
        self.credit = credit
        self._scheme, _, self._host, self._path = url.split("/", 3)
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._deadline = 0.0
        self._outcome: tuple[int, bytes] | TransferError = TransferError("is too slow")

    def run(self, upload: bytes | None, limit: int) -> tuple[int, bytes]:
        """PUT `upload`, or else GET. Gives the status, and at most `limit` + 1 bytes of a 200."""
        context = _tls_context() if self._scheme == "https:" else None
        self._deadline = time.monotonic() + self.credit
        # Socket timeouts cover neither a name lookup nor an answer that comes drop by drop.
        thread = threading.Thread(target=self._talk, args=[context, upload, limit], daemon=True)
        thread.start()
        while thread.is_alive() and self._time_left() > 0:
            thread.join(self._time_left())
        self.credit = min(self._time_left() + _SECONDS_A_REQUEST, TIMEOUT)
        if isinstance(self._outcome, TransferError):
            raise self._outcome
        return self._outcome

    def _time_left(self) -> float:
        return self._deadline - time.monotonic()

    def _count(self, piece: bytes) -> bytes:
        if self._time_left() <= 0:
            raise TimeoutError
        earned = self._deadline + len(piece) / _BYTES_A_SECOND
        self._deadline = min(earned, time.monotonic() + TIMEOUT)
        return piece

    def _talk(self, context: ssl.SSLContext | None, upload: bytes | None, limit: int) -> None:
        try:
            connection = (
                http.client.HTTPConnection(self._host, timeout=TIMEOUT)
                if context is None
                else http.client.HTTPSConnection(self._host, timeout=TIMEOUT, context=context)
            )
            try:
                self._outcome = self._exchange(connection, upload, limit)
            finally:
                connection.close()
        except TimeoutError:
            pass
        except ssl.SSLCertVerificationError:
            self._outcome = TransferError("has a certificate that is not trusted")
        except OSError as error:
            reason = error.strerror or "the connection was closed"
            self._outcome = TransferError(f"cannot be reached ({reason})")
        except (http.client.HTTPException, OverflowError, ValueError) as error:
            self._outcome = TransferError(f"is not a working HTTP server ({type(error).__name__})")

    def _exchange(
        self, connection: http.client.HTTPConnection, upload: bytes | None, limit: int
    ) -> tuple[int, bytes]:
        path = quote(f"/{self._path}", safe="/%~:@+=,", errors="surrogateescape")
        if upload is None:
            connection.request("GET", path, headers=self._headers)
        else:
            headers = {**self._headers, "Content-Length": str(len(upload))}
            # A server may refuse and hang up before it has all. Its answer can still be read.
            with contextlib.suppress(BrokenPipeError, ConnectionResetError):
                connection.request("PUT", path, self._pieces(upload), headers)
        response = connection.getresponse()
        body = bytearray()
        while upload is None and response.status == http.client.OK and len(body) <= limit:
            piece = self._count(response.read1(min(_PIECE, limit + 1 - len(body))))
            if not piece:
                break
            body += piece
        return response.status, bytes(body)

    def _pieces(self, data: bytes) -> Iterator[bytes]:
        for start in range(0, len(data), _PIECE):
            yield self._count(data[start : start + _PIECE])


@cache
def _tls_context() -> ssl.SSLContext:
    return ssl.create_default_context()
