"""An `InstAlias` is another spelling of an instruction, with some operands fixed or repeated."""

from typing import NamedTuple

from tgbuild.model.assembly.alias_arguments import AliasArgument, alias_arguments
from tgbuild.model.assembly.flat_arguments import flat_arguments
from tgbuild.model.assembly.variants import select_variant
from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.instructions.operands import operands
from tgbuild.model.integers import signed
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.instructions import Instructions


class InstAlias(NamedTuple):
    """An alias whose `ResultInst` has been checked against the instruction's operands."""

    record: Record
    instruction: Record
    operand_list: OperandList  # The instruction's operands.
    arguments: list[AliasArgument]  # An operand that `is_implied` has none.

    def syntax(self, variant: int) -> str:
        """The alias's assembly string in one variant."""
        return select_variant(self.record.string("AsmString"), variant)


def inst_alias(db: Database, record: Record) -> InstAlias:
    """Read an alias, or diagnose it."""
    instruction = record.dag("ResultInst").operator
    if not isinstance(instruction, Record) or not instruction.isa("Instruction"):
        raise fatal(record, "result of inst alias should be an instruction")
    operand_list = operands(db, instruction)
    if db.release.has(Instructions.NESTED_ALIAS_ARGUMENTS):
        arguments = alias_arguments(db, record, operand_list)
    else:
        arguments = flat_arguments(db, record, operand_list)
    return InstAlias(record, instruction, operand_list, arguments)


def emit_priority(record: Record) -> int:
    """Printers prefer the alias with the highest priority, and never use one below 1."""
    return signed(record.integer("EmitPriority"), 32)
