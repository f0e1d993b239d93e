"""What an llvm-tblgen is: its release, and a digest of all the code that it runs.

That code may be in other files: LLVM's shared libraries, or the program behind a wrapper script.
A slot, keyed on the program's signature, holds `[those files, their signature, digest, release]`.
"""

import os
import re
from typing import Final, NamedTuple

from tgbuild.build.llvm_tblgen.locator import candidates, is_own, signature
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of, file_digest

_SCRIPT_BYTES: Final = 65536
_ANSWER_SECONDS: Final = 60


class Identity(NamedTuple):
    parts: list[str]
    signature: str
    digest: bytes
    release: str | None  # None if it is no llvm-tblgen, and empty if it has a vendor's name.


def identify(store: Store, path: str) -> Identity:
    search = [os.environ.get(name) for name in ("PATH", "LD_LIBRARY_PATH")]
    slot = digest_of("binary", code_digest("build"), signature([path]), search)
    stored = store.read(slot)
    identity = None if stored is None else Identity(*unpack(stored))
    if identity is None or identity.signature != signature(identity.parts):
        parts = _parts(path, [])
        before = signature(parts)
        code = digest_of([file_digest(part) for part in parts])
        identity = Identity(parts, before, code, _release(path))
        if identity.release is not None:  # Or it may only have failed to start this time.
            store.write(slot, pack(identity))
    return identity


def _parts(path: str, found: list[str]) -> list[str]:
    found.append(path)
    with open(path, "rb") as file:
        start = file.read(_SCRIPT_BYTES)
    if start.startswith(b"#!"):
        words = re.findall(r"""[^\s"'`=;()\0]*tblgen[^\s"'`=;()\0]*""", os.fsdecode(start))
        folder = os.path.dirname(os.path.realpath(path))
        # A script often gives a path from its own folder, after a variable or `$(dirname "$0")`.
        beside = [os.path.join(folder, word.partition("/")[2]) for word in words if "/" in word]
        for program in [each for name in words + beside for each in candidates(name)]:
            if program not in found and not is_own(program):
                _parts(program, found)
    else:
        libraries = re.findall(rb"libLLVM\S* => (.*) \(0x", _answer(["ldd", path]))
        found.extend(map(os.fsdecode, libraries))
    return found


def _release(path: str) -> str | None:
    said = _answer([path, "--version"])
    found = re.search(rb"LLVM version ([0-9]+\.[0-9]+|)", said)
    return None if found is None or said.startswith(b"tgbuild") else found[1].decode()


def _answer(command: list[str]) -> bytes:
    import subprocess

    try:
        return subprocess.run(
            command, input=b"", capture_output=True, timeout=_ANSWER_SECONDS
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return b""
