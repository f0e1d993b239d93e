"""Resolves the variants in a list of operands, for one model, into every possible outcome."""

from typing import final

from tgbuild.model.scheduling.processors import ANY_MODEL, MachineModel, optional_owner_of
from tgbuild.model.scheduling.read_writes import ReadWrites
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


@final
class _Choice:
    """One thing that a write or read may turn into. An aliased sequence has no predicate."""

    def __init__(self, owner: int, predicate: Record | None, selected: list[list[int]]) -> None:
        self.owner = owner  # The variant that offers it.
        self.predicate = predicate
        self.selected = selected  # Each one flattened.
        self.is_variadic = False  # Whether each selected entry becomes an operand of its own.


@final
class _Offer:
    """All choices for one write or read on one model."""

    def __init__(self) -> None:
        self.choices: list[_Choice] = []
        self.is_generic = False  # Whether it holds on every model, so that one choice has to fit.


@final
class Outcome:
    """The operands that result when some predicates hold. Each is a list of writes or of reads."""

    def __init__(self, decisions: list[_Choice]) -> None:
        self.decisions = decisions
        self.writes: list[list[int]] = []
        self.reads: list[list[int]] = []

    def predicates(self) -> list[Record]:
        """What has to hold, without immediate repeats."""
        found: list[Record] = []
        for decision in self.decisions:
            if decision.predicate is not None and found[-1:] != [decision.predicate]:
                found.append(decision.predicate)
        return found

    def operands(self, is_write: bool) -> list[list[int]]:
        return self.writes if is_write else self.reads

    def with_choice(self, choice: _Choice, is_write: bool) -> "Outcome":
        """A copy whose last operand goes on with what `choice` selects."""
        decided = [] if choice.predicate is None else [choice]
        result = Outcome(self.decisions + decided)
        result.writes = self.writes.copy()
        result.reads = self.reads.copy()
        operands = result.operands(is_write)
        start = operands.pop() if operands else []
        if choice.is_variadic:
            operands += [start + sequence for sequence in choice.selected]
        else:
            operands.append(start + [each for sequence in choice.selected for each in sequence])
        return result


@final
class Resolver:
    """Resolves variants. It caches what it reads from records, so only one query may use it."""

    def __init__(self, known: ReadWrites, model: MachineModel, numbers: dict[Record, int]) -> None:
        self._read_writes = known
        self._model = model
        self._model_numbers = numbers
        self._offers: dict[int, _Offer] = {}
        self._tested: dict[int, list[Record]] = {}  # By variant, the predicates of its choices.

    def outcomes(self, writes: list[list[int]], reads: list[list[int]]) -> list[Outcome]:
        """The outcomes that depend on a predicate. Outer variants are resolved first."""
        start = Outcome([])
        start.writes = writes
        start.reads = reads
        return [each for each in self._resolve(start, 0) if each.decisions]

    def _resolve(self, source: Outcome, depth: int) -> list[Outcome]:
        results = [Outcome(source.decisions)]
        replaced = 0
        for is_write in (True, False):
            for operand in source.operands(is_write):
                for result in results:
                    result.operands(is_write).append([])
                for read_write in operand:
                    if self._extend(results, read_write, is_write):
                        replaced = read_write
        if not replaced:
            return results
        self._read_writes.check_depth(replaced, depth)
        return [each for result in results for each in self._resolve(result, depth + 1)]

    def _extend(self, results: list[Outcome], read_write: int, is_write: bool) -> bool:
        """Append a write or read to each result, and tell whether a choice took its place.

        The first choice continues the result. Each other one makes a new result at the end.
        """
        offer = self._offer(read_write)
        was_replaced = False
        for place in range(len(results)):
            result = results[place]
            choices = [each for each in offer.choices if self._fits(each, offer, result)]
            if choices:
                was_replaced = True
                results[place] = result.with_choice(choices[0], is_write)
                results += [result.with_choice(choice, is_write) for choice in choices[1:]]
            elif offer.is_generic:
                raise fatal(
                    self._read_writes.record(read_write),
                    "No variant of this type has a matching predicate on any processor",
                )
            else:
                operands = result.operands(is_write)
                operands.append([*(operands.pop() if operands else []), read_write])
        return was_replaced

    def _fits(self, choice: _Choice, offer: _Offer, outcome: Outcome) -> bool:
        """Whether a choice agrees with the decisions so far.

        It does not if an earlier variant had its predicate too, but took another one that is also
        among the present choices.
        """
        if choice.predicate is None:
            return True
        for decision in outcome.decisions:
            if decision.predicate is choice.predicate:
                return True
            if choice.predicate in self._tested[decision.owner]:
                for rival in offer.choices:
                    if rival.predicate is decision.predicate:
                        return False
        return True

    def _offer(self, read_write: int) -> _Offer:
        offer = self._offers.get(read_write)
        if offer is None:
            offer = self._offers[read_write] = self._make_offer(read_write)
        return offer

    def _make_offer(self, read_write: int) -> _Offer:
        known = self._read_writes
        offer = _Offer()
        if read_write in known.variants:
            model = optional_owner_of(self._model_numbers, known.record(read_write))
            if model in (ANY_MODEL, self._model.number):
                offer.choices = self._choices(read_write)
                offer.is_generic = model == ANY_MODEL
        for alias in known.aliases.get(read_write, []):
            if alias.model not in (ANY_MODEL, self._model.number):
                continue
            if offer.choices:
                name = "NoSchedModel" if alias.model == ANY_MODEL else self._model.name
                raise fatal(
                    alias.record,
                    f"Multiple variants defined for processor {name} "
                    "Ensure only one SchedAlias exists per RW.",
                )
            if alias.target in known.variants:
                offer.choices = self._choices(alias.target)
            elif alias.target in known.sequences:
                offer.choices = [_Choice(read_write, None, [known.flattened(alias.target)])]
            offer.is_generic = offer.is_generic or alias.model == ANY_MODEL
        return offer

    def _choices(self, variant: int) -> list[_Choice]:
        known = self._read_writes
        record = known.record(variant)
        choices: list[_Choice] = []
        predicates: list[Record] = []
        for option in record.records("Variants"):
            predicates.append(option.record("Predicate"))
            numbers = [known.numbers[each] for each in option.records("Selected")]
            if any(known.is_write(each) != known.is_write(variant) for each in numbers):
                raise fatal(record, f"{record.key} mixes reads and writes")
            choice = _Choice(variant, predicates[-1], [known.flattened(each) for each in numbers])
            choice.is_variadic = record.bit("Variadic")
            choices.append(choice)
        self._tested[variant] = predicates
        return choices
