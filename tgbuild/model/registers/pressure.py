"""Pressure sets: the groups of units whose use a scheduler counts."""

from typing import Final, NamedTuple

from tgbuild.engine.queries import query
from tgbuild.model.masks import bits_of, holders_of, lowest_bit, mask_of
from tgbuild.model.registers.hierarchy import (
    allocatable_classes,
    class_hierarchy,
    class_members,
    property_sources,
)
from tgbuild.model.registers.units import register_units
from tgbuild.model.registers.weights import Weights, unit_weights
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.store.codec import storable

_NEGLIGIBLE_UNITS: Final = 2  # A set is dropped for a superset with at most this many more.


@storable
class Pressure(NamedTuple):
    """Sets are numbered by their count of units, smallest first."""

    names: list[str]
    limits: list[int]  # [set]: the weight of its units.
    class_sets: list[list[int]]  # [class]: the sets that hold all its units.
    unit_sets: list[list[int]]  # [native unit]
    register_weights: list[int]  # [class]: the weight of its first register.
    class_limits: list[int]  # [class]: the weight of its units.
    unit_weights: list[int]  # [native unit]


@query
def register_pressure(db: Database) -> Pressure:
    hierarchy = class_hierarchy(db)
    weights = unit_weights(db)
    class_units = _class_units(db)
    found = _pruned(_with_unions(_pruned(_class_sets(db, class_units), weights)), weights)
    sets = sorted(found, key=int.bit_count)
    allocatable = allocatable_classes(db)
    unit_count = len(register_units(db).roots)
    holders = holders_of(sets)
    real = [not is_artificial for is_artificial in hierarchy.is_artificial]
    return Pressure(
        [found[units] for units in sets],
        [weights.total(units) for units in sets],
        [
            _supersets(sets, holders, units) if allocatable[n] and units else []
            for n, units in enumerate(class_units)
        ],
        [holders.get(unit, []) for unit in range(unit_count)],
        [
            weights.total(weights.units_of[members[0]]) if real[n] else 0
            for n, members in enumerate(class_members(db))
        ],
        [weights.total(units) if real[n] else 0 for n, units in enumerate(class_units)],
        [weights.total(1 << unit) for unit in range(unit_count)],
    )


def _class_units(db: Database) -> list[int]:
    units_of = unit_weights(db).units_of
    real = ~register_units(db).artificial
    class_units = []
    for members in class_members(db):
        units = 0
        for register in members:
            units |= units_of[register]
        class_units.append(units & real)
    return class_units


def _class_sets(db: Database, class_units: list[int]) -> dict[int, str]:
    """The distinct unit sets of the classes that ask for one, each named after the first."""
    hierarchy = class_hierarchy(db)
    sets: dict[int, str] = {}
    for position, source in enumerate(property_sources(db)):
        is_wanted = source.bit("isAllocatable") and source.bit("GeneratePressureSet")
        if is_wanted and not hierarchy.is_artificial[position]:
            sets.setdefault(class_units[position], hierarchy.names[position])
    if not sets:
        raise fatal(None, "RegUnitSets cannot be empty!")
    return sets


def _with_unions(sets: dict[int, str]) -> dict[int, str]:
    extended = dict(sets)
    masks = list(sets)
    holders = {unit: mask_of(positions) for unit, positions in holders_of(masks).items()}
    for position, first in enumerate(masks):
        overlapping = 0
        for unit in bits_of(first):
            overlapping |= holders[unit]
        for second in [masks[other] for other in bits_of(overlapping) if other > position]:
            if first | second not in extended:
                extended[first | second] = f"{sets[first]}_with_{sets[second]}"
    return extended


def _pruned(sets: dict[int, str], weights: Weights) -> dict[int, str]:
    """Drop each set that nearly equals a superset of like units; that keeps the shorter name."""
    masks = list(sets)
    names = list(sets.values())
    counts = [units.bit_count() for units in masks]
    first_weights = [weights.total(units & -units) for units in masks]
    last_weights = [weights.total(1 << units.bit_length() >> 1) for units in masks]
    holders = holders_of(masks)
    kept = []
    for small, units in enumerate(masks):
        for large in _supersets(masks, holders, units):
            if (
                0 < counts[large] - counts[small] <= _NEGLIGIBLE_UNITS
                and first_weights[small] == first_weights[large] == last_weights[large]
            ):
                if len(names[small]) < len(names[large]):
                    names[large] = names[small]
                break
        else:
            kept.append(small)
    return {masks[position]: names[position] for position in kept}


def _supersets(sets: list[int], holders: dict[int, list[int]], units: int) -> list[int]:
    """`holders` are the `holders_of` the sets."""
    if not units:
        return list(range(len(sets)))
    return [each for each in holders.get(lowest_bit(units), []) if units & sets[each] == units]
