"""The tables of type constraints, which the nodes share."""

from typing import Final, final

from tgbuild.emit.sd_node_info.nodes import Constraint, Node
from tgbuild.emit.sequence_table import SequenceTable
from tgbuild.model.hardware_modes import DEFAULT_MODE
from tgbuild.model.patterns.sd_nodes import CONSTRAINT_CLASSES, IS_TYPE
from tgbuild.model.value_types import value_types

# It sorts first, and fills a table that would be empty.
_DUMMY: Final = Constraint(0, IS_TYPE, 0, ())


@final
class ConstraintTables:
    """Constraints are stored last first, since lists more often begin alike than end alike."""

    def __init__(self, nodes: list[Node], has_modes: bool) -> None:
        self._has_modes = has_modes  # Whether a constraint can refer to `types_by_mode`.
        self._distinct = sorted({_DUMMY} | {each for node in nodes for each in node.constraints})
        codes = {constraint: code for code, constraint in enumerate(self._distinct)}
        constrained = [node for node in nodes if node.constraints]
        sequences = [[codes[each] for each in node.constraints[::-1]] for node in constrained]
        self._table = SequenceTable(sequences, None)
        self.offsets = {node.name: self._table.offsets[at] for at, node in enumerate(constrained)}
        self._type_offsets: dict[tuple[tuple[int, int], ...], int] = {}
        offset = 0
        for types in sorted({each.types for each in self._distinct}):
            if any(mode != DEFAULT_MODE for mode, _ in types):
                self._type_offsets[types] = offset
                offset += len(types)

    def types_by_mode(self, target: str) -> str:
        rows = [
            f"  /* {offset} */ {''.join([f'{_choice(mode, t)}, ' for mode, t in types])}\n"
            for types, offset in self._type_offsets.items()
        ]
        by_mode = "".join(rows) or f"  /* dummy */ {_choice(DEFAULT_MODE, value_types().invalid)}\n"
        return f"""static const VTByHwModePair {target}VTByHwModeTable[] = {{
{by_mode}}};
"""

    def constraints(self, target: str) -> str:
        return f"""static const SDTypeConstraint {target}SDTypeConstraints[] = {{
{self._table.render(self._spell)}}};
"""

    def _spell(self, code: int) -> str:
        constraint = self._distinct[code]
        types = constraint.types
        offset = self._type_offsets.get(types)
        only = types[0][1] if types and offset is None else value_types().invalid
        where = value_types().facts[only].enum_name
        if self._has_modes:
            where = f"0, {where}" if offset is None else f"{len(types)}, {offset}"
        kind = CONSTRAINT_CLASSES[constraint.kind].name
        return f"{{{kind}, {constraint.operand}, {constraint.other}, {where}}}"


def _choice(mode: int, number: int) -> str:
    return f"{{{mode}, {value_types().facts[number].enum_name}}}"
