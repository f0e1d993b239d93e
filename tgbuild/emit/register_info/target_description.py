"""XTargetDesc.inc: the tables and methods of the generated `TargetRegisterInfo`."""

from tgbuild.emit.register_info.callee_saved import mask_names_method, masks_method, save_lists
from tgbuild.emit.register_info.class_lookups import sub_class_lookup, sub_register_class_lookup
from tgbuild.emit.register_info.class_tables import (
    class_instances,
    class_relations,
    class_sizes,
    order_selectors,
    type_lists,
)
from tgbuild.emit.register_info.dwarf import dwarf_setup, dwarf_tables
from tgbuild.emit.register_info.index_tables import composition_methods, index_descriptions
from tgbuild.emit.register_info.names import lane_mask
from tgbuild.emit.register_info.pressure_tables import pressure_methods
from tgbuild.emit.register_info.register_tables import (
    allocation_tables,
    bank_counts,
    base_class_table,
)
from tgbuild.engine.queries import query
from tgbuild.model.masks import bits_of
from tgbuild.model.registers.catalog import qualified_register_names, registers_with
from tgbuild.model.registers.lanes import index_lanes
from tgbuild.model.registers.selection import register_categories
from tgbuild.records.database import Database


def target_description_file(db: Database, target: str) -> str:
    return "".join(
        [
            f"namespace llvm {{\n\nextern const MCRegisterClass {target}MCRegisterClasses[];\n",
            type_lists(db),
            index_descriptions(db),
            class_sizes(db),
            class_relations(db),
            order_selectors(db, target),
            class_instances(db, target),
            allocation_tables(db, target),
            composition_methods(db, target),
            sub_class_lookup(db, target),
            sub_register_class_lookup(db, target),
            pressure_methods(db, target),
            base_class_table(db, target),
            _constructor(db, target),
            save_lists(db),
            masks_method(db, target),
            _membership_methods(db, target),
            mask_names_method(db, target),
            _ending(target),
        ]
    )


def _constructor(db: Database, target: str) -> str:
    counts = bank_counts(db)
    return f"""\
extern const MCRegisterDesc {target}RegDesc[];
extern const int16_t {target}RegDiffLists[];
extern const LaneBitmask {target}LaneMaskLists[];
extern const char {target}RegStrings[];
extern const char {target}RegClassStrings[];
extern const MCPhysReg {target}RegUnitRoots[][2];
extern const uint16_t {target}SubRegIdxLists[];
extern const uint16_t {target}RegEncodingTable[];
{dwarf_tables(db, False)}{target}GenRegisterInfo::
{target}GenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&{target}RegInfoDesc, RegisterClasses, RegisterClasses+{counts.classes},
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             {lane_mask(index_lanes(db).covering)}, RegClassInfos, VTLists, HwMode) {{
  InitMCRegisterInfo({target}RegDesc, {counts.registers + 1}, RA, PC,
                     {target}MCRegisterClasses, {counts.classes},
                     {target}RegUnitRoots,
                     {counts.units},
                     {target}RegDiffLists,
                     {target}LaneMaskLists,
                     {target}RegStrings,
                     {target}RegClassStrings,
                     {target}SubRegIdxLists,
                     {counts.indices + 1},
                     {target}RegEncodingTable);

{dwarf_setup(db, "")}}}

"""


@query
def _membership_methods(db: Database, target: str) -> str:
    """Three `RegisterCategory` defs are known by name."""
    categories = {
        name: [member.qualified_name() for member in members]
        for name, members in register_categories(db).items()
    }
    general = categories.get("GeneralPurposeRegisters", [])
    parameters = "(const MachineFunction &MF, MCRegister PhysReg)"
    names = qualified_register_names(db)
    methods = {
        f"isGeneralPurposeRegister{parameters}": _containing(general),
        "isGeneralPurposeRegisterClass(const TargetRegisterClass *RC)": [
            f"{name}RegClass.hasSubClassEq(RC)" for name in general
        ],
        f"isFixedRegister{parameters}": _containing(categories.get("FixedRegisters", [])),
        f"isArgumentRegister{parameters}": _containing(categories.get("ArgumentRegisters", [])),
        "isConstantPhysReg(MCRegister PhysReg)": [
            f"PhysReg == {names[register]}"
            for register in bits_of(registers_with(db, "isConstant"))
        ],
    }
    return "".join([_any_of(target, signature, tests) for signature, tests in methods.items()])


def _containing(classes: list[str]) -> list[str]:
    return [f"{name}RegClass.contains(PhysReg)" for name in classes]


def _any_of(target: str, signature: str, tests: list[str]) -> str:
    alternatives = "".join([f"      {test} ||\n" for test in tests])
    return f"""\
bool {target}GenRegisterInfo::
{signature} const {{
  return
{alternatives}      false;
}}

"""


def _ending(target: str) -> str:
    return f"""\
const {target}FrameLowering *
{target}GenRegisterInfo::getFrameLowering(const MachineFunction &MF) {{
  return static_cast<const {target}FrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}}

}} // end namespace llvm

"""
