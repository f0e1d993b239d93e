"""Families of registers: the smallest groups such that each class lies within one.

A target may have 20,000 registers where a family has a tenth of that, and classes of different
families never meet. So class inference works on masks over a family, not over all registers.
"""

from typing import Final, final

from tgbuild.model.masks import bits_of, lowest_bit, mask_of
from tgbuild.model.registers.sub_registers.graph import SubRegisterGraph

NO_FAMILY: Final = -1


def overlapping_groups(masks: list[int]) -> list[int]:
    """The unions of masks that overlap, directly or through others."""
    groups: dict[int, int] = {}  # By the position of the last mask in each.
    successors = list(range(len(masks)))  # Each leads on to the group that it has become part of.
    first_holders: dict[int, int] = {}
    seen = 0
    for position, mask in enumerate(masks):
        merged, shared = mask, mask & seen
        first_holders.update(dict.fromkeys(bits_of(mask ^ shared), position))
        seen |= mask
        while shared:
            at = first_holders[lowest_bit(shared)]
            while successors[at] != position:
                following = successors[at]
                successors[at] = position
                if following == at:
                    merged |= groups[at]
                    shared &= ~groups.pop(at)
                at = following
        if mask:
            groups[position] = merged
    return list(groups.values())


@final
class Projection:
    """Where one index takes the registers of one family.

    On a regular register file, neighbours have neighbouring sub-registers. The registers are
    grouped by the distance between the two positions, so a preimage takes a few shifts.
    """

    def __init__(self) -> None:
        self.by_distance: dict[int, dict[int, int]] = {}  # [target family][distance]: registers.
        # The classes that hold a sub-register, with their preimages; `Inference` fills these in.
        self.classes_seen = 0
        self.targets: list[int] = []
        self.preimages: list[int] = []

    def preimage(self, family: int, members: int) -> int:
        """The registers whose sub-register is one of `members`."""
        registers = 0
        for distance, group in self.by_distance[family].items():
            registers |= group & (members >> distance if distance >= 0 else members << -distance)
        return registers


@final
class Families:
    """Translates between masks over all registers and masks over a family."""

    def __init__(self, graph: SubRegisterGraph, classes: list[int]) -> None:
        self._graph = graph
        self._slots = [{index: n for n, index in enumerate(layout)} for layout in graph.layouts]
        self._registers = [bits_of(group) for group in overlapping_groups(classes)]
        self._family_of = [NO_FAMILY] * len(graph.subs)
        self._position = [0] * len(graph.subs)
        for family, registers in enumerate(self._registers):
            for position, register in enumerate(registers):
                self._family_of[register] = family
                self._position[register] = position
        self._projections: list[dict[int, Projection]] = [{} for _ in self._registers]
        self.count = len(self._registers)

    def family_of(self, registers: int) -> int:
        return self._family_of[registers.bit_length() - 1] if registers else NO_FAMILY

    def narrowed(self, family: int, registers: int) -> int:
        """Those of `registers` that are in the family, as a mask over it."""
        return mask_of(
            [self._position[r] for r in bits_of(registers) if self._family_of[r] == family]
        )

    def widened(self, family: int, members: int) -> int:
        return mask_of([self._registers[family][position] for position in bits_of(members)])

    def holders(self, family: int) -> dict[int, int]:
        """For each index in ascending order, the family's registers that have it."""
        by_layout: dict[int, list[int]] = {}
        layout_of = self._graph.layout_of
        for position, register in enumerate(self._registers[family]):
            by_layout.setdefault(layout_of[register], []).append(position)
        holders: dict[int, int] = {}
        for layout, positions in by_layout.items():
            mask = mask_of(positions)
            for index in self._graph.layouts[layout]:
                holders[index] = holders.get(index, 0) | mask
        return {index: holders[index] for index in sorted(holders)}

    def projection(self, family: int, index: int) -> Projection:
        projection = self._projections[family].get(index)
        if projection is None:
            projection = self._projections[family][index] = self._project(family, index)
        return projection

    def _project(self, family: int, index: int) -> Projection:
        projection = Projection()
        subs = self._graph.subs
        layout_of = self._graph.layout_of
        slots = [layout.get(index, -1) for layout in self._slots]
        for position, register in enumerate(self._registers[family]):
            slot = slots[layout_of[register]]
            if slot >= 0 and self._family_of[subs[register][slot]] != NO_FAMILY:
                sub = subs[register][slot]
                groups = projection.by_distance.setdefault(self._family_of[sub], {})
                distance = self._position[sub] - position
                groups[distance] = groups.get(distance, 0) | 1 << position
        return projection
