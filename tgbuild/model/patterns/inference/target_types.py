"""The types that a target's registers can hold, which bound every open type in a pattern."""

from collections.abc import Iterable
from typing import final

from tgbuild.engine.queries import shared
from tgbuild.model.hardware_modes import DEFAULT_MODE
from tgbuild.model.patterns.type_sets import TypeSet, any_of, single_type, type_set
from tgbuild.model.registers.selection import legal_types
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.selectors import Selectors
from tgbuild.releases.release import Release


@final
class TargetTypes:
    def __init__(self, by_mode: TypeSet, release: Release) -> None:
        everywhere = 0
        for mask in by_mode.masks.values():
            everywhere |= mask
        self.legal: TypeSet = type_set({DEFAULT_MODE: everywhere})  # In some mode.
        table = value_types()
        self.pointer: TypeSet = single_type(table.iptr)
        has_capabilities = release.has(Selectors.CAPABILITY_POINTERS)
        self.pointers: TypeSet = _pointer_types(by_mode) if has_capabilities else self.pointer
        self._checks_each_mode: bool = release.has(Selectors.RANGE_CHECK_IN_EACH_MODE)
        self._overloads: list[tuple[int, int]] = [
            (1 << table.pany, _pointers_among(everywhere)),
            (1 << table.iany, everywhere & table.integers),
            (1 << table.fany, everywhere & table.floats),
            (1 << table.vany, everywhere & table.vectors),
            (1 << table.any, everywhere & table.concrete),
        ]
        self._expanded: dict[TypeSet, TypeSet] = {}

    def expand(self, types: TypeSet) -> TypeSet:
        """Replace `iAny` and its like by the legal types that they stand for."""
        found = self._expanded.get(types)
        if found is None:
            masks = {mode: self._expand_mask(mask) for mode, mask in types.masks.items()}
            found = self._expanded[types] = type_set(masks, types.address_space)
        return found

    def range_checked_modes(self, types: TypeSet) -> Iterable[int]:
        """The modes in which a constant has to fit these types."""
        if self._checks_each_mode or DEFAULT_MODE not in types.masks:
            return types.masks
        return [DEFAULT_MODE]

    def _expand_mask(self, mask: int) -> int:
        for overload, members in self._overloads:
            if mask & overload:
                return mask & ~overload | members
        return mask


def _pointers_among(legal: int) -> int:
    table = value_types()
    return 1 << table.iptr | (1 << table.cptr if legal & table.capabilities else 0)


def _pointer_types(legal: TypeSet) -> TypeSet:
    """Only the modes that differ are listed, so that pointers do not multiply the patterns."""
    if legal.is_unknown:
        return legal
    usual = _pointers_among(legal.mask_in(DEFAULT_MODE))
    masks = {mode: _pointers_among(mask) for mode, mask in legal.masks.items()}
    return type_set({m: mask for m, mask in masks.items() if m == DEFAULT_MODE or mask != usual})


@shared
def target_types(db: Database) -> TargetTypes:
    return TargetTypes(any_of(legal_types(db)), db.release)
