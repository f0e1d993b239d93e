"""What an emitter is told beside the records."""

from typing import Final, final

Option = bool | int | str

PRINTED: Final = "-"  # In place of a suffix: what a backend writes to stdout beside its files.
# Beside its options, a backend that uses a stub is told which llvm-tblgen to run on it.
# Both are empty if there is none.
BINARY_PATH: Final = "llvm-tblgen"
BINARY_DIGEST: Final = "llvm-tblgen's digest"


class DelegationError(Exception):
    """A native backend cannot be sure of llvm-tblgen's output here, so that has to do the job."""


class NoBinaryError(Exception):
    """A backend needs the output for a stub, and there is no llvm-tblgen to run on it."""


@final
class Request:
    def __init__(self, options: dict[str, Option], input_name: str, output_stem: str) -> None:
        self.options = options  # Those of this backend, with defaults filled in.
        self.input_name = input_name  # The input file's base name.
        self.output_stem = output_stem  # The output's base name without its extension.

    def flag(self, name: str) -> bool:
        return bool(self.options[name])

    def text(self, name: str) -> str:
        return str(self.options[name])

    def number(self, name: str) -> int:
        return int(self.options[name])

    def places(self, name: str) -> list[str]:
        """The paths at which one of the backend's `tree_files` may be, in order."""
        return self.text(name).split("\0")
