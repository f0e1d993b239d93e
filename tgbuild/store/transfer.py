"""HTTP requests to a shared cache, which cannot take long or return much.

`http.client` follows no redirect and uses no proxy, so the token goes to the named host alone.
Nothing that a server sends is quoted in an error, since it could hold the token.
"""

import contextlib
import http.client
import os
import ssl
import threading
from collections.abc import Callable, Iterator
from functools import cache
from typing import Final, NamedTuple, final
from urllib.parse import quote

from tgbuild import __version__

_TRIP_SHARE: Final = 0.2  # Of the timeout: what one round trip may take for free.
_TRIPS_TO_CONNECT: Final = 3  # A name lookup, and the handshakes of TCP and TLS.
_BYTES_A_SECOND: Final = 512 * 1024
_PIECE: Final = 64 * 1024


class TransferError(Exception):
    """There was no whole answer in time. The message follows the server's name in a sentence."""


class Request(NamedTuple):
    name: str
    upload: bytes | None  # What to PUT. Without it, the request is a GET.
    limit: int  # The most bytes of an answer that are of use.
    is_peek: bool = False  # Only the status is wanted. Servers that check a token may refuse HEAD.


@final
class Pace:
    """The time that a server has to spare. Requests and bytes earn it more, up to the timeout."""

    def __init__(self, timeout: float, spare: float, clock: Callable[[], float]) -> None:
        self.timeout = timeout
        self.trip = timeout * _TRIP_SHARE
        self._clock = clock
        self._deadline = clock() + spare

    def left(self) -> float:
        return self._deadline - self._clock()

    def count(self, piece: bytes) -> bytes:
        if self.left() <= 0:
            raise TimeoutError
        self.earn(len(piece) / _BYTES_A_SECOND)
        return piece

    def earn(self, seconds: float) -> None:
        self._deadline = min(self._deadline + seconds, self._clock() + self.timeout)


@final
class Client:
    """Keeps one connection alive for all the requests of a process."""

    def __init__(self, url: str, token: str) -> None:
        self._scheme, _, self._host, self._folder = f"{url}/".split("/", 3)
        self._headers = {"User-Agent": f"tgbuild/{__version__}"}
        self._headers |= {"Authorization": f"Bearer {token}"} if token else {}
        self._idle: dict[int, http.client.HTTPConnection] = {}  # By process, since workers fork.

    def send(self, request: Request, pace: Pace) -> tuple[int, bytes]:
        """Gives the status, and at most `limit` + 1 bytes of a 200."""
        context = _tls_context() if self._scheme == "https:" else None
        outcomes: list[tuple[int, bytes] | TransferError] = [TransferError("is too slow")]
        # Socket timeouts cover neither a name lookup nor an answer that comes drop by drop.
        thread = threading.Thread(
            target=lambda: outcomes.append(self._outcome(request, pace, context)), daemon=True
        )
        thread.start()
        while thread.is_alive() and pace.left() > 0:
            thread.join(pace.left())
        outcome = outcomes[-1]
        if isinstance(outcome, TransferError):
            raise outcome
        return outcome

    def _outcome(
        self, request: Request, pace: Pace, context: ssl.SSLContext | None
    ) -> tuple[int, bytes] | TransferError:
        try:
            kept = self._idle.pop(os.getpid(), None)
            if kept is not None:
                # The server may have closed it meanwhile. Sending a request twice does no harm.
                with contextlib.suppress(ConnectionError, ssl.SSLError):
                    return self._exchange(kept, request, pace)
            connection = (
                http.client.HTTPConnection(self._host, timeout=pace.timeout)
                if context is None
                else http.client.HTTPSConnection(self._host, timeout=pace.timeout, context=context)
            )
            before = pace.left()
            connection.connect()
            pace.earn(min(before - pace.left(), _TRIPS_TO_CONNECT * pace.trip))
            return self._exchange(connection, request, pace)
        except TimeoutError:
            return TransferError("is too slow")
        except ssl.SSLCertVerificationError:
            return TransferError("has a certificate that is not trusted")
        except OSError as error:
            reason = error.strerror or "the connection was closed"
            return TransferError(f"cannot be reached ({reason})")
        except (http.client.HTTPException, OverflowError, ValueError) as error:
            return TransferError(f"is not a working HTTP server ({type(error).__name__})")

    def _exchange(
        self, connection: http.client.HTTPConnection, request: Request, pace: Pace
    ) -> tuple[int, bytes]:
        with contextlib.ExitStack() as cleanup:
            cleanup.callback(connection.close)
            self._ask(connection, request, pace)
            response = connection.getresponse()
            pace.count(b"")
            is_wanted = request.upload is None and response.status == http.client.OK
            if is_wanted and not request.is_peek:
                body = _read(response, request.limit, pace)
            else:
                body = b""
                if not response.will_close:  # The next answer comes behind this one's body.
                    _read(response, _PIECE, pace)
            pace.earn(pace.trip)
            if response.length == 0 or response.isclosed():
                response.close()
                if not response.will_close:
                    self._idle[os.getpid()] = connection
                    cleanup.pop_all()
        return response.status, body

    def _ask(self, connection: http.client.HTTPConnection, request: Request, pace: Pace) -> None:
        path = quote(f"/{self._folder}{request.name}", safe="/%~:@+=,", errors="surrogateescape")
        upload = request.upload
        if upload is None:
            first_byte = {"Range": "bytes=0-0"} if request.is_peek else {}
            connection.request("GET", path, headers=self._headers | first_byte)
            return
        headers = self._headers | {"Content-Length": str(len(upload))}
        # A server may refuse and hang up before it has all. Its answer can still be read.
        with contextlib.suppress(BrokenPipeError, ConnectionResetError):
            connection.request("PUT", path, _pieces(upload, pace), headers)


def _read(response: http.client.HTTPResponse, limit: int, pace: Pace) -> bytes:
    body = bytearray()
    while len(body) <= limit:
        piece = pace.count(response.read1(min(_PIECE, limit + 1 - len(body))))
        if not piece:
            break
        body += piece
    return bytes(body)


def _pieces(data: bytes, pace: Pace) -> Iterator[bytes]:
    for start in range(0, len(data), _PIECE):
        yield pace.count(data[start : start + _PIECE])


@cache
def _tls_context() -> ssl.SSLContext:
    return ssl.create_default_context()
