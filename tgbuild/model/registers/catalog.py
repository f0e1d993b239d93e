"""Which registers there are, declared or made by `RegisterTuples`, and in what order."""

import re
from typing import Final, NamedTuple, final

from tgbuild.engine.queries import query, shared
from tgbuild.model.masks import mask_of
from tgbuild.model.namespaces import namespace_of, qualified
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.sets import SetEvaluator
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

SortKey = tuple[int, int, list[str], list[tuple[int, str]]]

_RUNS: Final = re.compile(r"[0-9]+|[^0-9]+")
# llvm-tblgen numbers tuples among the other registers if the first register has this class.
_MINGLES_TUPLES: Final = "X86Reg"


@storable
class Catalog(NamedTuple):
    """The registers, in the order of their enum."""

    names: list[str]
    origins: list[Record]  # The `Register` or `RegisterTuples` def that makes each one.
    prototypes: list[Record]  # Where its fields are read: a tuple takes those of its first part.
    parts: list[list[int]]  # Its sub-registers, as listed.
    tuples: dict[Record, list[int]]  # The set that each `RegisterTuples` def stands for.

    def is_tuple(self, register: int) -> bool:
        return self.origins[register] is not self.prototypes[register]


def register_sort_key(name: str, prototype: Record) -> SortKey:
    """By `PositionOrder`, then the count of letter and digit runs, the letters, the numbers."""
    runs = _RUNS.findall(name)
    numbers = [(len(run), run) for run in runs[1::2]]
    return prototype.integer("PositionOrder"), len(runs), runs[::2], numbers


def _as_register(positions: dict[Record, int], record: Record) -> int:
    position = positions.get(record)
    if position is None:
        # llvm-tblgen takes any def for a register, and stumbles over this field first.
        record.integers("CostPerUse")
        raise fatal(record, f"{record.key} is not a Register")
    return position


def _register_sets(db: Database, positions: dict[Record, int]) -> SetEvaluator[int]:
    sets = SetEvaluator(db, lambda record: _as_register(positions, record))
    sets.expand_field("RegisterClass", "MemberList")
    sets.expand_field("CalleeSavedRegs", "SaveList")
    return sets


@final
class _UnsortedRegisters:
    """The registers in the order they are met, before they are sorted."""

    def __init__(self, db: Database, declared: list[Record]) -> None:
        self.names = [record.name for record in declared]
        self.origins = list(declared)
        self.prototypes = list(declared)
        positions = {record: position for position, record in enumerate(declared)}
        self.parts = [
            [_as_register(positions, part) for part in record.records("SubRegs")]
            for record in declared
        ]
        self.tuple_names: set[str] = set()
        self.sets = _register_sets(db, positions)
        self.sets.expand_with("RegisterTuples", self._make_tuples)

    def sort_key(self, register: int) -> SortKey:
        return register_sort_key(self.names[register], self.prototypes[register])

    def _make_tuples(self, record: Record) -> list[int]:
        width = len(record.records("SubRegIndices"))
        expressions = record.items("SubRegs")
        if width != len(expressions):
            raise fatal(record, "SubRegIndices and SubRegs size mismatch")
        if width < 2:
            raise fatal(record, "Tuples must have at least 2 sub-registers")
        columns = [self.sets.evaluate(expression, record) for expression in expressions]
        spellings = len(record.strings("RegAsmNames"))
        first = len(self.names)
        for row in range(min([len(column) for column in columns])):
            parts = [column[row] for column in columns]
            name = "_".join([self.names[part] for part in parts])
            if 0 < spellings <= row:
                raise fatal(record, f"Register tuple definition missing name for '{name}'.")
            if name in self.tuple_names:
                raise fatal(record, f"Register tuple redefines register '{name}'.")
            self.tuple_names.add(name)
            self.names.append(name)
            self.origins.append(record)
            self.prototypes.append(self.prototypes[parts[0]])
            self.parts.append(parts)
        return list(range(first, len(self.names)))


@query
def register_catalog(db: Database) -> Catalog:
    """Declared registers come first, then the tuples of each def in turn; each group is sorted."""
    declared = db.derived("Register")
    unsorted = _UnsortedRegisters(db, declared)
    tuples = {record: unsorted.sets.expand(record) for record in db.derived("RegisterTuples")}
    groups = [list(range(len(declared))), *tuples.values()]
    if declared and declared[0].isa(_MINGLES_TUPLES):
        groups = [[register for group in groups for register in group]]
    order = [register for group in groups for register in sorted(group, key=unsorted.sort_key)]
    final_position = [0] * len(order)
    for position, register in enumerate(order):
        final_position[register] = position
    return Catalog(
        [unsorted.names[register] for register in order],
        [unsorted.origins[register] for register in order],
        [unsorted.prototypes[register] for register in order],
        [[final_position[part] for part in unsorted.parts[register]] for register in order],
        {record: [final_position[made] for made in group] for record, group in tuples.items()},
    )


@shared
def register_positions(db: Database) -> dict[Record, int]:
    """The position of each declared register."""
    catalog = register_catalog(db)
    return {
        origin: register
        for register, origin in enumerate(catalog.origins)
        if not catalog.is_tuple(register)
    }


def register_position(db: Database, record: Record) -> int:
    """The position of a def that has to be a register."""
    return _as_register(register_positions(db), record)


def register_sets(db: Database) -> SetEvaluator[int]:
    """A new evaluator for sets of registers. Classes and tuples stand for their members."""
    sets = _register_sets(db, register_positions(db))
    sets.expand_with("RegisterTuples", register_catalog(db).tuples.__getitem__)
    return sets


@query
def qualified_register_names(db: Database) -> list[str]:
    catalog = register_catalog(db)
    pairs = zip(catalog.prototypes, catalog.names, strict=True)
    return [qualified(namespace_of(prototype), name) for prototype, name in pairs]


@query
def registers_with(db: Database, flag: str) -> int:
    """The registers that have a bit field set."""
    prototypes = register_catalog(db).prototypes
    return mask_of([register for register, record in enumerate(prototypes) if record.bit(flag)])


@query
def covered_registers(db: Database) -> int:
    """The registers that hold no more than their sub-registers do. Every tuple is one."""
    tuples = [made for group in register_catalog(db).tuples.values() for made in group]
    return registers_with(db, "CoveredBySubRegs") | mask_of(tuples)
