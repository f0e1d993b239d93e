"""The action that adds an operand for which nothing has to be built first.

A node with a name refers to something that was matched, and one without stands for itself:

    named   an operand of a complex pattern    what the C++ matcher found
            `imm`, `fpimm`                     the value of the matched constant
            a complex pattern                  all that the C++ matcher found
            an operand with `GIZeroRegister`   that register for 0, or else a copy
            `timm`, `bb`, `tframeindex`        a copy of the matched operand
            a class, a type, `?`               likewise
    unnamed a transform                        what its C++ renderer makes of its argument
            a number, a register, an index     itself

`built` is the number of the instruction that gets the operand.
"""

from typing import Final

from tgbuild.emit.global_isel.bindings import Bindings, undeclared
from tgbuild.emit.global_isel.equivalents import complex_matcher, custom_renderer
from tgbuild.emit.global_isel.nodes import child, def_of
from tgbuild.emit.global_isel.register_classes import index_of, leaf_class, split_classes
from tgbuild.emit.global_isel.skipping import TREE, Skipped
from tgbuild.emit.match_table import actions
from tgbuild.emit.match_table.actions import Action
from tgbuild.model.namespaces import enumerator
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import index_number, register_namespace
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

_CONSTANT_IS_FLOAT: Final = {"imm": False, "fpimm": True}
_COPIED_OPERATORS: Final = ("timm", "bb", "tframeindex")
_COPIED_LEAVES: Final = symbols.REGISTER_CLASS_LIKE | symbols.REGISTER_OPERAND | symbols.VALUE_TYPE


def add_operand(db: Database, bindings: Bindings, built: int, node: Node) -> Action:
    """Adds a node's value."""
    if not node.name:
        if not node.is_leaf and node.isa(symbols.TRANSFORM):
            return _transformed(db, bindings, built, node)
        return _literal(db, built, node)
    part = bindings.complex_parts.get(node.name)
    if part is not None:
        return actions.render_complex_part(built, part.whole.renderer, part.position, 0, node.name)
    if node.is_leaf:
        return _matched_leaf(db, bindings, built, node)
    return _matched_operation(bindings, built, node)


def add_part(db: Database, bindings: Bindings, built: int, leaf: Node, index: Record) -> Action:
    """Adds a sub-register of a matched operand. Every register of its class must have one."""
    chosen = leaf_class(db, leaf)
    if chosen is None:
        raise Skipped("EXTRACT_SUBREG child #0 could not be coerced to a register class")
    split = split_classes(db, chosen.named, index)
    if split is not None and split.whole.enumerator != chosen.enumerator:
        raise Skipped("EXTRACT_SUBREG requires an additional COPY")
    number = index_number(db, index)
    part = bindings.complex_parts.get(leaf.name)
    if part is None:
        return actions.copy_part(built, bindings.operand(leaf.name), number, leaf.name)
    return actions.render_complex_part(built, part.whole.renderer, part.position, number, leaf.name)


def add_copy(bindings: Bindings, built: int, name: str) -> Action:
    """Adds the matched operand with this name."""
    return actions.copy(built, bindings.operand(name), name)


def add_optional_output(db: Database, built: int, default: Node) -> Action:
    """Adds the register that an `OptionalDefOperand` defaults to, as an output that is not read."""
    register = _register_name(db, default)
    if not register:
        wanted = "record" if default.record is None else "register"
        raise Skipped("optional def is not a " + (wanted if default.is_leaf else "leaf"))
    return actions.add_register(built, register, "RegState::Define | RegState::Dead")


def _matched_operation(bindings: Bindings, built: int, node: Node) -> Action:
    if node.key in _COPIED_OPERATORS:
        return add_copy(bindings, built, node.name)
    is_float = _CONSTANT_IS_FLOAT.get(node.key)
    if is_float is None:
        raise Skipped("node has unsupported operator " + TREE, node.text())
    return actions.copy_constant(built, bindings.instruction(node.name), is_float, node.name)


def _matched_leaf(db: Database, bindings: Bindings, built: int, leaf: Node) -> Action:
    name = leaf.name
    if leaf.record is not None and len(leaf.types) != 1:
        raise Skipped("node does not have one result " + TREE, leaf.text())
    if leaf.isa(symbols.COMPLEX_PATTERN):
        return _complex_operands(db, bindings, built, leaf)
    if leaf.isa(symbols.REGISTER_OPERAND) and not def_of(leaf).is_unset("GIZeroRegister"):
        zero = enumerator(def_of(leaf).record("GIZeroRegister"))
        return actions.copy_or_zero(built, bindings.operand(name), zero, name)
    is_matched = name in bindings.rule.named
    if leaf.isa(_COPIED_LEAVES) or (is_matched and leaf.isa(symbols.UNSET_LEAF)):
        return add_copy(bindings, built, name)
    if is_matched:
        raise Skipped("unsupported node " + TREE, leaf.text())
    raise Skipped(f"could not find node ${name} in the source DAG")


def _complex_operands(db: Database, bindings: Bindings, built: int, leaf: Node) -> Action:
    if complex_matcher(db, def_of(leaf)) is None:
        raise Skipped(f"ComplexPattern {leaf.key} does not have GISel equivalent")
    operand = bindings.rule.named.get(leaf.name)
    if operand is None:
        raise fatal(bindings.pattern, undeclared("Operand", leaf.name))
    return actions.render_complex(built, operand.renderer, leaf.name)


def _transformed(db: Database, bindings: Bindings, built: int, node: Node) -> Action:
    """A `timm` is an operand, but any other constant is an instruction of its own."""
    transform = def_of(node)
    renderer = custom_renderer(db, transform)
    if renderer is None:
        raise Skipped(f"SDNodeXForm {node.key} does not have GISel equivalent")
    function = renderer.string("RendererFn")
    name = child(node, 0).name
    if transform.record("Opcode").key == "timm":
        return actions.render_operand(built, bindings.operand(name), function, name)
    return actions.render_instruction(built, bindings.instruction(name), function, name)


def _literal(db: Database, built: int, node: Node) -> Action:
    if node.isa(symbols.INTEGER):
        return actions.add_immediate(built, node.value)
    register = _register_name(db, node)
    if register:
        return actions.add_register(built, register, "0")
    index = index_of(node)
    if index is None:
        raise Skipped("unrecognized node " + TREE, node.text())
    return actions.add_immediate(built, index_number(db, index))


def _register_name(db: Database, node: Node) -> str:
    """The enumerator of the physical register that a node is, or "" if it is none."""
    if not node.is_leaf:
        return ""
    if node.key == "zero_reg":
        return register_namespace(db) + "::NoRegister"
    return enumerator(def_of(node)) if node.isa(symbols.REGISTER) else ""
