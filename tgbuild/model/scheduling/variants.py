"""The classes that variants resolve to at run time, and the transitions that lead to them.

These inferred classes are numbered after those of the instructions. One of their operands may be a
sequence that no def stands for. Such an operand is a negative number `n`, for `sequences[~n]`.
"""

from typing import NamedTuple, final

from tgbuild.engine.queries import query
from tgbuild.model.masks import bits_of
from tgbuild.model.scheduling.classes import NO_ITINERARY, class_name, instruction_classes
from tgbuild.model.scheduling.itinerary_read_writes import itinerary_operands
from tgbuild.model.scheduling.processors import (
    ANY_MODEL,
    machine_models,
    model_numbers,
    optional_owner_of,
)
from tgbuild.model.scheduling.read_writes import ReadWrites, read_writes
from tgbuild.model.scheduling.substitution import Outcome, Resolver
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Transitions(NamedTuple):
    """The ways out of a class, in parallel lists: there can be too many for an object each."""

    models: list[int]
    conditions: list[int]  # Places in `Inference.conditions`.
    targets: list[int]  # The class that it turns into, on that model and under that condition.

    def extend(self, other: "Transitions") -> None:
        self.models.extend(other.models)
        self.conditions.extend(other.conditions)
        self.targets.extend(other.targets)


@storable
class Inference(NamedTuple):
    names: list[str]  # The first three lists are by inferred class.
    operands: list[list[int]]
    models: list[int]  # A mask of the models on which the class can be reached.
    sequences: list[list[int]]
    conditions: list[list[Record]]  # The distinct lists of predicates.
    transitions: dict[int, Transitions]  # By class, for those that have any.


@query
def inference(db: Database) -> Inference:
    classes = instruction_classes(db)
    by_itinerary = itinerary_operands(db)
    inferrer = _Inferrer(db, len(classes.operands))
    for number, operands in enumerate(classes.operands):
        for model, mapped in by_itinerary.items():
            if classes.itineraries[number] in mapped:
                inferrer.explore(number, mapped[classes.itineraries[number]], inferrer.mask(model))
        overridden = 0
        for override in classes.overrides[number]:
            model = classes.override_models[override]
            models = inferrer.mask(model) & ~overridden
            inferrer.explore(number, classes.override_operands[override], models)
            overridden |= 1 << model
        inferrer.explore_own(number, operands, inferrer.mask(ANY_MODEL) & ~overridden)
    return inferrer.finish()


def is_write(known: ReadWrites, sequences: list[list[int]], operand: int) -> bool:
    return known.is_write(operand if operand > 0 else sequences[~operand][0])


@final
class _Inferrer:
    def __init__(self, db: Database, first_number: int) -> None:
        known = self._read_writes = read_writes(db)
        numbers = self._model_numbers = model_numbers(db)
        self._resolvers = [Resolver(known, model, numbers) for model in machine_models(db)]
        self._all_models = (1 << len(self._resolvers)) - 2
        self._first_number = first_number
        self._names: list[str] = []
        self._operands: list[list[int]] = []
        self._models: list[int] = []
        self._sequences: list[list[int]] = []
        self._transitions: dict[int, Transitions] = {}
        self._conditions: dict[tuple[Record, ...], int] = {}
        self._class_numbers: dict[tuple[int, ...], int] = {}
        self._varying: dict[int, int] = {}
        self._explored: dict[tuple[int, tuple[int, ...]], Transitions] = {}
        # A `WriteSequence` def with the same writes is reused, whatever its `Repeat` is.
        self._sequence_numbers: dict[tuple[int, ...], int] = {}
        for read_write, sequence in known.sequences.items():
            self._sequence_numbers.setdefault(tuple(sequence.writes), read_write)

    def mask(self, model: int) -> int:
        return self._all_models if model == ANY_MODEL else 1 << model

    def explore_own(self, number: int, operands: list[int], models: int) -> None:
        """A class's own operands count only if there is a write among them."""
        if operands and is_write(self._read_writes, self._sequences, operands[0]):
            self.explore(number, operands, models)

    def explore(self, number: int, operands: list[int], models: int) -> None:
        """Add the transitions out of a class that has these operands on some models."""
        varying = 0
        for operand in operands:
            varying |= self._varying_models(operand)
        if not varying & models:
            return
        for model in bits_of(varying & models):
            key = (model, tuple(operands))
            if key not in self._explored:
                self._explored[key] = self._resolve(model, operands)
            if self._explored[key].targets:
                found = self._transitions.setdefault(number, Transitions([], [], []))
                found.extend(self._explored[key])

    def finish(self) -> Inference:
        """Explore the inferred classes in their turn."""
        place = 0
        limit = 1000 + 100 * (self._first_number + len(self._names))
        while place < len(self._names):
            if place > limit:
                raise fatal(None, "too many SchedVariants")
            self.explore_own(self._first_number + place, self._operands[place], self._models[place])
            place += 1
        conditions = [list(condition) for condition in self._conditions]
        return Inference(
            self._names,
            self._operands,
            self._models,
            self._sequences,
            conditions,
            self._transitions,
        )

    def _flattened(self, operand: int) -> list[int]:
        return self._read_writes.flattened(operand) if operand > 0 else self._sequences[~operand]

    def _varying_models(self, operand: int) -> int:
        """The models on which an operand may be replaced. Most operands have none."""
        models = self._varying.get(operand)
        if models is None:
            known = self._read_writes
            models = 0
            for read_write in self._flattened(operand):
                if read_write in known.variants:
                    owner = optional_owner_of(self._model_numbers, known.record(read_write))
                    models |= self.mask(owner)
                for alias in known.aliases.get(read_write, []):
                    is_compound = alias.target in known.variants or alias.target in known.sequences
                    if is_compound or alias.model == ANY_MODEL:
                        models |= self.mask(alias.model)
            self._varying[operand] = models
        return models

    def _resolve(self, model: int, operands: list[int]) -> Transitions:
        writes: list[list[int]] = []
        reads: list[list[int]] = []
        for operand in operands:
            group = writes if is_write(self._read_writes, self._sequences, operand) else reads
            group.append(self._flattened(operand))
        found = Transitions([], [], [])
        for outcome in self._resolvers[model].outcomes(writes, reads):
            place = self._class_for(outcome)
            self._models[place] |= 1 << model
            predicates = tuple(outcome.predicates())
            condition = self._conditions.setdefault(predicates, len(self._conditions))
            found.models.append(model)
            found.conditions.append(condition)
            found.targets.append(self._first_number + place)
        return found

    def _class_for(self, outcome: Outcome) -> int:
        writes = [self._operand_for(sequence) for sequence in outcome.writes if sequence]
        reads = [self._operand_for(sequence) for sequence in outcome.reads if sequence]
        place = self._class_numbers.setdefault(tuple(writes + reads), len(self._names))
        if place == len(self._names):
            self._names.append(class_name(NO_ITINERARY, self._spelt(writes), self._spelt(reads)))
            self._operands.append(writes + reads)
            self._models.append(0)
        return place

    def _operand_for(self, sequence: list[int]) -> int:
        if len(sequence) == 1:
            return sequence[0]
        unused = ~len(self._sequences)
        operand = self._sequence_numbers.setdefault(tuple(sequence), unused)
        if operand == unused:
            self._sequences.append(sequence)
        return operand

    def _spelt(self, operands: list[int]) -> list[str]:
        return [
            self._read_writes.record(operand).key
            if operand > 0
            else "(" + "_".join(self._spelt(self._sequences[~operand])) + ")"
            for operand in operands
        ]
