"""The GlobalISel counterparts of DAG nodes, complex patterns and transforms."""

from typing import Final, final

from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.matches import Check
from tgbuild.engine.queries import query, shared
from tgbuild.model.instructions.operands import operands
from tgbuild.model.namespaces import enumerator
from tgbuild.model.opcodes import instruction_named
from tgbuild.records.database import Database
from tgbuild.records.values import Record

# The fields of a `GINodeEquiv` that name the opcodes for special cases.
FLOATING_POINT: Final = "IfFloatingPoint"
CONVERGENT: Final = "IfConvergent"
# Each of these is for loads whose fragment has the field beside it set.
EXTENDING_LOADS: Final = {"IfSignExtend": "IsSignExtLoad", "IfZeroExtend": "IsZeroExtLoad"}
_SPECIAL_CASES: Final = [FLOATING_POINT, CONVERGENT, *EXTENDING_LOADS]

_MAPPINGS: Final = {
    "GINodeEquiv": "Node",
    "GIComplexPatternEquiv": "SelDAGEquivalent",
    "GISDNodeXFormEquiv": "SelDAGEquivalent",
}
# The mappings are split into shares by a hash of what they map. A chunk of patterns depends only on
# the shares that it looks in, so a new mapping makes few chunks be imported again.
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
        self._pointer_inputs: int = _operands_with(record, "InOperandList", "IsPointer")
        self._immediate_inputs: int = _operands_with(record, "InOperandList", "IsImmediate")
        # Its one input is not a child of the DAG node.
        self.hides_operand: bool = self.name in _WITH_HIDDEN_OPERAND
        self.calls_intrinsic: bool = self.name in _CALLING_INTRINSICS
        # The field of a `CondCode` that holds this comparison's predicate; "" for the rest.
        self.condition_field: str = _CONDITION_FIELDS.get(self.name, "")

    def is_pointer_input(self, position: int) -> bool:
        """Whether the instruction declares this input as a pointer."""
        return self._pointer_inputs >> position & 1 != 0

    def is_immediate_input(self, position: int) -> bool:
        """Whether it declares this input as a number that is in no register."""
        return self._immediate_inputs >> position & 1 != 0


@final
class NodeEquivalent:
    """A `GINodeEquiv`: the opcode of a node, and those that replace it in special cases."""

    def __init__(self, db: Database, record: Record) -> None:
        self.usual: GenericOpcode = generic_opcode(db, record.record("I"))
        # By the field that names them: the opcodes of the special cases that it provides for.
        self.special: dict[str, GenericOpcode] = {
            case: generic_opcode(db, record.record(case))
            for case in _SPECIAL_CASES
            if not record.is_unset(case)
        }
        self._is_non_atomic: bool = record.bit("CheckMMOIsNonAtomic")
        self._is_atomic: bool = record.bit("CheckMMOIsAtomic")

    def ordering_checks(self, number: int) -> list[Check]:
        """Atomic and plain accesses are different nodes, but they can have the same opcode."""
        if self._is_non_atomic:
            return [checks.atomic_ordering(number, "NotAtomic")]
        if self._is_atomic:
            return [checks.atomic_ordering(number, "Unordered", "OrStrongerThan")]
        return []


def standard_opcode(db: Database, name: str) -> GenericOpcode:
    """The generic opcode with this name."""
    return generic_opcode(db, instruction_named(db, name))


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
