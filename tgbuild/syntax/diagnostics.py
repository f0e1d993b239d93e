"""Errors, warnings and notes, and the places they point at."""

from typing import Any, Final, final

ERROR: Final = "error"
WARNING: Final = "warning"
NOTE: Final = "note"
TEXT: Final = "text"  # Goes to stderr as it is.


@final
class Location:
    """A token of a statement. It holds no line, so it survives edits elsewhere in the file."""

    def __init__(self, statement: int, token: int, is_shared: bool = False) -> None:
        self.statement = statement  # The statement's key.
        self.token = token
        # An equal `Class<args>` that is written earlier takes this one's place, and only a full
        # evaluation knows of those.
        self.is_shared = is_shared

    def packed(self) -> list[int]:
        return [self.statement, self.token, int(self.is_shared)]


def unpack_location(parts: Any) -> Location:
    statement, token, is_shared = parts
    return Location(statement, token, bool(is_shared))


@final
class Diagnostic:
    """A message. It points at `locations`, at the def that `record` names, or at nothing."""

    def __init__(
        self,
        severity: str,
        message: str,
        locations: list[Location] | None = None,
        record: str | None = None,
        field: str | None = None,
    ) -> None:
        self.severity = severity
        self.message = message
        self.locations = locations  # The place itself, then each `defm` that led to it.
        self.record = record
        self.field = field  # It points at where this field of `record` was last set.

    def packed(self) -> list[object]:
        places = None if self.locations is None else [each.packed() for each in self.locations]
        return [self.severity, self.message, places, self.record, self.field]


def unpack_diagnostic(parts: Any) -> Diagnostic:
    severity, message, places, record, field = parts
    locations = None if places is None else [unpack_location(each) for each in places]
    return Diagnostic(severity, message, locations, record, field)


class TableGenError(Exception):
    """Wrong input that ends the run."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(diagnostics[0].message if diagnostics else "")
        self.diagnostics = list(diagnostics)


def error_at(locations: list[Location] | None, message: str) -> TableGenError:
    return TableGenError(Diagnostic(ERROR, message, locations))


class RefusalError(Exception):
    """A failed run, with all that it has to say ready for stderr."""

    def __init__(self, text: str, error_count: int = 0, printed: bytes = b"") -> None:
        super().__init__(text)
        self.text = text
        self.printed = printed  # What goes to stdout all the same.
        self.error_count = error_count  # If the run went on after its errors, how many it found.
