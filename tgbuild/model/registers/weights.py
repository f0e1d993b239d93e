"""Weighs register units so that all registers that compete for allocation weigh the same.

Overlapping allocatable classes form a *pool*, which weighs as much as its heaviest register. A
lighter register has its only unit made heavier if that disturbs nothing, and otherwise adopts a
new unit, which its super-registers inherit. That can make their pools heavier in turn, so the
registers are swept until nothing changes.
"""

from typing import Final, NamedTuple, final

from tgbuild.engine.queries import query
from tgbuild.model.masks import bits_of
from tgbuild.model.registers.catalog import register_catalog
from tgbuild.model.registers.families import overlapping_groups
from tgbuild.model.registers.hierarchy import allocatable_classes, class_hierarchy
from tgbuild.model.registers.sub_registers.graph import sub_register_graph
from tgbuild.model.registers.sub_registers.traversal import super_registers
from tgbuild.model.registers.units import Units, register_units
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.store.codec import storable

_NO_POOL: Final = -1


@storable
class Weights(NamedTuple):
    """Adopted units are numbered after the native ones."""

    units_of: list[int]  # [register]
    by_weight: dict[int, int]  # The units of each weight. Those not listed weigh nothing.

    def total(self, units: int) -> int:
        return _total(self.by_weight, units)


def _total(by_weight: dict[int, int], units: int) -> int:
    total = 0
    for weight, group in by_weight.items():
        total += weight * (units & group).bit_count()
    return total


@final
class _Balancer:
    """The sweep. A register is *settled* while it and all below it are known to need nothing."""

    def __init__(
        self, native: Units, subs: list[list[int]], supers: list[list[int]], pools: list[int]
    ) -> None:
        self.units_of = list(native.of_register)
        self.by_weight = {1: 0}
        self._subs = subs
        self._supers = supers
        self._unit_count = len(native.roots)
        self._artificial = native.artificial
        self._unweighed = ((1 << self._unit_count) - 1) & ~native.artificial
        self._pools = [bits_of(pool) for pool in pools]
        self._pool_of = [_NO_POOL] * len(subs)
        self._pool_weights = [0] * len(pools)
        self._anchors = [0] * len(pools)  # Lone units that have had exactly the pool's weight.
        self._settled = [False] * len(subs)
        self._visited_from = [-1] * len(subs)
        self._walk = 0
        self._finished: list[int] = []  # The registers that the current walk has dealt with.
        self._raised: list[int] = []
        for pool, registers in enumerate(self._pools):
            for register in registers:
                self._pool_of[register] = pool
        self._reweigh(list(range(len(subs))))

    def sweep(self) -> list[int]:
        """Balance each register after its sub-registers. Returns those that were too light."""
        self._raised = []
        for register in range(len(self._subs)):
            if not self._settled[register] and not self._try_to_settle(register):
                self._walk += 1
                self._finished = []
                self._visit(register)
        return self._raised

    def _try_to_settle(self, register: int) -> bool:
        for sub in self._subs[register]:
            if not self._settled[sub] and not self._try_to_settle(sub):
                return False
        if self._with_inherited(register) != self.units_of[register] or self._lack(register) > 0:
            return False
        self._settled[register] = True
        return True

    def _visit(self, register: int) -> None:
        self._visited_from[register] = self._walk
        for sub in self._subs[register]:
            if self._visited_from[sub] != self._walk:
                self._visit(sub)
        if not self._settled[register]:
            self._balance(register)
        self._finished.append(register)

    def _balance(self, register: int) -> None:
        units = self._with_inherited(register)
        if units != self.units_of[register]:
            self._set_units(register, units)
            self._reweigh([register])
        lack = self._lack(register)
        if lack <= 0:
            return
        if not self._is_adjustable(register):
            self._add_weight(1 << self._unit_count, lack)
            self._set_units(register, units | 1 << self._unit_count)
            self._unit_count += 1
        elif units & self._artificial:
            return
        else:
            self._add_weight(units, lack)
            self._reweigh([r for r, others in enumerate(self.units_of) if others & units])
        self._raised.append(register)

    def _with_inherited(self, register: int) -> int:
        units = self.units_of[register]
        for sub in self._subs[register]:
            units |= self.units_of[sub]
        return units

    def _lack(self, register: int) -> int:
        pool = self._pool_of[register]
        if pool == _NO_POOL:
            return 0
        return self._pool_weights[pool] - _total(self.by_weight, self.units_of[register])

    def _is_adjustable(self, register: int) -> bool:
        units = self.units_of[register]
        if units.bit_count() != 1 or units & self._anchors[self._pool_of[register]]:
            return False
        return not any(self.units_of[other] & units for other in self._finished)

    def _add_weight(self, unit: int, extra: int) -> None:
        weight = _total(self.by_weight, unit)
        if weight:
            self.by_weight[weight] &= ~unit
        self.by_weight[weight + extra] = self.by_weight.get(weight + extra, 0) | unit

    def _set_units(self, register: int, units: int) -> None:
        self.units_of[register] = units
        self._unsettle_above(register)

    def _unsettle_above(self, register: int) -> None:
        for above in self._supers[register]:
            if self._settled[above]:
                self._settled[above] = False
                self._unsettle_above(above)

    def _reweigh(self, registers: list[int]) -> None:
        """Bring the pools up to date with registers that have become heavier."""
        pooled = [register for register in registers if self._pool_of[register] != _NO_POOL]
        grown: set[int] = set()
        for register in pooled:
            fresh = self.units_of[register] & self._unweighed
            self._unweighed ^= fresh
            self.by_weight[1] |= fresh
            excess = -self._lack(register)
            if excess > 0:
                self._pool_weights[self._pool_of[register]] += excess
                grown.add(self._pool_of[register])
        if grown:
            self._settled = [False] * len(self._subs)
        for pool in grown:
            pooled.extend(self._pools[pool])
        for register in pooled:
            if self.units_of[register].bit_count() == 1 and self._lack(register) == 0:
                self._anchors[self._pool_of[register]] |= self.units_of[register]


@query
def _pools(db: Database) -> list[int]:
    """Most edits to a class leave these alone, and with them the weights."""
    members = class_hierarchy(db).members
    allocatable = allocatable_classes(db)
    return sorted(overlapping_groups([mask for n, mask in enumerate(members) if allocatable[n]]))


@query
def unit_weights(db: Database) -> Weights:
    native = register_units(db)
    balancer = _Balancer(native, sub_register_graph(db).subs, super_registers(db), _pools(db))
    sweeps = 0
    while raised := balancer.sweep():
        sweeps += 1
        if sweeps > len(native.roots) + 1:
            raise _runaway(db, raised)
    return Weights(balancer.units_of, balancer.by_weight)


def _runaway(db: Database, raised: list[int]) -> Exception:
    """The error for registers that never catch up, since their pool grows along with them."""
    catalog = register_catalog(db)
    units = register_units(db).of_register
    advice = (
        ", so their register pressure cannot be weighed; "
        "separate the classes, or set isAllocatable = 0 on one that mixes sizes"
    )
    for light in raised:
        pool = next(pool for pool in _pools(db) if pool >> light & 1)
        for above in super_registers(db)[light]:
            if pool >> above & 1 and units[above] != units[light]:
                cause = (
                    f"{catalog.names[light]} and its super-register {catalog.names[above]} "
                    "are in one allocatable class, or in overlapping ones"
                )
                return fatal(catalog.origins[light], cause + advice)
    cause = (
        f"{catalog.names[raised[0]]} shares allocatable classes with larger registers, "
        "whose sub-registers share classes with larger ones in turn, without end"
    )
    return fatal(catalog.origins[raised[0]], cause + advice)
