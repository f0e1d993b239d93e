"""Tracks what differs between the old evaluation and the new one, as both are walked."""

from array import array
from typing import final

from tgbuild.records.evaluate.symbol_table import FIELDS, aspect_of
from tgbuild.records.interning import Compound
from tgbuild.records.values import Record, Value


@final
class Changes:
    def __init__(self) -> None:
        self.version = 0
        self.field_names: set[int] = set()
        # Defs that have other parents now. Whatever holds one may be typed differently.
        self.retyped: set[Record] = set()
        self._counts: dict[int, int] = {}
        self._by_subject: dict[str, list[int]] = {}

    def is_empty(self) -> bool:
        return not self._counts

    def add(self, dependency: int) -> None:
        self._counts[dependency] = self._counts.get(dependency, 0) + 1
        self.version += 1

    def replace(self, subject: str, dependencies: list[int]) -> None:
        """Say anew what differs about a name. A def that comes back alike is no change."""
        for dependency in self._by_subject.pop(subject, []):
            self._counts[dependency] -= 1
            if not self._counts[dependency]:
                del self._counts[dependency]
        if dependencies:
            self._by_subject[subject] = dependencies
        for dependency in dependencies:
            self.add(dependency)

    def may_reach(self, reads: "array[int]") -> bool:
        return not self._counts.keys().isdisjoint(reads)

    def reach(self, reads: "array[int]") -> bool:
        hits = self._counts.keys() & reads
        if any(aspect_of(hit) != FIELDS for hit in hits):
            return True
        return bool(hits) and not self.field_names.isdisjoint(reads)

    def holds_retyped(self, value: Value, clear: set[Value]) -> bool:
        """`clear` collects the values that are known not to."""
        if isinstance(value, Record):
            return value in self.retyped
        if not self.retyped or not isinstance(value, Compound) or value in clear:
            return False
        for part in value.parts:
            if self.holds_retyped(part, clear):
                return True
        clear.add(value)
        return False
