"""The file of `-gen-searchable-tables`."""

from tgbuild.emit.request import Request
from tgbuild.emit.searchable_tables.descriptions import generic_enum, generic_tables
from tgbuild.emit.searchable_tables.enums import enum_text
from tgbuild.emit.searchable_tables.legacy import legacy_descriptions
from tgbuild.emit.searchable_tables.tables import table_text
from tgbuild.model.target import target_record
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    _check_target(db)
    enums = [generic_enum(db, record) for record in db.derived("GenericEnum")]
    tables = generic_tables(db)
    legacy_enums, legacy_tables = legacy_descriptions(db)
    enums += legacy_enums
    tables += legacy_tables
    parts = [enum_text(db, enum) for enum in enums]
    parts += [text.load() for text in table_text.map(db, [(table,) for table in tables])]
    guards = {f"GET_{enum.guard}_DECL" for enum in enums}
    guards |= {f"GET_{table.guard}_{part}" for table in tables for part in ("DECL", "IMPL")}
    for guard in sorted([db.spell(guard) for guard in guards]):
        parts.append(f"#undef {guard}\n".encode("latin-1"))
    return {"": b"".join(parts)}


def _check_target(db: Database) -> None:
    """Only an input with instructions or intrinsics needs exactly one `Target`."""
    if len(db.derived_if_defined("Target")) == 1:
        return
    if db.derived_if_defined("Instruction") or db.derived_if_defined("Intrinsic"):
        target_record(db)
