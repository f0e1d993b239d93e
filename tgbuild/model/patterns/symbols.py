"""What a def means where a pattern mentions it."""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.integers import unsigned
from tgbuild.model.intrinsics import Intrinsic, intrinsic, intrinsic_ids
from tgbuild.model.patterns.sd_nodes import (
    ASSOCIATIVE,
    COMMUTATIVE,
    HAS_CHAIN,
    MAY_LOAD,
    MAY_STORE,
    SIDE_EFFECT,
    ComplexPattern,
    SDNode,
    complex_pattern,
    operator_properties,
    sd_node,
    sd_node_named,
)
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.selectors import Selectors

# Traits, as bits of a mask. A def may have several: many operands are complex patterns too.
INTEGER: Final = 1
UNSET_LEAF: Final = 1 << 1  # `?:$name`
SD_NODE: Final = 1 << 2  # Also an intrinsic, which is one of the three `intrinsic_*` nodes.
INTRINSIC: Final = 1 << 3
INSTRUCTION: Final = 1 << 4
TRANSFORM: Final = 1 << 5
COMPLEX_PATTERN: Final = 1 << 6
FRAGMENT: Final = 1 << 7
VALUE_TYPE: Final = 1 << 8
REGISTER: Final = 1 << 9
REGISTER_CLASS: Final = 1 << 10
REGISTER_CLASS_BY_MODE: Final = 1 << 11
REGISTER_CLASS_LIKE: Final = 1 << 12
REGISTER_OPERAND: Final = 1 << 13
SUB_REGISTER_INDEX: Final = 1 << 14
CONDITION_CODE: Final = 1 << 15
OPERAND: Final = 1 << 16
CONSTANT_VECTOR: Final = 1 << 17  # `immAllOnesV` or `immAllZerosV`
SET: Final = 1 << 18
INTRINSIC_NODE: Final = 1 << 19  # One of `INTRINSIC_NODES`, where the pattern spells it out.
POINTER_CLASS: Final = 1 << 20  # A `PointerLikeRegClass`, in a release that gives it a type.

INTRINSIC_NODES: Final = ("intrinsic_void", "intrinsic_w_chain", "intrinsic_wo_chain")

_TRAITS_OF_CLASSES: Final = {
    "SDNode": SD_NODE,
    "Intrinsic": INTRINSIC,
    "Instruction": INSTRUCTION,
    "SDNodeXForm": TRANSFORM,
    "ComplexPattern": COMPLEX_PATTERN,
    "PatFrags": FRAGMENT,
    "ValueType": VALUE_TYPE,
    "Register": REGISTER,
    "RegisterOperand": REGISTER_OPERAND,
    "SubRegIndex": SUB_REGISTER_INDEX,
    "CondCode": CONDITION_CODE,
    "Operand": OPERAND,
}
_TRAITS_WITH_CLASSES_BY_MODE: Final = {
    **_TRAITS_OF_CLASSES,
    "RegisterClass": REGISTER_CLASS,
    "RegClassByHwMode": REGISTER_CLASS_BY_MODE,
    "RegisterClassLike": REGISTER_CLASS_LIKE,
}
_TRAITS_WITH_POINTER_CLASSES: Final = {
    **_TRAITS_OF_CLASSES,
    "RegisterClass": REGISTER_CLASS | REGISTER_CLASS_LIKE,
    "PointerLikeRegClass": POINTER_CLASS,
}
_TRAITS_OF_NAMES: Final = {
    "immAllOnesV": CONSTANT_VECTOR,
    "immAllZerosV": CONSTANT_VECTOR,
    "set": SET,
    **dict.fromkeys(INTRINSIC_NODES, INTRINSIC_NODE),
}
MEMORY_EFFECTS: Final = MAY_LOAD | MAY_STORE | SIDE_EFFECT


@final
class Symbol:
    """The operator of a node, or the value of a leaf. There is one for each def."""

    def __init__(self, record: Record | None, key: str, traits: int) -> None:
        self.written: Record | None = record  # As the pattern spells it: `int_foo`.
        self.record: Record | None = record  # As the DAG has it: `intrinsic_wo_chain`.
        self.key: str = key  # Of `record`.
        self.traits: int = traits
        self.sd_node: SDNode | None = None
        self.intrinsic: Intrinsic | None = None
        self.complex_pattern: ComplexPattern | None = None
        self.properties: int = 0  # See `sd_nodes`.
        self.effects: int = 0  # HAS_CHAIN and MEMORY_EFFECTS, with an intrinsic's attributes.
        self.reordering: int = 0  # COMMUTATIVE and ASSOCIATIVE, likewise.
        self.slot_count: int = 1  # How many machine operands it stands for.


INTEGER_SYMBOL: Final = Symbol(None, "", INTEGER)
UNSET_SYMBOL: Final = Symbol(None, "?", UNSET_LEAF)


def traits_of(db: Database, record: Record) -> int:
    by_mode = db.release.has(Selectors.CLASSES_BY_MODE)
    of_classes = _TRAITS_WITH_CLASSES_BY_MODE if by_mode else _TRAITS_WITH_POINTER_CLASSES
    traits = _TRAITS_OF_NAMES.get(record.key, 0)
    for class_name in record.superclasses():
        traits |= of_classes.get(class_name, 0)
    return traits


@shared
def symbol_of(db: Database, record: Record) -> Symbol:
    traits = traits_of(db, record)
    symbol = Symbol(record, record.key, traits)
    if traits & INTRINSIC:
        _describe_intrinsic(db, symbol, intrinsic(db, record), None)
    elif traits & SD_NODE:
        node = symbol.sd_node = sd_node(db, record)
        symbol.properties = node.properties
        symbol.effects = node.properties & (MEMORY_EFFECTS | HAS_CHAIN)
        symbol.reordering = node.properties & (COMMUTATIVE | ASSOCIATIVE)
    elif traits & COMPLEX_PATTERN:
        matched = symbol.complex_pattern = complex_pattern(db, record)
        symbol.properties = matched.properties
        symbol.effects = matched.properties & MEMORY_EFFECTS
        symbol.slot_count = matched.operand_count
    elif traits & OPERAND:
        symbol.slot_count = max(1, len(record.dag("MIOperandInfo").args))
    return symbol


def intrinsic_numbered(db: Database, number: int) -> Record | None:
    wanted = unsigned(number, 32)
    keys = [key for key, each in intrinsic_ids(db).items() if each == wanted]
    return db.find(keys[0]) if keys else None


@shared
def numbered_call(db: Database, node: Record, called: Record) -> Symbol:
    """The operator of `(intrinsic_w_chain 7, ...)`, whichever node intrinsic 7 usually has.

    The node decides the opcode, the chain and the number of results, and the intrinsic the rest.
    """
    symbol = Symbol(node, node.key, INTRINSIC | INTRINSIC_NODE)
    _describe_intrinsic(db, symbol, intrinsic(db, called), sd_node(db, node))
    return symbol


def _describe_intrinsic(
    db: Database, symbol: Symbol, called: Intrinsic, node: SDNode | None
) -> None:
    effects = MAY_LOAD if called.may_read_memory() else 0
    if called.may_write_memory():
        effects |= MAY_STORE
    if called.has_side_effects or called.has_unknown_memory_effects():
        effects |= SIDE_EFFECT
    if node is None:
        with_results = "intrinsic_w_chain" if effects else "intrinsic_wo_chain"
        node = sd_node_named(db, with_results if called.result_types else "intrinsic_void")
    symbol.record = node.record
    symbol.key = node.record.key
    symbol.traits |= SD_NODE
    symbol.sd_node = node
    symbol.intrinsic = called
    own = operator_properties(called.record) & ~HAS_CHAIN
    symbol.properties = own | node.properties & HAS_CHAIN
    symbol.effects = effects | symbol.properties & (MEMORY_EFFECTS | HAS_CHAIN)
    symbol.reordering = COMMUTATIVE if called.is_commutative else 0
