"""The scheduling classes of instructions.

Instructions with the same itinerary class and the same writes and reads start in one class. An
`InstRW` overrides those for some instructions on one model. Each splits the classes that it covers
in part, so that all members of a class have the same overrides.
"""

from typing import Final, NamedTuple, final

from tgbuild.engine.queries import query
from tgbuild.model.opcodes import instruction_order
from tgbuild.model.scheduling.name_patterns import NameIndex
from tgbuild.model.scheduling.processors import model_numbers, owner_of, required_def
from tgbuild.model.scheduling.read_writes import ReadWrites, Signature, declarations, read_writes
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, fatal_note
from tgbuild.records.sets import SetEvaluator
from tgbuild.records.values import Dag, Record, Str
from tgbuild.store.codec import storable

NO_ITINERARY: Final = "NoItinerary"


@storable
class Classes(NamedTuple):
    """By class. Class 0 is for the instructions that say nothing about scheduling."""

    itineraries: list[str]  # The keys of `InstrItinClass` defs.
    operands: list[list[int]]
    overrides: list[list[int]]  # Places in the next two lists.
    override_models: list[int]  # By `InstRW`.
    override_operands: list[list[int]]


@storable
class Partition(NamedTuple):
    """Each field has a query of its own, so that a reader depends on that one only."""

    numbers: list[int]
    names: list[str]
    classes: Classes


@query
def class_numbers(db: Database) -> list[int]:
    """The class of each instruction, by opcode number."""
    return _partition(db).numbers


@query
def class_names(db: Database) -> list[str]:
    """The names of the instructions' classes. They may hold the keys of anonymous records."""
    return _partition(db).names


@query
def instruction_classes(db: Database) -> Classes:
    return _partition(db).classes


def class_name(itinerary: str, writes: list[str], reads: list[str]) -> str:
    parts = writes if itinerary == NO_ITINERARY else [itinerary, *writes]
    return "_".join(parts) + "".join(["_" + read for read in reads])


@query
def _partition(db: Database) -> Partition:
    instructions = instruction_order(db)
    known = read_writes(db)
    partition = _Partitioner(instructions, known, db.derived("InstRW"))
    partition.group(required_def(db, NO_ITINERARY), _signatures(db))
    selector = _Selector(db, instructions)
    for place, override in enumerate(partition.override_records):
        partition.refine(place, selector.opcodes(override))
    models = model_numbers(db)
    classes = Classes(
        partition.itineraries,
        partition.operands,
        partition.overrides,
        [owner_of(models, each) for each in partition.override_records],
        [known.operands(each.records("OperandReadWrites")) for each in partition.override_records],
    )
    return Partition(partition.class_of, partition.names, classes)


def _signatures(db: Database) -> dict[str, Signature]:
    """By the key of each instruction."""
    signatures: dict[str, Signature] = {}
    for ref in declarations(db):
        part = ref.load()
        for key, choice in zip(part.keys, part.choices, strict=True):
            signatures[key] = part.signatures[choice]
    return signatures


@final
class _Selector:
    """Evaluates the `instrs` and `instregex` expressions of `InstRW`s."""

    def __init__(self, db: Database, instructions: list[Record]) -> None:
        self._instructions = instructions
        self._opcodes = {record: number for number, record in enumerate(instructions)}
        self._index = NameIndex([record.name for record in instructions])
        self._matches: dict[str, list[Record]] = {}
        self._sets: SetEvaluator[Record] = SetEvaluator(db, lambda record: record)
        self._sets.expand_field("InstRW", "Instrs")
        self._sets.add_operator("instrs", self._listed)
        self._sets.add_operator("instregex", self._matching)

    def opcodes(self, override: Record) -> list[int]:
        members = self._sets.expand(override)
        if not members:
            raise fatal(override, "No matching instruction opcodes")
        for member in members:
            if member not in self._opcodes:
                raise fatal(member, "No sched class for instruction.")
        return [self._opcodes[member] for member in members]

    def _listed(self, expression: Dag, site: Record) -> list[Record]:
        return [each for operand in expression.args for each in self._sets.evaluate(operand, site)]

    def _matching(self, expression: Dag, site: Record) -> list[Record]:
        members: list[Record] = []
        for operand in expression.args:
            if not isinstance(operand, Str):
                raise fatal(site, f"instregex requires pattern string: {expression.text()}")
            pattern = operand.value
            if pattern not in self._matches:
                opcodes = self._index.matches(pattern)
                if not opcodes:
                    raise fatal(site, f"instregex has no matches: {pattern.removeprefix('^')}")
                self._matches[pattern] = [self._instructions[opcode] for opcode in opcodes]
            members += self._matches[pattern]
        return members


@final
class _Partitioner:
    def __init__(
        self, instructions: list[Record], known: ReadWrites, override_records: list[Record]
    ) -> None:
        self._instructions = instructions
        self._read_writes = known
        self._sizes: list[int] = []
        self.override_records = override_records
        self.class_of: list[int] = []
        self.names: list[str] = []
        self.itineraries: list[str] = []
        self.operands: list[list[int]] = []
        self.overrides: list[list[int]] = []

    def _add(self, name: str, itinerary: str, operands: list[int], overrides: list[int]) -> int:
        self.names.append(name)
        self.itineraries.append(itinerary)
        self.operands.append(operands)
        self.overrides.append(overrides)
        self._sizes.append(0)
        return len(self.names) - 1

    def group(self, no_itinerary: Record, signatures: dict[str, Signature]) -> None:
        """Make the classes that the instructions themselves ask for."""
        known = self._read_writes
        numbers: dict[tuple[Record, tuple[int, ...]], int] = {}
        numbers[no_itinerary, ()] = self._add("NoInstrModel", NO_ITINERARY, [], [])
        for instruction in self._instructions:
            signature = signatures[instruction.key]
            itinerary = signature.itinerary
            operands = known.operands(signature.read_writes)
            number = numbers.setdefault((itinerary, tuple(operands)), len(numbers))
            if number == len(self.names):
                writes = [known.record(each).key for each in operands if known.is_write(each)]
                reads = [known.record(each).key for each in operands[len(writes) :]]
                self._add(class_name(itinerary.key, writes, reads), itinerary.key, operands, [])
            self.class_of.append(number)
            self._sizes[number] += 1

    def refine(self, override: int, opcodes: list[int]) -> None:
        """Apply an `InstRW`, by moving its instructions from each class to a new one.

        They stay only if they are the whole of a class that an earlier `InstRW` made.
        """
        groups: dict[int, list[int]] = {}
        for opcode in opcodes:
            groups.setdefault(self.class_of[opcode], []).append(opcode)
        for old, members in groups.items():
            earlier = self.overrides[old]
            is_whole = len(earlier) > 0 and len(members) == self._sizes[old]
            self._check_overlap(override, earlier, members[0], is_whole)
            if is_whole:
                earlier.append(override)
                continue
            name = "_".join([self._instructions[opcode].key for opcode in members])
            new = self._add(name, self.itineraries[old], self.operands[old], [*earlier, override])
            self._sizes[old] -= len(members)
            self._sizes[new] = len(members)
            for opcode in members:
                self.class_of[opcode] = new

    def _check_overlap(
        self, override: int, earlier: list[int], opcode: int, is_whole: bool
    ) -> None:
        record = self.override_records[override]
        model = record.record("SchedModel")
        for place in earlier:
            rival = self.override_records[place]
            if rival.record("SchedModel") is model and (
                not is_whole or model.bit("FullInstRWOverlapCheck")
            ):
                error(
                    record,
                    f'Overlapping InstRW definition for "{self._instructions[opcode].key}" '
                    f'also matches previous "{rival.value("Instrs").text()}".',
                )
                raise fatal_note(rival, "Previous match was here.")
