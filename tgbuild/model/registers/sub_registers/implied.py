"""Gives each covered register the covered registers whose parts it all has."""

from typing import Final, final

from tgbuild.model.masks import mask_of
from tgbuild.model.registers.indices import UNKNOWN, compose
from tgbuild.model.registers.sub_registers.parts import SubRegisterTable, missing_index

_ABSENT: Final = -1


def add_implied(table: SubRegisterTable) -> None:
    """Registers are handled in the order of their enum."""
    finder = _Finder(table)
    composer = _Composer(table)
    # By register, its index in the one being handled. A list is much faster here than a dict.
    index_of = [_ABSENT] * len(table.parts)
    for register, parts in enumerate(table.parts):
        if not table.is_covered[register]:
            continue
        subs = table.subs[register]
        for position, part in enumerate(parts):
            index_of[part] = table.part_indices[register][position]
        for index, sub in subs.items():
            index_of[sub] = index
        implied = finder.extend(register, subs, index_of)
        if implied:
            table.store(register, subs)
            composer.learn(register, implied, index_of)
        for sub in parts + list(subs.values()):
            index_of[sub] = _ABSENT


@final
class _Finder:
    """Looks candidates up by their first part, which has to be a sub-register already."""

    def __init__(self, table: SubRegisterTable) -> None:
        self._table = table
        self._by_first_part: list[list[int]] = [[] for _ in table.parts]
        for register, parts in enumerate(table.parts):
            if table.is_covered[register] and len(parts) > 1:
                self._by_first_part[parts[0]].append(register)
        self._concatenations: dict[tuple[int, ...], int] = {}

    def extend(self, register: int, subs: dict[int, int], index_of: list[int]) -> list[int]:
        """Add the implied sub-registers to `subs` and `index_of`, and give them.

        They come in rounds, since those of one round may be the first parts of more.
        """
        implied: list[int] = []
        starts = list(subs.values())
        while starts:
            found: list[int] = []
            for start in starts:
                for candidate in self._by_first_part[start]:
                    if candidate == register or index_of[candidate] != _ABSENT:
                        continue
                    index = self._concatenation(self._table.parts[candidate], index_of)
                    if index != _ABSENT and index not in subs:
                        subs[index] = candidate
                        index_of[candidate] = index
                        found.append(candidate)
            implied += found
            starts = found
        return implied

    def _concatenation(self, parts: list[int], index_of: list[int]) -> int:
        """The index of these registers together, or `_ABSENT` if one of them has none."""
        if index_of[parts[-1]] == _ABSENT:
            return _ABSENT
        indices = [index_of[part] for part in parts]
        key = tuple(indices)
        index = self._concatenations.get(key)
        if index is None:
            index = _ABSENT if _ABSENT in indices else self._table.indices.concatenation(indices)
            self._concatenations[key] = index
        return index


@final
class _Composer:
    """Records how the index of an implied sub-register composes with the indices inside it.

    On a regular register file nearly every pair of an index and a layout has been seen before. It
    can then teach nothing, unless an offset is still unknown or a sub-register has no index.
    """

    def __init__(self, table: SubRegisterTable) -> None:
        self._table = table
        self._seen: set[tuple[int, int]] = set()
        self._masks = [0] * len(table.parts)  # Each one's sub-registers, or 0 until needed.

    def learn(self, register: int, implied: list[int], index_of: list[int]) -> None:
        table = self._table
        composition = table.indices.composition
        self._masks[register] = 0  # It has just gained sub-registers.
        is_regular = self._is_regular(register, implied)
        for sub in implied:
            outer = index_of[sub]
            pair = (outer, table.layout_of[sub])
            if is_regular and pair in self._seen:
                continue
            self._seen.add(pair)
            for inner, nested in table.subs[sub].items():
                if index_of[nested] == _ABSENT:
                    raise missing_index(table.catalog, register, nested)
                compose(composition, outer, inner, index_of[nested])

    def _is_regular(self, register: int, implied: list[int]) -> bool:
        nested = 0
        for sub in implied:
            nested |= self._mask(sub)
        own = self._mask(register)
        offsets = self._table.indices.composition.offsets
        return nested | own == own and not any(
            UNKNOWN in offsets[index] for index in self._table.subs[register]
        )

    def _mask(self, register: int) -> int:
        if not self._masks[register]:
            self._masks[register] = mask_of(list(self._table.subs[register].values()))
        return self._masks[register]
