"""An instruction's flags and implicit registers.

Read a flag from the record, as in `instruction.bit("isCall")`, so as to depend on that one alone.
"""

from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.records.required_fields import require, require_fields_of
from tgbuild.records.values import Record


def check_fields(instruction: Record, listed: OperandList) -> None:
    """Diagnose a field that has to be set and is not."""
    require_fields_of(instruction, "Instruction")
    if not (instruction.bit("isUnpredicable") or listed.has_predicate):
        require(instruction, Record.bit, ["isPredicable"])
    if instruction.has("ComplexDeprecationPredicate"):
        require(instruction, Record.string, ["ComplexDeprecationPredicate"])


def implicit_defs(instruction: Record) -> list[Record]:
    """The registers that the instruction writes without naming them."""
    return instruction.records("Defs")


def implicit_uses(instruction: Record) -> list[Record]:
    """The registers that the instruction reads without naming them."""
    return instruction.records("Uses")
