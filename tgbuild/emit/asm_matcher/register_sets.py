"""The sets of registers that the matcher tells apart.

They are the members of every register class, each register that an assembly string spells out,
and, for each register, the intersection of all of those that hold it. So every register has one
smallest set, and that decides which operands it can be.
"""

from typing import NamedTuple, final

from tgbuild.engine.queries import query
from tgbuild.model.masks import bits_of
from tgbuild.model.registers.catalog import register_catalog, register_positions, register_sets
from tgbuild.model.registers.hierarchy import class_hierarchy
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class RegisterSets(NamedTuple):
    """Sets are numbered as a dictionary would order them, with their members in creation order."""

    sizes: list[int]
    supersets: list[list[int]]  # Without the set itself.
    of_class: dict[Record, int]  # The declared classes, in the order of their enum.
    of_fixed: dict[str, int]
    smallest: list[int]  # By register. -1 if no set has it.


@query
def matched_register_sets(db: Database, fixed_registers: list[str]) -> RegisterSets:
    catalog, hierarchy = register_catalog(db), class_hierarchy(db)
    numbers = {name: register for register, name in enumerate(catalog.names)}
    fixed = {name: 1 << numbers[name] for name in fixed_registers}
    members = {mask: bits_of(mask) for mask in {*hierarchy.members, *fixed.values()}}
    smallest = _intersections(members, len(catalog.names))
    members.update({mask: bits_of(mask) for mask in set(smallest) if mask and mask not in members})

    ranks = _CreationOrder(db).ranks()
    keyed = [(sorted([ranks[each] for each in held]), mask) for mask, held in members.items()]
    masks = [mask for _, mask in sorted(keyed)]
    positions = {mask: position for position, mask in enumerate(masks)}
    return RegisterSets(
        [len(members[mask]) for mask in masks],
        _supersets([members[mask] for mask in masks], len(catalog.names)),
        {
            record: positions[hierarchy.members[at]]
            for at, record in enumerate(hierarchy.records)
            if record is not None
        },
        {name: positions[mask] for name, mask in fixed.items()},
        [positions[mask] if mask else -1 for mask in smallest],
    )


def _intersections(members: dict[int, list[int]], register_count: int) -> list[int]:
    """For each register, what all sets that hold it have in common. 0 if none does."""
    common = [0] * register_count
    for mask, registers in members.items():
        for register in registers:
            common[register] = (common[register] & mask) or mask
    return common


def _supersets(sets: list[list[int]], register_count: int) -> list[list[int]]:
    holders = [0] * register_count
    for position, registers in enumerate(sets):
        bit = 1 << position
        for register in registers:
            holders[register] |= bit
    supersets: list[list[int]] = []
    for position, registers in enumerate(sets):
        others = ((1 << len(sets)) - 1) ^ (1 << position)
        for register in registers:
            others &= holders[register]
        supersets.append(bits_of(others))
    return supersets


@final
class _CreationOrder:
    """Declared registers come first. Tuples follow by their def's name, each after its parts."""

    def __init__(self, db: Database) -> None:
        positions = register_positions(db)
        self._order = [positions[each] for each in db.derived_in_creation_order("Register")]
        self._tuples = register_catalog(db).tuples
        self._sets = register_sets(db)
        self._sets.expand_with("RegisterTuples", self._create)

    def ranks(self) -> list[int]:
        """The place of each register in that order."""
        for maker in self._tuples:
            self._sets.expand(maker)
        return sorted(range(len(self._order)), key=self._order.__getitem__)

    def _create(self, maker: Record) -> list[int]:
        for column in maker.items("SubRegs"):
            self._sets.evaluate(column, maker)
        self._order += self._tuples[maker]
        return self._tuples[maker]
