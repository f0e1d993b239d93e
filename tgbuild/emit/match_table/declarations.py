"""The types, feature bits and feature sets of a whole target, each with its place in an enum."""

from typing import final

from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.batches import Batch, Requirement
from tgbuild.emit.match_table.lines import step_text
from tgbuild.emit.match_table.low_level_types import LowLevelType, type_with_code
from tgbuild.model.subtarget_features import feature_bits
from tgbuild.records.database import Database
from tgbuild.records.values import Record


@final
class FeatureSet:
    """The predicates, and the number of the hardware mode or -1, that some rule asks for."""

    def __init__(self, predicates: list[Record], mode: int) -> None:
        self.predicates: list[Record] = predicates
        self.mode: int = mode
        parts = ["GIFBS", *[predicate.name for predicate in predicates]]
        self.name: str = "_".join(parts if mode < 0 else [*parts, f"HwMode{mode}"])
        self.check_line: str = step_text(checks.features(self.name)) + "\n"

    def sort_key(self) -> tuple[int, tuple[str, ...], int]:
        """Smaller sets come first."""
        names = tuple([predicate.name for predicate in self.predicates])
        return len(names), names, self.mode


@final
class Declarations:
    """What the batches demand, merged."""

    def __init__(self, db: Database, batches: list[Batch]) -> None:
        demands = [batch.demands for batch in batches]
        codes = sorted({code for demand in demands for code in demand.type_codes})
        self.types: list[LowLevelType] = [type_with_code(code) for code in codes]
        self.type_numbers: dict[str, int] = {code: number for number, code in enumerate(codes)}
        used = [predicate for demand in demands for predicate in demand.predicates]
        self.feature_bits: dict[Record, int] = feature_bits(db, used)
        self.mode_numbers: dict[str, int] = {}
        for demand in demands:
            for mode_condition in demand.mode_conditions:
                self.mode_numbers.setdefault(mode_condition, len(self.mode_numbers))
        self.renderer_count: int = max([demand.renderer_count for demand in demands], default=0)
        self._sets: dict[tuple[tuple[Record, ...], int], FeatureSet] = {}
        for batch in batches:
            for requirement in batch.requirements:
                self.feature_set(requirement)

    def feature_set(self, requirement: Requirement) -> FeatureSet:
        """The one set that meets a requirement."""
        mode = self.mode_numbers.get(requirement.mode_condition, -1)
        key = (tuple(requirement.predicates), mode)
        found = self._sets.get(key)
        if found is None:
            found = self._sets[key] = FeatureSet(requirement.predicates, mode)
        return found

    def feature_sets(self) -> list[FeatureSet]:
        """All the sets, in the order of their enum."""
        return sorted(self._sets.values(), key=FeatureSet.sort_key)
