"""One intrinsic: its names, its signature, and what selection needs of its properties."""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.integers import unsigned
from tgbuild.model.intrinsics.properties import (
    ALL_MEMORY,
    ARGUMENT_CLASSES,
    Properties,
    defs_in,
    read_properties,
)
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal, note
from tgbuild.records.required_fields import require
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.intrinsics import Intrinsics

BUILTIN_FIELDS: Final = ("ClangBuiltinName", "MSBuiltinName")
_MOST_RESULTS: Final = 257


@final
class Intrinsic:
    """One `Intrinsic` def. Its SDNode properties are in the record's `Properties` field."""

    def __init__(
        self, record: Record, name: str, types: list[Record], properties: Properties
    ) -> None:
        result_count = len(record.items("RetTypes"))
        self.record: Record = record
        self.name: str = name  # llvm.foo.bar
        self.enum_name: str = enum_name(record)  # foo_bar
        # `LLVMType` defs; the value type of each is its `VT` field.
        self.result_types: list[Record] = types[:result_count]
        self.parameter_types: list[Record] = types[result_count:]
        self.is_commutative: bool = "Commutative" in properties.flags
        self.is_convergent: bool = "IntrConvergent" in properties.flags
        self.has_side_effects: bool = "IntrHasSideEffects" in properties.flags
        self.readable: int = properties.readable
        self.writable: int = properties.writable
        self.immediate_parameters: list[int] = [
            attribute.position - 1
            for attribute in properties.attributes
            if ARGUMENT_CLASSES[attribute.kind] == "ImmArg"
        ]

    def may_read_memory(self) -> bool:
        """Whether some location may be read."""
        return self.readable != 0

    def may_write_memory(self) -> bool:
        """Whether some location may be written."""
        return self.writable != 0

    def has_unknown_memory_effects(self) -> bool:
        """Whether no property limits what is read or written."""
        return self.readable == ALL_MEMORY and self.writable == ALL_MEMORY

    def is_pointer_parameter(self, index: int) -> bool:
        """False for an index that is out of range."""
        if not 0 <= index < len(self.parameter_types):
            return False
        parameter = self.parameter_types[index]
        return parameter.isa("LLVMQualPointerType") or parameter.isa("LLVMAnyPointerType")

    def is_immediate_parameter(self, index: int) -> bool:
        """Whether the parameter is an `ImmArg`."""
        return index in self.immediate_parameters


@shared
def intrinsic(db: Database, record: Record) -> Intrinsic:
    """The model of one intrinsic. It does not depend on the others, nor on its number."""
    name = checked_name(db, record, False)
    types = defs_in(checked_type_info(record, most_results(db)), "Types")
    return Intrinsic(record, name, types, read_properties(db, record))


def enum_name(record: Record) -> str:
    return record.name[4:]


def function_name(db: Database, record: Record) -> str:
    """The name in IR."""
    return db.spell(record.string("LLVMName")) or _default_name(record)


def _default_name(record: Record) -> str:
    return "llvm." + enum_name(record).replace("_", ".")


def checked_name(db: Database, record: Record, gives_advice: bool) -> str:
    """`function_name`, with its diagnostics."""
    if not record.key.startswith("int_"):
        raise fatal(record, f"Intrinsic '{record.key}' does not start with 'int_'!")
    require(record, Record.optional_string, BUILTIN_FIELDS)
    prefix = db.spell(record.string("TargetPrefix"))
    name = function_name(db, record)
    if not name.startswith("llvm."):
        raise fatal(record, f"Intrinsic '{record.key}'s name does not start with 'llvm.'!")
    is_needless = gives_advice and record.string("LLVMName") != "" and name == _default_name(record)
    if is_needless and db.release.has(Intrinsics.NOTES_NEEDLESS_NAMES):
        note(record, "Explicitly specified name matches default name, consider dropping it")
    if prefix and not name.startswith(f"llvm.{prefix}."):
        raise fatal(record, f"Intrinsic '{record.key}' does not start with 'llvm.{prefix}.'!")
    return name


def most_results(db: Database) -> int:
    """How many results an intrinsic may have."""
    if db.release.has(Intrinsics.FIXED_RESULT_LIMIT):
        return _MOST_RESULTS
    length = db.list_length("IIT_RetNumbers")
    if length is None:
        raise fatal(None, "unable to find 'IIT_RetNumbers' list")
    return unsigned(length - 1, 32)


def checked_type_info(record: Record, limit: int) -> Record:
    """The def that holds the signature, with the results first."""
    result_count = len(record.items("RetTypes"))
    if result_count > limit:
        raise fatal(
            record,
            f"intrinsics can only return upto {limit} values, "
            f"'{record.key}' returns {result_count} values",
        )
    type_info = record.record("TypeInfo")
    if not type_info.isa("TypeInfoGen"):
        raise fatal(record, f"TypeInfo field in {record.key} should be of subclass of TypeInfoGen!")
    return type_info
