"""The `TargetRegisterClass` objects, and the arrays that they point into."""

from tgbuild.emit.c_syntax import boolean, hex_words
from tgbuild.emit.register_info.names import (
    class_names,
    lane_mask,
    mode_names,
    qualified_class_names,
)
from tgbuild.emit.sequence_table import SequenceTable
from tgbuild.engine.queries import query, shared
from tgbuild.model.hardware_modes import TypeByMode, mode_count
from tgbuild.model.integers import known_bits
from tgbuild.model.registers.catalog import covered_registers, qualified_register_names
from tgbuild.model.registers.classes import allocation_priority, declared_sizes, declared_types
from tgbuild.model.registers.hierarchy import (
    allocation_orders,
    class_hierarchy,
    property_sources,
    super_classes,
)
from tgbuild.model.registers.lanes import class_lanes
from tgbuild.model.registers.matching import super_register_classes
from tgbuild.model.registers.selection import register_namespace
from tgbuild.model.registers.sub_registers.graph import index_names, sub_register_graph
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database


def _types_in_mode(types: list[TypeByMode], mode: int) -> list[int]:
    chosen = [listed.in_mode(mode) for listed in types]
    return [number for number in chosen if number is not None]


@shared
def _type_table(db: Database) -> SequenceTable:
    """The types of every class in the first mode, then in the second, and so on."""
    types = [declared_types(db, source) for source in property_sources(db)]
    modes = range(mode_count(db))
    return SequenceTable(
        [_types_in_mode(own, mode) for mode in modes for own in types], value_types().other
    )


@query
def type_lists(db: Database) -> str:
    body = _type_table(db).render(lambda number: value_types().facts[number].enum_name)
    return f"\nstatic const MVT::SimpleValueType VTLists[] = {{\n{body}}};\n"


@query
def class_sizes(db: Database) -> str:
    hierarchy = class_hierarchy(db)
    offsets = _type_table(db).offsets
    rows = []
    for mode, title in enumerate(mode_names(db)):
        rows.append(f"  // Mode = {mode} ({title})\n")
        for position, name in enumerate(hierarchy.names):
            size, spill_size, alignment = declared_sizes(db, hierarchy.size_sources[position])[mode]
            types = f"/*VTLists+*/{offsets[mode * len(hierarchy.names) + position]}"
            rows.append(f"  {{ {size}, {spill_size}, {alignment}, {types} }},    // {name}\n")
    body = "".join(rows)
    return f"\nstatic const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {{\n{body}}};\n"


@shared
def _projection_indices(db: Database) -> SequenceTable:
    """For each class, the enumerators of the indices at which others project into it."""
    return SequenceTable([[i + 1 for i in by_index] for by_index in super_register_classes(db)], 0)


@query
def class_relations(db: Database) -> str:
    """Each class's sub-classes, then what projects into it at each index; its super-classes."""
    hierarchy = class_hierarchy(db)
    count = len(hierarchy.names)
    indices = index_names(db).names
    parts = []
    for position, by_index in enumerate(super_register_classes(db)):
        parts.append(f"static const uint32_t {hierarchy.names[position]}SubClassMask[] = {{\n  ")
        parts.append(hex_words(hierarchy.sub_classes[position], count))
        for index, classes in by_index.items():
            parts.append(f"\n  {hex_words(classes, count)}// {indices[index]}")
        parts.append("\n};\n\n")
    sequences = _projection_indices(db).render(str)
    parts.append(f"static const uint16_t SuperRegIdxSeqs[] = {{\n{sequences}}};\n\n")
    rows = [f"  {name}RegClassID,\n" for name in qualified_class_names(db)]
    for position, supers in enumerate(super_classes(db)):
        if supers:
            name = hierarchy.names[position]
            body = "".join([rows[outer] for outer in supers])
            parts.append(f"static unsigned const {name}Superclasses[] = {{\n{body}}};\n\n")
    return "".join(parts)


@query
def order_selectors(db: Database, target: str) -> str:
    return "".join(
        [
            _order_selector(db, target, position, source.string("AltOrderSelect"))
            for position, source in enumerate(property_sources(db))
            if source.string("AltOrderSelect")
        ]
    )


def _order_selector(db: Database, target: str, position: int, code: str) -> str:
    name = class_names(db)[position]
    registers = qualified_register_names(db)
    orders = allocation_orders(db, position)
    arrays = ""
    choices = ""
    for number in range(1, len(orders)):
        if orders[number]:
            listed = ", ".join([registers[register] for register in orders[number]])
            arrays += f"  static const MCPhysReg AltOrder{number}[] = {{ {listed} }};\n"
            choices += f",\n    ArrayRef(AltOrder{number})"
        else:
            choices += ",\n    ArrayRef<MCPhysReg>()"
    return f"""
static inline unsigned {name}AltOrderSelect(const MachineFunction &MF, bool Rev) {{{code}}}

static ArrayRef<MCPhysReg> {name}GetRawAllocationOrder(const MachineFunction &MF, bool Rev) {{
{arrays}  const MCRegisterClass &MCR = {target}MCRegisterClasses[\
{qualified_class_names(db)[position]}RegClassID];
  const ArrayRef<MCPhysReg> Order[] = {{
    ArrayRef(MCR.begin(), MCR.getNumRegs()){choices}
  }};
  const unsigned Select = {name}AltOrderSelect(MF, Rev);
  assert(Select < {len(orders)});
  return Order[Select];
}}
"""


def has_disjunct_members(db: Database, position: int) -> bool:
    return class_hierarchy(db).members[position] & sub_register_graph(db).disjunct != 0


def has_only_covered_members(db: Database, position: int) -> bool:
    members = class_hierarchy(db).members[position]
    return members & covered_registers(db) == members


@query
def class_instances(db: Database, target: str) -> str:
    namespace = register_namespace(db)
    names = qualified_class_names(db)
    instances = [_instance(db, target, position) for position in range(len(names))]
    pointers = [f"    &{name}RegClass,\n" for name in names]
    return f"""
namespace {namespace} {{   // Register class instances
{"".join(instances)}}} // end namespace {namespace}

namespace {{
  const TargetRegisterClass *const RegisterClasses[] = {{
{"".join(pointers)}  }};
}} // end anonymous namespace
"""


def _instance(db: Database, target: str, position: int) -> str:
    name = class_names(db)[position]
    source = property_sources(db)[position]
    supers = len(super_classes(db)[position])
    return f"""\
  extern const TargetRegisterClass {name}RegClass = {{
    &{target}MCRegisterClasses[{name}RegClassID],
    {name}SubClassMask,
    SuperRegIdxSeqs + {_projection_indices(db).offsets[position]},
    {lane_mask(class_lanes(db)[position])},
    {allocation_priority(source)},
    {boolean(source.bit("GlobalPriority"))},
    0x{known_bits(source.bits("TSFlags")) & 0xFF:02x}, /* TSFlags */
    {boolean(has_disjunct_members(db, position))}, /* HasDisjunctSubRegs */
    {boolean(has_only_covered_members(db, position))}, /* CoveredBySubRegs */
    {name + "Superclasses, " if supers else "nullptr,"} {supers},
    {name + "GetRawAllocationOrder" if source.string("AltOrderSelect") else "nullptr"}
  }};

"""
