"""The tables of the older kind of scheduling model: pipeline stages and operand cycles."""

from typing import Final, NamedTuple, final

from tgbuild.emit.frames import Frames
from tgbuild.engine.queries import query
from tgbuild.model.integers import signed, unsigned
from tgbuild.model.scheduling.classes import class_names, instruction_classes
from tgbuild.model.scheduling.processors import machine_models
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

_END_MARKER: Final = "{ 0, uint16_t(~0U), uint16_t(~0U), uint16_t(~0U), uint16_t(~0U) }"


@storable
class Itinerary(NamedTuple):
    """An `InstrItinData`, with its parts spelt out."""

    micro_ops: int
    stages: str
    stage_count: int
    cycles: str
    bypasses: str
    cycle_count: int


@query
def itinerary_tables(db: Database) -> str:
    """Empty if no model has itineraries."""
    models = machine_models(db)
    if not any(model.has_itineraries() for model in models):
        return ""
    classes = instruction_classes(db).itineraries
    names = class_names(db)
    tables = _SharedTables()
    arrays: dict[Record, str] = {}
    for model in models:
        if model.has_itineraries():
            by_class = _itineraries(db, model.itineraries)
            # A model that repeats another's itineraries still takes up its own operand cycles.
            entries = [tables.place(by_class.get(key)) for key in classes]
            if model.itineraries not in arrays:
                arrays[model.itineraries] = _array(model.itineraries.key, entries, names)
    owners = dict.fromkeys([model.itineraries for model in models])
    units = [_constants(Frames(db), owner) for owner in owners]
    return "".join([*units, tables.text(target_name(db)), *arrays.values()])


@query
def _itineraries(db: Database, owner: Record) -> dict[str, Itinerary]:
    """By the key of their itinerary class."""
    return {data.record("TheClass").key: _spell(owner.key, data) for data in owner.records("IID")}


def _spell(owner: str, data: Record) -> Itinerary:
    stages = [_stage(owner, stage) for stage in data.records("Stages")]
    cycles = [f"  {signed(cycle, 32)}" for cycle in data.integers("OperandCycles")]
    bypasses = [f"{owner}Bypass::{bypass.key}" for bypass in data.records("Bypasses")]
    bypasses += [" 0"] * (len(cycles) - len(bypasses))
    return Itinerary(
        signed(data.integer("NumMicroOps"), 16),
        ", ".join(stages),
        len(stages),
        ", ".join(cycles),
        ", ".join(bypasses),
        len(cycles),
    )


def _stage(owner: str, stage: Record) -> str:
    units = " | ".join([f"{owner}FU::{unit.key}" for unit in stage.records("Units")])
    cycles, advance, kind = [signed(stage.integer(f), 32) for f in ("Cycles", "TimeInc", "Kind")]
    return f"  {{ {cycles}, {units}, {advance}, (llvm::InstrStage::ReservationKinds){kind} }}"


def _constants(frames: Frames, owner: Record) -> str:
    """The bits of the functional units, and of the bypasses between them."""
    units = [
        f"  const InstrStage::FuncUnits {unit.key} = 1ULL << {bit};\n"
        for bit, unit in enumerate(owner.records("FU"))
    ]
    if not units:
        return ""
    name = owner.key
    text = f"""
// Functional units for "{name}"
{frames.in_namespace(name + "FU", "".join(units))}"""
    bypasses = [
        f"  const unsigned {bypass.key} = 1 << {bit};\n"
        for bit, bypass in enumerate(owner.records("BP"))
    ]
    if not bypasses:
        return text
    paths = "  const unsigned NoBypass = 0;\n" + "".join(bypasses)
    return f"""{text}
// Pipeline forwarding paths for itineraries "{name}"
{frames.in_namespace(name + "Bypass", paths)}"""


def _array(name: str, entries: list[str], classes: list[str]) -> str:
    rows = [f"  {{ {entry} }}, // {n} {classes[n]}\n" for n, entry in enumerate(entries)]
    return f"""
static constexpr llvm::InstrItinerary {name}[] = {{
{"".join(rows)}  {_END_MARKER}// end marker
}};
"""


def _span_comment(first: int, count: int) -> str:
    return f", // {first}\n" if count == 1 else f", // {first}-{first + count - 1}\n"


@final
class _SharedTables:
    """Equal lists of stages are stored once. Operand cycles are stored for each use."""

    def __init__(self) -> None:
        self._stages: list[str] = []
        self._cycles: list[str] = []
        self._bypasses: list[str] = []
        self._stage_places: dict[str, int] = {"": 0}
        self._stage_count = 1
        self._cycle_count = 1

    def place(self, itinerary: Itinerary | None) -> str:
        """The fields of an `InstrItinerary`."""
        if itinerary is None:
            return "0, 0, 0, 0, 0"
        stage = self._stage_places.setdefault(itinerary.stages, self._stage_count)
        if stage == self._stage_count:
            self._stages.append(itinerary.stages + _span_comment(stage, itinerary.stage_count))
            self._stage_count += itinerary.stage_count
        cycle = self._cycle_count if itinerary.cycle_count else 0
        if cycle:
            comment = _span_comment(cycle, itinerary.cycle_count)
            self._cycles.append(itinerary.cycles + comment)
            self._bypasses.append(itinerary.bypasses + comment)
            self._cycle_count += itinerary.cycle_count
        bounds = (stage, stage + itinerary.stage_count, cycle, cycle + itinerary.cycle_count)
        return f"{itinerary.micro_ops}, " + ", ".join([str(unsigned(b, 16)) for b in bounds])

    def text(self, target: str) -> str:
        return f"""
extern const llvm::InstrStage {target}Stages[] = {{
  {{ 0, 0, 0, llvm::InstrStage::Required }}, // No itinerary
{"".join(self._stages)}  {{ 0, 0, 0, llvm::InstrStage::Required }} // End stages
}};
extern const unsigned {target}OperandCycles[] = {{
  0, // No itinerary
{"".join(self._cycles)}  0 // End operand cycles
}};
extern const unsigned {target}ForwardingPaths[] = {{
 0, // No itinerary
{"".join(self._bypasses)} 0 // End bypass tables
}};
"""
