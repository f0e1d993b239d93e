"""The conditions that a `PatFrags` def puts on the node it matches."""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record, Value

_BUILT_IN_CHECKS: Final = ("IsLoad", "IsStore", "IsAtomic", "HasNoUse", "HasOneUse")


@final
class NodePredicate:
    """A fragment's predicate. There is one for each def, and its methods read the def."""

    def __init__(self, record: Record) -> None:
        self.record: Record = record
        self.function_name: str = "Predicate_" + record.key
        self.arguments: list[str] = [name or "" for name in record.dag("Operands").names]
        self.uses_operands: bool = self.says("PredicateCodeUsesOperands")
        self.is_always_true: bool = not (
            any(self.says(field) for field in _BUILT_IN_CHECKS)
            or record.string("PredicateCode")
            or self.is_immediate
        )

    @property
    def is_immediate(self) -> bool:
        return bool(self.immediate_code())

    def says(self, field: str) -> bool:
        """Whether an optional bit, such as `IsLoad` or `IsTruncStore`, is true."""
        return self.record.optional_bit(field) is True

    def denies(self, field: str) -> bool:
        """Whether it is false, not just unset: `IsTruncStore = false` asks for a plain store."""
        return self.record.optional_bit(field) is False

    def memory_type(self) -> Record | None:
        return None if self.record.is_unset("MemoryVT") else self.record.record("MemoryVT")

    def scalar_memory_type(self) -> Record | None:
        record = self.record
        return None if record.is_unset("ScalarMemoryVT") else record.record("ScalarMemoryVT")

    def address_spaces(self) -> list[Value] | None:
        return None if self.record.is_unset("AddressSpaces") else self.record.items("AddressSpaces")

    def minimum_alignment(self) -> int:
        return 0 if self.record.is_unset("MinAlignment") else self.record.integer("MinAlignment")

    def immediate_code(self) -> str:
        return self.record.string("ImmediateCode")

    def immediate_kind(self) -> str:
        """`I64`, `APInt` or `APFloat`."""
        if self.record.bit("IsAPInt"):
            return "APInt"
        return "APFloat" if self.says("IsAPFloat") else "I64"

    def immediate_type(self) -> str:
        """The C++ type of `Imm`."""
        kind = self.immediate_kind()
        return "int64_t" if kind == "I64" else f"const {kind} &"

    def gisel_code(self) -> str:
        return self.record.string("GISelPredicateCode")

    def gisel_leaf_code(self) -> str | None:
        return self.record.optional_string("GISelLeafPredicateCode")


@final
class PredicateCall:
    """A predicate on one node."""

    def __init__(self, predicate: NodePredicate, scope: str) -> None:
        self.predicate: NodePredicate = predicate
        # If the predicate uses its operands, they have this scope in `Node.captures`; else "".
        # In a loaded pattern it is a decimal number.
        self.scope: str = scope


@shared
def node_predicate(db: Database, record: Record) -> NodePredicate:
    predicate = NodePredicate(record)
    if predicate.gisel_code() and predicate.gisel_leaf_code() is not None:
        raise fatal(
            record, ".td file corrupt: can't have GISelPredicateCode *and* GISelLeafPredicateCode"
        )
    return predicate
