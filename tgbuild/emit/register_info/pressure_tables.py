"""The methods that describe register pressure."""

from tgbuild.emit.c_syntax import elements, smallest_unsigned
from tgbuild.emit.register_info.names import unit_number, unit_type
from tgbuild.emit.sequence_table import SequenceTable
from tgbuild.engine.queries import query
from tgbuild.model.integers import unsigned
from tgbuild.model.registers.hierarchy import class_hierarchy
from tgbuild.model.registers.pressure import Pressure, register_pressure
from tgbuild.records.database import Database


@query
def pressure_methods(db: Database, target: str) -> str:
    pressure = register_pressure(db)
    owner = f"{target}GenRegisterInfo"
    return (
        _class_weights(db, pressure, owner)
        + _unit_weights(db, pressure, owner)
        + _set_descriptions(pressure, owner)
        + _set_lists(db, pressure, owner)
    )


def _class_weights(db: Database, pressure: Pressure, owner: str) -> str:
    hierarchy = class_hierarchy(db)
    rows = []
    for position, record in enumerate(hierarchy.records):
        weight = pressure.register_weights[position]
        if record is not None and not record.is_unset("Weight"):
            weight = unsigned(record.integer("Weight"), 32)
        limit = pressure.class_limits[position]
        rows.append(f"    {{{weight}, {limit}}},  \t// {hierarchy.names[position]}\n")
    return f"""\
/// Get the weight in units of pressure for this register class.
const RegClassWeight &{owner}::
getRegClassWeight(const TargetRegisterClass *RC) const {{
  static const RegClassWeight RCWeightTable[] = {{
{"".join(rows)}  }};
  return RCWeightTable[RC->getID()];
}}

"""


def _unit_check(db: Database, pressure: Pressure) -> str:
    count = len(pressure.unit_weights)
    return f'assert({unit_number(db)} < {count} && "invalid register unit");'


def _unit_weights(db: Database, pressure: Pressure, owner: str) -> str:
    body = "  // All register units have unit weight.\n  return 1;"
    if max(pressure.unit_weights) > 1:
        body = f"""\
  static const uint8_t RUWeightTable[] = {{
    {elements([str(weight) for weight in pressure.unit_weights])}}};
  return RUWeightTable[{unit_number(db)}];"""
    return f"""\
/// Get the weight in units of pressure for this register unit.
unsigned {owner}::
getRegUnitWeight({unit_type(db)} RegUnit) const {{
  {_unit_check(db, pressure)}
{body}
}}

"""


def _set_descriptions(pressure: Pressure, owner: str) -> str:
    names = [f'    "{name}",\n' for name in pressure.names]
    limits = [
        f"    {pressure.limits[number]},  \t// {number}: {name}\n"
        for number, name in enumerate(pressure.names)
    ]
    return f"""
// Get the number of dimensions of register pressure.
unsigned {owner}::getNumRegPressureSets() const {{
  return {len(names)};
}}

// Get the name of this register unit pressure set.
const char *{owner}::
getRegPressureSetName(unsigned Idx) const {{
  static const char *PressureNameTable[] = {{
{"".join(names)}  }};
  return PressureNameTable[Idx];
}}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned {owner}::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {{
  static const {smallest_unsigned(max(pressure.limits))} PressureLimitTable[] = {{
{"".join(limits)}  }};
  return PressureLimitTable[Idx];
}}

"""


def _set_lists(db: Database, pressure: Pressure, owner: str) -> str:
    table = SequenceTable(pressure.class_sets + pressure.unit_sets, -1)
    starts = [f"{offset}," for offset in table.offsets]
    class_count = len(pressure.class_sets)
    cell = smallest_unsigned(table.size - 1)
    return f"""\
/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {{
{table.render(str)}}};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *{owner}::
getRegClassPressureSets(const TargetRegisterClass *RC) const {{
  static const {cell} RCSetStartTable[] = {{
    {"".join(starts[:class_count])}}};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *{owner}::
getRegUnitPressureSets({unit_type(db)} RegUnit) const {{
  {_unit_check(db, pressure)}
  static const {cell} RUSetStartTable[] = {{
    {"".join(starts[class_count:])}}};
  return &RCSetsTable[RUSetStartTable[{unit_number(db)}]];
}}

"""
