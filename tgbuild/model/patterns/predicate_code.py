"""The C++ that evaluates a fragment's predicate on a node of the selection DAG."""

from typing import Final

from tgbuild.model.patterns.inference.fragments import typed_fragment
from tgbuild.model.patterns.predicates import NodePredicate, node_predicate
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Int, Record

_EXTENSIONS: Final = {
    "IsNonExtLoad": "NON_EXTLOAD",
    "IsAnyExtLoad": "EXTLOAD",
    "IsSignExtLoad": "SEXTLOAD",
    "IsZeroExtLoad": "ZEXTLOAD",
}
_ORDERING: Final = "cast<AtomicSDNode>(N)->getMergedOrdering()"
_EXACT_ORDERINGS: Final = "Monotonic Acquire Release AcquireRelease SequentiallyConsistent".split()
# For each ordering that can be asked for, the condition under which a node does not have it.
_ORDERINGS: Final = {
    **{
        f"IsAtomicOrdering{name}": f"{_ORDERING} != AtomicOrdering::{name}"
        for name in _EXACT_ORDERINGS
    },
    "IsAtomicOrderingAcquireOrStronger": f"!isAcquireOrStronger({_ORDERING})",
    "IsAtomicOrderingWeakerThanAcquire": f"isAcquireOrStronger({_ORDERING})",
    "IsAtomicOrderingReleaseOrStronger": f"!isReleaseOrStronger({_ORDERING})",
    "IsAtomicOrderingWeakerThanRelease": f"isReleaseOrStronger({_ORDERING})",
}
# The requests that are made by setting another field to false.
_DENIALS: Final = {
    "IsNonTruncStore": "IsTruncStore",
    "IsAtomicOrderingWeakerThanAcquire": "IsAtomicOrderingAcquireOrStronger",
    "IsAtomicOrderingWeakerThanRelease": "IsAtomicOrderingReleaseOrStronger",
}
_MEMORY_OPERATIONS: Final = ["IsLoad", "IsStore", "IsAtomic"]
_TRUNCATIONS: Final = ["IsNonTruncStore", "IsTruncStore"]
_MEMORY_TYPES: Final = ["MemoryVT", "ScalarMemoryVT"]
_NOT_FOR_IMMEDIATES: Final = [
    *["IsLoad", "IsStore", "IsUnindexed"],
    *_EXTENSIONS,
    *_TRUNCATIONS,
    *_MEMORY_TYPES,
]
_PLAIN_DETAILS: Final = ["IsUnindexed", "AddressSpaces", "MinAlignment", *_MEMORY_TYPES]
_IMMEDIATES: Final = {
    "I64": "cast<ConstantSDNode>(Op.getNode())->getSExtValue()",
    "APInt": "Op->getAsAPIntVal()",
    "APFloat": "cast<ConstantFPSDNode>(Op.getNode())->getValueAPF()",
}


def predicate_code(db: Database, fragment: Record) -> str:
    """The body of a function of `SDValue Op`."""
    predicate = node_predicate(db, fragment)
    asked = _requests(predicate)
    if predicate.is_immediate:
        for request in _NOT_FOR_IMMEDIATES:
            if request in asked:
                raise fatal(fragment, f"{request} cannot be used with ImmLeaf or its subclasses")
        value = _IMMEDIATES[
            "APFloat" if predicate.says("IsAPFloat") else predicate.immediate_kind()
        ]
        return f"    {predicate.immediate_type()} Imm = {value};\n{predicate.immediate_code()}"
    class_name = _node_class(db, fragment)
    if class_name == "SDNode":
        declaration = "SDNode *N = Op.getNode()"
    else:
        declaration = f"auto *N = cast<{class_name}>(Op.getNode())"
    _check_requests(fragment, asked)
    checks = _memory_checks(predicate, asked) + _use_checks(predicate)
    last = fragment.string("PredicateCode") or ("return true;\n" if checks else "")
    return f"    {declaration};\n    (void)N;\n{''.join(checks)}{last}"


def _node_class(db: Database, fragment: Record) -> str:
    names: set[str] = set()
    for tree in typed_fragment(db, fragment).trees:
        node = tree.symbol.sd_node
        names.add("SDNode" if node is None else node.class_name)
    if len(names) > 1:
        raise fatal(fragment, "PatFrags trees do not have consistent class")
    return names.pop() if names else ""


def _requests(predicate: NodePredicate) -> set[str]:
    """The built-in checks that the fragment asks for."""
    asked: set[str] = set()
    for request in [*_MEMORY_OPERATIONS, "IsUnindexed", *_EXTENSIONS, *_TRUNCATIONS, *_ORDERINGS]:
        if predicate.denies(_DENIALS[request]) if request in _DENIALS else predicate.says(request):
            asked.add(request)
    for request in [*_MEMORY_TYPES, "AddressSpaces"]:
        if not predicate.record.is_unset(request):
            asked.add(request)
    if predicate.minimum_alignment() > 0:
        asked.add("MinAlignment")
    return asked


def _check_requests(fragment: Record, asked: set[str]) -> None:
    """A detail such as `MemoryVT` needs `IsLoad` or its like, and each of those needs a detail."""
    _require(fragment, asked, ["MemoryVT"], _MEMORY_OPERATIONS)
    _require(fragment, asked, ["IsUnindexed", "ScalarMemoryVT"], ["IsLoad", "IsStore"])
    if len(asked.intersection(_MEMORY_OPERATIONS)) > 1:
        raise fatal(fragment, "IsLoad, IsStore, and IsAtomic are mutually exclusive")
    _require_detail(fragment, asked, "IsLoad", [*_PLAIN_DETAILS, *_EXTENSIONS])
    _require(fragment, asked, list(_EXTENSIONS), ["IsLoad", "IsAtomic"])
    _require_detail(fragment, asked, "IsStore", [*_PLAIN_DETAILS, *_TRUNCATIONS])
    _require(fragment, asked, _TRUNCATIONS, ["IsStore"])
    details = ["MemoryVT", "AddressSpaces", *_EXTENSIONS, *_ORDERINGS]
    _require_detail(fragment, asked, "IsAtomic", details)
    _require(fragment, asked, list(_ORDERINGS)[:-1], ["IsAtomic"])
    if len(asked.intersection(_EXTENSIONS)) > 1:
        raise fatal(
            fragment,
            "IsNonExtLoad, IsAnyExtLoad, IsSignExtLoad, and IsZeroExtLoad are mutually exclusive",
        )


def _require(fragment: Record, asked: set[str], details: list[str], operations: list[str]) -> None:
    for detail in details:
        if detail in asked and asked.isdisjoint(operations):
            raise fatal(fragment, f"{detail} requires {' or '.join(operations)}")


def _require_detail(fragment: Record, asked: set[str], operation: str, details: list[str]) -> None:
    if operation in asked and asked.isdisjoint(details):
        raise fatal(fragment, f"{operation} cannot be used by itself")


def _unless(condition: str) -> str:
    return f"if ({condition}) return false;\n"


def _memory_checks(predicate: NodePredicate, asked: set[str]) -> list[str]:
    if asked.isdisjoint(_MEMORY_OPERATIONS):
        return []
    checks = _access_checks(predicate)
    if "IsAtomic" in asked:
        checks += [_unless(wrong) for request, wrong in _ORDERINGS.items() if request in asked]
        node = "cast<AtomicSDNode>(N)"
    else:
        node = "cast<LoadSDNode>(N)" if "IsLoad" in asked else "cast<StoreSDNode>(N)"
    if "IsUnindexed" in asked:
        checks.append(_unless(f"{node}->getAddressingMode() != ISD::UNINDEXED"))
    for request, extension in _EXTENSIONS.items():
        if request in asked:
            checks.append(_unless(f"{node}->getExtensionType() != ISD::{extension}"))
    if not asked.isdisjoint(_TRUNCATIONS):
        negation = "!" if "IsTruncStore" in asked else ""
        checks.append(" " + _unless(f"{negation}{node}->isTruncatingStore()"))
    scalar = predicate.scalar_memory_type()
    if scalar is not None:
        checks.append(_unless(f"{node}->getMemoryVT().getScalarType() != MVT::{scalar.key}"))
    return checks


def _access_checks(predicate: NodePredicate) -> list[str]:
    """What can be asked of loads, stores and atomics alike."""
    checks: list[str] = []
    spaces = predicate.address_spaces()
    if spaces is not None:
        tests: list[str] = []
        for space in spaces:
            if not isinstance(space, Int):
                raise fatal(predicate.record, "AddressSpaces element must be integer")
            tests.append(f"AddrSpace != {space.value % 2**64}")
        checks.append(
            "unsigned AddrSpace = cast<MemSDNode>(N)->getAddressSpace();\n"
            f" if ({' && '.join(tests)})\nreturn false;\n"
        )
    alignment = predicate.minimum_alignment()
    if alignment > 0:
        checks.append(f"if (cast<MemSDNode>(N)->getAlign() < Align({alignment}))\nreturn false;\n")
    memory_type = predicate.memory_type()
    if memory_type is not None:
        checks.append(_unless(f"cast<MemSDNode>(N)->getMemoryVT() != MVT::{memory_type.key}"))
    return checks


def _use_checks(predicate: NodePredicate) -> list[str]:
    checks = [_unless("N->hasAnyUseOfValue(0)")] if predicate.says("HasNoUse") else []
    if predicate.says("HasOneUse"):
        checks.append(_unless("!N->hasNUsesOfValue(1, 0)"))
    return checks
