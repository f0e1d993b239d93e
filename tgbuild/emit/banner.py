"""The comment that opens a generated file."""

from typing import Final

_WIDTH: Final = 74
_TOP: Final = "/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\\\n"
_BOTTOM: Final = f"\\*==={'-' * 70}===*/\n\n"


def banner(title: str, input_name: str = "") -> str:
    lines = ["", *[title[at : at + _WIDTH] for at in range(0, len(title) or 1, _WIDTH)], ""]
    lines.append("Automatically generated file, do not edit!")
    if input_name:
        lines.append(f"From: {input_name}")
    return _TOP + "".join([f"|* {line.ljust(_WIDTH)} *|\n" for line in [*lines, ""]]) + _BOTTOM
