"""Each `MCSchedModel`, with its resources and its extra information."""

from typing import Final

from tgbuild.emit.c_syntax import boolean
from tgbuild.engine.queries import Ref, query
from tgbuild.model.integers import signed, unsigned
from tgbuild.model.scheduling.classes import class_names
from tgbuild.model.scheduling.extras import Extras, all_extras
from tgbuild.model.scheduling.processors import MachineModel, machine_models
from tgbuild.model.scheduling.read_writes import repeat_count
from tgbuild.model.scheduling.resources import (
    Resources,
    all_resources,
    plain_units,
    super_kind,
    unit_number,
)
from tgbuild.model.scheduling.variants import inference
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

_NUMBERS: Final = (
    "IssueWidth",
    "MicroOpBufferSize",
    "LoopMicroOpBufferSize",
    "LoadLatency",
    "HighLatency",
    "MispredictPenalty",
)
_FLAGS: Final = ("PostRAScheduler", "CompleteModel", "EnableIntervals")
_NAME_COLUMNS: Final = 15


@query
def model_definitions(db: Database) -> str:
    class_count = len(class_names(db)) + len(inference(db).names)
    parts = zip(machine_models(db), all_resources(db), all_extras(db), strict=True)
    return "".join([_definition(db, model, own, more, class_count) for model, own, more in parts])


@query
def _definition(
    db: Database, model: MachineModel, resources: Ref[Resources], extras: Extras, class_count: int
) -> str:
    own = resources.load()
    name = model.name
    text = "" if extras.is_empty() else _extra_information(name, extras, own.units)
    fields = [_number(model.record, field) for field in _NUMBERS]
    fields += [f"{boolean(model.record.bit(field))}, // {field}" for field in _FLAGS]
    fields.append(f"{model.number}, // Processor ID")
    if own.has_costs:
        text += _sub_units(model, own.units) + _unit_table(model, own.units)
        fields += [f"{name}ProcResources,", f"{name}SchedClasses,"]
        fields += [f"{len(own.units) + 1},", f"{class_count},"]
    elif own.units:
        raise fatal(
            model.record,
            "SchedMachineModel defines ProcResources without defining WriteRes SchedWriteRes",
        )
    else:
        fields.append("nullptr, nullptr, 0, 0, // No instruction-level machine model.")
    fields += [
        f"DBGVAL_OR_NULLPTR(&{target_name(db)}SchedClassNames), // SchedClassNames",
        f"{model.itineraries.key}," if model.has_itineraries() else "nullptr, // No Itinerary",
        "nullptr // No extra processor descriptor" if extras.is_empty() else f"&{name}ExtraInfo,",
    ]
    return f"{text}\nstatic const llvm::MCSchedModel {name} = {{\n{_lines(fields)}}};\n"


def _lines(rows: list[str]) -> str:
    return "".join([f"  {row}\n" for row in rows])


def _number(model: Record, field: str) -> str:
    value = signed(model.integer(field), 32)
    return f"{value}, // {field}" if value >= 0 else f"MCSchedModel::Default{field},"


def _sub_units(model: MachineModel, units: list[Record]) -> str:
    """The members of each group, as often as they have units."""
    rows: list[str] = []
    for group in units:
        if group.isa("ProcResGroup"):
            for unit in group.records("Resources"):
                for _ in range(repeat_count(unit, "NumUnits", unit.integer("NumUnits"))):
                    rows.append(f"  {unit_number(model, units, unit)}, ")
            rows.append(f"  // {group.key}\n")
    return f"""
static const unsigned {model.name}ProcResourceSubUnits[] = {{
  0,  // Invalid
{"".join(rows)}}};
"""


def _unit_table(model: MachineModel, units: list[Record]) -> str:
    rows: list[str] = []
    offset = 1
    for number, unit in enumerate(units, 1):
        members = "nullptr"
        if unit.isa("ProcResGroup"):
            count = sum([member.integer("NumUnits") for member in unit.records("Resources")])
            count = unsigned(count, 32)
            if count:
                members = f"{model.name}ProcResourceSubUnits + {offset}"
            offset = unsigned(offset + count, 32)
        else:
            count = unit.integer("NumUnits")
        kind = super_kind(unit)
        parent = None if kind is None else plain_units(kind, unit)
        parent_number = 0 if parent is None else unit_number(model, units, parent)
        remark = "" if parent is None else f", Super={parent.key}"
        padding = " " * (_NAME_COLUMNS - len(unit.name))
        numbers = (
            f"{unsigned(count, 32)}, {parent_number}, {signed(unit.integer('BufferSize'), 32)}"
        )
        rows.append(f'{{"{unit.key}", {padding}{numbers}, {members}}}, // #{number}{remark}')
    return f"""
// {{Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}}
static const llvm::MCProcResourceDesc {model.name}ProcResources[] = {{
  {{"InvalidUnit", 0, 0, 0, 0}},
{_lines(rows)}}};
"""


def _extra_information(name: str, extras: Extras, units: list[Record]) -> str:
    files = extras.register_files
    costs = [_register_costs(each) for each in files]
    cost_count = sum([len(each) for each in costs])
    control = extras.singles.get("RetireControlUnit")
    fields = [
        f"{0 if control is None else max(0, control.integer(field))}, // {field}"
        for field in ("ReorderBufferSize", "MaxRetirePerCycle")
    ]
    fields += [
        f"{name}RegisterFiles," if files else "nullptr,",
        f"{len(files) + 1 if files else 0}, // Number of register files.",
        f"{name}RegisterCosts," if cost_count else "nullptr,",
        f"{cost_count}, // Number of register cost entries.",
    ]
    for kind in ("Load", "Store"):
        number = _queue_number(extras.singles.get(kind + "Queue"), units)
        fields.append(f"{number}, // Resource Descriptor for the {kind} Queue")
    tables = _register_tables(name, files, costs) if cost_count else ""
    return f"""{tables}
static const llvm::MCExtraProcessorInfo {name}ExtraInfo = {{
{_lines(fields)}}};
"""


def _queue_number(queue: Record | None, units: list[Record]) -> int:
    """A resource of another model comes after all those of this one."""
    if queue is None:
        return 0
    unit = queue.record("QueueDescriptor")
    return [*units, unit].index(unit) + 1


def _register_costs(file: Record) -> list[str]:
    costs = file.integers("RegCosts")
    eliminations = file.items("AllowMoveElimination")
    rows: list[str] = []
    for place, members in enumerate(file.records("RegClasses")):
        scope = members.string("Namespace") + "::" if members.has("Namespace") else ""
        cost = unsigned(costs[place], 32) if place < len(costs) else 1
        eliminates = eliminations[place].text() if place < len(eliminations) else "0"
        rows.append(f"{{ {scope}{members.key}RegClassID, {cost}, {eliminates}}},")
    return rows


def _register_tables(name: str, files: list[Record], costs: list[list[str]]) -> str:
    rows: list[str] = []
    offset = 0
    for file, own in zip(files, costs, strict=True):
        registers = unsigned(file.integer("NumPhysRegs"), 32)
        moves = unsigned(file.integer("MaxMovesEliminatedPerCycle"), 32)
        zero_only = int(file.bit("AllowZeroMoveEliminationOnly"))
        rows.append(f'{{ "{file.key}", {registers}, {len(own)}, {offset}, {moves}, {zero_only}}},')
        offset += len(own)
    return f"""
// {{RegisterClassID, Register Cost, AllowMoveElimination }}
static const llvm::MCRegisterCostEntry {name}RegisterCosts[] = {{
{_lines([row for own in costs for row in own])}}};

 // {{Name, #PhysRegs, #CostEntries, IndexToCostTbl, MaxMovesEliminatedPerCycle, \
AllowZeroMoveEliminationOnly }}
static const llvm::MCRegisterFileDesc {name}RegisterFiles[] = {{
  {{ "InvalidRegisterFile", 0, 0, 0, 0, 0 }},
{_lines(rows)}}};
"""
