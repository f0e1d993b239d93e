"""An evaluated input, as emitters and plugins see it. Every method notes what it was asked."""

from typing import final

from tgbuild.records.incremental.class_summaries import ClassFields
from tgbuild.records.probes import (
    CLASS,
    CREATED,
    DEF,
    DERIVED,
    FILE,
    LIST_LENGTH,
    ORDER,
    POSITIONS,
    SUMMARIES,
    Probes,
)
from tgbuild.records.tracking import EXISTENCE
from tgbuild.records.values import Record
from tgbuild.releases.release import Release
from tgbuild.syntax.diagnostics import error_at
from tgbuild.syntax.sources import as_path


@final
class Database:
    def __init__(self, probes: Probes, release: Release) -> None:
        self.release = release  # It is part of every query's key, so reading it needs no note.
        self._probes = probes

    def derived(self, name: str) -> list[Record]:
        """The defs that derive from a class, ordered by name with digit runs as numbers."""
        self.require_class(name)
        return self.derived_if_defined(name)

    def derived_if_defined(self, name: str) -> list[Record]:
        self._probes.ask(DERIVED + name)
        return self._probes.records(DERIVED + name).copy()

    def derived_in_creation_order(self, name: str) -> list[Record]:
        self.require_class(name)
        self._probes.ask(CREATED + name)
        return self._probes.records(CREATED + name).copy()

    def in_creation_order(self, records: list[Record]) -> list[Record]:
        probe = ORDER + "\u0100".join([record.key for record in records])
        self._probes.ask(probe)
        return self._probes.records(probe).copy() if records else []

    def find(self, name: str) -> Record | None:
        """The def with this name or key."""
        record = self._probes.snapshot.find(name)
        if record is None:
            self._probes.ask(DEF + name)
        else:
            record._note(EXISTENCE)  # That is checked without looking the name up again.
        return record

    def has_class(self, name: str) -> bool:
        return bool(self._probes.ask(CLASS + name))

    def require_class(self, name: str) -> None:
        if not self.has_class(name):
            raise error_at(None, f"The class '{name}' is not defined\n")

    def searchable_classes(self) -> dict[str, ClassFields]:
        """The classes whose only parent is or derives from `SearchableTable`, by name."""
        self._probes.ask(SUMMARIES)
        return self._probes.snapshot.summaries

    def list_length(self, name: str) -> int | None:
        """The length of a global `defvar` or `defset`, or None if there is no such list."""
        length = self._probes.ask(LIST_LENGTH + name)
        assert isinstance(length, int)
        return None if length < 0 else length

    def spell(self, text: str) -> str:
        """Fill in the anonymous numbers of all keys in `text`."""
        return self._probes.spell(text)

    def positions(self, record: Record) -> list[tuple[str, int]]:
        """The path and line of a def, then of each `defm` that led to it."""
        self._probes.ask(POSITIONS + record.key)
        return self._probes.positions(record)

    def file_text(self, path: str) -> str | None:
        """A file that a flag names."""
        self._probes.ask(FILE + path)
        file = self._probes.sources.file(as_path(path))
        return None if file is None else file.text
