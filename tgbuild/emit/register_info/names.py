"""The C++ spellings that several of the tables share."""

from tgbuild.engine.queries import query
from tgbuild.model.hardware_modes import hardware_modes
from tgbuild.model.namespaces import qualified
from tgbuild.model.registers.catalog import register_catalog
from tgbuild.model.registers.hierarchy import class_hierarchy, property_sources
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.registers import Registers


@query
def enum_namespace(db: Database) -> str:
    """The first register's namespace stands for all."""
    return register_catalog(db).prototypes[0].string("Namespace")


@query
def class_names(db: Database) -> list[str]:
    """The names alone, for tables that do not depend on the members."""
    return class_hierarchy(db).names


@query
def qualified_class_names(db: Database) -> list[str]:
    pairs = zip(property_sources(db), class_names(db), strict=True)
    return [qualified(source.string("Namespace"), name) for source, name in pairs]


def mode_names(db: Database) -> list[str]:
    return ["Default"] + [mode.name for mode in hardware_modes(db)]


def unit_type(db: Database) -> str:
    return "MCRegUnit" if db.release.has(Registers.TYPED_REGISTER_UNITS) else "unsigned"


def unit_number(db: Database) -> str:
    """The parameter `RegUnit` as an integer."""
    is_typed = db.release.has(Registers.TYPED_REGISTER_UNITS)
    return "static_cast<unsigned>(RegUnit)" if is_typed else "RegUnit"


def lane_mask(mask: int) -> str:
    return f"LaneBitmask(0x{mask:016X})"
