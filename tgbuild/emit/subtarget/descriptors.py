"""One model's class descriptors, before they have places in the tables that all models share."""

from typing import NamedTuple, final

from tgbuild.emit.c_syntax import boolean
from tgbuild.engine.queries import Ref, query
from tgbuild.model.integers import signed, unsigned
from tgbuild.model.scheduling.classes import Classes, instruction_classes
from tgbuild.model.scheduling.costs import VARIANT, Cost, CostCalculator
from tgbuild.model.scheduling.itinerary_read_writes import itinerary_operands
from tgbuild.model.scheduling.processors import MachineModel
from tgbuild.model.scheduling.read_writes import read_writes
from tgbuild.model.scheduling.resources import Resources
from tgbuild.model.scheduling.variants import inference
from tgbuild.records.database import Database
from tgbuild.store.codec import storable


@storable
class Descriptors(NamedTuple):
    """The descriptors in the order of first use. A run of table entries has one on each line.

    One that is used again is listed a second time: a run that was added to the end of its table
    may afterwards be found earlier, where it overlaps the entries before it.
    """

    heads: list[str]  # The count of micro-operations, and the flags.
    resources: list[str]
    latencies: list[str]
    writers: list[str]  # The key of a write for each latency.
    advances: list[str]
    choices: list[int]  # By class, the place of its descriptor.


class _Fields(NamedTuple):
    """One descriptor: an entry of each list in `Descriptors`."""

    head: str
    resources: str
    latencies: str
    writers: str
    advances: str


@query
def descriptors(db: Database, model: MachineModel, resources: Ref[Resources]) -> Descriptors | None:
    """None if the model does not describe instructions by their operands."""
    own = resources.load()
    if not own.has_costs:
        return None
    classes = instruction_classes(db)
    inferred = inference(db)
    mapped = itinerary_operands(db).get(model.number, {})
    calculator = CostCalculator(read_writes(db), inferred.sequences, model, own)
    varying = {n for n, ways in inferred.transitions.items() if model.number in ways.models}
    listing = _Listing(calculator)
    first_inferred = len(classes.operands)
    for number in range(first_inferred + len(inferred.operands)):
        if number in varying:
            listing.add_empty(VARIANT)
        elif number < first_inferred:
            operands = _overridden(classes, number, model.number)
            if classes.itineraries[number] in mapped and not calculator.has_write(operands):
                operands = _merged(calculator, mapped[classes.itineraries[number]], operands)
            listing.add(operands)
        elif inferred.models[number - first_inferred] >> model.number & 1:
            listing.add(inferred.operands[number - first_inferred])
        else:
            listing.add_empty(0)
    return listing.finish()


def _overridden(classes: Classes, number: int, model: int) -> list[int]:
    for override in classes.overrides[number]:
        if classes.override_models[override] == model:
            return classes.override_operands[override]
    return classes.operands[number]


def _merged(calculator: CostCalculator, mapped: list[int], reads: list[int]) -> list[int]:
    """A class without writes gets those of its itinerary class, and keeps its reads first."""
    writes = [operand for operand in mapped if calculator.has_write([operand])]
    return writes + reads + mapped[len(writes) :]


@final
class _Listing:
    def __init__(self, calculator: CostCalculator) -> None:
        self._calculator = calculator
        self._fields: dict[tuple[int, ...], _Fields] = {}
        self._empty: dict[int, _Fields] = {}
        self._uses: dict[_Fields, list[int]] = {}
        self._listed: list[_Fields] = []
        self._choices: list[int] = []

    def add(self, operands: list[int]) -> None:
        key = tuple(operands)
        fields = self._fields.get(key)
        if fields is None:
            fields = self._fields[key] = _fields(self._calculator.cost(operands))
        self._use(fields)

    def add_empty(self, micro_ops: int) -> None:
        if micro_ops not in self._empty:
            self._empty[micro_ops] = _fields(Cost(micro_ops))
        self._use(self._empty[micro_ops])

    def _use(self, fields: _Fields) -> None:
        places = self._uses.setdefault(fields, [])
        if len(places) < 2:
            places.append(len(self._listed))
            self._listed.append(fields)
        self._choices.append(places[-1])

    def finish(self) -> Descriptors:
        listed = self._listed
        return Descriptors(
            [fields.head for fields in listed],
            [fields.resources for fields in listed],
            [fields.latencies for fields in listed],
            [fields.writers for fields in listed],
            [fields.advances for fields in listed],
            self._choices,
        )


def _fields(cost: Cost) -> _Fields:
    flags = f"{boolean(cost.begins_group)}, {boolean(cost.ends_group)}"
    resources = [
        f"{padded(unit)}, {padded(unsigned(cost.releases[unit], 16))},  "
        + padded(unsigned(cost.acquisitions[unit], 16))
        for unit in sorted(cost.releases)
    ]
    latencies = [
        f"{padded(signed(cycles, 16))}, {padded(write)}" for cycles, write in cost.latencies
    ]
    advances = [f"{use}, {padded(write)}, {padded(cycles)}" for use, write, cycles in cost.advances]
    return _Fields(
        f"{cost.micro_ops}, {flags}, {boolean(cost.retires_out_of_order)}",
        "\n".join(resources),
        "\n".join(latencies),
        "\n".join(cost.writers),
        "\n".join(advances),
    )


def padded(number: int) -> str:
    """Two columns wide at least."""
    return f" {number}" if 0 <= number < 10 else str(number)
