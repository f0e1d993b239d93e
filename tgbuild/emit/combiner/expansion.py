"""Turns a pattern's C++ into code that can run, by putting expressions in place of `${name}`."""

import re
from typing import Final

from tgbuild.emit.combiner.remarks import Reporter

Expansions = dict[str, str]
"""The C++ expression for each name. A name keeps the first expression that it is given."""

_SPECIAL: Final = re.compile(r"\n|\\[$\\]?|\$\{[^}]*\}?|\$")


def expanded(code: str, expansions: Expansions, reporter: Reporter) -> str:
    """Lines after the first are indented. A backslash escapes `$` and itself, and is dropped."""
    return _SPECIAL.sub(lambda found: _replacement(found[0], code, expansions, reporter), code)


def _replacement(token: str, code: str, expansions: Expansions, reporter: Reporter) -> str:
    if token == "\n":
        return "\n    "
    if token.startswith("\\"):
        return token[1:]
    if token == "$":
        reporter.warn("Assuming missing escape character: \\$")
        _quote(code, reporter)
        return token
    name = token[2:].removesuffix("}")
    if not token.endswith("}"):
        reporter.warn(f"Unterminated expansion '{token}'")
        _quote(code, reporter)
    if name not in expansions:
        reporter.error(f"Attempt to expand an undeclared variable '{name}'")
        _quote(code, reporter)
    return expansions.get(name, "")


def _quote(code: str, reporter: Reporter) -> None:
    reporter.footnote(f"Code: [{{{code}}}]")
