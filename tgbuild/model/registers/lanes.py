"""Lane masks. An index that composes with no other is one lane; the rest are unions of lanes."""

from typing import Final, NamedTuple

from tgbuild.engine.queries import query
from tgbuild.model.masks import bits_of
from tgbuild.model.registers.composition import index_composition
from tgbuild.model.registers.hierarchy import class_hierarchy
from tgbuild.model.registers.sub_registers.graph import sub_register_graph
from tgbuild.model.registers.sub_registers.traversal import bottom_up_order
from tgbuild.model.registers.units import register_units
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.store.codec import storable

LANE_COUNT: Final = 64
ALL_LANES: Final = (1 << LANE_COUNT) - 1


@storable
class LaneMove(NamedTuple):
    """Takes some lanes of a sub-register to lanes of the whole, by rotating them left."""

    mask: int
    rotation: int


@storable
class Lanes(NamedTuple):
    masks: list[int]  # [index]
    moves: list[list[LaneMove]]  # [index]
    covering: int  # The lanes that occur only in registers covered by their sub-registers.


@query
def index_lanes(db: Database) -> Lanes:
    graph = sub_register_graph(db)
    composites = index_composition(db).composites
    leaves = [index for index, row in enumerate(composites) if not row]
    # llvm-tblgen lets one lane too many through, and its shift wraps round to the first bit.
    if len(leaves) > LANE_COUNT + 1:
        name = graph.indices.names[leaves[LANE_COUNT + 1]]
        raise fatal(None, f"Ran out of lanemask bits to represent subregister {name}")
    masks = [0] * len(composites)
    for lane, leaf in enumerate(leaves):
        masks[leaf] = 1 << lane % LANE_COUNT
    moves = [_moves(row, masks[index], leaves, masks) for index, row in enumerate(composites)]
    for index in range(len(composites)):
        _gather(index, composites, masks)
    covering = ALL_LANES
    for index in bits_of(graph.partial_indices):
        covering &= ~masks[index]
    return Lanes(masks, moves, covering)


def _moves(
    composites: dict[int, int], own_lane: int, leaves: list[int], leaf_masks: list[int]
) -> list[LaneMove]:
    if not composites:
        return [LaneMove(ALL_LANES, own_lane.bit_length() - 1)]
    by_rotation: dict[int, int] = {}
    for position, leaf in enumerate(leaves):
        if leaf in composites:
            lane = min(position, LANE_COUNT - 1)
            rotation = (leaf_masks[composites[leaf]].bit_length() - 1 - lane) % LANE_COUNT
            by_rotation[rotation] = by_rotation.get(rotation, 0) | 1 << lane
    if len(by_rotation) > 1:
        return [LaneMove(mask, rotation) for rotation, mask in by_rotation.items()]
    # A lone step needs no mask, and without one more indices can share it.
    return [LaneMove(ALL_LANES, min(by_rotation, default=0))]


def _gather(index: int, composites: list[dict[int, int]], masks: list[int]) -> int:
    if not masks[index]:
        masks[index] = ALL_LANES  # What an index that is its own composite ends up with.
        union = 0
        for inner in sorted(composites[index]):
            union |= _gather(composites[index][inner], composites, masks)
        masks[index] = union
    return masks[index]


def unit_lanes(db: Database) -> list[list[int]]:
    """[register]: for each of its units, the lanes of the leaf sub-registers that have the unit.

    An implied sub-register with an alias has a unit that the register lacks. llvm-tblgen lists a
    mask for that too and then cuts the list to length, and so does this.
    """
    graph = sub_register_graph(db)
    subs = graph.subs
    masks = index_lanes(db).masks
    native = register_units(db).of_register
    reached = list(native)
    units: list[list[int]] = [[] for _ in subs]
    result: list[list[int]] = [[] for _ in subs]
    for register in bottom_up_order(db):
        for sub in subs[register]:
            reached[register] |= reached[sub]
        units[register] = bits_of(reached[register])
        lanes = dict.fromkeys(units[register], ALL_LANES)
        layout = graph.layouts[graph.layout_of[register]]
        for slot, sub in enumerate(subs[register]):
            if not subs[sub]:
                for unit in units[sub]:
                    lanes[unit] &= masks[layout[slot]]
        result[register] = list(lanes.values())[: native[register].bit_count()]
    return result


@query
def class_lanes(db: Database) -> list[int]:
    """The lanes of every index that some member has; a class without any is one lane."""
    masks = index_lanes(db).masks
    result = []
    for indices in class_hierarchy(db).with_index:
        lanes = 0
        for index in indices:
            lanes |= masks[index]
        result.append(lanes or 1)
    return result
