"""Register units. Two registers overlap exactly if they have a unit in common.

Each register without sub-registers is a unit, and so is each pair of `Aliases`.
"""

from typing import NamedTuple, final

from tgbuild.engine.queries import query
from tgbuild.model.masks import flags_of, mask_of
from tgbuild.model.registers.catalog import register_catalog, register_position, registers_with
from tgbuild.records.database import Database
from tgbuild.store.codec import storable


@storable
class Units(NamedTuple):
    roots: list[list[int]]  # [unit]: the one or two registers that it was made for.
    of_register: list[int]  # [register]
    artificial: int  # The units with an artificial root.


@final
class _Numbering:
    """Numbers the units, those of a register's parts before its own."""

    def __init__(self, parts: list[list[int]], aliases: list[list[int]]) -> None:
        self.parts = parts
        self.aliases = aliases
        self.roots: list[list[int]] = []
        self.of_register = [0] * len(parts)
        self.started = [False] * len(parts)

    def visit(self, register: int) -> None:
        if self.started[register]:
            return
        self.started[register] = True
        for part in self.parts[register]:
            self.visit(part)
            self.of_register[register] |= self.of_register[part]
        if not self.parts[register]:
            self._add_unit([register])
        for alias in self.aliases[register]:
            if not self.started[alias]:
                self._add_unit([register, alias])

    def _add_unit(self, roots: list[int]) -> None:
        for root in roots:
            self.of_register[root] |= 1 << len(self.roots)
        self.roots.append(roots)


def _aliases(db: Database) -> list[list[int]]:
    """An alias holds both ways, whichever register declares it."""
    catalog = register_catalog(db)
    aliases: list[list[int]] = [[] for _ in catalog.names]
    for register, origin in enumerate(catalog.origins):
        if not catalog.is_tuple(register):
            for record in origin.records("Aliases"):
                alias = register_position(db, record)
                aliases[register].append(alias)
                aliases[alias].append(register)
    return aliases


@query
def register_units(db: Database) -> Units:
    parts = register_catalog(db).parts
    numbering = _Numbering(parts, _aliases(db))
    for register in range(len(parts)):
        numbering.visit(register)
    is_artificial = flags_of(registers_with(db, "isArtificial"), len(parts))
    artificial = [
        unit
        for unit, roots in enumerate(numbering.roots)
        if is_artificial[roots[0]] or is_artificial[roots[-1]]
    ]
    return Units(numbering.roots, numbering.of_register, mask_of(artificial))
