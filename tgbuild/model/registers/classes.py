"""The register classes that the target declares."""

from typing import NamedTuple

from tgbuild.engine.queries import query, shared
from tgbuild.model.hardware_modes import (
    DEFAULT_MODE,
    DEFAULT_MODE_NAME,
    TypeByMode,
    mode_select,
    object_per_mode,
    type_by_mode,
)
from tgbuild.model.integers import signed, unsigned
from tgbuild.model.masks import mask_of
from tgbuild.model.registers.catalog import register_catalog, register_sets, registers_with
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.sets import SetEvaluator
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.registers import Registers
from tgbuild.store.codec import storable


@storable
class Sizes(NamedTuple):
    """In bits. Classes are sorted by these, in this order."""

    size: int
    spill_size: int
    spill_alignment: int


@storable
class DeclaredClass(NamedTuple):
    """The properties of a class that the inference of further classes depends on."""

    record: Record
    name: str
    members: int
    sizes: Sizes  # In the default mode.
    is_artificial: bool  # No member is a real register, as in an empty class.


@shared
def declared_types(db: Database, record: Record) -> list[TypeByMode]:
    listed = record.records("RegTypes")
    if not listed:
        raise fatal(record, "RegTypes list must not be empty!")
    for entry in listed:
        if not entry.isa("ValueType"):
            message = (
                f"RegTypes list member '{entry.key}' does not derive from the ValueType class!"
            )
            raise fatal(record, message)
    return [type_by_mode(db, entry) for entry in listed]


@shared
def declared_sizes(db: Database, record: Record) -> list[Sizes]:
    """The class's sizes in each mode."""
    return [
        _plain_sizes(db, record) if chosen is None else _chosen_sizes(chosen)
        for chosen in object_per_mode(db, record, "RegInfos", "RegInfo")
    ]


def sizes_depend_on_mode(db: Database, record: Record) -> bool:
    select = mode_select(db, record, "RegInfos")
    return select is not None and any(m.key != DEFAULT_MODE_NAME for m in select.records("Modes"))


def allocation_priority(record: Record) -> int:
    return signed(record.integer("AllocationPriority"), 32)


def _chosen_sizes(info: Record) -> Sizes:
    return Sizes(
        unsigned(info.integer("RegSize"), 32),
        unsigned(info.integer("SpillSize"), 32),
        unsigned(info.integer("SpillAlignment"), 32),
    )


def _plain_sizes(db: Database, record: Record) -> Sizes:
    size = unsigned(record.integer("Size"), 32)
    if size == 0:
        first = declared_types(db, record)[0]
        if not first.is_simple() and db.release.has(Registers.REJECTS_UNSIZED_CLASSES):
            raise fatal(record, "Impossible to determine register size")
        size = value_types().facts[first.first_type()].size
    return Sizes(size, size, unsigned(record.integer("Alignment"), 32))


@query
def declared_orders(db: Database) -> dict[Record, list[list[int]]]:
    """Each class's members in allocation order, then its alternative orders.

    This is also where a malformed class is reported, so that the first one in name order is.
    """
    records = db.derived("RegisterClass")
    if not records:
        raise fatal(None, "No 'RegisterClass' subclasses defined!")
    sets = register_sets(db)
    orders = {}
    for record in records:
        declared_types(db, record)
        orders[record] = _orders(db, record, sets)
        declared_sizes(db, record)
        if not 0 <= allocation_priority(record) < 32:
            raise fatal(record, "AllocationPriority out of range [0,31]")
        is_large = signed(record.integer("CopyCost"), 32) > 0xFF
        if is_large and db.release.has(Registers.BYTE_COPY_COSTS):
            raise fatal(record, "'CopyCost' must be an 8-bit value")
    return orders


def _orders(db: Database, record: Record, sets: SetEvaluator[int]) -> list[list[int]]:
    orders = [sets.expand(record)]
    for expression in record.items("AltOrders"):
        orders.append(sets.evaluate(expression, record))
        members = set(orders[0])
        strangers = [register for register in orders[-1] if register not in members]
        if strangers:
            name = register_catalog(db).names[strangers[-1]]
            raise fatal(record, f" AltOrder register {name} is not a class member")
    return orders


@query
def declared_classes(db: Database) -> list[DeclaredClass]:
    """The classes in name order."""
    real = ~registers_with(db, "isArtificial")
    classes = []
    for record, orders in declared_orders(db).items():
        members = mask_of(orders[0])
        sizes = declared_sizes(db, record)[DEFAULT_MODE]
        classes.append(DeclaredClass(record, record.name, members, sizes, not members & real))
    return classes
