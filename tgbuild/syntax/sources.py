"""The files of one input: finding them, reading each once, and quoting their lines.

Text is bytes read as latin-1, since TableGen's strings are bytes.
"""

import os
import re
import stat
from bisect import bisect_right
from functools import cached_property
from typing import Final, final

from tgbuild.store.hashing import digest
from tgbuild.syntax.limits import FILE_BYTES

_BYTE_ORDER_MARK: Final = b"\xef\xbb\xbf"
_TAB_STOP: Final = 8
_QUOTED: Final = 500  # Of a longer line, this much is shown on each side of the caret.
_WRITER_SECONDS: Final = 2  # How long a named pipe may be without a writer.


def as_text(name: str) -> str:
    """A path or argument from the operating system, as TableGen text."""
    return os.fsdecode(name).encode("utf-8", "surrogateescape").decode("latin-1")


def as_path(text: str) -> str:
    return os.fsdecode(text.encode("latin-1"))


class UnusableError(Exception):
    """Why something that can be opened will not be read."""


def _open_at_once(path: str, flags: int) -> int:
    """Opening a named pipe would otherwise wait for a writer, perhaps for ever."""
    return os.open(path, flags | os.O_NONBLOCK)


def _check_size(size: int) -> None:
    if size > FILE_BYTES:
        raise UnusableError(f"it is larger than the limit of {FILE_BYTES} bytes")


def _read_stream(descriptor: int) -> bytes:
    """All of a pipe or a device, which may have no end."""
    import select

    data = bytearray()
    while True:
        is_ready = select.select([descriptor], [], [], _WRITER_SECONDS)[0]
        try:
            block = os.read(descriptor, 1 << 20)
        except BlockingIOError:
            continue  # There is a writer, which takes its time.
        if not block and not is_ready and not data:
            raise UnusableError("it is a pipe that nothing writes to")
        if not block:
            return bytes(data)
        data += block
        _check_size(len(data))


@final
class SourceFile:
    def __init__(self, path: str, data: bytes) -> None:
        self.path = path  # As it was spelt, which is how diagnostics print it.
        self.digest = digest(data)
        self.has_mark = data.startswith(_BYTE_ORDER_MARK)
        self._data = data
        self._line_starts: list[int] = []

    @cached_property
    def text(self) -> str:
        return self._data.removeprefix(_BYTE_ORDER_MARK).decode("latin-1")

    def portable_digest(self) -> bytes:
        """The same however lines end."""
        return digest(self._data.replace(b"\r\n", b"\n"))

    def line_number(self, offset: int) -> int:
        if not self._line_starts:
            self._line_starts = [0, *[match.end() for match in re.finditer("\n", self.text)]]
        return bisect_right(self._line_starts, offset)

    def oddity(self, offset: int) -> str:
        """What to add to a complaint about a character that does not look like what it is."""
        import unicodedata

        text = self.text
        if text.startswith(("\xff\xfe", "\xfe\xff")) or text[:4].count("\0") == 2:
            return "; this file is UTF-16, save it as UTF-8"
        character = text[offset : offset + 4].encode("latin-1").decode(errors="replace")[:1]
        if character in "\t\n\ufffd" or " " <= character <= "~":
            return ""
        if character == "\r":
            return "" if text.startswith("\r\n", offset) else "; end lines with LF or CRLF"
        name = unicodedata.name(character, "a control character").lower()
        return f"; this is U+{ord(character):04X}, {name}"

    def quote(self, offset: int, severity: str, message: str) -> str:
        """`file:line:column: severity: message`, the line, and a caret under the place."""
        text = self.text
        number = self.line_number(offset)
        start = self._line_starts[number - 1]
        start = max(start, text.rfind("\r", max(start, offset - _QUOTED), offset) + 1)
        place = f"{as_text(self.path)}:{number}:{offset - start + 1}"
        column = min(offset - start, _QUOTED)
        line = text[offset - column : offset + _QUOTED].partition("\n")[0].partition("\r")[0]
        quoted = f"{place}: {severity}: {message}\n{line.expandtabs(_TAB_STOP)}\n"
        # Bytes above 127 have no known width, so the caret is placed by characters.
        before = line[:column].encode("latin-1").decode("utf-8", "replace").expandtabs(_TAB_STOP)
        width = _TAB_STOP - len(before) % _TAB_STOP if line[column : column + 1] == "\t" else 1
        return f"{quoted}{' ' * len(before)}{'^' * width}\n"


@final
class Inclusion:
    """One reading of a file, and the `include` that caused it."""

    def __init__(self, file: SourceFile, parent: "Inclusion | None", offset: int) -> None:
        self.file = file
        self.parent = parent
        self.offset = offset

    def quote(self, offset: int, severity: str, message: str) -> str:
        lines = [self.file.quote(offset, severity, message)]
        inner = self
        while inner.parent is not None:
            outer = inner.parent.file
            lines.append(
                f"Included from {as_text(outer.path)}:{outer.line_number(inner.offset)}:\n"
            )
            inner = inner.parent
        return "".join(reversed(lines))


@final
class Sources:
    """Reads each path once, so that a file saved during a build is seen in one state only."""

    def __init__(self, folder: str) -> None:
        self.folder = folder  # What relative paths start from.
        self._files: dict[str, SourceFile | None] = {}
        self.failures: dict[str, str] = {}  # Why a path could not be read.
        self.refused: set[str] = set()  # These exist, so a search for an include ends at them.
        self._provided: set[str] = set()
        self._times: dict[str, int] = {}  # When each file that was read had last been changed.

    def provide(self, path: str, data: bytes) -> None:
        """Give the content of something that is not a file, such as standard input."""
        self._provided.add(path)
        try:
            _check_size(len(data))
            self._files[path] = SourceFile(path, data)
        except UnusableError as error:
            self._refuse(path, error)

    def file(self, path: str) -> SourceFile | None:
        if path not in self._files:
            self._files[path] = self._read(path)
        return self._files[path]

    def digests(self, paths: list[str]) -> list[bytes | None]:
        return [self._digest(path) for path in paths]

    def _digest(self, path: str) -> bytes | None:
        file = self.file(path)
        if file is None:
            return b"refused" if path in self.refused else None
        return file.digest

    def state(self, paths: list[str]) -> bytes:
        """A digest of what is at these paths."""
        return digest(
            b"\0".join([os.fsencode("\0".join(paths)), *[d or b"" for d in self.digests(paths)]])
        )

    def are_untouched(self, paths: list[str]) -> bool:
        """Whether no one has written to these paths since they were read, even to undo it."""
        paths = [path for path in paths if path not in self._provided]
        is_alike = Sources(self.folder).digests(paths) == self.digests(paths)
        return is_alike and self.look_untouched(paths)

    def look_untouched(self, paths: list[str]) -> bool:
        """The same by the files' times alone, which is quicker but may miss a write."""
        for path in paths:
            whole = os.path.join(self.folder, path)
            if not os.access(whole, os.R_OK):
                is_same = path not in self._times
            elif path in self._times:
                is_same = os.stat(whole).st_ctime_ns == self._times[path]
            else:
                is_same = not os.path.isfile(whole)
            if not is_same and path not in self._provided:
                return False
        return True

    def _refuse(self, path: str, error: UnusableError) -> None:
        self._files[path] = None
        self.refused.add(path)
        self.failures[path] = str(error)

    def _read(self, path: str) -> SourceFile | None:
        try:
            with open(os.path.join(self.folder, path), "rb", 0, opener=_open_at_once) as file:
                status = os.fstat(file.fileno())
                self._times[path] = status.st_ctime_ns
                if stat.S_ISREG(status.st_mode):
                    _check_size(status.st_size)
                    return SourceFile(path, file.read())
                self._provided.add(path)  # A pipe cannot be read again.
                return SourceFile(path, _read_stream(file.fileno()))
        except UnusableError as error:
            self._refuse(path, error)
            return None
        except (OSError, ValueError) as error:
            self.failures[path] = str(getattr(error, "strerror", None) or error)
            return None
