"""Runs llvm-tblgen on a stub, once for each binary, stub and list of options."""

import subprocess

from tgbuild.emit.request import BINARY_DIGEST, BINARY_PATH, DelegationError, NoBinaryError, Request
from tgbuild.engine.queries import query
from tgbuild.records.database import Database


def stub_output(db: Database, request: Request, stub: str, words: list[str]) -> str:
    """What llvm-tblgen prints for a stub, which includes no file. `words` start with the action.

    Call it from a backend's `emit`, so that the queries below that do not depend on the binary.
    """
    if not request.text(BINARY_PATH):
        raise NoBinaryError
    return _run(db, request.text(BINARY_PATH), request.text(BINARY_DIGEST), stub, words)


@query
def _run(db: Database, path: str, digest: str, stub: str, words: list[str]) -> str:
    """`digest` is there for the key alone."""
    finished = subprocess.run([path, *words], input=stub.encode("latin-1"), capture_output=True)
    if finished.returncode:
        raise DelegationError(f"{path} refuses tgbuild's stub")
    return finished.stdout.decode("latin-1")
