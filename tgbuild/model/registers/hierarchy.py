"""All register classes, declared and inferred, in the order of their enum."""

from typing import NamedTuple

from tgbuild.engine.queries import query, shared
from tgbuild.model.masks import bits_of, flags_of, lowest_bit, mask_of
from tgbuild.model.registers.catalog import register_catalog, registers_with
from tgbuild.model.registers.classes import declared_classes, declared_orders
from tgbuild.model.registers.inference import Inference, UnsortedClass
from tgbuild.model.registers.sub_registers.graph import sub_register_graph
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Hierarchy(NamedTuple):
    """Every list but the last is by class."""

    names: list[str]
    records: list[Record | None]  # None for an inferred class.
    size_sources: list[Record]  # The declared class whose sizes it has.
    members: list[int]
    is_artificial: list[bool]
    sub_classes: list[int]  # Itself included.
    with_index: list[dict[int, int]]  # [index]: its largest sub-class that has the index.
    projects_into: list[dict[int, list[int]]]  # [index]: the classes with all that it selects.
    creation_order: list[int]


@query
def class_hierarchy(db: Database) -> Hierarchy:
    """Classes are sorted by sizes, then largest first, then by name: super-classes come first."""
    graph = sub_register_graph(db)
    inference = Inference(graph, declared_classes(db), registers_with(db, "isArtificial"))
    ranked = sorted(
        [
            (each.sizes, -each.members.bit_count(), each.name, number)
            for number, each in enumerate(inference.classes)
        ]
    )
    order = [number for _, _, _, number in ranked]
    classes = [inference.classes[number] for number in order]
    positions = [0] * len(classes)
    for position, number in enumerate(order):
        positions[number] = position
    return Hierarchy(
        [each.name for each in classes],
        [each.record for each in classes],
        [each.declared.record for each in classes],
        [inference.families.widened(each.family, each.members) for each in classes],
        [each.is_artificial for each in classes],
        _all_sub_classes(classes),
        [{index: positions[sub] for index, sub in each.with_index.items()} for each in classes],
        [_renumbered(each.projects_into, positions) for each in classes],
        positions,
    )


def _renumbered(projections: dict[int, list[int]], positions: list[int]) -> dict[int, list[int]]:
    return {index: [positions[n] for n in targets] for index, targets in projections.items()}


def _all_sub_classes(classes: list[UnsortedClass]) -> list[int]:
    """A sub-class is empty, or else its first member is in the class."""
    empty = [position for position, each in enumerate(classes) if not each.members]
    starting: dict[tuple[int, int], list[int]] = {}  # By family and first member.
    firsts: dict[int, int] = {}  # The first members in each family.
    for position, each in enumerate(classes):
        starting.setdefault((each.family, lowest_bit(each.members)), []).append(position)
        firsts[each.family] = firsts.get(each.family, 0) | each.members & -each.members
    masks: list[int] = []
    for position, each in enumerate(classes):
        members = bits_of(each.members & firsts[each.family])
        candidates = [other for member in members for other in starting[each.family, member]]
        masks.append(_sub_classes(classes, position, candidates + empty))
    return masks


def _sub_classes(classes: list[UnsortedClass], position: int, candidates: list[int]) -> int:
    """The classes that can stand for one. The search backwards stops at the first that cannot."""
    outer = classes[position]
    if outer.is_artificial:
        return 1 << position
    first = position
    while first > 0 and _can_stand_for(classes[first - 1], outer):
        first -= 1
    later = [n for n in candidates if n > position and _can_stand_for(classes[n], outer)]
    return mask_of(list(range(first, position + 1)) + later)


def _can_stand_for(inner: UnsortedClass, outer: UnsortedClass) -> bool:
    """Whether `outer` has all members of `inner`, whose spill slot would also do for `outer`."""
    if inner.family != outer.family and inner.members:
        return False
    return (
        inner.members & outer.members == inner.members
        and outer.sizes.size <= inner.sizes.size
        and outer.sizes.spill_size <= inner.sizes.spill_size
        and outer.sizes.spill_alignment != 0
        and inner.sizes.spill_alignment % outer.sizes.spill_alignment == 0
    )


@shared
def class_positions(db: Database) -> dict[str, int]:
    return {name: position for position, name in enumerate(class_hierarchy(db).names)}


@shared
def super_classes(db: Database) -> list[list[int]]:
    """Each class's super-classes in ascending order, itself left out."""
    sub_classes = class_hierarchy(db).sub_classes
    supers: list[list[int]] = [[] for _ in sub_classes]
    for outer, mask in enumerate(sub_classes):
        for inner in bits_of(mask):
            if inner != outer:
                supers[inner].append(outer)
    return supers


@query
def property_sources(db: Database) -> list[Record]:
    """The declared class that gives each class its types, costs, orders and so on.

    An inferred class takes them from its last allocatable super-class, or else its last one.
    """
    hierarchy = class_hierarchy(db)
    sources = list(hierarchy.size_sources)
    is_allocatable = [source.bit("isAllocatable") for source in sources]
    for position, supers in enumerate(super_classes(db)):
        if supers and hierarchy.records[position] is None:
            donor = ([outer for outer in supers if is_allocatable[outer]] or supers)[-1]
            sources[position] = sources[donor]
            is_allocatable[position] = is_allocatable[donor]
    return sources


@query
def allocatable_classes(db: Database) -> list[bool]:
    return [source.bit("isAllocatable") for source in property_sources(db)]


@shared
def class_members(db: Database) -> list[list[int]]:
    """Each class's registers in ascending order."""
    return [bits_of(members) for members in class_hierarchy(db).members]


def allocation_orders(db: Database, position: int) -> list[list[int]]:
    """The default order of a class, then the alternatives."""
    hierarchy = class_hierarchy(db)
    orders = declared_orders(db)[property_sources(db)[position]]
    if hierarchy.records[position] is not None:
        return orders
    is_member = flags_of(hierarchy.members[position], len(register_catalog(db).names))
    return [[register for register in order if is_member[register]] for order in orders]
