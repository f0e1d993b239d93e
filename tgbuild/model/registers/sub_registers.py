"""Finds all sub-registers of each register, and gives each an index.

A register has three kinds: those it lists, those it inherits from them, and implied ones. If
Q0_Q1 lists Q0 and Q1 and so inherits D0 to D3, the tuple D1_D2 is implied.
"""

from typing import Final, NamedTuple, final

from tgbuild.engine.queries import query, shared
from tgbuild.model.masks import flags_of, mask_of
from tgbuild.model.registers.catalog import (
    Catalog,
    covered_registers,
    register_catalog,
    registers_with,
)
from tgbuild.model.registers.indices import (
    UNKNOWN,
    Composition,
    IndexNames,
    IndexTable,
    compose,
    declared_index_positions,
)
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.store.codec import storable

_NONE: Final = -1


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
def listed_indices(db: Database) -> list[list[int]]:
    """The index of each sub-register that a register lists."""
    catalog = register_catalog(db)
    positions = declared_index_positions(db)
    listed = []
    for origin, parts in zip(catalog.origins, catalog.parts, strict=True):
        indices = [positions[index] for index in origin.records("SubRegIndices")]
        if len(indices) != len(parts):
            raise fatal(origin, "SubRegs and SubRegIndices must have the same size")
        listed.append(indices)
    return listed


@final
class _Explorer:
    """Builds the graph. Registers are visited in order, since that numbers the made-up indices."""

    def __init__(self, db: Database) -> None:
        self.table = IndexTable(db)
        self.catalog = register_catalog(db)
        self.parts = self.catalog.parts
        self.part_indices = listed_indices(db)
        count = len(self.parts)
        self.covered = flags_of(covered_registers(db), count)
        self.artificial = flags_of(registers_with(db, "isArtificial"), count)

        self.subs: list[dict[int, int]] = [{} for _ in range(count)]  # By index, kept sorted.
        self.layouts: dict[tuple[int, ...], int] = {}
        self.layout_of = [_NONE] * count
        self.started = [False] * count
        self.disjunct = [False] * count
        self.real_indices: set[int] = set()
        self.partial_indices: set[int] = set()

        # [register]: the covered registers of several parts that list it first.
        self.led: list[list[int]] = [[] for _ in range(count)]
        for register, parts in enumerate(self.parts):
            if self.covered[register] and len(parts) > 1:
                self.led[parts[0]].append(register)
        self.index_here = [_NONE] * count  # Its index in the register whose implied ones we seek.
        self.concatenations: dict[tuple[int, ...], int] = {}
        self.sub_masks = [0] * count  # The values of `subs`; 0 until it is needed.
        self.composed_layouts: set[tuple[int, int]] = set()

    def inherit(self, register: int) -> None:
        """Find the listed and inherited sub-registers."""
        if self.started[register]:
            return
        self.started[register] = True
        subs = self.subs[register]
        parts = self.parts[register]
        for position, index in enumerate(self.part_indices[register]):
            if index in subs:
                name = self.table.names[index]
                raise self._error(register, f"SubRegIndex {name} appears twice in Register {{}}")
            subs[index] = parts[position]
            if not self.artificial[parts[position]]:
                self.real_indices.add(index)
        self.disjunct[register] = len(parts) > 1
        unnamed: set[int] = set()
        for part in parts:
            self.inherit(part)
            self.disjunct[register] |= self.disjunct[part]
            for index, sub in self.subs[part].items():
                if index in subs:
                    unnamed.add(sub)
                else:
                    subs[index] = sub
        if unnamed:
            self._name_by_composition(register, unnamed)
        self._settle(register)
        self._learn_pieces(register, self._checked_names(register))
        if not self.covered[register]:
            self.partial_indices.update(subs)

    def imply(self, register: int) -> None:
        """Add each covered register whose parts are all sub-registers of this one."""
        subs = self.subs[register]
        index_here = self.index_here
        parts = self.parts[register]
        for position, part in enumerate(parts):
            index_here[part] = self.part_indices[register][position]
        for index, sub in subs.items():
            index_here[sub] = index
        found = list(subs.values())
        known = len(found)
        visited = 0
        while visited < len(found):
            for candidate in self.led[found[visited]]:
                if candidate != register and index_here[candidate] == _NONE:
                    index = self._joined_index(self.parts[candidate])
                    if index != _NONE and index not in subs:
                        subs[index] = candidate
                        index_here[candidate] = index
                        found.append(candidate)
            visited += 1
        if len(found) > known:
            self._settle(register)
            self._compose_implied(register, found[known:])
        for sub in found + parts:
            index_here[sub] = _NONE

    def _name_by_composition(self, register: int, unnamed: set[int]) -> None:
        """Name inherited sub-registers whose own index is taken: by known composites if possible.

        Made-up composites start from the smallest sub-register, so more registers can share them.
        """
        subs = self.subs[register]
        outers = list(self.part_indices[register])
        visited = 0
        while visited < len(outers):
            composites = self.table.composition.composites[outers[visited]]
            for inner, sub in list(self.subs[subs[outers[visited]]].items()):
                index = composites.get(inner, _NONE)
                if index != _NONE and index not in subs and sub in unnamed:
                    unnamed.remove(sub)
                    subs[index] = sub
                    outers.append(index)
            visited += 1
        while outers and unnamed:
            outer = outers.pop()
            for inner, sub in list(self.subs[subs[outer]].items()):
                if sub in unnamed:
                    unnamed.remove(sub)
                    subs[self.table.composite(outer, inner)] = sub

    def _settle(self, register: int) -> None:
        """Bring what is derived from `subs[register]` up to date."""
        subs = self.subs[register]
        layout = sorted(subs)
        self.subs[register] = {index: subs[index] for index in layout}
        self.layout_of[register] = self.layouts.setdefault(tuple(layout), len(self.layouts))
        self.sub_masks[register] = 0

    def _checked_names(self, register: int) -> dict[int, int]:
        """The one index of each sub-register."""
        names: dict[int, int] = {}
        for position, part in enumerate(self.parts[register]):
            names.setdefault(part, self.part_indices[register][position])
        for index, sub in self.subs[register].items():
            if sub == register:
                raise self._error(register, "Register {} has itself as a sub-register")
            first = names.setdefault(sub, index)
            if first != index:
                raise fatal(
                    self.catalog.origins[register],
                    f"Sub-register can't have two names: {self.catalog.names[sub]} available as "
                    f"{self.table.names[index]} and {self.table.names[first]}",
                )
        return names

    def _learn_pieces(self, register: int, names: dict[int, int]) -> None:
        """The index of a covered part is the concatenation of the indices of that part's parts."""
        for position, part in enumerate(self.parts[register]):
            index = self.part_indices[register][position]
            if self.table.pieces[index] or not self.covered[part] or self.artificial[part]:
                continue
            if self.real_indices.issuperset(self.part_indices[part]):
                for piece in self.parts[part]:
                    if piece not in names:
                        raise self._missing_index(register, piece)
                    self.table.pieces[index].append(names[piece])

    def _joined_index(self, parts: list[int]) -> int:
        """The index of these registers together, if all are in `index_here`."""
        index_here = self.index_here
        if index_here[parts[-1]] == _NONE:
            return _NONE
        indices = [index_here[part] for part in parts]
        key = tuple(indices)
        index = self.concatenations.get(key)
        if index is None:
            index = _NONE if _NONE in indices else self.table.concatenation(indices)
            self.concatenations[key] = index
        return index

    def _compose_implied(self, register: int, implied: list[int]) -> None:
        """Record how the index of each implied sub-register composes with those inside it.

        On a regular register file nearly every (index, layout) pair has been seen before. It can
        then teach nothing, unless an offset is still unknown or a sub-register has no index here.
        """
        composition = self.table.composition
        offsets = composition.offsets
        reached = 0
        for sub in implied:
            reached |= self._sub_mask(sub)
        own = self._sub_mask(register)
        is_regular = reached | own == own and not any(
            UNKNOWN in offsets[index] for index in self.subs[register]
        )
        for sub in implied:
            outer = self.index_here[sub]
            pair = (outer, self.layout_of[sub])
            if is_regular and pair in self.composed_layouts:
                continue
            self.composed_layouts.add(pair)
            for inner, nested in self.subs[sub].items():
                if self.index_here[nested] == _NONE:
                    raise self._missing_index(register, nested)
                compose(composition, outer, inner, self.index_here[nested])

    def _sub_mask(self, register: int) -> int:
        if not self.sub_masks[register]:
            self.sub_masks[register] = mask_of(list(self.subs[register].values()))
        return self.sub_masks[register]

    def _missing_index(self, register: int, sub: int) -> Exception:
        return missing_index(self.catalog, register, sub)

    def _error(self, register: int, message: str) -> Exception:
        name = self.catalog.names[register]
        return fatal(self.catalog.origins[register], message.replace("{}", name))


def missing_index(catalog: Catalog, register: int, sub: int) -> Exception:
    """The error for a register that lies inside another one but got no index there."""
    message = f"No SubRegIndex for {catalog.names[sub]} in {catalog.names[register]}"
    return fatal(catalog.origins[register], message)


@query
def sub_register_graph(db: Database) -> SubRegisterGraph:
    explorer = _Explorer(db)
    count = len(explorer.parts)
    for register in range(count):
        explorer.inherit(register)
    table = explorer.table
    table.flatten_pieces()
    for register in range(count):
        if explorer.covered[register]:
            explorer.imply(register)
    artificial = explorer.artificial
    real = flags_of(mask_of(list(explorer.real_indices)), len(table.names))
    for register in range(count):
        if not artificial[register]:
            for index, sub in explorer.subs[register].items():
                if not artificial[sub]:
                    real[index] = True
    return SubRegisterGraph(
        [list(layout) for layout in explorer.layouts],
        explorer.layout_of,
        [list(subs.values()) for subs in explorer.subs],
        IndexNames(table.names, table.namespaces),
        table.composition,
        mask_of([index for index, is_real in enumerate(real) if is_real]),
        mask_of(list(explorer.partial_indices)),
        mask_of([register for register in range(count) if explorer.disjunct[register]]),
    )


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
