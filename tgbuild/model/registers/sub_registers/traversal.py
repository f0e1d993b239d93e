"""The orders in which the output lists sub-registers and super-registers."""

from tgbuild.engine.queries import shared
from tgbuild.model.registers.sub_registers.graph import sub_register_graph
from tgbuild.records.database import Database


@shared
def bottom_up_order(db: Database) -> list[int]:
    """All registers in their order, except that each waits for its sub-registers."""
    subs = sub_register_graph(db).subs
    order: list[int] = []
    seen = [False] * len(subs)
    for register in range(len(subs)):
        if not seen[register]:
            _visit(register, subs, seen, order)
    return order


def _visit(register: int, subs: list[list[int]], seen: list[bool], order: list[int]) -> None:
    seen[register] = True
    for sub in subs[register]:
        if not seen[sub]:
            _visit(sub, subs, seen, order)
    order.append(register)


@shared
def super_registers(db: Database) -> list[list[int]]:
    """The super-registers of each register, bottom up."""
    subs = sub_register_graph(db).subs
    supers: list[list[int]] = [[] for _ in subs]
    for register in bottom_up_order(db):
        for sub in subs[register]:
            supers[sub].append(register)
    return supers


def add_subs_top_down(
    register: int, parts: list[list[int]], subs: list[list[int]], found: dict[int, None]
) -> None:
    """Add a register's sub-registers to an ordered set: each part with its own, then the rest."""
    for part in parts[register]:
        if part not in found:
            found[part] = None
            add_subs_top_down(part, parts, subs, found)
    for sub in subs[register]:
        found[sub] = None
