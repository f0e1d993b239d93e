"""All intrinsics in the order of `Intrinsic::ID`, and the checks that span several of them.

Target-independent ones come first, and each group is sorted by name.
"""

from typing import Final, NamedTuple

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query
from tgbuild.model.intrinsics.definition import checked_name, checked_type_info, most_results
from tgbuild.model.intrinsics.properties import defs_in, property_source, read_properties
from tgbuild.model.patterns.sd_nodes import operator_properties
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, fatal_note, note
from tgbuild.records.values import Record, Value
from tgbuild.store.codec import storable

_MANGLED_TYPES: Final = frozenset(
    ["isVoid", "Metadata", "f16", "f32", "f64", "f80", "f128", "bf16", "ppcf128", "x86amx"]
)


@storable
class NameColumns(NamedTuple):
    """What numbering needs to know of a chunk of intrinsics. The lists are parallel."""

    names: list[str]
    keys: list[str]
    targets: list[str]  # Each `TargetPrefix`.
    overloaded: list[bool]


class _Entry(NamedTuple):
    """One intrinsic. Entries sort into the order of `Intrinsic::ID`."""

    has_target: bool
    name: str
    key: str
    target: str
    is_overloaded: bool


@storable
class TargetRun(NamedTuple):
    """Intrinsics with consecutive numbers and one `TargetPrefix`."""

    target: str
    offset: int  # How many intrinsics come before.
    size: int
    chunks: list[Ref[list[Record]]]


@query
def intrinsic_ids(db: Database) -> dict[str, int]:
    """The `Intrinsic::ID` of each intrinsic, by key, from 1. Also diagnoses all intrinsics.

    Any new intrinsic changes the result, so call this late.
    """
    return {entry.key: index + 1 for index, entry in enumerate(_checked_entries(db))}


@query
def check_intrinsics(db: Database) -> None:
    """Diagnose all intrinsics, without making the caller depend on their numbers."""
    intrinsic_ids.ref(db)


@query
def target_runs(db: Database) -> list[TargetRun]:
    """All intrinsics, diagnosed. The first run is the target-independent one, and may be empty.

    A target has several runs if another's prefix is its own with a dot and more.
    """
    entries = _checked_entries(db)
    records = {record.key: record for record in db.derived("Intrinsic")}
    runs: list[TargetRun] = []
    target, start = "", 0
    for end in range(len(entries) + 1):
        if end == len(entries) or entries[end].target != target:
            members = [records[entry.key] for entry in entries[start:end]]
            chunks = [Ref.of(db, chunk) for chunk in chunked(members, 512)]
            runs.append(TargetRun(target, start, end - start, chunks))
            target, start = entries[end].target if end < len(entries) else "", end
    return runs


def _checked_entries(db: Database) -> list[_Entry]:
    db.require_class("IntrinsicProperty")
    limit = most_results(db)
    entries: list[_Entry] = []
    chunks = chunked(db.derived("Intrinsic"), 1024)
    for columns in _name_columns.map(db, [(chunk, limit) for chunk in chunks]):
        names, keys, prefixes, overloaded = columns.load()
        for index, name in enumerate(names):
            prefix = prefixes[index]
            entries.append(_Entry(prefix != "", name, keys[index], prefix, overloaded[index]))
    entries.sort()
    _check_names(db, entries)
    return entries


@query
def _name_columns(db: Database, records: list[Record], result_limit: int) -> NameColumns:
    """Diagnose some intrinsics, and read their names. What several share is checked once."""
    columns = NameColumns([], [], [], [])
    signatures: set[Record] = set()
    property_sources: set[tuple[Value, Value]] = set()
    for record in records:
        columns.names.append(checked_name(db, record, True))
        columns.keys.append(record.key)
        columns.targets.append(db.spell(record.string("TargetPrefix")))
        type_info = checked_type_info(record, result_limit)
        columns.overloaded.append(type_info.bit("isOverloaded"))
        if type_info not in signatures:
            signatures.add(type_info)
            defs_in(type_info, "Types")
        source = property_source(record)
        if source not in property_sources:
            property_sources.add(source)
            read_properties(db, record)
        operator_properties(record)
    return columns


def _check_names(db: Database, entries: list[_Entry]) -> None:
    """Refuse names that LLVM's lookup of an intrinsic by name could not tell apart."""
    for index in range(1, len(entries)):
        if entries[index].name == entries[index - 1].name:
            raise _duplicate(db, entries[index - 1 :])
    targets = {entry.target for entry in entries if entry.has_target}
    for entry in entries:
        if entry.has_target:
            break
        name = entry.name
        component = name.split(".")[1]
        if component in targets:
            raise fatal(
                db.find(entry.key),
                f"target independent intrinsic `{name}' has prefix `llvm.{component}` "
                f"that conflicts with intrinsics for target `{component}`",
            )
    _check_overload_suffixes(db, entries)


def _duplicate(db: Database, entries: list[_Entry]) -> Exception:
    """The first entries have one name. Those that agree in having a target go by their age."""
    name = entries[0].name
    found = [db.find(entry.key) for entry in entries if entry.name == name]
    records = db.in_creation_order([record for record in found if record is not None])
    records.sort(key=lambda record: record.string("TargetPrefix") != "")
    error(records[1], f"Intrinsic `{name}` is already defined")
    return fatal_note(records[0], "Previous definition here")


def _check_overload_suffixes(db: Database, entries: list[_Entry]) -> None:
    """A name may not be an overloaded intrinsic's followed by what could be a mangled type."""
    base = base_key = base_target = ""
    for entry in entries:
        name, key, target = entry.name, entry.key, entry.target
        if not base or target != base_target:
            base, base_key, base_target = name if entry.is_overloaded else "", key, target
        elif not name.startswith(base + "."):
            base = ""
        else:
            suffix = name[len(base) + 1 :].partition(".")[0]
            if _could_be_mangled_type(suffix):
                error(
                    db.find(key),
                    f"intrinsic `{name}` cannot share prefix `{base}.{suffix}` "
                    f"with another overloaded intrinsic `{base}`",
                )
                note(db.find(base_key), f"Overloaded intrinsic `{base}` defined here")


def _could_be_mangled_type(suffix: str) -> bool:
    return (
        "_" in suffix
        or suffix in _MANGLED_TYPES
        or (suffix[:1] in ("a", "v") and suffix[1:2].isdecimal())
        or (suffix.startswith("nxv") and suffix[3:4].isdecimal())
        or (suffix[:1] in ("p", "i") and suffix[1:].isdecimal())
    )
