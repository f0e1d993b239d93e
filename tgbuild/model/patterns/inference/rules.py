"""What each kind of node says about its own types and its operands'.

Rules are interned by content, and hold no def. Two operators with the same rule type alike, which
is what lets patterns of one shape share one inference.
"""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.hardware_modes import mode_name, type_by_mode
from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.instructions.operands import operands, unwrapped
from tgbuild.model.intrinsics import Intrinsic
from tgbuild.model.patterns.instruction_facts import (
    has_default,
    implicit_result_type,
    result_count,
)
from tgbuild.model.patterns.sd_nodes import COMMUTATIVE, SDNode, TypeConstraint
from tgbuild.model.patterns.symbols import (
    CONDITION_CODE,
    CONSTANT_VECTOR,
    INSTRUCTION,
    OPERAND,
    POINTER_CLASS,
    REGISTER,
    REGISTER_CLASS,
    REGISTER_CLASS_BY_MODE,
    REGISTER_CLASS_LIKE,
    REGISTER_OPERAND,
    SUB_REGISTER_INDEX,
    TRANSFORM,
    VALUE_TYPE,
    Symbol,
    traits_of,
)
from tgbuild.model.patterns.type_sets import UNKNOWN, TypeSet, any_of, single_type, type_set
from tgbuild.model.registers.selection import class_types, classes_by_mode, register_types
from tgbuild.model.value_types import value_type, value_types
from tgbuild.records.database import Database
from tgbuild.records.values import Record

# Kinds of rule.
TYPED_LEAF: Final = 0
INTEGER_LEAF: Final = 1
OPEN_LEAF: Final = 2
FOREIGN_LEAF: Final = 3  # A def that has no meaning as a leaf.
NODE: Final = 4
INTRINSIC_CALL: Final = 5
MACHINE_INSTRUCTION: Final = 6
SUB_REGISTER_INSERTION: Final = 7
REGISTER_SEQUENCE: Final = 8
COMPLEX_OPERATOR: Final = 9
TRANSFORMATION: Final = 10
FOREIGN_OPERATOR: Final = 11  # `set`, or a fragment where none is inlined.

_SPECIAL_INSTRUCTIONS: Final = {
    "INSERT_SUBREG": SUB_REGISTER_INSERTION,
    "REG_SEQUENCE": REGISTER_SEQUENCE,
}
_PLACEHOLDERS: Final = frozenset(["node", "srcvalue", "zero_reg", "undef_tied_input"])


@final
class UntypedMode:
    """A `RegClassByHwMode` picks a class that has no type in that mode: an error if it is used."""

    def __init__(self, select: Record, mode: str, value_type: Record) -> None:
        self.select: Record = select
        self.mode: str = mode
        self.value_type: Record = value_type


@final
class AllowedTypes:
    """The types that a register class or an operand allows. Interned, unless it has an error."""

    def __init__(self, types: TypeSet, error_in_mode: UntypedMode | None) -> None:
        self.types: TypeSet = types
        self.error_in_mode: UntypedMode | None = error_in_mode


@final
class Input:
    """One input operand of an instruction."""

    def __init__(self, whole: AllowedTypes, parts: list[AllowedTypes], has_default: bool) -> None:
        self.whole: AllowedTypes = whole
        self.parts: list[AllowedTypes] = parts  # For a pattern that gives its parts one by one.
        self.has_default: bool = has_default
        self.may_be_given: bool = not has_default  # Only trailing defaults can be overridden.


_ALLOWED_TYPES: Final[dict[TypeSet, AllowedTypes]] = {}


def _allowed(types: TypeSet) -> AllowedTypes:
    if types not in _ALLOWED_TYPES:
        _ALLOWED_TYPES[types] = AllowedTypes(types, None)
    return _ALLOWED_TYPES[types]


ANY_TYPE: Final = _allowed(UNKNOWN)


@final
class Rule:
    """How one kind of node is typed. Its `kind` says which of the other fields apply."""

    def __init__(self, kind: int, result_count: int) -> None:
        self.kind: int = kind
        self.result_count: int = result_count
        # A leaf's type, and whether it holds even if the types of registers are ignored.
        self.named: AllowedTypes = ANY_TYPE
        self.unnamed: AllowedTypes = ANY_TYPE
        self.named_is_certain: bool = False
        self.unnamed_is_certain: bool = False
        self.operand_count: int = -1  # Of an SDNode; negative for any.
        self.commutes: bool = False
        self.constraints: list[TypeConstraint] = []
        self.results: list[AllowedTypes] = []
        self.parameters: list[TypeSet] = []  # Of an intrinsic.
        self.inputs: list[Input] = []
        self.is_variadic: bool = False

    def _content(self) -> tuple[object, ...]:
        return (
            (self.kind, self.result_count, self.operand_count, self.commutes, self.is_variadic),
            (self.named, self.unnamed, self.named_is_certain, self.unnamed_is_certain),
            tuple([(c.kind, c.operand, c.other, c.types) for c in self.constraints]),
            tuple(self.results),
            tuple(self.parameters),
            tuple([(i.whole, tuple(i.parts), i.has_default) for i in self.inputs]),
        )

    def interned(self) -> "Rule":
        return _RULES.setdefault(self._content(), self)


_RULES: Final[dict[tuple[object, ...], Rule]] = {}
INTEGER_RULE: Final = Rule(INTEGER_LEAF, 1)
OPEN_RULE: Final = Rule(OPEN_LEAF, 1)
TRANSFORM_RULE: Final = Rule(TRANSFORMATION, 1)
FOREIGN_OPERATOR_RULE: Final = Rule(FOREIGN_OPERATOR, 0)
_FOREIGN_LEAF_RULE: Final = Rule(FOREIGN_LEAF, 1)


@shared
def types_named(db: Database, value_type: Record) -> TypeSet:
    """What a `ValueType` def allows."""
    return any_of([type_by_mode(db, value_type)])


def leaf_rule(db: Database, symbol: Symbol, record: Record) -> Rule:
    traits = symbol.traits
    rule = Rule(TYPED_LEAF, 1)
    if traits & (REGISTER_OPERAND | REGISTER_CLASS | REGISTER_CLASS_BY_MODE):
        rule.named = rule.unnamed = _register_class_types(db, record)
        if traits & REGISTER_CLASS and not traits & REGISTER_OPERAND:
            # Without a name it is the number of the class.
            rule.unnamed, rule.unnamed_is_certain = _allowed(single_type(value_types().i32)), True
    elif traits & REGISTER:
        rule.named = rule.unnamed = _allowed(any_of(register_types(db, record)))
    elif traits & VALUE_TYPE:
        rule.named = _allowed(types_named(db, record))
        rule.unnamed, rule.unnamed_is_certain = _allowed(single_type(value_types().other)), True
    elif traits & (SUB_REGISTER_INDEX | CONDITION_CODE):
        _make_certain(
            rule,
            single_type(value_types().i32 if traits & SUB_REGISTER_INDEX else value_types().other),
        )
    elif symbol.complex_pattern is not None:
        rule.named = rule.unnamed = _allowed(types_named(db, symbol.complex_pattern.value_type))
    elif traits & POINTER_CLASS:
        _make_certain(rule, single_type(value_types().iptr))
    elif traits & CONSTANT_VECTOR or record.key in _PLACEHOLDERS:
        pass
    elif traits & OPERAND:
        _make_certain(rule, types_named(db, record.record("Type")))
    else:
        return _FOREIGN_LEAF_RULE
    return rule.interned()


def _make_certain(rule: Rule, types: TypeSet) -> None:
    rule.named = rule.unnamed = _allowed(types)
    rule.named_is_certain = rule.unnamed_is_certain = True


def operator_rule(db: Database, symbol: Symbol, record: Record) -> Rule:
    if symbol.intrinsic is not None:
        return _intrinsic_rule(symbol.intrinsic)
    if symbol.sd_node is not None:
        return _node_rule(symbol.sd_node)
    if symbol.traits & INSTRUCTION:
        return _instruction_rule(
            db,
            _SPECIAL_INSTRUCTIONS.get(record.key, MACHINE_INSTRUCTION),
            operands(db, record),
            result_count(db, record),
            implicit_result_type(db, record),
        )
    if symbol.complex_pattern is not None:
        rule = Rule(COMPLEX_OPERATOR, 1)
        types = types_named(db, symbol.complex_pattern.value_type)
        if types.meaning is not single_type(value_types().untyped) or not types.is_simple:
            rule.results.append(_allowed(types))
        return rule.interned()
    return TRANSFORM_RULE if symbol.traits & TRANSFORM else FOREIGN_OPERATOR_RULE


def _node_rule(node: SDNode) -> Rule:
    rule = Rule(NODE, node.result_count)
    rule.operand_count = node.operand_count
    rule.constraints = node.constraints
    rule.commutes = node.properties & COMMUTATIVE != 0
    return rule.interned()


def _intrinsic_rule(called: Intrinsic) -> Rule:
    rule = Rule(INTRINSIC_CALL, len(called.result_types))
    rule.results = [_allowed(_intrinsic_type(entry)) for entry in called.result_types]
    rule.parameters = [_intrinsic_type(entry) for entry in called.parameter_types]
    rule.commutes = called.is_commutative
    return rule.interned()


def _intrinsic_type(llvm_type: Record) -> TypeSet:
    return single_type(value_type(llvm_type.record("VT")))


@shared
def _instruction_rule(
    db: Database, kind: int, listed: OperandList, set_count: int, implicit_type: int
) -> Rule:
    records = [operand.record for operand in listed.operands]
    defined = records[: listed.def_count]
    rule = Rule(kind, len([record for record in defined if not has_default(record)]))
    rule.results = [_operand_types(db, record) for record in defined[:set_count]]
    if implicit_type != value_types().other:
        rule.result_count += 1
        rule.results.append(_allowed(single_type(implicit_type)))
    for operand in listed.operands[set_count:]:
        parts = [] if operand.parts is None else operand.parts.args
        part_types = [_operand_types(db, p) if isinstance(p, Record) else ANY_TYPE for p in parts]
        whole = _operand_types(db, operand.record)
        rule.inputs.append(Input(whole, part_types, has_default(operand.record)))
    for entry in reversed(rule.inputs):
        if not entry.has_default:
            break
        entry.may_be_given = True
    rule.is_variadic = listed.is_variadic
    return rule.interned()


@shared
def _operand_types(db: Database, operand: Record) -> AllowedTypes:
    if operand.isa("unknown_class"):
        return ANY_TYPE
    traits = traits_of(db, operand)
    if traits & OPERAND:
        return _allowed(types_named(db, operand.record("Type")))
    if traits & POINTER_CLASS:
        return _allowed(single_type(value_types().iptr))
    if traits & (REGISTER_CLASS_LIKE | REGISTER_OPERAND):
        return _register_class_types(db, operand)
    return ANY_TYPE


def _register_class_types(db: Database, record: Record) -> AllowedTypes:
    record = unwrapped(record)
    if not record.isa("RegClassByHwMode"):
        return _allowed(any_of(class_types(db, record)))
    masks: dict[int, int] = {}
    for mode, chosen in classes_by_mode(db, record).items():
        masks[mode] = 0
        for position, listed in enumerate(class_types(db, chosen)):
            number = listed.in_mode(mode)
            if number is None:
                culprit = chosen.records("RegTypes")[position]
                return AllowedTypes(UNKNOWN, UntypedMode(record, mode_name(db, mode), culprit))
            masks[mode] |= 1 << number
    return _allowed(type_set(masks))
