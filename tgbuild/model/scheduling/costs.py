"""What a list of operands costs on one model: micro-operations, resources and latencies."""

from typing import Final, final

from tgbuild.model.integers import signed
from tgbuild.model.scheduling.processors import ANY_MODEL, MachineModel
from tgbuild.model.scheduling.read_writes import ReadWrites
from tgbuild.model.scheduling.resources import Resources, plain_units, super_kind, unit_number
from tgbuild.model.scheduling.variants import is_write
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

# The count of micro-operations has 13 bits, and its two highest values are marks.
INVALID: Final = (1 << 13) - 1
VARIANT: Final = INVALID - 1


@final
class Cost:
    def __init__(self, micro_ops: int) -> None:
        self.micro_ops = micro_ops
        self.own_latency = 0  # Only in the cost of a single write.
        self.begins_group = False
        self.ends_group = False
        self.retires_out_of_order = False
        self.releases: dict[int, int] = {}  # By unit, the cycle in which it is free again.
        self.acquisitions: dict[int, int] = {}
        self.latencies: list[tuple[int, int]] = []  # Cycles, and the write if a read asks for it.
        self.writers: list[str] = []  # For each latency, the key of its write.
        self.advances: list[tuple[int, int, int]] = []  # Which read, for which write, how far.

    def add(self, other: "Cost") -> None:
        """Take on the micro-operations and the resources of a write."""
        self.micro_ops = (self.micro_ops + other.micro_ops) & INVALID
        self.begins_group = self.begins_group or other.begins_group
        self.ends_group = self.ends_group or other.ends_group
        self.retires_out_of_order = self.retires_out_of_order or other.retires_out_of_order
        for unit, release in other.releases.items():
            self.occupy(unit, other.acquisitions[unit], release)

    def occupy(self, unit: int, acquisition: int, release: int) -> None:
        """The cycles of several uses of a unit add up. The first one gives the start."""
        self.releases[unit] = self.releases.get(unit, 0) + release
        self.acquisitions.setdefault(unit, acquisition)


@final
class CostCalculator:
    """Works out costs. It caches what it reads from records, so only one query may use it."""

    def __init__(
        self,
        known: ReadWrites,
        sequences: list[list[int]],
        model: MachineModel,
        resources: Resources,
    ) -> None:
        self._read_writes = known
        self._sequences = sequences
        self._model = model
        self._units = resources.units
        self._definitions = resources.definitions
        self._forwarded = set(resources.forwarded)
        self._groups = {u: set(u.records("Resources")) for u in self._units if _is_group(u)}
        self._steps: dict[int, list[int]] = {}
        self._writes: dict[int, Cost | None] = {}
        self._reads: dict[int, list[tuple[int, int]] | None] = {}
        self._occupied: dict[Record, list[int]] = {}

    def has_write(self, operands: list[int]) -> bool:
        return len(operands) > 0 and is_write(self._read_writes, self._sequences, operands[0])

    def cost(self, operands: list[int]) -> Cost:
        cost = Cost(0 if self.has_write(operands) else INVALID)
        write_count = 0
        while self.has_write(operands[write_count : write_count + 1]):
            self._add_write(cost, operands[write_count])
            write_count += 1
        for place, read in enumerate(operands[write_count:]):
            if read not in self._reads:
                self._reads[read] = self._cost_of_read(read)
            advances = self._reads[read]
            if advances is None:
                cost.micro_ops = INVALID
                break
            for write, cycles in advances:
                cost.advances.append((place, write, cycles))
        if cost.micro_ops == INVALID:
            cost.releases, cost.latencies, cost.writers, cost.advances = {}, [], [], []
        return cost

    def _add_write(self, cost: Cost, operand: int) -> None:
        steps = self._steps.get(operand)
        if steps is None:
            steps = self._steps[operand] = self._expand(operand, 0)
        cycles = 0
        for step in steps:
            if step not in self._writes:
                self._writes[step] = self._cost_of_write(self._write_definition(step))
            part = self._writes[step]
            if part is None:
                cost.micro_ops = INVALID
                break
            cycles += part.own_latency
            cost.add(part)
        last = steps[-1] if steps else operand
        cost.latencies.append((cycles, last if last in self._forwarded else 0))
        cost.writers.append(self._read_writes.record(last).key if last > 0 else "")

    def _expand(self, operand: int, depth: int) -> list[int]:
        """The plain writes that a write comes to, through sequences and the model's aliases."""
        known = self._read_writes
        if operand < 0:
            return [step for part in self._sequences[~operand] for step in self._expand(part, 0)]
        known.check_depth(operand, depth)
        aliases = known.aliases.get(operand, [])
        targets = [each.target for each in aliases if each.model in (ANY_MODEL, self._model.number)]
        parts = self._at_most_one(targets) or known.parts(operand)
        if parts is None:
            return [operand]
        return [step for part in parts for step in self._expand(part, depth + 1)]

    def _at_most_one(self, targets: list[int]) -> list[int]:
        if len(targets) > 1:
            raise fatal(
                self._read_writes.record(targets[1]),
                f"Multiple aliases defined for processor {self._model.name} "
                "Ensure only one SchedAlias exists per RW.",
            )
        return targets

    def _definition(self, read_write: int, kind: str, self_contained: str) -> Record | None:
        """The def that gives a write or read its costs.

        An alias counts here if its target belongs to this model, whichever model the alias names.
        """
        known = self._read_writes
        if known.record(read_write).isa(self_contained):
            return known.record(read_write)
        definition = self._definitions.get(read_write)
        targets = [alias.target for alias in known.aliases.get(read_write, [])]
        for target in self._at_most_one([t for t in targets if self._is_ours(known.record(t))]):
            if known.record(target).isa(self_contained):
                return known.record(target)
            if target in self._definitions:
                if definition is not None:
                    raise fatal(
                        self._definitions[target],
                        f"Resources are defined for both {kind} and its alias "
                        f"on processor {self._model.name}",
                    )
                definition = self._definitions[target]
        return definition

    def _is_ours(self, record: Record) -> bool:
        return record.is_unset("SchedModel") or record.record("SchedModel") is self._model.identity

    def _undefined(self, read_write: int) -> Exception:
        key = self._read_writes.record(read_write).key
        return fatal(self._model.record, f"Processor does not define resources for {key}")

    def _write_definition(self, write: int) -> Record:
        definition = self._definition(write, "SchedWrite", "SchedWriteRes")
        if definition is None:
            raise self._undefined(write)
        return definition

    def _cost_of_write(self, definition: Record) -> Cost | None:
        """None if the model does not support the write."""
        if definition.bit("Unsupported"):
            return None
        cost = Cost(definition.integer("NumMicroOps"))
        cost.own_latency = definition.integer("Latency")
        cost.begins_group = definition.bit("BeginGroup") or definition.bit("SingleIssue")
        cost.ends_group = definition.bit("EndGroup") or definition.bit("SingleIssue")
        cost.retires_out_of_order = definition.bit("RetireOOO")
        kinds = definition.records("ProcResources")
        acquisitions, releases = _cycles(definition, len(kinds))
        for place, kind in enumerate(kinds):
            cost.occupy(self._units_of(kind)[0], acquisitions[place], releases[place])
        for place, kind in enumerate(kinds):
            for unit in self._units_of(kind)[1:]:
                cost.occupy(unit, acquisitions[place], releases[place])
        return cost

    def _units_of(self, kind: Record) -> list[int]:
        """A resource, and then all that contain it: its super resources, and groups."""
        numbers = self._occupied.get(kind)
        if numbers is None:
            units = [kind] if _is_group(kind) else [kind, *self._super_resources(kind)]
            members = set(kind.records("Resources")) if _is_group(kind) else {kind}
            units += [g for g, held in self._groups.items() if g is not kind and members <= held]
            numbers = [unit_number(self._model, self._units, unit) for unit in units]
            self._occupied[kind] = numbers
        return numbers

    def _super_resources(self, kind: Record) -> list[Record]:
        chain = [plain_units(kind, kind)]
        while (parent := super_kind(chain[-1])) is not None:
            unit = plain_units(parent, chain[-1])
            if unit in chain:
                raise fatal(unit, f"{unit.key} is its own super resource")
            chain.append(unit)
        return chain[1:]

    def _cost_of_read(self, read: int) -> list[tuple[int, int]] | None:
        """How many cycles late the operand may come, by write. None if it is not supported."""
        if read < 0:
            first = self._read_writes.record(self._sequences[~read][0])
            raise fatal(first, "A read variant has to select one read for each operand")
        definition = self._definition(read, "SchedRead", "SchedReadAdvance")
        if definition is None:
            if self._read_writes.record(read).key != "ReadDefault":
                raise self._undefined(read)
            return []
        if definition.bit("Unsupported"):
            return None
        cycles = definition.integer("Cycles")
        writes = [self._read_writes.numbers.get(w, 0) for w in definition.records("ValidWrites")]
        extras = definition.integers("CycleTunables") + [0] * len(writes)
        if not writes:
            return [(0, signed(cycles, 32))]
        tuned = sorted([(write, signed(extras[place], 32)) for place, write in enumerate(writes)])
        return [(write, signed(cycles + extra, 32)) for write, extra in tuned]


def _is_group(kind: Record) -> bool:
    return kind.isa("ProcResGroup")


def _cycles(definition: Record, count: int) -> tuple[list[int], list[int]]:
    """When a write takes each of its resources, and when it gives them back."""
    releases = definition.integers("ReleaseAtCycles") or [1] * count
    acquisitions = definition.integers("AcquireAtCycles") or [0] * count
    if len(releases) != count:
        raise fatal(
            definition,
            "Inconsistent release at cycles: size(ReleaseAtCycles) != size(ProcResources): "
            f"{count} vs {len(releases)}",
        )
    if len(acquisitions) != count:
        raise fatal(
            definition,
            "Inconsistent resource cycles: size(AcquireAtCycles) != size(ProcResources): "
            f"{len(acquisitions)} vs {count}",
        )
    for place, acquisition in enumerate(acquisitions):
        if acquisition > releases[place]:
            raise fatal(
                definition,
                "Inconsistent resource cycles: AcquireAtCycles <= ReleaseAtCycles must hold.",
            )
        if acquisition < 0:
            raise fatal(definition, "Invalid value: AcquireAtCycle must be a non-negative value.")
    return acquisitions, releases
