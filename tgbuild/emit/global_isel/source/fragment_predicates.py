"""The checks that stand for the predicate of a pattern fragment, and how to explain one."""

from typing import Final

from tgbuild.emit.global_isel.equivalents import EXTENDING_LOADS, NodeEquivalent
from tgbuild.emit.global_isel.skipping import Skipped
from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.low_level_types import low_level_type
from tgbuild.emit.match_table.matches import Check
from tgbuild.model.patterns.predicates import NodePredicate
from tgbuild.model.patterns.tree import Node
from tgbuild.model.value_types import value_type
from tgbuild.records.values import Int, Record

_LOAD_KINDS: Final = {
    "IsNonExtLoad": "non-extload",
    "IsAnyExtLoad": "extload",
    "IsSignExtLoad": "sextload",
    "IsZeroExtLoad": "zextload",
}
_EXACT_ORDERINGS: Final = {
    "Monotonic": "monotonic",
    "Acquire": "acquire",
    "Release": "release",
    "AcquireRelease": "acq_rel",
    "SequentiallyConsistent": "seq_cst",
}
_BOUNDING_ORDERINGS: Final = ("Acquire", "Release")


def enumerator_of(predicate: NodePredicate) -> str:
    """The name by which the table refers to the predicate's C++ code."""
    if predicate.gisel_code():
        family = "MI"
    elif predicate.gisel_leaf_code() is not None:
        family = "MO"
    else:
        family = predicate.immediate_kind()
    return f"GICXXPred_{family}_{predicate.function_name}"


def check_root(root: Node, side: str) -> None:
    """Skip a pattern early if a predicate on the root of its "Src" or "Dst" can have no check."""
    for call in root.calls:
        if not _is_plausible(call.predicate):
            raise Skipped(
                f"{side} pattern root isn't a trivial operator (Has a predicate "
                f"({_explain(root)}), first-failing:{call.predicate.record.key})"
            )


def predicate_checks(
    node: Node, predicate: NodePredicate, number: int, equivalent: NodeEquivalent | None
) -> list[Check]:
    """The checks on instruction `number` that stand for one of its node's predicates."""
    if predicate.is_always_true:
        return []
    if predicate.is_immediate:
        kind = predicate.immediate_kind()
        return [checks.immediate_predicate(number, kind, enumerator_of(predicate))]
    of_memory = _memory_checks(predicate, number, equivalent)
    others: list[Check] = []
    if predicate.says("HasNoUse"):
        others.append(checks.no_use(number))
    if predicate.says("HasOneUse"):
        others.append(checks.one_use(number))
    if predicate.gisel_code():
        others.append(checks.custom_code(number, enumerator_of(predicate)))
    if of_memory is None and not others:
        raise Skipped(f"Src pattern child has predicate ({_explain(node)})")
    return (of_memory or []) + others


def _is_plausible(predicate: NodePredicate) -> bool:
    if predicate.is_always_true or predicate.is_immediate or predicate.gisel_code():
        return True
    if predicate.says("HasNoUse") or predicate.says("HasOneUse"):
        return True
    if predicate.says("IsTruncStore") or predicate.denies("IsTruncStore"):
        return True
    if any(predicate.says(field) for field in _LOAD_KINDS) or _is_unindexed_access(predicate):
        return True
    if predicate.says("IsAtomic") and _ordering_check(predicate, 0) is not None:
        return True
    return _accesses_memory(predicate) and (
        predicate.memory_type() is not None
        or bool(predicate.address_spaces())
        or predicate.minimum_alignment() > 0
    )


def _accesses_memory(predicate: NodePredicate) -> bool:
    return predicate.says("IsLoad") or predicate.says("IsStore") or predicate.says("IsAtomic")


def _is_unindexed_access(predicate: NodePredicate) -> bool:
    return predicate.says("IsUnindexed") and (predicate.says("IsLoad") or predicate.says("IsStore"))


def is_extending_load(predicate: NodePredicate, kind: str) -> bool:
    """Whether it is a plain or atomic load with the field `kind` set."""
    return predicate.says(kind) and (predicate.says("IsLoad") or predicate.says("IsAtomic"))


def _memory_checks(
    predicate: NodePredicate, number: int, equivalent: NodeEquivalent | None
) -> list[Check] | None:
    """The checks for the first property of an access that the predicate asks for.

    The list is empty if the opcode alone ensures it, and None if the predicate asks for none.
    """
    check = _placement_check(predicate, number) or _extension_check(predicate, number)
    if check is not None:
        return [check]
    if predicate.denies("IsTruncStore") or _opcode_extends(predicate, equivalent):
        return []
    memory_type = predicate.memory_type()
    if memory_type is not None and _accesses_memory(predicate):
        return [_size_check(memory_type, number)]
    if _is_unindexed_access(predicate):
        return []
    check = _ordering_check(predicate, number)
    return None if check is None else [check]


def _placement_check(predicate: NodePredicate, number: int) -> Check | None:
    if not _accesses_memory(predicate):
        return None
    listed = predicate.address_spaces()
    if listed:
        spaces = _integer_spaces(predicate)
        if len(spaces) < len(listed):
            raise Skipped("Address space is not an integer")
        return checks.address_spaces(number, spaces)
    least = predicate.minimum_alignment()
    return checks.alignment(number, least) if least > 0 else None


def _integer_spaces(predicate: NodePredicate) -> list[int]:
    return [space.value for space in predicate.address_spaces() or [] if isinstance(space, Int)]


def _extension_check(predicate: NodePredicate, number: int) -> Check | None:
    if is_extending_load(predicate, "IsNonExtLoad"):
        return checks.memory_size_relation(number, "EqualTo")
    if is_extending_load(predicate, "IsAnyExtLoad"):
        return checks.memory_size_relation(number, "LessThan")
    if not predicate.says("IsStore"):
        return None
    if predicate.denies("IsTruncStore"):
        return checks.memory_size_relation(number, "EqualTo")
    if not predicate.says("IsTruncStore"):
        return None
    memory_type = predicate.memory_type()
    if memory_type is None:
        return checks.memory_size_relation(number, "LessThan")
    return _size_check(memory_type, number)


def _opcode_extends(predicate: NodePredicate, equivalent: NodeEquivalent | None) -> bool:
    return equivalent is not None and any(
        case in equivalent.special and predicate.says(field)
        for case, field in EXTENDING_LOADS.items()
    )


def _size_check(memory_type: Record, number: int) -> Check:
    converted = low_level_type(value_type(memory_type))
    if converted is None:
        raise Skipped("MemVT could not be converted to LLT")
    return checks.memory_size(number, (converted.size + 7) // 8)


def _ordering_check(predicate: NodePredicate, number: int) -> Check | None:
    if predicate.says("IsAtomic"):
        for ordering in _EXACT_ORDERINGS:
            if predicate.says("IsAtomicOrdering" + ordering):
                return checks.atomic_ordering(number, ordering)
    for ordering in _BOUNDING_ORDERINGS:
        at_least = _is_at_least(predicate, ordering)
        if at_least is not None:
            relation = "OrStrongerThan" if at_least else "WeakerThan"
            return checks.atomic_ordering(number, ordering, relation)
    return None


def _is_at_least(predicate: NodePredicate, ordering: str) -> bool | None:
    return predicate.record.optional_bit(f"IsAtomicOrdering{ordering}OrStronger")


def _explain(node: Node) -> str:
    """The predicates of a node with their properties, as a reason for skipping lists them."""
    return ", ".join([" ".join(_properties(call.predicate)) for call in node.calls])


def _properties(predicate: NodePredicate) -> list[str]:
    flags = [
        ("always-true", predicate.is_always_true),
        ("immediate", predicate.is_immediate),
        ("unindexed", predicate.says("IsUnindexed")),
        *[(word, predicate.says(field)) for field, word in _LOAD_KINDS.items()],
        ("non-truncstore", predicate.denies("IsTruncStore")),
        ("truncstore", predicate.says("IsTruncStore")),
    ]
    words = [predicate.record.key, *[word for word, holds in flags if holds]]
    return words + _access_properties(predicate) + _ordering_properties(predicate)


def _access_properties(predicate: NodePredicate) -> list[str]:
    words: list[str] = []
    memory_type = predicate.memory_type()
    if memory_type is not None:
        words.append(f"MemVT={memory_type.key}")
    scalar_type = predicate.scalar_memory_type()
    if scalar_type is not None:
        words.append(f"ScalarVT(MemVT)={scalar_type.key}")
    if predicate.address_spaces() is not None:
        words.append(f"AddressSpaces={_integer_spaces(predicate)}")
    if predicate.minimum_alignment() > 0:
        words.append(f"MinAlign={predicate.minimum_alignment()}")
    return words


def _ordering_properties(predicate: NodePredicate) -> list[str]:
    words = [
        word for name, word in _EXACT_ORDERINGS.items() if predicate.says("IsAtomicOrdering" + name)
    ]
    for ordering in _BOUNDING_ORDERINGS:
        at_least = _is_at_least(predicate, ordering)
        if at_least is not None:
            words.append((">=" if at_least else "<") + ordering.lower())
    return words
