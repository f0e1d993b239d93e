"""What an emitter is told beside the records."""

from typing import final

Option = bool | int | str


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
