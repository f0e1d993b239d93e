"""XEnums.inc: the enumerators of registers, classes, indices and pressure sets."""

from tgbuild.emit.guards import in_tight_namespace
from tgbuild.emit.register_info.names import class_names, enum_namespace
from tgbuild.engine.queries import query
from tgbuild.model.registers.catalog import register_catalog
from tgbuild.model.registers.pressure import register_pressure
from tgbuild.model.registers.sub_registers.graph import index_names
from tgbuild.records.database import Database


@query
def enums_file(db: Database, target: str) -> str:
    sets = _numbered(register_pressure(db).names, "", 0)
    namespace = enum_namespace(db)
    names = register_catalog(db).names
    registers = f"""\
enum : unsigned {{
  NoRegister,
{_numbered(names, "", 1)}  NUM_TARGET_REGS // {len(names) + 1}
}};
"""
    classes = f"enum {{\n{_numbered(class_names(db), 'RegClassID', 0)}\n}};\n"
    pressure_sets = f"enum RegisterPressureSets {{\n{sets}}};\n"
    return f"""\
namespace llvm {{

class MCRegisterClass;
extern const MCRegisterClass {target}MCRegisterClasses[];

{_within(namespace, registers)}{_section("Register classes", namespace, classes)}\
{_alternative_names(db, namespace)}{_indices(db)}// Register pressure sets enum.
{_within(namespace, pressure_sets)}
}} // end namespace llvm

"""


def _alternative_names(db: Database, namespace: str) -> str:
    names = [record.name for record in db.derived("RegAltNameIndex")]
    if len(names) <= 1:
        return ""
    body = f"enum {{\n{_commented(names, 0)}  NUM_TARGET_REG_ALT_NAMES = {len(names)}\n}};\n"
    return _section("Register alternate name indices", namespace, body)


def _indices(db: Database) -> str:
    indices = index_names(db)
    if not indices.names:
        return ""
    body = f"""\
enum : uint16_t {{
  NoSubRegister,
{_commented(indices.names, 1)}  NUM_TARGET_SUBREGS
}};
"""
    return _section("Subregister indices", indices.namespaces[0], body)


def _numbered(names: list[str], suffix: str, first: int) -> str:
    return "".join([f"  {name}{suffix} = {first + n},\n" for n, name in enumerate(names)])


def _commented(names: list[str], first: int) -> str:
    return "".join([f"  {name},\t// {first + n}\n" for n, name in enumerate(names)])


def _section(title: str, namespace: str, body: str) -> str:
    return f"\n// {title}\n\n{_within(namespace, body)}" + ("\n" if namespace else "")


def _within(namespace: str, body: str) -> str:
    return in_tight_namespace(namespace, body) if namespace else body
