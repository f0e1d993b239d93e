"""Reads a fork's value types from its ValueTypes.td.

llvm-tblgen tells a type's kind by the range of the enum that it is in, and finds its size by its
position. Our `TypeEntry` states both outright. The two agree only on a well-ordered list, so any
other is refused.
"""

import re
from typing import Final, NamedTuple

from tgbuild.build.caching.summaries import Reader
from tgbuild.records.evaluate.evaluator import creation_order
from tgbuild.records.loading import evaluate_plainly
from tgbuild.records.state import input_set_aside
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.registers import Registers
from tgbuild.releases.constants import UNUSED_NUMBER, TypeEntry, TypeKind
from tgbuild.releases.release import Release
from tgbuild.syntax.diagnostics import RefusalError, TableGenError
from tgbuild.syntax.inputs import Input

_NUMBER_LIMIT: Final = 512
_ELEMENT_LIMIT: Final = 1 << 16
_SIZE_LIMIT: Final = 1 << 32
_SCALABLE_BY_NAME: Final = "aarch64svcount"
_ENUMERATOR: Final = re.compile(r"[A-Za-z_]\w*", re.ASCII)


class _DoubtError(Exception):
    """The enum might behave otherwise than our list."""


class _Declared(NamedTuple):
    number: int
    entry: TypeEntry
    is_tuple: bool  # One of RISC-V's vector tuples.


def value_types_of(reader: Reader, path: str, release: Release) -> list[TypeEntry] | None:
    """The `MVT` enum that llvm-tblgen gets from the file, or None if that is in doubt."""
    try:
        declared = _read(reader, path, release)
        entries = _enumerate(declared, release)
        _check_ranges(declared)
        _check_names(entries, release)
    except (_DoubtError, RefusalError, TableGenError):
        return None
    return entries


def _demand(holds: bool) -> None:
    if not holds:
        raise _DoubtError


def _read(reader: Reader, path: str, release: Release) -> list[_Declared]:
    source = Input(path, [], [], warns_of_unused=False)
    outline = reader.outline(source)
    # Nothing would notice an edit to a file that this one includes.
    _demand(len(outline.probed) == 1)
    with input_set_aside():
        defs = evaluate_plainly(reader.store, outline, source, release, False).symbols.defs
        records = sorted([each for each in defs if each.isa("ValueType")], key=creation_order)
        is_counted = release.has(Registers.TYPES_BY_NAME)
        return [
            _declared(record, position + 1 if is_counted else record.integer("Value"), release)
            for position, record in enumerate(records)
        ]


def _declared(record: Record, number: int, release: Release) -> _Declared:
    name, size = record.string("LLVMName"), record.integer("Size")
    is_vector, is_scalable = record.bit("isVector"), record.bit("isScalable")
    is_tuple = record.bit("isRISCVVecTuple")
    claims = {
        TypeKind.INTEGER: record.bit("isInteger"),
        TypeKind.FLOAT: record.bit("isFP"),
        TypeKind.CAPABILITY: _has_capabilities(release) and record.bit("isCheriCapability"),
        TypeKind.PLACEHOLDER: not record.bit("isNormalValueType"),
        TypeKind.OPAQUE: is_tuple,
    }
    kinds = [kind for kind, is_claimed in claims.items() if is_claimed] or [TypeKind.OPAQUE]
    _demand(len(kinds) == 1 and 0 <= size < _SIZE_LIMIT)
    if not is_vector:
        _demand(not is_scalable)
        scalar = TypeEntry(name, size, kinds[0], is_scalable=is_tuple or name == _SCALABLE_BY_NAME)
        return _Declared(number, scalar, is_tuple)
    count = record.integer("nElem")
    _demand(0 < count < _ELEMENT_LIMIT and not is_tuple and name != _SCALABLE_BY_NAME)
    element = record.record("ElementType").key
    return _Declared(number, TypeEntry(name, size, kinds[0], element, count, is_scalable), False)


def _has_capabilities(release: Release) -> bool:
    return any(entry.kind is TypeKind.CAPABILITY for entry in release.value_types)


def _enumerate(declared: list[_Declared], release: Release) -> list[TypeEntry]:
    """Numbers may be skipped only after the last type that a value can have."""
    by_number = {each.number: each.entry for each in declared}
    _demand(len(by_number) == len(declared) > 0)
    _demand(min(by_number) > 0 and max(by_number) < _NUMBER_LIMIT)
    entries = [by_number.get(number, UNUSED_NUMBER) for number in range(1, max(by_number) + 1)]
    are_placeholders = [entry.kind is TypeKind.PLACEHOLDER for entry in entries]
    _demand(are_placeholders == sorted(are_placeholders))
    return [release.value_types[0], *entries]


def _ranges_of(declared: _Declared) -> list[str]:
    """Names for those ranges of the enum that the type has to be in."""
    entry = declared.entry
    ranges = ["tuple"] if declared.is_tuple else []
    shape = "scalar"
    if entry.element:
        shape = "scalable" if entry.is_scalable else "fixed"
        ranges += ["vector", shape]
    if entry.kind is TypeKind.CAPABILITY:
        ranges.append("capability")
    elif entry.kind in (TypeKind.INTEGER, TypeKind.FLOAT):
        ranges.append(f"{shape} {entry.kind.name}")
    return ranges


def _check_ranges(declared: list[_Declared]) -> None:
    members: dict[str, list[int]] = {}
    for each in declared:
        for name in _ranges_of(each):
            members.setdefault(name, []).append(each.number)
    _demand(all(max(each) - min(each) + 1 == len(each) for each in members.values()))


def _check_names(entries: list[TypeEntry], release: Release) -> None:
    """Each placeholder has its own rules of inference, so a fork's have to be the release's."""
    used = [entry for entry in entries if entry is not UNUSED_NUMBER]
    _demand(len({entry.name for entry in used}) == len(used))
    _demand(all(_ENUMERATOR.fullmatch(entry.name) for entry in used))
    scalars = {entry.name for entry in used if not entry.element}
    _demand(all(entry.element in scalars for entry in used if entry.element))
    _demand(_placeholders(entries) == _placeholders(release.value_types))


def _placeholders(entries: list[TypeEntry]) -> list[TypeEntry]:
    return [entry for entry in entries if entry.name and entry.kind is TypeKind.PLACEHOLDER]
