"""Each `MCSchedModel`, with its resources and its extra information."""

from typing import Final

from tgbuild.emit.c_syntax import boolean
from tgbuild.engine.queries import Ref, query
from tgbuild.model.integers import unsigned
from tgbuild.model.scheduling.classes import class_names
from tgbuild.model.scheduling.extras import Extras, all_extras
from tgbuild.model.scheduling.parameters import (
    ExtraInfo,
    Parameters,
    ProcResource,
    RegisterFile,
    check_parameters,
    read_parameters,
)
from tgbuild.model.scheduling.processors import MachineModel, machine_models
from tgbuild.model.scheduling.resources import Resources, all_resources
from tgbuild.model.scheduling.variants import inference
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Record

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
    parameters = read_parameters(model, resources.load(), extras)
    check_parameters(parameters)
    return _tables(parameters) + _model(target_name(db), parameters, class_count)


def _lines(rows: list[str]) -> str:
    return "".join([f"  {row}\n" for row in rows])


def _tables(parameters: Parameters) -> str:
    """All that the `MCSchedModel` points to, except its classes and itineraries."""
    name, resources = parameters.model.name, parameters.resources
    numbers = {resource.record: number for number, resource in enumerate(resources, 1)}
    text = ""
    if parameters.extra_info is not None:
        text += _register_tables(name, parameters.extra_info.register_files)
        text += _extra_info(name, parameters.extra_info, numbers)
    if parameters.has_costs:
        text += _sub_units(name, resources, numbers) + _resource_table(name, resources, numbers)
    return text


def _model(target: str, parameters: Parameters, class_count: int) -> str:
    model = parameters.model
    name = model.name
    fields = [
        f"MCSchedModel::Default{field}," if value is None else f"{value}, // {field}"
        for field, value in parameters.numbers.items()
    ]
    fields += [f"{boolean(flag)}, // {field}" for field, flag in parameters.flags.items()]
    fields.append(f"{model.number}, // Processor ID")
    if parameters.has_costs:
        fields += [f"{name}ProcResources,", f"{name}SchedClasses,"]
        fields += [f"{len(parameters.resources) + 1},", f"{class_count},"]
    else:
        fields.append("nullptr, nullptr, 0, 0, // No instruction-level machine model.")
    has_extra_info = parameters.extra_info is not None
    return f"""
static const llvm::MCSchedModel {name} = {{
{_lines(fields)}\
  DBGVAL_OR_NULLPTR(&{target}SchedClassNames), // SchedClassNames
  {model.itineraries.key + "," if parameters.has_itineraries else "nullptr, // No Itinerary"}
  {f"&{name}ExtraInfo," if has_extra_info else "nullptr // No extra processor descriptor"}
}};
"""


def _sub_units(name: str, resources: list[ProcResource], numbers: dict[Record, int]) -> str:
    """The members of each group, as often as they have units."""
    rows: list[str] = []
    for group in resources:
        if group.members is not None:
            rows += [f"  {numbers[each.record]}, " * each.unit_count for each in group.members]
            rows.append(f"  // {group.record.key}\n")
    return f"""
static const unsigned {name}ProcResourceSubUnits[] = {{
  0,  // Invalid
{"".join(rows)}}};
"""


def _resource_table(name: str, resources: list[ProcResource], numbers: dict[Record, int]) -> str:
    rows: list[str] = []
    offset = 1
    for resource in resources:
        record, parent = resource.record, resource.super_resource
        members = "nullptr"
        if resource.members is not None and resource.unit_count:
            members = f"{name}ProcResourceSubUnits + {offset}"
            offset = unsigned(offset + resource.unit_count, 32)
        label = f'"{record.key}", ' + " " * (_NAME_COLUMNS - len(record.name))
        parent_number = 0 if parent is None else numbers[parent]
        fields = f"{resource.unit_count}, {parent_number}, {resource.buffer_size}, {members}"
        remark = "" if parent is None else f", Super={parent.key}"
        rows.append(f"{{{label}{fields}}}, // #{numbers[record]}{remark}")
    return f"""
// {{Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}}
static const llvm::MCProcResourceDesc {name}ProcResources[] = {{
  {{"InvalidUnit", 0, 0, 0, 0}},
{_lines(rows)}}};
"""


def _extra_info(name: str, info: ExtraInfo, numbers: dict[Record, int]) -> str:
    files = info.register_files
    cost_count = sum([len(file.costs) for file in files])
    return f"""
static const llvm::MCExtraProcessorInfo {name}ExtraInfo = {{
  {info.reorder_buffer_size}, // ReorderBufferSize
  {info.retired_per_cycle}, // MaxRetirePerCycle
  {name + "RegisterFiles" if files else "nullptr"},
  {len(files) + 1 if files else 0}, // Number of register files.
  {name + "RegisterCosts" if cost_count else "nullptr"},
  {cost_count}, // Number of register cost entries.
  {_queue_number(info.load_queue, numbers)}, // Resource Descriptor for the Load Queue
  {_queue_number(info.store_queue, numbers)}, // Resource Descriptor for the Store Queue
}};
"""


def _queue_number(resource: Record | None, numbers: dict[Record, int]) -> int:
    """A resource of another model comes after all those of this one."""
    return 0 if resource is None else numbers.get(resource, len(numbers) + 1)


def _register_tables(name: str, files: list[RegisterFile]) -> str:
    """Both tables are left out if no file has a cost."""
    costs: list[str] = []
    rows: list[str] = []
    for file in files:
        rows.append(
            f'{{ "{file.name}", {file.register_count}, {len(file.costs)}, {len(costs)}, '
            f"{file.moves_eliminated_per_cycle}, {int(file.eliminates_only_zero_moves)}}},"
        )
        costs += [
            f"{{ {each.register_class}RegClassID, {each.cost}, "
            f"{int(each.allows_move_elimination)}}},"
            for each in file.costs
        ]
    if not costs:
        return ""
    return f"""
// {{RegisterClassID, Register Cost, AllowMoveElimination }}
static const llvm::MCRegisterCostEntry {name}RegisterCosts[] = {{
{_lines(costs)}}};

 // {{Name, #PhysRegs, #CostEntries, IndexToCostTbl, MaxMovesEliminatedPerCycle, \
AllowZeroMoveEliminationOnly }}
static const llvm::MCRegisterFileDesc {name}RegisterFiles[] = {{
  {{ "InvalidRegisterFile", 0, 0, 0, 0, 0 }},
{_lines(rows)}}};
"""
