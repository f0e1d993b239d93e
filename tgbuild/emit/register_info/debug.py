"""`-register-info-debug`: the register bank, as text on stderr."""

from tgbuild.emit.register_info.class_tables import has_disjunct_members, has_only_covered_members
from tgbuild.emit.register_info.names import mode_names
from tgbuild.emit.register_info.register_tables import base_classes
from tgbuild.model.masks import bits_of
from tgbuild.model.registers.catalog import covered_registers, register_catalog
from tgbuild.model.registers.classes import allocation_priority, declared_sizes
from tgbuild.model.registers.composition import index_composition
from tgbuild.model.registers.hierarchy import (
    class_hierarchy,
    class_members,
    property_sources,
    super_classes,
)
from tgbuild.model.registers.lanes import class_lanes, index_lanes
from tgbuild.model.registers.sub_registers.graph import sub_register_graph
from tgbuild.model.registers.units import register_units
from tgbuild.records.database import Database
from tgbuild.records.reporting import log


def log_register_bank(db: Database) -> None:
    graph = sub_register_graph(db)
    parts = [_class(db, position) for position in range(len(class_hierarchy(db).names))]
    parts.extend([_index(db, index) for index in range(len(graph.indices.names))])
    parts.extend([_register(db, register) for register in range(len(graph.subs))])
    log("".join(parts))


def _by_mode(db: Database, values: list[int]) -> str:
    pairs = [f" {name}:{values[mode]}" for mode, name in enumerate(mode_names(db))]
    return "{" + "".join(pairs) + " }"


def _listed(names: list[str], positions: list[int]) -> str:
    return "".join([" " + names[position] for position in positions])


def _class(db: Database, position: int) -> str:
    hierarchy = class_hierarchy(db)
    sizes = declared_sizes(db, hierarchy.size_sources[position])
    source = property_sources(db)[position]
    members = class_members(db)[position]
    return f"""\
RegisterClass {hierarchy.names[position]}:
\tSpillSize: {_by_mode(db, [entry.spill_size for entry in sizes])}
\tSpillAlignment: {_by_mode(db, [entry.spill_alignment for entry in sizes])}
\tNumRegs: {len(members)}
\tLaneMask: {class_lanes(db)[position]:016X}
\tHasDisjunctSubRegs: {int(has_disjunct_members(db, position))}
\tCoveredBySubRegs: {int(has_only_covered_members(db, position))}
\tAllocatable: {int(source.bit("isAllocatable"))}
\tAllocationPriority: {allocation_priority(source)}
\tBaseClassOrder: {base_classes(db).get(position)}
\tRegs:{_listed(register_catalog(db).names, members)}
\tSubClasses:{_listed(hierarchy.names, bits_of(hierarchy.sub_classes[position]))}
\tSuperClasses:{_listed(hierarchy.names, super_classes(db)[position])}
"""


def _index(db: Database, index: int) -> str:
    graph = sub_register_graph(db)
    composition = index_composition(db)
    return f"""\
SubRegIndex {graph.indices.names[index]}:
\tLaneMask: {index_lanes(db).masks[index]:016X}
\tAllSuperRegsCovered: {~graph.partial_indices >> index & 1}
\tOffset: {_by_mode(db, composition.offsets[index])}
\tSize: {_by_mode(db, composition.sizes[index])}
"""


def _register(db: Database, register: int) -> str:
    catalog = register_catalog(db)
    graph = sub_register_graph(db)
    costs = [f"{cost} " for cost in catalog.prototypes[register].integers("CostPerUse")]
    subs = [
        f"\tSubReg {graph.indices.names[index]} = {catalog.names[sub]}\n"
        for index, sub in graph.by_index(register).items()
    ]
    units = [f"\tRegUnit {unit}\n" for unit in bits_of(register_units(db).of_register[register])]
    return f"""\
Register {catalog.names[register]}:
\tCostPerUse: {"".join(costs)}
\tCoveredBySubregs: {covered_registers(db) >> register & 1}
\tHasDisjunctSubRegs: {graph.disjunct >> register & 1}
{"".join(subs)}{"".join(units)}"""
