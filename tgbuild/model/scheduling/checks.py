"""Diagnoses wrong scheduling models, whether or not the caller's output shows them."""

from typing import Final

from tgbuild.engine.queries import query
from tgbuild.model.opcodes import check_instructions, instruction_order
from tgbuild.model.scheduling.classes import (
    NO_ITINERARY,
    Classes,
    class_numbers,
    instruction_classes,
)
from tgbuild.model.scheduling.extras import all_extras
from tgbuild.model.scheduling.processors import MachineModel, machine_models
from tgbuild.model.scheduling.read_writes import read_writes
from tgbuild.model.scheduling.resources import all_resources
from tgbuild.model.target import target_record
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, log
from tgbuild.records.required_fields import require_fields_of
from tgbuild.records.values import Record

_ADVICE: Final = """

Incomplete schedule models found.
- Consider setting 'CompleteModel = 0' while developing new models.
- Pseudo instructions can be marked with 'hasNoSchedulingInfo = 1'.
- Instructions should usually have Sched<[...]> as a superclass, \
you may temporarily use an empty list.
- Instructions related to unsupported features can be excluded with \
list<Predicate> UnsupportedFeatures = [HasA,..,HasY]; in the processor model.

"""


@query
def check_scheduling(db: Database) -> None:
    target_record(db)
    for model in machine_models(db):
        require_fields_of(model.record, "SchedMachineModel")
        for data in model.itineraries.records("IID"):
            require_fields_of(data, "InstrItinData")
    check_instructions(db)
    all_resources.ref(db)
    all_extras.ref(db)
    _check_completeness(db)


@query
def _check_completeness(db: Database) -> None:
    """A complete model has to describe every instruction that it supports."""
    models = [model for model in machine_models(db) if model.record.bit("CompleteModel")]
    if not models:
        return
    classes = instruction_classes(db)
    known = read_writes(db)
    doubtful = [
        (instruction, number)
        for instruction, number in zip(instruction_order(db), class_numbers(db), strict=True)
        if not (classes.operands[number] and known.is_write(classes.operands[number][0]))
        and not instruction.bit("hasNoSchedulingInfo")
    ]
    if sum([_report_gaps(model, classes, doubtful) for model in models]):
        log(_ADVICE)
        raise fatal(None, "Incomplete schedule model")


def _report_gaps(model: MachineModel, classes: Classes, doubtful: list[tuple[Record, int]]) -> int:
    """Report and count the instructions without writes that the model does not describe."""
    unsupported = set(model.record.records("UnsupportedFeatures"))
    has_itineraries = model.has_itineraries()
    owners = classes.override_models
    gaps = 0
    for instruction, number in doubtful:
        if has_itineraries and classes.itineraries[number] != NO_ITINERARY:
            continue
        if model.number in [owners[override] for override in classes.overrides[number]]:
            continue
        if unsupported and not unsupported.isdisjoint(instruction.items("Predicates")):
            continue
        if number != 0:
            error(instruction, f"'{model.name}' lacks information for '{instruction.key}'")
            gaps += 1
        elif instruction.is_unset("SchedRW"):
            error(
                instruction,
                f"No schedule information for instruction '{instruction.key}' "
                f"in SchedMachineModel '{model.record.key}'",
            )
            gaps += 1
    return gaps
