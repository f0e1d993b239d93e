"""Carries out `assert` and `dump`."""

from tgbuild.records.evaluate.expressions import (
    to_int,
)
from tgbuild.records.evaluate.pending import Assertion, Dump
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.records.values import (
    Str,
)
from tgbuild.syntax.diagnostics import ERROR, NOTE


def check_assertion(symbols: SymbolTable, assertion: Assertion) -> bool:
    test = to_int(assertion.condition)
    if test is not None and test.value:
        return True
    message = assertion.message
    reason = message.value if isinstance(message, Str) else "(assert message is not a string)"
    wrong_type = "assert condition must of type bit, bits, or int."
    text = wrong_type if test is None else f"assertion failed: {reason}"
    symbols.report(ERROR, [assertion.location], text)
    return False


def print_dump(symbols: SymbolTable, dump: Dump) -> None:
    if isinstance(dump.message, Str):
        symbols.report(NOTE, [dump.location], dump.message.value)
    else:
        symbols.report(ERROR, [dump.location], "dump value is not of type string")
