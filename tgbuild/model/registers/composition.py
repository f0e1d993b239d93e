"""Completes the composition of sub-register indices from the registers that use them."""

from tgbuild.engine.queries import query
from tgbuild.model.registers.catalog import register_catalog
from tgbuild.model.registers.indices import Composition, compose
from tgbuild.model.registers.sub_registers.graph import (
    SubRegisterGraph,
    indices_by_sub,
    sub_register_graph,
)
from tgbuild.model.registers.sub_registers.parts import missing_index
from tgbuild.model.registers.sub_registers.traversal import bottom_up_order
from tgbuild.records.database import Database
from tgbuild.records.reporting import warning


@query
def index_composition(db: Database) -> Composition:
    """The composites that the registers imply. If two registers disagree, the first one wins."""
    graph = sub_register_graph(db)
    composition = graph.composition.copied()
    for register in _one_of_each_shape(db):
        names = indices_by_sub(db, register)
        for outer, middle in graph.by_index(register).items():
            for inner, sub in graph.by_index(middle).items():
                if sub not in names:
                    raise missing_index(register_catalog(db), register, sub)
                standing = compose(composition, outer, inner, names[sub])
                if standing != names[sub]:
                    _report_conflict(graph, outer, inner, standing, names[sub])
    return composition


def _one_of_each_shape(db: Database) -> list[int]:
    """Registers have one shape if they have sub-registers of one shape at the same indices."""
    graph = sub_register_graph(db)
    shapes: dict[tuple[int, ...], int] = {}
    shape_of = [0] * len(graph.subs)
    for register in bottom_up_order(db):
        key = [shape_of[sub] for sub in graph.subs[register]]
        key.append(graph.layout_of[register])
        shape_of[register] = shapes.setdefault(tuple(key), len(shapes))
    first: dict[int, int] = {}
    for register, shape in enumerate(shape_of):
        first.setdefault(shape, register)
    return list(first.values())


def _report_conflict(
    graph: SubRegisterGraph, outer: int, inner: int, standing: int, rival: int
) -> None:
    """Warn that two indices compose in two ways.

    A composite that the graph already had gets a warning only if its rival fits every register.
    """
    if inner in graph.composition.composites[outer] and not _holds(graph, outer, inner, rival):
        return
    name = graph.indices.qualified
    warning(
        None,
        f"SubRegIndex {name(outer)} and {name(inner)} compose ambiguously as "
        f"{name(standing)} or {name(rival)}",
    )


def _holds(graph: SubRegisterGraph, outer: int, inner: int, composite: int) -> bool:
    """Whether `composite` is right for every register in which the pair selects anything."""
    has_outer = [outer in layout for layout in graph.layouts]
    for register, layout in enumerate(graph.layout_of):
        if has_outer[layout]:
            subs = graph.by_index(register)
            selected = graph.by_index(subs[outer]).get(inner)
            if selected is not None and selected != subs.get(composite):
                return False
    return True
