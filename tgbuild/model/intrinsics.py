"""Intrinsics: their names, numbers, signatures and what selection needs of their properties."""

from typing import Final, NamedTuple, final

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import query, shared
from tgbuild.model.integers import unsigned
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, fatal_note, note
from tgbuild.records.required_fields import require
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

# Memory effects are two sets of locations: those that may be read, and those that may be written.
_ARGUMENT_MEMORY: Final = 1
_INACCESSIBLE_MEMORY: Final = 2
_ALL_MEMORY: Final = 63
_NAMED_LOCATIONS: Final = {
    "InaccessibleMem": _INACCESSIBLE_MEMORY,
    "TargetMem0": 16,
    "TargetMem1": 32,
}
_CONFINED_TO: Final = {
    "IntrNoMem": 0,
    "IntrArgMemOnly": _ARGUMENT_MEMORY,
    "IntrInaccessibleMemOnly": _INACCESSIBLE_MEMORY,
    "IntrInaccessibleMemOrArgMemOnly": _ARGUMENT_MEMORY | _INACCESSIBLE_MEMORY,
}
_NUMBERS: Final = ("ArgNo", "Align", "Bytes", "Lower", "Upper")  # The integer fields of properties.
_MOST_RESULTS: Final = 257
_MANGLED_TYPES: Final = frozenset(
    ["isVoid", "Metadata", "f16", "f32", "f64", "f80", "f128", "bf16", "ppcf128", "x86amx"]
)


@final
class Intrinsic:
    """One `Intrinsic` def. Its SDNode properties are in the record's `Properties` field."""

    def __init__(self, record: Record, name: str, types: list[Record], result_count: int) -> None:
        self.record: Record = record
        self.name: str = name  # llvm.foo.bar
        self.enum_name: str = record.key[4:]  # foo_bar
        # `LLVMType` defs; the value type of each is its `VT` field.
        self.result_types: list[Record] = types[:result_count]
        self.parameter_types: list[Record] = types[result_count:]
        self.is_commutative: bool = False
        self.is_convergent: bool = False
        self.has_side_effects: bool = False
        self.readable: int = _ALL_MEMORY
        self.writable: int = _ALL_MEMORY
        self.immediate_parameters: list[int] = []

    def may_read_memory(self) -> bool:
        """Whether some location may be read."""
        return self.readable != 0

    def may_write_memory(self) -> bool:
        """Whether some location may be written."""
        return self.writable != 0

    def has_unknown_memory_effects(self) -> bool:
        """Whether no property limits what is read or written."""
        return self.readable == _ALL_MEMORY and self.writable == _ALL_MEMORY

    def is_pointer_parameter(self, index: int) -> bool:
        """False for an index that is out of range."""
        if not 0 <= index < len(self.parameter_types):
            return False
        parameter = self.parameter_types[index]
        return parameter.isa("LLVMQualPointerType") or parameter.isa("LLVMAnyPointerType")

    def is_immediate_parameter(self, index: int) -> bool:
        """Whether the parameter is an `ImmArg`."""
        return index in self.immediate_parameters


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


@shared
def intrinsic(db: Database, record: Record) -> Intrinsic:
    """The model of one intrinsic. It does not depend on the others, nor on its number."""
    return _read_intrinsic(db, record, _checked_name(record))


def _default_name(record: Record) -> str:
    return "llvm." + record.key[4:].replace("_", ".")


def _checked_name(record: Record) -> str:
    if not record.key.startswith("int_"):
        raise fatal(record, f"Intrinsic '{record.key}' does not start with 'int_'!")
    prefix = record.string("TargetPrefix")
    name = record.string("LLVMName") or _default_name(record)
    if not name.startswith("llvm."):
        raise fatal(record, f"Intrinsic '{record.key}'s name does not start with 'llvm.'!")
    if prefix and not name.startswith(f"llvm.{prefix}."):
        raise fatal(record, f"Intrinsic '{record.key}' does not start with 'llvm.{prefix}.'!")
    return name


def _read_intrinsic(db: Database, record: Record, name: str) -> Intrinsic:
    result_count = len(record.items("RetTypes"))
    if result_count > _MOST_RESULTS:
        raise fatal(
            record,
            f"intrinsics can only return upto {_MOST_RESULTS} values, "
            f"'{record.key}' returns {result_count} values",
        )
    type_info = record.record("TypeInfo")
    if not type_info.isa("TypeInfoGen"):
        raise fatal(record, f"TypeInfo field in {record.key} should be of subclass of TypeInfoGen!")
    result = Intrinsic(record, name, type_info.records("Types"), result_count)
    properties = record.records("IntrProperties")
    if not record.bit("DisableDefaultAttributes"):
        properties = properties + _default_properties(db)
    for entry in properties:
        _apply_property(result, entry)
    return result


@query
def _default_properties(db: Database) -> list[Record]:
    return [entry for entry in db.derived("IntrinsicProperty") if entry.bit("IsDefault")]


def _apply_property(target: Intrinsic, entry: Record) -> None:
    name = entry.key
    if name in _CONFINED_TO:
        target.readable &= _CONFINED_TO[name]
        target.writable &= _CONFINED_TO[name]
    elif name == "IntrReadMem":
        if not target.readable:
            raise _contradiction(target, name, "IntrWriteMem")
        target.writable = 0
    elif name == "IntrWriteMem":
        if not target.writable:
            raise _contradiction(target, name, "IntrReadMem")
        target.readable = 0
    elif name == "Commutative":
        target.is_commutative = True
    elif name == "IntrConvergent":
        target.is_convergent = True
    elif name == "IntrHasSideEffects":
        target.has_side_effects = True
    elif entry.isa("ImmArg"):
        target.immediate_parameters.append(_attribute_index(entry) - 1)
    elif entry.isa("IntrRead"):
        target.readable &= _locations(entry)
    elif entry.isa("IntrWrite"):
        target.writable &= _locations(entry)
    elif entry.isa("ArgInfo") and _attribute_index(entry) == 0:
        raise fatal(entry, "ArgInfo requires ArgNo >= 1 (0 is return value)")


def _attribute_index(entry: Record) -> int:
    """What a property applies to: 0 is the result, and the parameters count from 1."""
    return unsigned(entry.integer("ArgNo"), 32)


def _contradiction(target: Intrinsic, name: str, opposite: str) -> Exception:
    return fatal(
        target.record,
        f"{name} cannot be used after IntrNoMem or {opposite}. Default is ReadWrite",
    )


def _locations(entry: Record) -> int:
    mask = 0
    for location in entry.records("MemLoc"):
        if location.key not in _NAMED_LOCATIONS:
            raise fatal(location, f"unknown IRMemLocation: {location.key}")
        mask |= _NAMED_LOCATIONS[location.key]
    return mask


@query
def intrinsic_ids(db: Database) -> dict[str, int]:
    """The `Intrinsic::ID` of each intrinsic, by key, from 1. Also diagnoses all intrinsics.

    Target-independent ones come first, and each group is sorted by name. Any new intrinsic
    changes the result, so call this late.
    """
    entries: list[_Entry] = []
    chunks = chunked(db.derived("Intrinsic"), 1024)
    for columns in _name_columns.map(db, [(chunk,) for chunk in chunks]):
        names, keys, prefixes, overloaded = columns.load()
        for index, name in enumerate(names):
            prefix = prefixes[index]
            entries.append(_Entry(prefix != "", name, keys[index], prefix, overloaded[index]))
    entries.sort()
    _check_names(db, entries)
    return {entry.key: index + 1 for index, entry in enumerate(entries)}


@query
def check_intrinsics(db: Database) -> None:
    """Diagnose all intrinsics, without making the caller depend on their numbers."""
    intrinsic_ids.ref(db)


@query
def _name_columns(db: Database, records: list[Record]) -> NameColumns:
    """Diagnose some intrinsics, and read their names."""
    names: list[str] = []
    for record in records:
        name = _checked_name(record)
        if record.string("LLVMName") == _default_name(record):
            note(record, "Explicitly specified name matches default name, consider dropping it")
        names.append(_read_intrinsic(db, record, name).name)
    for entry in {entry: None for each in records for entry in each.records("IntrProperties")}:
        require(entry, Record.integer, [field for field in _NUMBERS if entry.has(field)])
    return NameColumns(
        names,
        [record.key for record in records],
        [record.string("TargetPrefix") for record in records],
        [record.record("TypeInfo").bit("isOverloaded") for record in records],
    )


def _check_names(db: Database, entries: list[_Entry]) -> None:
    """Refuse names that LLVM's lookup of an intrinsic by name could not tell apart."""
    for index in range(1, len(entries)):
        if entries[index].name == entries[index - 1].name:
            name = entries[index].name
            raise _duplicate(db, name, [entry.key for entry in entries if entry.name == name])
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


def _duplicate(db: Database, name: str, keys: list[str]) -> Exception:
    records = db.in_creation_order([record for record in map(db.find, keys) if record is not None])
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
