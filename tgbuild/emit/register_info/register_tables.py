"""The tables that have one entry for each register."""

from typing import NamedTuple

from tgbuild.emit.c_syntax import boolean, elements
from tgbuild.emit.register_info.names import class_names, qualified_class_names
from tgbuild.engine.queries import query
from tgbuild.model.integers import known_bits, signed, unsigned
from tgbuild.model.masks import bits_of, flags_of
from tgbuild.model.registers.catalog import register_catalog
from tgbuild.model.registers.hierarchy import allocatable_classes, class_hierarchy
from tgbuild.model.registers.sub_registers.graph import index_names
from tgbuild.model.registers.units import register_units
from tgbuild.records.database import Database
from tgbuild.store.codec import storable


@storable
class BankCounts(NamedTuple):
    registers: int
    classes: int
    units: int
    indices: int


@query
def bank_counts(db: Database) -> BankCounts:
    return BankCounts(
        len(register_catalog(db).names),
        len(class_names(db)),
        len(register_units(db).roots),
        len(index_names(db).names),
    )


@query
def encoding_table(db: Database, target: str) -> str:
    prototypes = register_catalog(db).prototypes
    rows = {record: f"  {known_bits(record.bits('HWEncoding'))},\n" for record in set(prototypes)}
    body = "".join([rows[record] for record in prototypes])
    return f"extern const uint16_t {target}RegEncodingTable[] = {{\n  0,\n{body}}};\n"


@query
def allocation_tables(db: Database, target: str) -> str:
    """Costs are grouped by cost model, and a register that lists too few has 0 for the rest."""
    costs = [record.integers("CostPerUse") for record in register_catalog(db).prototypes]
    model_count = max([1] + [len(listed) for listed in costs])
    cells = []
    for model in range(model_count):
        cells.append("0")
        cells.extend([str(unsigned(row[model], 32)) if model < len(row) else "0" for row in costs])
    allocatable = 0
    for members, wanted in zip(class_hierarchy(db).members, allocatable_classes(db), strict=True):
        if wanted:
            allocatable |= members
    flags = [boolean(flag) for flag in flags_of(allocatable << 1, len(costs) + 1)]
    return f"""
static const uint8_t CostPerUseTable[] = {{ \n{elements(cells)}}};


static const bool InAllocatableClassTable[] = {{ \n{elements(flags)}}};


static const TargetRegisterInfoDesc {target}RegInfoDesc = {{ // Extra Descriptors
CostPerUseTable, {model_count}, InAllocatableClassTable}};

"""


@query
def base_classes(db: Database) -> dict[int, int]:
    """The `BaseClassOrder` of each class that has one."""
    return {
        position: signed(record.integer("BaseClassOrder"), 32)
        for position, record in enumerate(class_hierarchy(db).records)
        if record is not None and not record.is_unset("BaseClassOrder")
    }


@query
def base_class_table(db: Database, target: str) -> str:
    """A register's base class is the one of lowest order, and then the first, that holds it."""
    ranked = sorted([(order, position) for position, order in base_classes(db).items()])
    if not ranked:
        return ""
    names = register_catalog(db).names
    bases = ["Invalid"] * len(names)
    for _, position in reversed(ranked):
        name = qualified_class_names(db)[position]
        for register in bits_of(class_hierarchy(db).members[position]):
            bases[register] = name
    rows = [f"    {bases[n]}RegClassID,  // {name}\n" for n, name in enumerate(names)]
    return f"""
// Register to base register class mapping


const TargetRegisterClass *{target}GenRegisterInfo::getPhysRegBaseClass(MCRegister Reg) const {{
  static const uint16_t InvalidRegClassID = UINT16_MAX;

  static const uint16_t Mapping[{len(names) + 1}] = {{
    InvalidRegClassID,  // NoRegister
{"".join(rows)}  }};

  assert(Reg < ArrayRef(Mapping).size());
  unsigned RCID = Mapping[Reg.id()];
  if (RCID == InvalidRegClassID)
    return nullptr;
  return RegisterClasses[RCID];
}}
"""
