"""Gives each register its parts and their sub-registers, each at one index."""

from typing import final

from tgbuild.model.registers.sub_registers.parts import SubRegisterTable, Turn


def add_inherited(table: SubRegisterTable, turns: list[Turn]) -> None:
    for turn in turns:
        # A register on a cycle is inherited from before its turn, and then offers only its parts.
        for reached in turn.reached:
            table.subs[reached] = table.parts_by_index(reached)
        if table.parts[turn.register]:
            table.store(turn.register, _Heir(table, turn.register).subs)
            _check_indices(table, turn.register)


@final
class _Heir:
    """One register's sub-registers, worked out from those of its parts."""

    def __init__(self, table: SubRegisterTable, register: int) -> None:
        self._table = table
        self.subs = dict(table.subs[register])
        self._displaced: set[int] = set()
        for part in table.parts[register]:
            self._claim_own_indices(part)
        if self._displaced:
            holders = self._claim_known_composites(table.part_indices[register])
            self._claim_new_composites(holders)

    def _claim_own_indices(self, part: int) -> None:
        for index, sub in self._table.subs[part].items():
            if index in self.subs:
                self._displaced.add(sub)
            else:
                self.subs[index] = sub

    def _claim_known_composites(self, listed: list[int]) -> list[int]:
        """Work inwards level by level: a sub-register that gets an index is a holder in the next.

        Gives the indices of all holders, outermost first.
        """
        composites = self._table.indices.composition.composites
        holders: list[int] = []
        level = listed
        while level:
            holders += level
            next_level: list[int] = []
            for outer in level:
                for inner, sub in self._table.subs[self.subs[outer]].items():
                    index = composites[outer].get(inner) if sub in self._displaced else None
                    if index is not None and index not in self.subs:
                        self._place(sub, index)
                        next_level.append(index)
            level = next_level
        return holders

    def _claim_new_composites(self, holders: list[int]) -> None:
        """The last holder of a sub-register names it. A new index replaces whatever had it."""
        for outer in holders[::-1]:
            for inner, sub in self._table.subs[self.subs[outer]].items():
                if sub in self._displaced:
                    self._place(sub, self._table.indices.composite(outer, inner))

    def _place(self, sub: int, index: int) -> None:
        self._displaced.remove(sub)
        self.subs[index] = sub


def _check_indices(table: SubRegisterTable, register: int) -> None:
    """Of two indices for one sub-register, a listed one counts as the first."""
    registers, indices = table.catalog.names, table.indices.names
    index_of: dict[int, int] = {}
    for position, part in enumerate(table.parts[register]):
        index_of.setdefault(part, table.part_indices[register][position])
    for index, sub in table.subs[register].items():
        if sub == register:
            raise table.error(register, f"Register {registers[sub]} has itself as a sub-register")
        first = index_of.setdefault(sub, index)
        if first != index:
            raise table.error(
                register,
                f"Sub-register can't have two names: {registers[sub]} available as "
                f"{indices[index]} and {indices[first]}",
            )
