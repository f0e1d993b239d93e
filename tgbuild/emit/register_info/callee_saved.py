"""The registers that each calling convention saves, and the masks of those that survive a call."""

from tgbuild.emit.c_syntax import elements, hex_words
from tgbuild.engine.queries import query
from tgbuild.model.masks import bits_of, flags_of, mask_of
from tgbuild.model.registers.catalog import (
    covered_registers,
    qualified_register_names,
    register_catalog,
    register_sets,
    registers_with,
)
from tgbuild.model.registers.sub_registers.graph import sub_register_graph
from tgbuild.model.registers.sub_registers.traversal import add_subs_top_down, bottom_up_order
from tgbuild.records.database import Database
from tgbuild.records.values import Dag


def _preserved_with(db: Database, registers: list[int]) -> int:
    """These registers, their sub-registers, and each register that is covered by those."""
    if not registers:
        return 0
    parts = register_catalog(db).parts
    subs = sub_register_graph(db).subs
    found: dict[int, None] = {}
    for register in registers:
        if register not in found:
            found[register] = None
            add_subs_top_down(register, parts, subs, found)
    covered = flags_of(covered_registers(db), len(subs))
    for register in bottom_up_order(db):
        if covered[register] and subs[register] and all(sub in found for sub in subs[register]):
            found[register] = None
    return mask_of(list(found))


@query
def _always_preserved(db: Database) -> int:
    return _preserved_with(db, bits_of(registers_with(db, "isConstant")))


@query
def save_lists(db: Database) -> str:
    """Saved, other and constant registers are closed apart: no mix of them covers a register."""
    names = qualified_register_names(db)
    sets = register_sets(db)
    lines = []
    for record in db.derived("CalleeSavedRegs"):
        saved = sets.expand(record)
        preserved = _preserved_with(db, saved) | _always_preserved(db)
        others = record.value("OtherPreserved")
        if isinstance(others, Dag):
            preserved |= _preserved_with(db, sets.evaluate(others, record))
        listed = elements([names[register] for register in saved])
        mask = hex_words(preserved << 1, len(names) + 1)
        lines.append(f"static const MCPhysReg {record.name}_SaveList[] = {{ {listed}0 }};\n")
        lines.append(f"static const uint32_t {record.name}_RegMask[] = {{ {mask}}};\n")
    return "".join(lines) + "\n\n"


def masks_method(db: Database, target: str) -> str:
    masks = [f"{record.name}_RegMask" for record in db.derived("CalleeSavedRegs")]
    signature = f"ArrayRef<const uint32_t *> {target}GenRegisterInfo::getRegMasks()"
    return _array_method(signature, "const uint32_t *const ", "Masks", masks)


def mask_names_method(db: Database, target: str) -> str:
    names = [f'"{record.name}"' for record in db.derived("CalleeSavedRegs")]
    signature = f"ArrayRef<const char *> {target}GenRegisterInfo::getRegMaskNames()"
    return _array_method(signature, "const char *", "Names", names)


def _array_method(signature: str, element_type: str, array: str, values: list[str]) -> str:
    if not values:
        return f"{signature} const {{\n  return {{}};\n}}\n\n"
    rows = "".join([f"    {value},\n" for value in values])
    return f"""\
{signature} const {{
  static {element_type}{array}[] = {{
{rows}  }};
  return ArrayRef({array});
}}

"""
