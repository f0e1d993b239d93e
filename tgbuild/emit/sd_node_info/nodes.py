"""The target's nodes, by enumerator. Several defs may describe one."""

from typing import Final, NamedTuple

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import query
from tgbuild.model.integers import known_bits, unsigned
from tgbuild.model.patterns.sd_nodes import (
    HAS_CHAIN,
    IN_GLUE,
    MEMORY_OPERAND,
    OPTIONAL_IN_GLUE,
    OUT_GLUE,
    VARIADIC,
    SDNode,
    sd_node,
)
from tgbuild.records.database import Database
from tgbuild.records.reporting import warning
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

# The properties that constrain a node, in the order in which they are printed.
_SHOWN_PROPERTIES: Final = {
    "SDNPHasChain": HAS_CHAIN,
    "SDNPOutGlue": OUT_GLUE,
    "SDNPInGlue": IN_GLUE,
    "SDNPOptInGlue": OPTIONAL_IN_GLUE,
    "SDNPVariadic": VARIADIC,
    "SDNPMemOperand": MEMORY_OPERAND,
}


@storable
class Constraint(NamedTuple):
    """The order of the fields is the one by which the table is sorted."""

    operand: int
    kind: int
    other: int
    types: tuple[tuple[int, int], ...]  # (mode, value type); empty if the kind names no type.


@storable
class Prototype(NamedTuple):
    """What all defs of one enumerator have to agree on."""

    result_count: int
    operand_count: int
    properties: list[str]
    is_strict: bool
    target_flags: int


@storable
class Node(NamedTuple):
    name: str
    record: Record
    prototype: Prototype
    constraints: list[Constraint]


def target_nodes(db: Database, namespace: str, warns: bool) -> list[Node]:
    """In name order. Defs that disagree on the constraints leave their node without any."""
    by_name: dict[str, list[Node]] = {}
    for chunk in chunked(db.derived("SDNode"), 128):
        for node in nodes_among(db, chunk, namespace, warns):
            by_name.setdefault(node.name, []).append(node)
    nodes: list[Node] = []
    for name in sorted(by_name):
        twins = by_name[name]
        first = twins[0]
        if all(twin.prototype == first.prototype for twin in twins):
            agree = all(twin.constraints == first.constraints for twin in twins)
            nodes.append(first if agree else Node(name, first.record, first.prototype, []))
        elif warns:
            for twin in twins:
                warning(twin.record, "skipped node: incompatible description")
    return nodes


@query
def nodes_among(db: Database, records: list[Record], namespace: str, warns: bool) -> list[Node]:
    """Check some defs, and describe those in the namespace."""
    nodes: list[Node] = []
    for record in records:
        model = sd_node(db, record)
        space, _, name = model.opcode.partition("::")
        if not space or not name:
            if warns:
                warning(record, "skipped node: invalid enum name")
        elif space == namespace:
            nodes.append(Node(db.spell(name), record, _prototype(model), _constraints(model)))
    return nodes


def _prototype(model: SDNode) -> Prototype:
    return Prototype(
        model.result_count,
        model.operand_count,
        [name for name, bit in _SHOWN_PROPERTIES.items() if model.properties & bit],
        model.record.bit("IsStrictFP"),
        unsigned(known_bits(model.record.bits("TSFlags")), 32),
    )


def _constraints(model: SDNode) -> list[Constraint]:
    return [
        Constraint(each.operand, each.kind, each.other, each.types.by_mode().choices)
        for each in model.constraints
    ]
