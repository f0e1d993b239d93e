"""The sub-registers that each def lists, and the table that the later rules add to."""

from typing import NamedTuple, final

from tgbuild.engine.queries import query
from tgbuild.model.masks import flags_of
from tgbuild.model.registers.catalog import (
    Catalog,
    covered_registers,
    register_catalog,
    registers_with,
)
from tgbuild.model.registers.indices import IndexTable, declared_index_positions
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal


@query
def listed_indices(db: Database) -> list[list[int]]:
    """The index of each part of each register."""
    catalog = register_catalog(db)
    positions = declared_index_positions(db)
    listed = []
    for origin, parts in zip(catalog.origins, catalog.parts, strict=True):
        indices = [positions[index] for index in origin.records("SubRegIndices")]
        if len(indices) != len(parts):
            raise fatal(origin, "SubRegs and SubRegIndices must have the same size")
        listed.append(indices)
    return listed


def missing_index(catalog: Catalog, register: int, sub: int) -> Exception:
    """The error for a register that lies inside another one but got no index there."""
    message = f"No SubRegIndex for {catalog.names[sub]} in {catalog.names[register]}"
    return fatal(catalog.origins[register], message)


class Turn(NamedTuple):
    """A step of the depth-first walk in which each register has its turn after its parts."""

    register: int
    reached: list[int]  # The registers that the walk has come to since the turn before.


def parts_first(parts: list[list[int]]) -> list[Turn]:
    """The walk starts from each register in order. It does not go round a cycle."""
    turns: list[Turn] = []
    reached: list[int] = []
    seen = [False] * len(parts)
    pending = list(range(len(parts) - 1, -1, -1))  # `~register` stands for a register's turn.
    while pending:
        register = pending.pop()
        if register < 0:
            turns.append(Turn(~register, reached))
            reached = []
        elif not seen[register]:
            seen[register] = True
            reached.append(register)
            pending.append(~register)
            pending.extend(parts[register][::-1])
    return turns


@final
class SubRegisterTable:
    """What is declared about each register, and the sub-registers found so far."""

    def __init__(self, db: Database) -> None:
        self.indices = IndexTable(db)
        self.catalog = register_catalog(db)
        self.parts: list[list[int]] = self.catalog.parts
        self.part_indices: list[list[int]] = listed_indices(db)
        count = len(self.parts)
        self.is_covered = flags_of(covered_registers(db), count)
        self.is_artificial = flags_of(registers_with(db, "isArtificial"), count)
        self.subs: list[dict[int, int]] = [{} for _ in range(count)]  # [register][index]
        # A layout is a sorted list of indices. Registers that have the same one share its number.
        self.layouts: dict[tuple[int, ...], int] = {(): 0}
        self.layout_of = [0] * count

    def store(self, register: int, subs: dict[int, int]) -> None:
        """Set a register's sub-registers. They are kept in the order of their indices."""
        layout = sorted(subs)
        self.subs[register] = {index: subs[index] for index in layout}
        self.layout_of[register] = self.layouts.setdefault(tuple(layout), len(self.layouts))

    def parts_by_index(self, register: int) -> dict[int, int]:
        listed: dict[int, int] = {}
        for position, index in enumerate(self.part_indices[register]):
            if index in listed:
                name, owner = self.indices.names[index], self.catalog.names[register]
                raise self.error(register, f"SubRegIndex {name} appears twice in Register {owner}")
            listed[index] = self.parts[register][position]
        return listed

    def real_part_indices(self, register: int) -> list[int]:
        """The indices at which a register lists a part that is not artificial."""
        parts, indices = self.parts[register], self.part_indices[register]
        return [indices[n] for n, part in enumerate(parts) if not self.is_artificial[part]]

    def error(self, register: int, message: str) -> Exception:
        return fatal(self.catalog.origins[register], message)
