"""XMCDesc.inc: what the MC layer knows of registers and classes."""

from tgbuild.emit.c_syntax import boolean, elements, hex_bytes
from tgbuild.emit.register_info.descriptors import register_descriptors
from tgbuild.emit.register_info.dwarf import dwarf_setup, dwarf_tables
from tgbuild.emit.register_info.names import class_names, qualified_class_names
from tgbuild.emit.register_info.register_tables import bank_counts, base_classes, encoding_table
from tgbuild.emit.sequence_table import StringTable
from tgbuild.engine.queries import query
from tgbuild.model.hardware_modes import DEFAULT_MODE
from tgbuild.model.integers import signed, unsigned
from tgbuild.model.masks import mask_of
from tgbuild.model.registers.catalog import qualified_register_names
from tgbuild.model.registers.classes import declared_sizes, sizes_depend_on_mode
from tgbuild.model.registers.hierarchy import allocation_orders, class_hierarchy, property_sources
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.registers import Registers


def mc_description_file(db: Database, target: str, as_literals: bool) -> str:
    return "".join(
        [
            "namespace llvm {\n\n",
            register_descriptors(db, target, as_literals),
            _class_members(db),
            _class_descriptors(db, target, as_literals),
            dwarf_tables(db, True),
            encoding_table(db, target),
            _initializer(db, target),
            "} // end namespace llvm\n\n",
        ]
    )


@query
def _class_members(db: Database) -> str:
    registers = qualified_register_names(db)
    parts = ["namespace {     // Register classes...\n"]
    for position, name in enumerate(class_names(db)):
        order = allocation_orders(db, position)[0]
        if order:
            parts.append(f"""\
  // {name} Register Class...
  const MCPhysReg {name}[] = {{
    {elements([registers[register] for register in order])}
  }};

  // {name} Bit set.
  const uint8_t {name}Bits[] = {{
    {hex_bytes(mask_of(order) << 1)}
  }};

""")
    parts.append("} // end anonymous namespace\n\n")
    return "".join(parts)


@query
def _class_descriptors(db: Database, target: str, as_literals: bool) -> str:
    hierarchy = class_hierarchy(db)
    qualified = qualified_class_names(db)
    bases = base_classes(db)
    strings = StringTable(hierarchy.names)
    has_byte_costs = db.release.has(Registers.BYTE_COPY_COSTS)
    rows = []
    for position, source in enumerate(property_sources(db)):
        name = hierarchy.names[position]
        count = len(allocation_orders(db, position)[0])
        arrays = f"{name}, {name}Bits" if count else "nullptr, nullptr"
        byte_count = f"sizeof({name}Bits)" if count else "0"
        sized = hierarchy.size_sources[position]
        varies = sizes_depend_on_mode(db, sized)
        size = 0 if varies else declared_sizes(db, sized)[DEFAULT_MODE].size
        cost = source.integer("CopyCost")
        cost = unsigned(cost, 8) if has_byte_costs else signed(cost, 32)
        rows.append(
            f"  {{ {arrays}, {strings.offsets[position]}, {count}, {byte_count}, "
            f"{qualified[position]}RegClassID, {size}, {cost}, "
            f"{boolean(source.bit('isAllocatable'))}, {boolean(position in bases)} }},\n"
        )
    return f"""\
{strings.render(f"extern const char {target}RegClassStrings[]", as_literals)}\
extern const MCRegisterClass {target}MCRegisterClasses[] = {{
{"".join(rows)}}};

"""


def _initializer(db: Database, target: str) -> str:
    counts = bank_counts(db)
    return f"""\
static inline void Init{target}MCRegisterInfo(MCRegisterInfo *RI, unsigned RA, \
unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {{
  RI->InitMCRegisterInfo({target}RegDesc, {counts.registers + 1}, RA, PC, \
{target}MCRegisterClasses, {counts.classes}, {target}RegUnitRoots, {counts.units}, \
{target}RegDiffLists, {target}LaneMaskLists, {target}RegStrings, {target}RegClassStrings, \
{target}SubRegIdxLists, {counts.indices + 1},
{target}RegEncodingTable);

{dwarf_setup(db, "RI->")}}}

"""
