"""The forms that a child in a pattern's source can take, and the checks that each stands for.

A child's form follows from the tables at the end of this file. Most forms are *values*, whose type
is checked first. The rest are parts of the instruction itself, which have no type.
"""

from collections.abc import Callable
from typing import Final, final

from tgbuild.emit.global_isel.bindings import Bindings, ComplexPart
from tgbuild.emit.global_isel.equivalents import complex_matcher
from tgbuild.emit.global_isel.nodes import def_of
from tgbuild.emit.global_isel.register_classes import TableClass, bank_class
from tgbuild.emit.global_isel.skipping import Skipped
from tgbuild.emit.global_isel.source.fragment_predicates import enumerator_of
from tgbuild.emit.global_isel.source.inputs import Input
from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.matches import OperandMatch
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import minimal_class_of_register
from tgbuild.model.value_types import value_type, value_types
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal


@final
class Form:
    """`constrain` adds the form's checks to an operand, or raises `Skipped`."""

    def __init__(
        self, is_value: bool, constrain: Callable[[Database, Bindings, OperandMatch, Input], None]
    ) -> None:
        self.is_value: bool = is_value
        self.constrain: Callable[[Database, Bindings, OperandMatch, Input], None] = constrain


def form_of(node: Node) -> Form:
    """The form of a child."""
    if not node.is_leaf:
        usual = _COMPLEX_PATTERN if node.isa(symbols.COMPLEX_PATTERN) else OPERATION
        return _OPERATOR_FORMS.get(node.key, usual)
    if not node.name and node.isa(symbols.VALUE_TYPE):
        return _TYPE_AS_SIZE
    if node.calls:
        return _PREDICATED_LEAF
    for traits, form in _LEAF_FORMS.items():
        if node.isa(traits):
            return form
    return _ANY_VALUE if node.key == "srcvalue" else _UNSUPPORTED


def operand_name(node: Node) -> str:
    """A complex pattern with operands is named after them, so two equal ones have one name."""
    if node.is_leaf or not node.isa(symbols.COMPLEX_PATTERN):
        return node.name
    return ":".join([node.key, *[child.name for child in node.children]])


def _nothing(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    """The type is all that is checked here."""


def _block(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    operand.require(checks.is_basic_block(operand))


def _immediate(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    """Of its predicates, only those on the number count."""
    operand.require(checks.is_immediate(operand))
    for call in given.node.calls:
        if call.predicate.is_immediate:
            operand.require(checks.operand_predicate(operand, enumerator_of(call.predicate)))


def _size(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    """Where the DAG has a type as an operand, GlobalISel has the bits of one of its elements."""
    size = value_types().facts[value_type(def_of(given.node))].scalar_size
    operand.require(checks.literal(operand, size))


def _number(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    value = given.node.value
    operand.require(
        checks.literal(operand, value) if given.is_immediate else checks.constant(operand, value)
    )


def _class(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    found = bank_class(db, def_of(given.node))
    if found is None:
        raise fatal(bindings.pattern, f"{given.node.key} is not a known RegisterClass!")
    operand.require(found.bank_check(operand))


def _register(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    named = minimal_class_of_register(db, def_of(given.node), given.node.types[0].by_mode())
    if named is None:
        raise Skipped("Could not determine physical register class of pattern source")
    operand.require(TableClass(named).bank_check(operand))


def _predicates(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    """The predicates stand in for whatever the leaf itself would ask."""
    for call in given.node.calls:
        if call.predicate.gisel_leaf_code() is None:
            raise Skipped("Src pattern child has unsupported predicate")
        operand.require(checks.leaf_predicate(operand, enumerator_of(call.predicate)))


def _complex(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    """Its children are not matched. They only name the operands that the C++ matcher finds."""
    node = given.node
    matcher = complex_matcher(db, def_of(node))
    if matcher is None:
        raise Skipped(f"SelectionDAG ComplexPattern ({node.key}) not mapped to GlobalISel")
    operand.require(checks.complex_pattern(operand, matcher.key))
    bindings.rule.renderer_count += 1
    for position, child in enumerate(node.children):
        if not child.name:
            continue
        first = bindings.complex_parts.setdefault(child.name, ComplexPart(operand, position))
        if first.whole.name != operand.name:
            raise Skipped(
                f"Error: Complex suboperand {child.name} referenced by different operands: "
                f"{first.whole.name} and {operand.name}."
            )


def _refuse(db: Database, bindings: Bindings, operand: OperandMatch, given: Input) -> None:
    record = given.node.record
    if record is None:
        raise Skipped("Src pattern child is an unsupported kind")
    suffix = " (ImmLeaf)" if record.isa("ImmLeaf") else ""
    raise Skipped("Src pattern child def is an unsupported tablegen class" + suffix)


# These two are defined by a further instruction, which the caller has to match.
OPERATION: Final = Form(True, _nothing)
CONSTANT_VECTOR: Final = Form(True, _nothing)

_ANY_VALUE: Final = Form(True, _nothing)
_COMPLEX_PATTERN: Final = Form(True, _complex)
_PREDICATED_LEAF: Final = Form(True, _predicates)
_TYPE_AS_SIZE: Final = Form(False, _size)
_UNSUPPORTED: Final = Form(True, _refuse)
_OPERATOR_FORMS: Final = {"bb": Form(False, _block), "timm": Form(False, _immediate)}
# A def may have several of these traits. Then the first counts.
_LEAF_FORMS: Final = {
    symbols.INTEGER: Form(True, _number),
    symbols.REGISTER_CLASS_LIKE | symbols.REGISTER_OPERAND: Form(True, _class),
    symbols.REGISTER: Form(True, _register),
    symbols.VALUE_TYPE: _ANY_VALUE,
    symbols.COMPLEX_PATTERN: _COMPLEX_PATTERN,
    symbols.CONSTANT_VECTOR: CONSTANT_VECTOR,
}
