"""Learns which indices are concatenations of others, from the registers that list them."""

from tgbuild.model.registers.sub_registers.parts import SubRegisterTable, Turn, missing_index


def learn_pieces(table: SubRegisterTable, turns: list[Turn]) -> None:
    """The first covered part to be listed at an index decides, unless the index's def does.

    A part does not count if it is artificial, or if it lists something at an index at which the
    walk has met only artificial registers so far.
    """
    pieces = table.indices.pieces
    real: set[int] = set()
    for turn in turns:
        for reached in turn.reached:
            real.update(table.real_part_indices(reached))
        for position, part in enumerate(table.parts[turn.register]):
            index = table.part_indices[turn.register][position]
            is_solid = table.is_covered[part] and not table.is_artificial[part]
            if is_solid and not pieces[index] and real.issuperset(table.part_indices[part]):
                pieces[index] = [_index_in(table, turn.register, p) for p in table.parts[part]]
    table.indices.flatten_pieces()


def _index_in(table: SubRegisterTable, register: int, sub: int) -> int:
    if sub in table.parts[register]:
        return table.part_indices[register][table.parts[register].index(sub)]
    for index, other in table.subs[register].items():
        if other == sub:
            return index
    raise missing_index(table.catalog, register, sub)
