"""The `SchedReadWrite`s in use, which are the writes and the reads, and their aliases.

They are numbered from 1: first the writes by name, whose numbers the output shows, then the reads.
A list of *operands* holds the numbers of an instruction's writes, and then those of its reads.
"""

from typing import Final, NamedTuple, final

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query, shared
from tgbuild.model.integers import signed
from tgbuild.model.scheduling.processors import model_numbers, optional_owner_of
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.required_fields import require_fields_of
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

_DEEPEST_NESTING: Final = 200
_MOST_REPEATS: Final = 1 << 22


@storable
class Signature(NamedTuple):
    """An instruction's `Itinerary` and `SchedRW`."""

    itinerary: Record
    read_writes: list[Record]


@storable
class Declarations(NamedTuple):
    """What some instructions say about their scheduling."""

    signatures: list[Signature]  # Without repeats.
    keys: list[str]  # Of the instructions.
    choices: list[int]  # For each instruction, its place in `signatures`.


@shared
def declarations(db: Database) -> list[Ref[Declarations]]:
    return _declarations.map(db, [(chunk,) for chunk in chunked(db.derived("Instruction"), 512)])


@query
def _declarations(db: Database, instructions: list[Record]) -> Declarations:
    places: dict[tuple[Record, tuple[Record, ...]], int] = {}
    choices: list[int] = []
    for instruction in instructions:
        itinerary = instruction.record("Itinerary")
        listed = [] if instruction.is_unset("SchedRW") else instruction.records("SchedRW")
        choices.append(places.setdefault((itinerary, tuple(listed)), len(places)))
    signatures = [Signature(itinerary, list(each)) for itinerary, each in places]
    return Declarations(signatures, [i.key for i in instructions], choices)


@storable
class WriteSequence(NamedTuple):
    writes: list[int]
    repeats: int


@storable
class Alias(NamedTuple):
    """A `SchedAlias`: on some model, one write or read stands for another."""

    record: Record
    target: int
    model: int  # Or `ANY_MODEL`.


@storable
class Inventory(NamedTuple):
    """The writes and reads as they are stored."""

    records: list[Record]  # Number 1 comes first.
    write_count: int
    sequences: dict[int, WriteSequence]
    variants: list[int]  # The `SchedVariant`s.
    aliases: dict[int, list[Alias]]  # By the write or read that they match.


@query
def inventory(db: Database) -> Inventory:
    used = _used_read_writes(db)
    writes = [record for record in db.derived_if_defined("SchedWrite") if record in used]
    written = set(writes)
    reads = [r for r in db.derived_if_defined("SchedRead") if r in used and r not in written]
    records = writes + reads
    numbers = {record: place + 1 for place, record in enumerate(records)}
    for record in used:
        if record not in numbers:
            raise fatal(record, f"{record.key} is neither a SchedWrite nor a SchedRead")
    sequences = {
        numbers[write]: _sequence(write, numbers) for write in writes if write.isa("WriteSequence")
    }
    variants = [numbers[record] for record in records if record.isa("SchedVariant")]
    for number in variants:
        require_fields_of(records[number - 1], "SchedVariant")
    return Inventory(records, len(writes), sequences, variants, _aliases(db, numbers))


def check_repeats(record: Record, field: str, count: int) -> None:
    """Refuse a count of copies that would exhaust the memory."""
    if count > _MOST_REPEATS:
        raise fatal(record, f"{field} of {record.key} is {count}; the limit is {_MOST_REPEATS}")


def _sequence(record: Record, numbers: dict[Record, int]) -> WriteSequence:
    repeats = signed(record.integer("Repeat"), 32)
    check_repeats(record, "Repeat", repeats)
    return WriteSequence([numbers[write] for write in record.records("Writes")], repeats)


def _used_read_writes(db: Database) -> dict[Record, None]:
    pending: list[Record] = []
    for part in declarations(db):
        for signature in part.load().signatures:
            pending += signature.read_writes
    for record in db.derived("InstRW") + db.derived("ItinRW"):
        pending += record.records("OperandReadWrites")
    for alias in db.derived("SchedAlias"):
        kind = "SchedWrite" if alias.record("MatchRW").isa("SchedWrite") else "SchedRead"
        if not alias.record("AliasRW").isa(kind):
            raise fatal(alias, f"{kind} Alias must be {kind}")
        pending.append(alias.record("AliasRW"))
    used: dict[Record, None] = {}
    while pending:
        record = pending.pop()
        if record not in used:
            used[record] = None
            if record.isa("WriteSequence"):
                pending += record.records("Writes")
            elif record.isa("SchedVariant"):
                for variant in record.records("Variants"):
                    pending += variant.records("Selected")
    return used


def _aliases(db: Database, numbers: dict[Record, int]) -> dict[int, list[Alias]]:
    """An alias of a write or read that nothing uses has no effect, and is left out."""
    models = model_numbers(db)
    aliases: dict[int, list[Alias]] = {}
    targets: set[Record] = set()
    for alias in db.derived("SchedAlias"):
        matched, target = alias.record("MatchRW"), alias.record("AliasRW")
        targets.add(target)
        if matched in targets:
            raise fatal(alias, "Cannot Alias an Alias")
        if matched in numbers:
            entry = Alias(alias, numbers[target], optional_owner_of(models, alias))
            aliases.setdefault(numbers[matched], []).append(entry)
    return aliases


@final
class ReadWrites:
    """An `Inventory`, made ready for looking things up."""

    def __init__(self, source: Inventory) -> None:
        self.records = source.records
        self.write_count = source.write_count
        self.sequences = source.sequences
        self.variants = set(source.variants)
        self.numbers = {record: place + 1 for place, record in enumerate(source.records)}
        self.aliases = source.aliases

    def record(self, read_write: int) -> Record:
        return self.records[read_write - 1]

    def is_write(self, read_write: int) -> bool:
        return read_write <= self.write_count

    def operands(self, records: list[Record]) -> list[int]:
        numbers = [self.numbers[record] for record in records]
        writes = [number for number in numbers if number <= self.write_count]
        return writes + [number for number in numbers if number > self.write_count]

    def parts(self, read_write: int) -> list[int] | None:
        """The writes that a `WriteSequence` stands for, repeats included."""
        sequence = self.sequences.get(read_write)
        return None if sequence is None else sequence.writes * sequence.repeats

    def flattened(self, read_write: int, depth: int = 0) -> list[int]:
        """The plain writes that a sequence comes to. Anything else stands for itself."""
        parts = self.parts(read_write)
        if parts is None:
            return [read_write]
        self.check_depth(read_write, depth)
        return [leaf for part in parts for leaf in self.flattened(part, depth + 1)]

    def check_depth(self, read_write: int, depth: int) -> None:
        """Report a write or read whose expansion is so deep that it must contain itself."""
        if depth > _DEEPEST_NESTING:
            record = self.record(read_write)
            raise fatal(record, f"{record.key} is defined in terms of itself")


@shared
def read_writes(db: Database) -> ReadWrites:
    return ReadWrites(inventory(db))
