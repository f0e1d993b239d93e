"""All register classes, declared and inferred, in the order of their enum."""

from typing import NamedTuple

from tgbuild.engine.queries import query, shared
from tgbuild.model.masks import bits_of, flags_of, mask_of
from tgbuild.model.registers.catalog import register_catalog, registers_with
from tgbuild.model.registers.classes import declared_classes, declared_orders
from tgbuild.model.registers.inference import Inference, UnsortedClass
from tgbuild.model.registers.sub_registers import sub_register_graph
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
    projects_into: list[list[int]]  # Pairs, flat: an index, a class with all that it selects.
    creation_order: list[int]


@query
def class_hierarchy(db: Database) -> Hierarchy:
    """Classes are sorted by sizes, then largest first, then by name: super-classes come first."""
    graph = sub_register_graph(db)
    inference = Inference(graph, declared_classes(db), registers_with(db, "isArtificial"))
    ranked = sorted(
        [
            (draft.sizes, -draft.members.bit_count(), draft.name, number)
            for number, draft in enumerate(inference.drafts)
        ]
    )
    drafts = [inference.drafts[entry[3]] for entry in ranked]
    positions = [0] * len(drafts)
    for position, entry in enumerate(ranked):
        positions[entry[3]] = position
    for draft in drafts:
        for slot in range(1, len(draft.projects_into), 2):
            draft.projects_into[slot] = positions[draft.projects_into[slot]]
    return Hierarchy(
        [draft.name for draft in drafts],
        [draft.record for draft in drafts],
        [draft.declared.record for draft in drafts],
        [inference.families.widened(draft.family, draft.members) for draft in drafts],
        [draft.is_artificial for draft in drafts],
        [_sub_classes(drafts, position) for position in range(len(drafts))],
        [{index: positions[sub] for index, sub in draft.with_index.items()} for draft in drafts],
        [draft.projects_into for draft in drafts],
        positions,
    )


def _sub_classes(drafts: list[UnsortedClass], position: int) -> int:
    """Of the classes before it, only an unbroken run of its equals counts."""
    outer = drafts[position]
    if outer.is_artificial:
        return 1 << position
    first = position
    while first > 0 and _can_stand_for(drafts[first - 1], outer):
        first -= 1
    later = [n for n in range(position + 1, len(drafts)) if _can_stand_for(drafts[n], outer)]
    return mask_of(list(range(first, position + 1)) + later)


def _can_stand_for(inner: UnsortedClass, outer: UnsortedClass) -> bool:
    """It has no other registers, and its spill slot would do for `outer`."""
    if inner.family != outer.family and inner.members:
        return False
    size, spill_size, alignment = outer.sizes
    return (
        inner.members & outer.members == inner.members
        and size <= inner.sizes[0]
        and spill_size <= inner.sizes[1]
        and alignment != 0
        and inner.sizes[2] % alignment == 0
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
