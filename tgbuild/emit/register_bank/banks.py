"""The classes that a bank covers, and how large their registers get."""

from typing import NamedTuple, final

from tgbuild.engine.queries import query, shared
from tgbuild.model.hardware_modes import mode_count
from tgbuild.model.masks import bits_of
from tgbuild.model.registers.classes import declared_sizes
from tgbuild.model.registers.hierarchy import class_hierarchy, class_positions
from tgbuild.model.registers.matching import super_register_classes
from tgbuild.model.registers.selection import register_class
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Bank(NamedTuple):
    variable: str
    label: str  # What MIR calls it.
    classes: list[int]  # In the order in which they are found, which the output shows.
    sizes: list[int]  # By mode: the largest spill size.


@query
def register_bank(db: Database, record: Record) -> Bank:
    """A bank covers the classes it lists, their sub-classes, and what any of those project into."""
    hierarchy = class_hierarchy(db)
    search = _Search(hierarchy.sub_classes, _projections(db))
    for listed in record.records("RegisterClasses"):
        search.enter(class_positions(db)[register_class(db, listed).name])
    classes = list(search.found)
    if not classes:
        raise fatal(record, f"RegisterBank '{record.key}' has no register classes")
    sizes = [declared_sizes(db, hierarchy.size_sources[position]) for position in classes]
    largest = [max([each[mode].spill_size for each in sizes]) for mode in range(mode_count(db))]
    return Bank(record.name, db.spell(record.string("Name")), classes, largest)


@shared
def _projections(db: Database) -> list[int]:
    """For each class, those that hold all its sub-registers at some index."""
    sources = super_register_classes(db)
    targets = [0] * len(sources)
    for target, by_index in enumerate(sources):
        projecting = 0
        for classes in by_index.values():
            projecting |= classes
        for source in bits_of(projecting):
            targets[source] |= 1 << target
    return targets


@final
class _Search:
    """Goes depth first through sub-classes. A projection is noted on the way, but not entered."""

    def __init__(self, sub_classes: list[int], projections: list[int]) -> None:
        self._sub_classes = sub_classes
        self._projections = projections
        self._entered = [False] * len(sub_classes)
        self.found: dict[int, None] = {}

    def enter(self, position: int) -> None:
        if self._entered[position]:
            return
        self._entered[position] = True
        self.found[position] = None
        sub_classes = self._sub_classes[position]
        is_sub_class = set(bits_of(sub_classes))
        for other in bits_of(sub_classes | self._projections[position]):
            if other in is_sub_class:
                self.enter(other)
            self.found[other] = None
