"""What the store keeps of one call of a query: the last few times that it ran."""

from typing import final

from tgbuild.store.files import pack, unpack


@final
class Run:
    def __init__(self, snapshot: bytes, result: bytes, trace: bytes) -> None:
        self.snapshot = snapshot  # The digest of the last one in which the run was seen to hold.
        self.result = result  # The digest of a blob.
        self.trace = trace  # Packed.


@final
class StoredCall:
    """It is stored under the call's key, as `[name, arguments, [[snapshot, result, trace]]]`."""

    def __init__(self, name: str, arguments: bytes, runs: list[Run]) -> None:
        self.name = name
        self.arguments = arguments  # Encoded.
        self.runs = runs  # The latest first.

    def packed(self) -> bytes:
        runs = [[run.snapshot, run.result, run.trace] for run in self.runs]
        return pack([self.name, self.arguments, runs])


def unpack_call(stored: bytes) -> StoredCall:
    name, arguments, runs = unpack(stored)
    return StoredCall(
        name, arguments, [Run(snapshot, result, trace) for snapshot, result, trace in runs]
    )
