"""Diagnostics that are kept with a rule, and reported once a combiner turns out to use it."""

from __future__ import annotations

from typing import NamedTuple, final

from tgbuild.records import reporting
from tgbuild.records.values import Record
from tgbuild.store.codec import storable
from tgbuild.syntax.diagnostics import ERROR, NOTE, TEXT, WARNING


class Rejected(Exception):
    """A rule or a fragment is given up. The remarks say why, and the next rule is still read."""


@storable
class Remark(NamedTuple):
    """A diagnostic. One about a faulty `fragment` is reported only for its first user."""

    severity: str
    place: Record | None
    message: str
    fragment: Record | None


@final
class Reporter:
    """Adds remarks that point at one def."""

    def __init__(self, remarks: list[Remark], place: Record, fragment: Record | None) -> None:
        self.remarks: list[Remark] = remarks
        self.place: Record = place
        self._fragment: Record | None = fragment

    def at(self, place: Record) -> Reporter:
        """A reporter that points at another def."""
        return Reporter(self.remarks, place, self._fragment)

    def about(self, fragment: Record) -> Reporter:
        """A reporter for the faults of a fragment."""
        return Reporter(self.remarks, self.place, fragment)

    def reject(self, message: str, *notes: str) -> Rejected:
        """Report an error, and give the exception to raise."""
        self.error(message, *notes)
        return Rejected()

    def reject_each(self, message: str, notes: list[str]) -> None:
        """Report the error once for each note, and raise `Rejected` if there is any."""
        for note in notes:
            self.error(message, note)
        if notes:
            raise Rejected

    def error(self, message: str, *notes: str) -> None:
        """Report an error and go on."""
        self._add(ERROR, message, notes)

    def warn(self, message: str, *notes: str) -> None:
        """Report a warning."""
        self._add(WARNING, message, notes)

    def footnote(self, message: str) -> None:
        """Add a note that points at nothing."""
        self.remarks.append(Remark(NOTE, None, message, self._fragment))

    def log(self, text: str) -> None:
        """Add text that goes to stderr as it is."""
        self.remarks.append(Remark(TEXT, None, text, self._fragment))

    def _add(self, severity: str, message: str, notes: tuple[str, ...]) -> None:
        self.remarks.append(Remark(severity, self.place, message, self._fragment))
        self.remarks.extend([Remark(NOTE, self.place, note, self._fragment) for note in notes])


def report(remark: Remark) -> None:
    """Make a remark a diagnostic of the running query."""
    if remark.severity == ERROR:
        reporting.error(remark.place, remark.message)
    elif remark.severity == WARNING:
        reporting.warning(remark.place, remark.message)
    elif remark.severity == NOTE:
        reporting.note(remark.place, remark.message)
    else:
        reporting.log(remark.message)
