"""Diagnostics of emitters. They are stored with a query's result, and replayed on a hit.

A message may hold the keys of anonymous records. Numbers and lines are filled in on printing.
"""

from tgbuild.records.state import ACTIVE
from tgbuild.records.values import Record
from tgbuild.syntax.diagnostics import ERROR, NOTE, TEXT, WARNING, Diagnostic, TableGenError


def fatal(record: Record | None, message: str) -> TableGenError:
    """An error to raise. It ends the run."""
    return TableGenError(_diagnostic(ERROR, record, message))


def explained(failure: TableGenError, explanation: str) -> TableGenError:
    """An error with a note of ours after it, so that its own line can stay llvm-tblgen's."""
    return TableGenError(*failure.diagnostics, Diagnostic(NOTE, explanation))


def fatal_note(record: Record | None, message: str) -> TableGenError:
    """A note to raise after an `error`. It ends the run."""
    return TableGenError(_diagnostic(NOTE, record, message))


def error(record: Record | None, message: str) -> None:
    """Report an error and go on. If it has a place, the run fails at the end."""
    ACTIVE.state.reads.events.append(_diagnostic(ERROR, record, message))


def error_at_field(record: Record, field: str, message: str) -> None:
    ACTIVE.state.reads.events.append(Diagnostic(ERROR, message, None, record.key, field))


def fatal_at_field(record: Record, field: str, message: str) -> TableGenError:
    return TableGenError(Diagnostic(ERROR, message, None, record.key, field))


def warning(record: Record | None, message: str) -> None:
    ACTIVE.state.reads.events.append(_diagnostic(WARNING, record, message))


def note(record: Record | None, message: str) -> None:
    ACTIVE.state.reads.events.append(_diagnostic(NOTE, record, message))


def log(text: str) -> None:
    """Send text to stderr as it is."""
    ACTIVE.state.reads.events.append(Diagnostic(TEXT, text))


def _diagnostic(severity: str, record: Record | None, message: str) -> Diagnostic:
    return Diagnostic(severity, message, None, None if record is None else record.key)
