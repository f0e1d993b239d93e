"""What a machine model says about the processor as a whole, with the numbers as they are printed.

`read_parameters` takes the defs as they are, and `check_parameters` finds what is wrong with them.
"""

from typing import Final, NamedTuple

from tgbuild.model.integers import signed, unsigned
from tgbuild.model.scheduling.extras import Extras
from tgbuild.model.scheduling.processors import MachineModel
from tgbuild.model.scheduling.read_writes import check_repeats
from tgbuild.model.scheduling.resources import Resources, plain_units, super_kind, unit_number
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


class GroupMember(NamedTuple):
    record: Record
    unit_count: int


class ProcResource(NamedTuple):
    """Some units of one kind, or a group of such resources."""

    record: Record
    unit_count: int
    buffer_size: int
    super_resource: Record | None
    members: list[GroupMember] | None  # None unless it is a group. Each has at least one unit.


class RegisterCost(NamedTuple):
    register_class: str  # Qualified, if the class has a namespace field.
    cost: int
    allows_move_elimination: bool


class RegisterFile(NamedTuple):
    name: str
    register_count: int
    costs: list[RegisterCost]
    moves_eliminated_per_cycle: int
    eliminates_only_zero_moves: bool


class ExtraInfo(NamedTuple):
    """The details for `llvm-mca`."""

    reorder_buffer_size: int
    retired_per_cycle: int
    register_files: list[RegisterFile]
    load_queue: Record | None  # The resource that stands for the queue.
    store_queue: Record | None


class Parameters(NamedTuple):
    model: MachineModel
    numbers: dict[str, int | None]  # By field, in the order of the output. None for the default.
    flags: dict[str, bool]
    has_itineraries: bool
    has_costs: bool
    resources: list[ProcResource]
    extra_info: ExtraInfo | None


def read_parameters(model: MachineModel, resources: Resources, extras: Extras) -> Parameters:
    return Parameters(
        model,
        {field: _number(model.record, field) for field in _NUMBERS},
        {field: model.record.bit(field) for field in _FLAGS},
        model.has_itineraries(),
        resources.has_costs,
        [_resource(unit) for unit in resources.units],
        None if extras.is_empty() else _extra_info(extras),
    )


def check_parameters(parameters: Parameters) -> None:
    """Resources need writes that use them, and may refer only to resources of the same model."""
    model = parameters.model
    units = [resource.record for resource in parameters.resources]
    if units and not parameters.has_costs:
        raise fatal(
            model.record,
            "SchedMachineModel defines ProcResources without defining WriteRes SchedWriteRes",
        )
    for resource in parameters.resources:
        for member in resource.members or []:
            unit_number(model, units, plain_units(member.record, resource.record))
            check_repeats(member.record, "NumUnits", member.unit_count)
    for resource in parameters.resources:
        if resource.super_resource is not None:
            unit_number(model, units, plain_units(resource.super_resource, resource.record))


def _number(model: Record, field: str) -> int | None:
    value = signed(model.integer(field), 32)
    return value if value >= 0 else None


def _resource(unit: Record) -> ProcResource:
    buffer_size = signed(unit.integer("BufferSize"), 32)
    if not unit.isa("ProcResGroup"):
        count = unsigned(unit.integer("NumUnits"), 32)
        return ProcResource(unit, count, buffer_size, super_kind(unit), None)
    listed = [GroupMember(each, each.integer("NumUnits")) for each in unit.records("Resources")]
    count = unsigned(sum([member.unit_count for member in listed]), 32)
    members = [member for member in listed if member.unit_count > 0]
    return ProcResource(unit, count, buffer_size, None, members)


def _extra_info(extras: Extras) -> ExtraInfo:
    control = extras.retire_control
    return ExtraInfo(
        0 if control is None else max(0, control.integer("ReorderBufferSize")),
        0 if control is None else max(0, control.integer("MaxRetirePerCycle")),
        [_register_file(record) for record in extras.register_files],
        _queue_resource(extras.load_queue),
        _queue_resource(extras.store_queue),
    )


def _queue_resource(queue: Record | None) -> Record | None:
    return None if queue is None else queue.record("QueueDescriptor")


def _register_file(record: Record) -> RegisterFile:
    return RegisterFile(
        record.key,
        unsigned(record.integer("NumPhysRegs"), 32),
        _register_costs(record),
        unsigned(record.integer("MaxMovesEliminatedPerCycle"), 32),
        record.bit("AllowZeroMoveEliminationOnly"),
    )


def _register_costs(file: Record) -> list[RegisterCost]:
    """A class beyond the end of the other two lists costs 1, and allows no move elimination."""
    costs = file.integers("RegCosts")
    eliminations = file.items("AllowMoveElimination")
    found: list[RegisterCost] = []
    for place, record in enumerate(file.records("RegClasses")):
        scope = record.string("Namespace") + "::" if record.has("Namespace") else ""
        cost = unsigned(costs[place], 32) if place < len(costs) else 1
        eliminates = place < len(eliminations) and eliminations[place].text() == "1"
        found.append(RegisterCost(scope + record.key, cost, eliminates))
    return found
