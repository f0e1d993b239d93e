"""The `SchedWrite`s and `SchedRead`s in use, here called accesses, and their aliases.

Accesses count from 1: the writes by name, whose numbers the output shows, and then the reads.
A list of operands holds the numbers of its writes, and then those of its reads.
"""

from typing import Final, NamedTuple, final

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query, shared
from tgbuild.model.integers import signed
from tgbuild.model.scheduling.processors import model_numbers, optional_owner_of
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.required_fields import require
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

_DEEPEST_NESTING: Final = 200
_MOST_REPEATS: Final = 1 << 22


@storable
class Declarations(NamedTuple):
    """What some instructions say about their scheduling."""

    signatures: list[list[Record]]  # Each distinct itinerary class and `SchedRW`, as one list.
    keys: list[str]  # Of the instructions.
    choices: list[int]  # For each instruction, its place in `signatures`.


@shared
def declarations(db: Database) -> list[Ref[Declarations]]:
    return _declarations.map(db, [(chunk,) for chunk in chunked(db.derived("Instruction"), 512)])


@query
def _declarations(db: Database, instructions: list[Record]) -> Declarations:
    places: dict[tuple[Record, ...], int] = {}
    choices: list[int] = []
    for instruction in instructions:
        signature = [instruction.record("Itinerary")]
        if not instruction.is_unset("SchedRW"):
            signature += instruction.records("SchedRW")
        choices.append(places.setdefault(tuple(signature), len(places)))
    return Declarations([list(each) for each in places], [i.key for i in instructions], choices)


@storable
class Inventory(NamedTuple):
    """The accesses in flat lists, which start with access 1."""

    records: list[Record]
    write_count: int
    sequences: dict[int, list[int]]  # For a `WriteSequence`, its count of repeats and its writes.
    variants: list[int]  # The `SchedVariant`s.
    aliases: list[Record]
    alias_numbers: list[int]  # For each alias: the access it matches, its target, its model.


@query
def inventory(db: Database) -> Inventory:
    used = _used_accesses(db)
    writes = [record for record in db.derived_if_defined("SchedWrite") if record in used]
    written = set(writes)
    reads = [r for r in db.derived_if_defined("SchedRead") if r in used and r not in written]
    records = writes + reads
    numbers = {record: place + 1 for place, record in enumerate(records)}
    for record in used:
        if record not in numbers:
            raise fatal(record, f"{record.key} is neither a SchedWrite nor a SchedRead")
    sequences = {
        numbers[write]: [_repeats(write)] + [numbers[w] for w in write.records("Writes")]
        for write in writes
        if write.isa("WriteSequence")
    }
    variants = [numbers[record] for record in records if record.isa("SchedVariant")]
    for number in variants:
        require(records[number - 1], Record.bit, ["Variadic"])
    aliases, alias_numbers = _number_aliases(db, numbers)
    return Inventory(records, len(writes), sequences, variants, aliases, alias_numbers)


def repeat_count(record: Record, field: str, count: int) -> int:
    """A field's count of copies. One that would exhaust the memory is an error."""
    if count > _MOST_REPEATS:
        raise fatal(record, f"{field} of {record.key} is {count}; the limit is {_MOST_REPEATS}")
    return max(count, 0)


def _repeats(sequence: Record) -> int:
    return repeat_count(sequence, "Repeat", signed(sequence.integer("Repeat"), 32))


def _used_accesses(db: Database) -> dict[Record, None]:
    pending: list[Record] = []
    for part in declarations(db):
        for signature in part.load().signatures:
            pending += signature[1:]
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


def _number_aliases(db: Database, numbers: dict[Record, int]) -> tuple[list[Record], list[int]]:
    """An alias of an access that nothing uses has no effect, and is left out."""
    models = model_numbers(db)
    aliases: list[Record] = []
    flat: list[int] = []
    targets: set[Record] = set()
    for alias in db.derived("SchedAlias"):
        matched, target = alias.record("MatchRW"), alias.record("AliasRW")
        targets.add(target)
        if matched in targets:
            raise fatal(alias, "Cannot Alias an Alias")
        if matched in numbers:
            aliases.append(alias)
            flat += [numbers[matched], numbers[target], optional_owner_of(models, alias)]
    return aliases, flat


@final
class Alias:
    def __init__(self, record: Record, target: int, model: int) -> None:
        self.record = record
        self.target = target
        self.model = model  # Or `ANY_MODEL`.


@final
class Accesses:
    """An `Inventory`, made ready for looking things up."""

    def __init__(self, source: Inventory) -> None:
        self.records = source.records
        self.write_count = source.write_count
        self.sequences = source.sequences
        self.variants = set(source.variants)
        self.numbers = {record: place + 1 for place, record in enumerate(source.records)}
        self.aliases: dict[int, list[Alias]] = {}
        flat = source.alias_numbers
        for place, record in enumerate(source.aliases):
            alias = Alias(record, flat[3 * place + 1], flat[3 * place + 2])
            self.aliases.setdefault(flat[3 * place], []).append(alias)

    def record(self, access: int) -> Record:
        return self.records[access - 1]

    def is_write(self, access: int) -> bool:
        return access <= self.write_count

    def operands(self, records: list[Record]) -> list[int]:
        numbers = [self.numbers[record] for record in records]
        writes = [number for number in numbers if number <= self.write_count]
        return writes + [number for number in numbers if number > self.write_count]

    def parts(self, access: int) -> list[int] | None:
        """The writes that a `WriteSequence` stands for, repeats included."""
        sequence = self.sequences.get(access)
        return None if sequence is None else sequence[1:] * sequence[0]

    def flattened(self, access: int, depth: int = 0) -> list[int]:
        """An access with all sequences spelt out."""
        parts = self.parts(access)
        if parts is None:
            return [access]
        self.check_depth(access, depth)
        return [leaf for part in parts for leaf in self.flattened(part, depth + 1)]

    def check_depth(self, access: int, depth: int) -> None:
        """End an expansion that has gone on for too long to be finite."""
        if depth > _DEEPEST_NESTING:
            record = self.record(access)
            raise fatal(record, f"{record.key} is defined in terms of itself")


@shared
def accesses(db: Database) -> Accesses:
    return Accesses(inventory(db))
