"""Applies the rules in turn, and stores their result."""

from typing import NamedTuple

from tgbuild.engine.queries import query
from tgbuild.model.masks import mask_of
from tgbuild.model.registers.catalog import register_catalog
from tgbuild.model.registers.indices import Composition, IndexNames
from tgbuild.model.registers.sub_registers.implied import add_implied
from tgbuild.model.registers.sub_registers.inherited import add_inherited
from tgbuild.model.registers.sub_registers.parts import (
    SubRegisterTable,
    Turn,
    listed_indices,
    parts_first,
)
from tgbuild.model.registers.sub_registers.pieces import learn_pieces
from tgbuild.records.database import Database
from tgbuild.store.codec import storable


@storable
class SubRegisterGraph(NamedTuple):
    """Every register's sub-registers, in the order of their indices."""

    layouts: list[list[int]]  # Each distinct sorted list of indices.
    layout_of: list[int]  # [register]
    subs: list[list[int]]  # [register], parallel to its layout.
    indices: IndexNames
    composition: Composition  # Only as far as naming the sub-registers took it.
    real_indices: int  # Those that select a register that is not artificial.
    partial_indices: int  # Those of a register that its sub-registers do not cover.
    disjunct: int  # The registers with two sub-registers that do not overlap.

    def by_index(self, register: int) -> dict[int, int]:
        return dict(zip(self.layouts[self.layout_of[register]], self.subs[register], strict=True))


@query
def sub_register_graph(db: Database) -> SubRegisterGraph:
    table = SubRegisterTable(db)
    turns = parts_first(table.parts)
    add_inherited(table, turns)
    learn_pieces(table, turns)
    add_implied(table)
    return SubRegisterGraph(
        [list(layout) for layout in table.layouts],
        table.layout_of,
        [list(subs.values()) for subs in table.subs],
        IndexNames(table.indices.names, table.indices.namespaces),
        table.indices.composition,
        _real_indices(table),
        _partial_indices(table),
        _disjunct_registers(table, turns),
    )


def _real_indices(table: SubRegisterTable) -> int:
    """Of an artificial register's sub-registers, only its parts can make an index real."""
    is_real = [False] * len(table.indices.names)
    for register, subs in enumerate(table.subs):
        for index in table.real_part_indices(register):
            is_real[index] = True
        if not table.is_artificial[register]:
            for index, sub in subs.items():
                if not table.is_artificial[sub]:
                    is_real[index] = True
    return mask_of([index for index, flag in enumerate(is_real) if flag])


def _partial_indices(table: SubRegisterTable) -> int:
    uncovered = [subs for register, subs in enumerate(table.subs) if not table.is_covered[register]]
    return mask_of([index for subs in uncovered for index in subs])


def _disjunct_registers(table: SubRegisterTable, turns: list[Turn]) -> int:
    """Those with several parts, and those whose only part is such a register."""
    found: set[int] = set()
    for turn in turns:
        parts = table.parts[turn.register]
        if len(parts) > 1 or not found.isdisjoint(parts):
            found.add(turn.register)
    return mask_of(list(found))


@query
def index_names(db: Database) -> IndexNames:
    """The names alone, which load much faster than the graph."""
    return sub_register_graph(db).indices


def indices_by_sub(db: Database, register: int) -> dict[int, int]:
    """The index of each sub-register of a register."""
    graph = sub_register_graph(db)
    # A listed sub-register keeps its index even if a made-up composite took its place.
    names = dict(
        zip(register_catalog(db).parts[register], listed_indices(db)[register], strict=True)
    )
    names.update(zip(graph.subs[register], graph.layouts[graph.layout_of[register]], strict=True))
    return names
