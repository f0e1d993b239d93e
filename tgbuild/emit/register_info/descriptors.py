"""Each register's descriptor, and the shared lists that descriptors point into.

Lists of registers and units hold the differences between neighbours, so that on a regular register
file most registers share theirs.
"""

from typing import Final

from tgbuild.emit.register_info.names import lane_mask
from tgbuild.emit.sequence_table import SequenceTable, StringTable
from tgbuild.engine.queries import query
from tgbuild.model.integers import signed, unsigned
from tgbuild.model.masks import bits_of, flags_of
from tgbuild.model.registers.catalog import (
    qualified_register_names,
    register_catalog,
    registers_with,
)
from tgbuild.model.registers.lanes import unit_lanes
from tgbuild.model.registers.sub_registers.graph import indices_by_sub, sub_register_graph
from tgbuild.model.registers.sub_registers.parts import missing_index
from tgbuild.model.registers.sub_registers.traversal import add_subs_top_down, super_registers
from tgbuild.model.registers.units import register_units
from tgbuild.records.database import Database

_FIRST_UNIT_BITS: Final = 12  # A descriptor packs its first unit below the offset of the others.


def _differences(start: int, values: list[int]) -> list[int]:
    """As `int16_t`."""
    differences = []
    for value in values:
        differences.append(signed(value - start, 16))
        start = value
    return differences


def _sub_register_lists(db: Database) -> tuple[list[list[int]], list[list[int]]]:
    """Each register's sub-registers as differences, and the enumerators of their indices."""
    catalog = register_catalog(db)
    subs = sub_register_graph(db).subs
    register_lists = []
    index_lists = []
    for register in range(len(subs)):
        found: dict[int, None] = {}
        add_subs_top_down(register, catalog.parts, subs, found)
        ordered = list(found)
        names = indices_by_sub(db, register)
        if len(ordered) > len(names):
            raise missing_index(catalog, register, min(found.keys() - names.keys()))
        register_lists.append(_differences(register, ordered))
        index_lists.append([names[sub] + 1 for sub in ordered])
    return register_lists, index_lists


@query
def register_descriptors(db: Database, target: str, as_literals: bool) -> str:
    names = register_catalog(db).names
    count = len(names)
    units = [bits_of(mask) for mask in register_units(db).of_register]
    lists, index_lists = _sub_register_lists(db)
    lists.extend([_differences(r, supers) for r, supers in enumerate(super_registers(db))])
    lists.extend([_differences(own[0], own[1:]) for own in units])
    differences = SequenceTable(lists, 0)
    indices = SequenceTable(index_lists, None)
    lanes = SequenceTable(unit_lanes(db), None)
    strings = StringTable([*names, ""])
    constant = flags_of(registers_with(db, "isConstant"), count)
    artificial = flags_of(registers_with(db, "isArtificial"), count)
    starts = differences.offsets
    rows = [
        f"  {{ {strings.offsets[r]}, {starts[r]}, {starts[count + r]}, {indices.offsets[r]}, "
        f"{unsigned(starts[2 * count + r] << _FIRST_UNIT_BITS | units[r][0], 32)}, "
        f"{lanes.offsets[r]}, {int(constant[r])}, {int(artificial[r])} }},\n"
        for r in range(count)
    ]
    return f"""\
extern const int16_t {target}RegDiffLists[] = {{
{differences.render(str)}}};

extern const LaneBitmask {target}LaneMaskLists[] = {{
{lanes.render(lane_mask)}}};

extern const uint16_t {target}SubRegIdxLists[] = {{
{indices.render(str)}}};

{strings.render(f"extern const char {target}RegStrings[]", as_literals)}\
extern const MCRegisterDesc {target}RegDesc[] = {{ // Descriptors
  {{ {strings.offsets[count]}, 0, 0, 0, 0, 0, 0, 0 }},
{"".join(rows)}}};

extern const MCPhysReg {target}RegUnitRoots[][2] = {{
{_unit_roots(db)}}};

"""


def _unit_roots(db: Database) -> str:
    names = qualified_register_names(db)
    rows = [", ".join([names[root] for root in roots]) for roots in register_units(db).roots]
    return "".join([f"  {{ {row} }},\n" for row in rows])
