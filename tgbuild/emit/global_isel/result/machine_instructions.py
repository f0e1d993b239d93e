"""What building an instruction needs to know of it."""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.instructions.flags import implicit_defs
from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.model.instructions.operands import operands
from tgbuild.model.namespaces import enumerator
from tgbuild.model.opcodes import instruction_named
from tgbuild.model.patterns.catalog import instruction_flags
from tgbuild.model.patterns.inference.default_operands import default_operands
from tgbuild.model.patterns.pattern import Pattern
from tgbuild.model.patterns.sd_nodes import MAY_LOAD, MAY_STORE
from tgbuild.model.patterns.tree import Node
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_MEMORY_ACCESS: Final = MAY_LOAD | MAY_STORE


@final
class Signature:
    """The explicit operands. Instructions with equal operand lists share one."""

    def __init__(self, db: Database, listed: OperandList) -> None:
        self.outputs: list[Operand] = listed.operands[: listed.def_count]
        # The names that the root's results get. They cannot clash with the names in a pattern.
        self.output_names: list[str] = [f"DstI[{output.name}]" for output in self.outputs]
        # For each input, what it defaults to; empty if a pattern has to supply it.
        self.defaults: list[list[Node]] = [
            default_operands(db, operand.record) for operand in listed.operands[listed.def_count :]
        ]
        # A pattern may override the defaults from this input on, where all inputs have one.
        self.first_optional: int = len(self.defaults)
        while self.first_optional and self.defaults[self.first_optional - 1]:
            self.first_optional -= 1


@final
class MachineInstruction:
    """An instruction that rules build."""

    def __init__(self, db: Database, record: Record) -> None:
        self.record: Record = record
        self.enumerator: str = enumerator(record)
        self.signature: Signature = _signature(db, operands(db, record))
        self.implicit_defs: list[str] = [enumerator(each) for each in implicit_defs(record)]


@shared
def machine_instruction(db: Database, record: Record) -> MachineInstruction:
    """The one description of an instruction."""
    return MachineInstruction(db, record)


def standard_instruction(db: Database, name: str) -> MachineInstruction:
    """The description of an instruction that every target has."""
    return machine_instruction(db, instruction_named(db, name))


@shared
def _signature(db: Database, listed: OperandList) -> Signature:
    return Signature(db, listed)


def accesses_memory(db: Database, pattern: Pattern, instruction: Record) -> bool:
    """Whether an instruction that the pattern's rule builds may load or store."""
    flags = pattern.instruction_flags.get(instruction)
    if flags is None:
        return _accesses_memory(db, instruction)
    return flags & _MEMORY_ACCESS != 0


@shared
def _accesses_memory(db: Database, instruction: Record) -> bool:
    """The same for an instruction that the pattern does not mention, such as a `COPY`.

    The inferred flags depend on all patterns, so they are read only if the def leaves it open.
    """
    loads = instruction.optional_bit("mayLoad")
    stores = instruction.optional_bit("mayStore")
    if loads or stores or (loads is not None and stores is not None):
        return bool(loads or stores)
    return instruction_flags(db)[instruction.key] & _MEMORY_ACCESS != 0
