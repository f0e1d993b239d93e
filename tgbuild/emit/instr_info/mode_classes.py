"""The register class that each `RegClassByHwMode` stands for in each hardware mode."""

from tgbuild.engine.queries import query
from tgbuild.model.hardware_modes import mode_choices, mode_count, mode_name
from tgbuild.model.registers.selection import register_class
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.instructions import Instructions


@query
def mode_classes(db: Database) -> list[Record]:
    exist = db.release.has(Instructions.OPERAND_CLASSES_BY_MODE)
    return db.derived("RegClassByHwMode") if exist else []


def mode_class_enum(db: Database) -> str:
    lines = [f"    {select.key},\n" for select in mode_classes(db)]
    return f"  enum RegClassByHwModeUses : uint16_t {{\n{''.join(lines)}  }};\n" if lines else ""


def mode_table_declarator(db: Database) -> str:
    """The table's type and name, or "" if no class depends on the mode."""
    count = len(mode_classes(db))
    if not count:
        return ""
    name = f"{target_name(db)}RegClassByHwModeTables"
    return f"extern const int16_t {name}[{mode_count(db)}][{count}]"


def mode_table(db: Database) -> str:
    selects = mode_classes(db)
    if not selects:
        return ""
    rows = [
        f"  {{ // {mode_name(db, mode)}\n{''.join([_entry(db, s, mode) for s in selects])}  }},\n"
        for mode in range(mode_count(db))
    ]
    return f"{mode_table_declarator(db)} = {{\n{''.join(rows)}}};\n\n"


def _entry(db: Database, select: Record, mode: int) -> str:
    for listed, choice in mode_choices(db, select):
        if listed == mode:
            return f"    {register_class(db, choice).qualified_id_name()}, // {select.key}\n"
    return f"    -1, // Missing mode entry for {select.key}\n"
