"""The GlobalISel counterparts of DAG nodes, complex patterns and transforms."""

from typing import Final, final

from tgbuild.engine.queries import query, shared
from tgbuild.model.instructions.operands import operands
from tgbuild.model.namespaces import enumerator
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_MAPPINGS: Final = {
    "GINodeEquiv": "Node",
    "GIComplexPatternEquiv": "SelDAGEquivalent",
    "GISDNodeXFormEquiv": "SelDAGEquivalent",
}
# The mappings are read in shares, so that a new one reaches few of the chunks that do not use it.
_SHARES: Final = 32
_WITH_HIDDEN_OPERAND: Final = ("G_CONSTANT", "G_FCONSTANT", "G_FRAME_INDEX")
_CALLING_INTRINSICS: Final = (
    "G_INTRINSIC",
    "G_INTRINSIC_W_SIDE_EFFECTS",
    "G_INTRINSIC_CONVERGENT",
    "G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS",
)
_CONDITION_FIELDS: Final = {"G_ICMP": "ICmpPredicate", "G_FCMP": "FCmpPredicate"}


@final
class GenericOpcode:
    """An instruction that rules match. The masks have a bit for each position in a list."""

    def __init__(self, db: Database, record: Record) -> None:
        self.name: str = record.name
        self.qualified_name: str = enumerator(record)
        self.is_variadic: bool = operands(db, record).is_variadic
        self.pointer_results: int = _operands_with(record, "OutOperandList", "IsPointer")
        self.pointer_inputs: int = _operands_with(record, "InOperandList", "IsPointer")
        self.immediate_inputs: int = _operands_with(record, "InOperandList", "IsImmediate")
        # Its one input is not a child of the DAG node.
        self.hides_operand: bool = self.name in _WITH_HIDDEN_OPERAND
        self.calls_intrinsic: bool = self.name in _CALLING_INTRINSICS
        # The field of a `CondCode` that holds this comparison's predicate; "" for the rest.
        self.condition_field: str = _CONDITION_FIELDS.get(self.name, "")


@final
class NodeEquivalent:
    """A `GINodeEquiv`: the opcode of a node, and those that replace it in special cases."""

    def __init__(self, db: Database, record: Record) -> None:
        self.usual: GenericOpcode = generic_opcode(db, record.record("I"))
        self.floating_point: GenericOpcode | None = _special(db, record, "IfFloatingPoint")
        self.convergent: GenericOpcode | None = _special(db, record, "IfConvergent")
        self.sign_extending: GenericOpcode | None = _special(db, record, "IfSignExtend")
        self.zero_extending: GenericOpcode | None = _special(db, record, "IfZeroExtend")
        self.is_non_atomic: bool = record.bit("CheckMMOIsNonAtomic")
        self.is_atomic: bool = record.bit("CheckMMOIsAtomic")


@shared
def generic_opcode(db: Database, record: Record) -> GenericOpcode:
    """What matching needs of an instruction."""
    return GenericOpcode(db, record)


@shared
def node_equivalent(db: Database, node: Record) -> NodeEquivalent | None:
    """The mapping of an `SDNode`, if it has one."""
    record = _counterpart(db, "GINodeEquiv", node)
    return None if record is None else NodeEquivalent(db, record)


@shared
def complex_matcher(db: Database, complex_pattern: Record) -> Record | None:
    """The `GIComplexOperandMatcher` of a complex pattern, if it has one."""
    return _counterpart(db, "GIComplexPatternEquiv", complex_pattern)


@shared
def custom_renderer(db: Database, transform: Record) -> Record | None:
    """The `GICustomOperandRenderer` of a transform, if it has one."""
    return _counterpart(db, "GISDNodeXFormEquiv", transform)


@query
def check_equivalents(db: Database) -> None:
    """Diagnose a missing class or a malformed mapping, even if no pattern uses it."""
    _all_shares(db)


def _special(db: Database, record: Record, field: str) -> GenericOpcode | None:
    return None if record.is_unset(field) else generic_opcode(db, record.record(field))


def _operands_with(record: Record, field: str, flag: str) -> int:
    mask = 0
    for position, entry in enumerate(record.dag(field).args):
        if isinstance(entry, Record) and entry.isa("TypedOperand") and entry.bit(flag):
            mask |= 1 << position
    return mask


def _counterpart(db: Database, mapping: str, original: Record) -> Record | None:
    key = f"{mapping} {original.key}"
    return _share(db, _share_number(key)).get(key)


def _share_number(key: str) -> int:
    return sum([ord(character) for character in key]) % _SHARES


@query
def _share(db: Database, number: int) -> dict[str, Record]:
    return _all_shares(db)[number]


@shared
def _all_shares(db: Database) -> list[dict[str, Record]]:
    """Of two mappings of one def, the last by name wins."""
    found: dict[str, Record] = {}
    for mapping, field in _MAPPINGS.items():
        for record in db.derived(mapping):
            found[f"{mapping} {record.record(field).key}"] = record
    shares: list[dict[str, Record]] = [{} for _ in range(_SHARES)]
    for key in sorted(found):
        shares[_share_number(key)][key] = found[key]
    return shares
