"""What instruction selectors ask about registers.

Each question is a query of its own with a small answer, so an edit to the registers reaches only
the patterns whose answers change. Ask for a number only where it is printed or measured: numbers
shift whenever a register or a class is added.
"""

from typing import NamedTuple

from tgbuild.engine.queries import query, shared
from tgbuild.model.hardware_modes import TypeByMode, objects_by_mode
from tgbuild.model.namespaces import namespace_of, qualified
from tgbuild.model.registers.catalog import register_position
from tgbuild.model.registers.classes import declared_classes, declared_types
from tgbuild.model.registers.hierarchy import class_hierarchy, class_positions, property_sources
from tgbuild.model.registers.indices import declared_index_positions
from tgbuild.model.registers.matching import class_matcher
from tgbuild.model.registers.required_fields import check_register_fields
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, fatal_note
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.registers import Registers
from tgbuild.store.codec import storable


@storable
class RegisterClass(NamedTuple):
    """Names a declared or inferred register class. Equal values are the same class."""

    name: str
    namespace: str
    record: Record | None  # None for an inferred class.

    def qualified_name(self) -> str:
        return qualified(self.namespace, self.name)

    def qualified_id_name(self) -> str:
        return self.qualified_name() + "RegClassID"


def register_class(db: Database, record: Record, site: Record | None = None) -> RegisterClass:
    """The class that a record declares. Anything else is an error, located at `site` if given."""
    if record.isa("RegisterClass") and record not in _artificial_classes(db):
        return RegisterClass(record.name, record.string("Namespace"), record)
    if not db.release.has(Registers.NAMES_UNKNOWN_CLASSES):
        raise fatal(record, "Not a known RegisterClass!")
    if record.isa("RegClassByHwMode"):
        message = f"cannot resolve HwMode for {record.key}"
    else:
        message = f"{record.key} is not a known RegisterClass!"
    error(record if site is None else site, message)
    raise fatal_note(record, f"{record.key} defined here")


def class_types(db: Database, record: Record, site: Record | None = None) -> list[TypeByMode]:
    """The value types of a declared class. The answer does not depend on its members."""
    register_class(db, record, site)
    return declared_types(db, record)


def classes_by_mode(db: Database, select: Record) -> dict[int, Record]:
    """The `RegisterClass` records of a `RegClassByHwMode`, in mode order."""
    chosen = objects_by_mode(db, select, "RegisterClass")
    for record in chosen.values():
        register_class(db, record)
    return chosen


@query
def register_categories(db: Database) -> dict[str, list[RegisterClass]]:
    """The classes of each `RegisterCategory`, by its key."""
    return {
        record.key: [register_class(db, member) for member in record.records("Classes")]
        for record in db.derived("RegisterCategory")
    }


@query
def check_registers(db: Database) -> None:
    """Report what stops every backend that uses registers, in llvm-tblgen's order."""
    class_hierarchy.ref(db)
    register_categories.ref(db)
    check_register_fields(db)


@query
def legal_types(db: Database) -> list[TypeByMode]:
    """The types of all classes, sorted. Also reports whatever is wrong with the registers."""
    check_registers(db)
    return _distinct_types(db, list(range(len(property_sources(db)))))


@query
def register_namespace(db: Database) -> str:
    return _named(db, 0).namespace


@query
def class_number(db: Database, named: RegisterClass) -> int:
    """The value of the class's `RegClassID` enumerator."""
    return _position(db, named)


@query
def class_contains(db: Database, named: RegisterClass, register: Record) -> bool:
    return _position(db, named) in _classes_holding(db, register)


@query
def has_sub_class(db: Database, outer: RegisterClass, inner: RegisterClass) -> bool:
    """Whether `inner` is `outer` or one of its sub-classes."""
    return _includes(db, _position(db, outer), _position(db, inner))


@query
def register_number(db: Database, register: Record) -> int:
    """The value of the register's enumerator."""
    return register_position(db, register) + 1


@query
def register_types(db: Database, register: Record) -> list[TypeByMode]:
    """The types of all classes that hold the register, sorted."""
    return _distinct_types(db, _classes_holding(db, register))


@query
def first_register_type(db: Database, register: Record) -> int:
    """The first type of the first class that holds the register, or `Other` if none does."""
    holders = _classes_holding(db, register)
    return _types_at(db, holders[0])[0].first_type() if holders else value_types().other


@query
def class_of_register(db: Database, register: Record) -> RegisterClass | None:
    """The widest class that holds the register, if all that do are nested and have equal types."""
    holders = _classes_holding(db, register)
    if not holders:
        return None
    widest = holders[0]
    choices = [listed.choices for listed in _types_at(db, widest)]
    for holder in holders[1:]:
        if [listed.choices for listed in _types_at(db, holder)] != choices:
            return None
        if _includes(db, holder, widest):
            widest = holder
        elif not _includes(db, widest, holder):
            return None
    return _named(db, widest)


@query
def minimal_class_of_register(
    db: Database, register: Record, wanted: TypeByMode | None
) -> RegisterClass | None:
    """The narrowest class that holds the register and, if one is wanted, a type."""
    best = -1
    for holder in _classes_holding(db, register):
        if wanted is not None and not _offers(_types_at(db, holder), wanted):
            continue
        if best < 0 or _includes(db, best, holder):
            best = holder
    return None if best < 0 else _named(db, best)


def index_qualified_name(index: Record) -> str:
    """The C++ name of a `SubRegIndex`."""
    return qualified(namespace_of(index), index.name)


@query
def index_number(db: Database, index: Record) -> int:
    """The value of a `SubRegIndex`'s enumerator."""
    return declared_index_positions(db)[index] + 1


@query
def matching_classes(
    db: Database, named: RegisterClass, index: Record
) -> tuple[RegisterClass, RegisterClass] | None:
    """The largest sub-class whose sub-registers at `index` all lie in one class, and that class."""
    found = class_matcher(db).match(_position(db, named), declared_index_positions(db)[index])
    if found is None:
        return None
    source, target = found
    return _named(db, source), _named(db, target)


@query
def super_class_for(
    db: Database, wanted: TypeByMode, index: Record, must_be_allocatable: bool
) -> RegisterClass | None:
    """The largest class of the wanted type whose registers all have a sub-register at `index`."""
    hierarchy = class_hierarchy(db)
    sources = property_sources(db)
    position = declared_index_positions(db)[index]
    ranked: list[tuple[int, str, int]] = []
    for candidate in {supporting.get(position, -1) for supporting in hierarchy.with_index}:
        if candidate < 0 or wanted.choices not in [t.choices for t in _types_at(db, candidate)]:
            continue
        if not must_be_allocatable or sources[candidate].bit("isAllocatable"):
            size = hierarchy.members[candidate].bit_count()
            ranked.append((-size, hierarchy.names[candidate], candidate))
    if not ranked:
        return None
    _, _, largest = min(ranked)
    return _named(db, largest)


@query
def _artificial_classes(db: Database) -> list[Record]:
    """The classes without a real register, which nothing may refer to."""
    return [declared.record for declared in declared_classes(db) if declared.is_artificial]


@shared
def _classes_holding(db: Database, register: Record) -> list[int]:
    bit = 1 << register_position(db, register)
    return [position for position, mask in enumerate(class_hierarchy(db).members) if mask & bit]


def _position(db: Database, named: RegisterClass) -> int:
    return class_positions(db)[named.name]


def _named(db: Database, position: int) -> RegisterClass:
    hierarchy = class_hierarchy(db)
    namespace = property_sources(db)[position].string("Namespace")
    return RegisterClass(hierarchy.names[position], namespace, hierarchy.records[position])


def _includes(db: Database, outer: int, inner: int) -> bool:
    return bool(class_hierarchy(db).sub_classes[outer] >> inner & 1)


def _types_at(db: Database, position: int) -> list[TypeByMode]:
    return declared_types(db, property_sources(db)[position])


def _distinct_types(db: Database, positions: list[int]) -> list[TypeByMode]:
    """Of types that differ only in their address space, the first one stands for all."""
    found: dict[tuple[tuple[int, int], ...], TypeByMode] = {}
    for position in positions:
        for listed in _types_at(db, position):
            found.setdefault(listed.choices, listed)
    return sorted(found.values())


def _offers(types: list[TypeByMode], wanted: TypeByMode) -> bool:
    """A type that is the same in all modes also matches one that a class has in any mode."""
    if wanted.is_simple():
        number = wanted.first_type()
        return any(chosen == number for listed in types for _, chosen in listed.choices)
    return any(listed.choices == wanted.choices for listed in types)
