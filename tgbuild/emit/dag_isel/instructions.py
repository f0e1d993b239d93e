"""What a matcher needs to know of an instruction that it builds."""

from typing import final

from tgbuild.engine.queries import shared
from tgbuild.model.instructions.flags import implicit_defs
from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.instructions.operands import operands
from tgbuild.model.namespaces import enumerator
from tgbuild.model.patterns.inference.default_operands import default_operands
from tgbuild.model.patterns.instruction_facts import implicit_result_type, result_count
from tgbuild.model.patterns.tree import Node
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.selectors import Selectors


@final
class Input:
    """One input operand of an instruction."""

    def __init__(self, slot_count: int, default: list[Node]) -> None:
        self.slot_count: int = slot_count
        self.default: list[Node] = default
        # A pattern can override a default only if all later inputs have one too.
        self.takes_pattern_operand: bool = True


@final
class Instruction:
    """An instruction in a result. Edits to its encoding, syntax or scheduling do not reach this."""

    def __init__(self, db: Database, record: Record, has_symbols: bool) -> None:
        listed = operands(db, record)
        self.record: Record = record
        self.name: str = enumerator(record)
        self.inputs: list[Input] = _inputs(db, listed, result_count(db, record))
        self.is_variadic: bool = listed.is_variadic
        self.wants_chain: bool = record.bit("hasCtrlDep") or record.bit("canFoldAsLoad")
        self.takes_deactivation_symbol: bool = has_symbols and record.bit(
            "supportsDeactivationSymbol"
        )
        self.cost: int = 11 if record.bit("usesCustomInserter") else 1
        self.code_size: int = record.integer("CodeSize")


@final
class Instructions:
    """Reads each instruction once. It serves one query."""

    def __init__(self, db: Database) -> None:
        self._db: Database = db
        self._has_symbols: bool = db.release.has(Selectors.DEACTIVATION_SYMBOLS)
        self._known: dict[Record, Instruction] = {}

    def get(self, record: Record) -> Instruction:
        found = self._known.get(record)
        if found is None:
            found = self._known[record] = Instruction(self._db, record, self._has_symbols)
        return found


def typed_implicit_def(db: Database, instruction: Record) -> Record | None:
    """The implicitly defined register that a result node already has a type for."""
    has_type = implicit_result_type(db, instruction) != value_types().other
    return implicit_defs(instruction)[0] if has_type else None


@shared
def _inputs(db: Database, listed: OperandList, first: int) -> list[Input]:
    inputs = [
        Input(operand.slot_count, default_operands(db, operand.record))
        for operand in listed.operands[first:]
    ]
    is_trailing = True
    for entry in reversed(inputs):
        is_trailing = is_trailing and bool(entry.default)
        entry.takes_pattern_operand = is_trailing or not entry.default
    return inputs
