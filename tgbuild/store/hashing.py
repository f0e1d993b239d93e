"""Digests of bytes, of names, and of tgbuild's own code."""

import os
import sys
from typing import Final

from xxhash import xxh3_128, xxh3_128_digest

from tgbuild import __version__

_PACKAGE: Final = os.path.dirname(sys.modules["tgbuild"].__file__ or "")
_LAYERS: Final = ("store", "releases", "syntax", "records", "engine", "model", "emit", "build")
_INSTALLED: Final = "source.digest"
_RECORD: Final = f"{_PACKAGE}-{__version__}.dist-info/RECORD"  # An installer writes it last.
_code_digests: Final[dict[str, bytes]] = {}

_File = tuple[str, int, int]  # Its path in a package, its size, and when it was modified.


def digest(data: bytes) -> bytes:
    """The 16 bytes that name `data` in the store."""
    return xxh3_128_digest(data)


def digest_of_pieces(pieces: list[bytes | memoryview]) -> bytes:
    """The `digest` of the pieces joined."""
    state = xxh3_128()
    for piece in pieces:
        state.update(piece)
    return state.digest()


def file_digest(path: str) -> bytes | None:
    """The `digest` of a regular file's bytes, or None if there is none."""
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return None
    state = xxh3_128()
    with open(path, "rb", buffering=0) as file:
        while block := file.read(1 << 17):
            state.update(block)
    return state.digest()


def digest_of(*parts: object) -> bytes:
    """A key made of strings, bytes, numbers and sequences of those."""
    return xxh3_128_digest(ascii(parts).encode())


def package_file(name: str) -> str:
    """The path of a file that is installed with tgbuild."""
    return os.path.join(_PACKAGE, name)


def code_digest(layer: str) -> bytes:
    """A digest of the source of a layer and those below it. It retires other versions' entries."""
    packages = _LAYERS[: _LAYERS.index(layer) + 1]
    return digest_of(sys.byteorder, [_package_digest(package) for package in packages])


def _package_digest(package: str) -> bytes:
    """Reading all the source would be a fifth of a cache hit's time, so the install has done that.

    Its digest counts while the files have the same names and sizes, and none is newer than the
    installer's list of them. Python trusts its own compiled files on like terms.
    """
    if package not in _code_digests:
        folder = package_file(package)
        files = _source_files(folder, "")
        try:
            with open(f"{folder}/{_INSTALLED}", "rb", buffering=0) as file:
                installed = file.read()
            is_untouched = max(time for _, _, time in files) <= os.stat(_RECORD).st_mtime_ns
        except FileNotFoundError:
            installed, is_untouched = b"", False
        listing = _listing_digest(files)
        is_trusted = is_untouched and installed.startswith(listing)
        known = installed[len(listing) :] if is_trusted else _source_digest(folder, files)
        _code_digests[package] = known
    return _code_digests[package]


def write_installed_digests(folder: str) -> None:
    """For setup.py. `folder` is the copy of the package that is being installed."""
    for package in _LAYERS:
        files = _source_files(f"{folder}/{package}", "")
        with open(f"{folder}/{package}/{_INSTALLED}", "wb") as file:
            file.write(_listing_digest(files) + _source_digest(f"{folder}/{package}", files))


def _source_files(folder: str, prefix: str) -> list[_File]:
    files = []
    for name in sorted(os.listdir(folder)):
        if name.endswith((".py", ".lark", ".json", ".td")):
            status = os.stat(f"{folder}/{name}")
            files.append((prefix + name, status.st_size, status.st_mtime_ns))
        elif name.isidentifier() and name != "__pycache__" and os.path.isdir(f"{folder}/{name}"):
            files += _source_files(f"{folder}/{name}", f"{prefix}{name}/")
    return files


def _listing_digest(files: list[_File]) -> bytes:
    return digest_of([(name, size) for name, size, _ in files])


def _source_digest(folder: str, files: list[_File]) -> bytes:
    return digest_of([(name, file_digest(f"{folder}/{name}")) for name, _, _ in files])
