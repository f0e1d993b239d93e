"""`SDNode` and `ComplexPattern` defs: their properties and type constraints."""

from typing import Final, NamedTuple, final

from tgbuild.engine.queries import shared
from tgbuild.model.hardware_modes import type_by_mode
from tgbuild.model.integers import signed, unsigned
from tgbuild.model.patterns.type_sets import UNKNOWN, TypeSet, any_of
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.required_fields import require_fields_of
from tgbuild.records.values import Bit, Record

# Properties, as bits of a mask.
COMMUTATIVE: Final = 1
ASSOCIATIVE: Final = 2
HAS_CHAIN: Final = 4
OUT_GLUE: Final = 8
IN_GLUE: Final = 16
OPTIONAL_IN_GLUE: Final = 32
MAY_LOAD: Final = 64
MAY_STORE: Final = 128
SIDE_EFFECT: Final = 256
MEMORY_OPERAND: Final = 512
VARIADIC: Final = 1024

_PROPERTIES: Final = {
    "SDNPCommutative": COMMUTATIVE,
    "SDNPAssociative": ASSOCIATIVE,
    "SDNPHasChain": HAS_CHAIN,
    "SDNPOutGlue": OUT_GLUE,
    "SDNPInGlue": IN_GLUE,
    "SDNPOptInGlue": OPTIONAL_IN_GLUE,
    "SDNPMayLoad": MAY_LOAD,
    "SDNPMayStore": MAY_STORE,
    "SDNPSideEffect": SIDE_EFFECT,
    "SDNPMemOperand": MEMORY_OPERAND,
    "SDNPVariadic": VARIADIC,
}
_NOT_FOR_COMPLEX_PATTERNS: Final = COMMUTATIVE | ASSOCIATIVE | OUT_GLUE | IN_GLUE

# Kinds of type constraint, in LLVM's order.
IS_TYPE: Final = 0
IS_POINTER: Final = 1
IS_INTEGER: Final = 2
IS_FLOATING_POINT: Final = 3
IS_VECTOR: Final = 4
SAME_AS: Final = 5
NAMES_SMALLER_TYPE: Final = 6
SMALLER_THAN: Final = 7
ELEMENT_OF: Final = 8
SUB_VECTOR_OF: Final = 9
HAS_ELEMENT_TYPE: Final = 10
SAME_LENGTH_AS: Final = 11
SAME_SIZE_AS: Final = 12


class ConstraintClass(NamedTuple):
    name: str
    other_field: str  # The field that numbers the other operand, or "".


# By kind.
CONSTRAINT_CLASSES: Final = [
    ConstraintClass("SDTCisVT", ""),
    ConstraintClass("SDTCisPtrTy", ""),
    ConstraintClass("SDTCisInt", ""),
    ConstraintClass("SDTCisFP", ""),
    ConstraintClass("SDTCisVec", ""),
    ConstraintClass("SDTCisSameAs", "OtherOperandNum"),
    ConstraintClass("SDTCisVTSmallerThanOp", "OtherOperandNum"),
    ConstraintClass("SDTCisOpSmallerThanOp", "BigOperandNum"),
    ConstraintClass("SDTCisEltOfVec", "OtherOpNum"),
    ConstraintClass("SDTCisSubVecOfVec", "OtherOpNum"),
    ConstraintClass("SDTCVecEltisVT", ""),
    ConstraintClass("SDTCisSameNumEltsAs", "OtherOperandNum"),
    ConstraintClass("SDTCisSameSizeAs", "OtherOperandNum"),
]


@final
class TypeConstraint:
    """One entry of a type profile. Results are numbered first, then operands."""

    def __init__(self, kind: int, operand: int, other: int, types: TypeSet) -> None:
        self.kind: int = kind
        self.operand: int = operand
        self.other: int = other  # 0 for the kinds that have one operand.
        self.types: TypeSet = types  # For IS_TYPE and HAS_ELEMENT_TYPE.


@final
class SDNode:
    """An operator of the selection DAG."""

    def __init__(self, record: Record) -> None:
        self.record: Record = record
        self.opcode: str = record.string("Opcode")  # ISD::ADD
        self.class_name: str = record.string("SDClass")
        profile = record.record("TypeProfile")
        self.result_count: int = unsigned(profile.integer("NumResults"), 32)
        self.operand_count: int = signed(profile.integer("NumOperands"), 32)  # Negative for any.
        self.properties: int = operator_properties(record)
        self.constraints: list[TypeConstraint] = []
        # The type that a constraint fixes for a result, if any.
        self.known_type: int = value_types().other


@final
class ComplexPattern:
    """An operand that C++ code matches."""

    def __init__(self, record: Record) -> None:
        self.record: Record = record
        self.value_type: Record = record.record("Ty")
        self.operand_count: int = unsigned(record.integer("NumOperands"), 32)
        self.select_function: str = record.string("SelectFunc")
        self.root_nodes: list[Record] = record.records("RootNodes")
        complexity = record.integer("Complexity")
        self.complexity: int = 3 * self.operand_count if complexity == -1 else complexity
        self.properties: int = _complex_pattern_properties(record)
        self.wants_root: bool = record.bit("WantsRoot")
        self.wants_parent: bool = record.bit("WantsParent")


def operator_properties(record: Record) -> int:
    """The `Properties` of an SDNode or an intrinsic, as a mask."""
    mask = 0
    for entry in record.records("Properties"):
        if entry.key not in _PROPERTIES:
            raise fatal(record, f"Unknown SD Node property '{entry.key}' on node '{record.key}'!")
        mask |= _PROPERTIES[entry.key]
    return mask


def _complex_pattern_properties(record: Record) -> int:
    mask = 0
    for entry in record.records("Properties"):
        bit = _PROPERTIES.get(entry.key, 0) & ~_NOT_FOR_COMPLEX_PATTERNS
        if not bit:
            raise fatal(
                record,
                f"Unsupported SD Node property '{entry.key}' on ComplexPattern '{record.key}'!",
            )
        mask |= bit
    return mask


@shared
def complex_pattern(db: Database, record: Record) -> ComplexPattern:
    return ComplexPattern(record)


@shared
def sd_node(db: Database, record: Record) -> SDNode:
    node = SDNode(record)
    require_fields_of(record, "SDNode")
    if not all(isinstance(bit, Bit) for bit in record.bits("TSFlags").bits):
        raise fatal(record, "Invalid TSFlags")
    for entry in record.record("TypeProfile").records("Constraints"):
        node.constraints.append(_constraint(db, entry))
    node.known_type = _known_type(node)
    return node


def sd_node_named(db: Database, name: str) -> SDNode:
    """An SDNode that every target must have."""
    record = db.find(name)
    if record is None or not record.isa("SDNode"):
        raise fatal(None, f"Error getting SDNode '{name}'!")
    return sd_node(db, record)


def _known_type(node: SDNode) -> int:
    for constraint in node.constraints:
        if constraint.operand < node.result_count:
            if constraint.kind == IS_POINTER:
                return value_types().iptr
            if constraint.kind == IS_TYPE and constraint.types.is_simple:
                return constraint.types.value_type
    return value_types().other


@shared
def _constraint(db: Database, record: Record) -> TypeConstraint:
    operand = unsigned(record.integer("OperandNum"), 32)
    for kind, (class_name, other_field) in enumerate(CONSTRAINT_CLASSES):
        if record.isa(class_name):
            other = unsigned(record.integer(other_field), 32) if other_field else 0
            has_type = kind in (IS_TYPE, HAS_ELEMENT_TYPE)
            types = _constraint_types(db, record, kind) if has_type else UNKNOWN
            return TypeConstraint(kind, operand, other, types)
    raise fatal(record, f"Unrecognized SDTypeConstraint '{record.key}'!\n")


def _constraint_types(db: Database, record: Record, kind: int) -> TypeSet:
    given = type_by_mode(db, record.record("VT"))
    for _, number in given.choices:
        facts = value_types().facts[number]
        if kind == IS_TYPE:
            if number == value_types().void:
                raise fatal(record, "Cannot use 'Void' as type to SDTCisVT")
        elif facts.is_vector:
            raise fatal(record, "Cannot use vector type as SDTCVecEltisVT")
        elif not facts.is_integer and not facts.is_floating_point:
            raise fatal(record, "Must use integer or floating point type as SDTCVecEltisVT")
    return any_of([given])
