"""Says how each node of a result tree gets its values, before any slot is known.

A node becomes a `Part` of the first kind that fits it:

    node                            kind          values
    any node with a name            MATCHED       those that the source matched under that name
    an integer                      CONSTANT      one, cut to the width of its type
    a register, or `zero_reg`       CONSTANT      one
    a register class or an index    CONSTANT      one, the enumerator as an i32
    `undef_tied_input`              UNDEFINED     one, the result of an IMPLICIT_DEF
    any other leaf                  DROPPED       none
    an instruction                  INSTRUCTION   its results, up to a chain or glue
    an `SDNodeXForm`                TRANSFORMED   one, made from the first value of its operand
    any other operator              UNBUILDABLE   it is an error

A part depends on its subtree alone, so all the patterns that share a subtree share its part.
"""

from typing import Final, final

from tgbuild.emit.dag_isel import steps
from tgbuild.emit.dag_isel.enumerators import nameless_value
from tgbuild.emit.dag_isel.instructions import Instruction, Instructions
from tgbuild.emit.dag_isel.steps import FIELD, LETTERS
from tgbuild.model.integers import signed
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.tree import Node
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.selectors import Selectors

MATCHED: Final = 0
CONSTANT: Final = 1
UNDEFINED: Final = 2
DROPPED: Final = 3
INSTRUCTION: Final = 4
TRANSFORMED: Final = 5
UNBUILDABLE: Final = 6
# Around an instruction that fills one operand of another: its first value, or slot 0 without one.
FIRST_VALUE: Final = 7


@final
class Part:
    """A node of a result tree, with the parts that have to be built before it."""

    def __init__(self, kind: int, node: Node, value_count: int, operands: list["Part"]) -> None:
        self.kind: int = kind
        self.node: Node = node
        self.value_count: int = value_count
        self.operands: list[Part] = operands  # With an instruction's defaults filled in.
        self.code: str = ""  # The step of a CONSTANT, or its start for TRANSFORMED.
        # The comment on a CONSTANT has its slot between these two.
        self.before_slot: str = ""
        self.after_slot: str = ""
        self.instruction: Instruction | None = None  # Of INSTRUCTION and UNDEFINED.


_NO_OPERANDS: Final[list[Part]] = []


def value_count(types: list[int]) -> int:
    """How many results of a machine node get slots: those before its chain or its glue."""
    count = 0
    while (
        count < len(types)
        and types[count] != value_types().other
        and types[count] != value_types().glue
    ):
        count += 1
    return count


@final
class Parts:
    """Makes the parts for one query, and adds the records that steps mention to `mentioned`."""

    def __init__(
        self, db: Database, instructions: Instructions, mentioned: dict[str, Record]
    ) -> None:
        self._db: Database = db
        self._instructions: Instructions = instructions
        self._mentioned: dict[str, Record] = mentioned
        self._has_one_integer_opcode: bool = db.release.has(Selectors.ONE_INTEGER_OPCODE)
        self._known: dict[Node, Part] = {}

    def of(self, node: Node, pattern: Record) -> Part:
        """Errors are located at `pattern`."""
        part = self._known.get(node)
        if part is None:
            part = self._known[node] = self._classify(node, pattern)
        return part

    def _classify(self, node: Node, pattern: Record) -> Part:
        record = node.symbol.record
        if node.name:
            return Part(MATCHED, node, node.slot_count(), _NO_OPERANDS)
        if record is None:
            if node.isa(symbols.INTEGER):
                return self._integer(node, node.value_type(), _truncated(node))
            return Part(DROPPED, node, 0, _NO_OPERANDS)
        if node.is_leaf:
            return self._def(node, record)
        if node.isa(symbols.INSTRUCTION):
            instruction = self._instructions.get(record)
            count = value_count([result.value_type for result in node.types])
            part = Part(INSTRUCTION, node, count, self._operands(node, instruction, pattern))
            part.instruction = instruction
            return part
        if not node.isa(symbols.TRANSFORM):
            return Part(UNBUILDABLE, node, 1, _NO_OPERANDS)
        part = Part(TRANSFORMED, node, 1, [self.of(node.children[0], pattern)])
        if not part.operands[0].value_count:
            raise fatal(pattern, f"the operand of '{node.key}' has no value")
        part.code = LETTERS[steps.TRANSFORM] + self._mention(record) + FIELD
        return part

    def _def(self, leaf: Node, record: Record) -> Part:
        is_register = leaf.isa(symbols.REGISTER)
        if is_register or record.key == "zero_reg":
            register = self._mention(record) if is_register else ""
            return _constant(leaf, steps.EMIT_REGISTER, [str(leaf.value_type()), register])
        if record.key == "undef_tied_input":
            part = Part(UNDEFINED, leaf, 1, _NO_OPERANDS)
            part.instruction = self._implicit_def()
            return part
        numbered = record.record("RegClass") if leaf.isa(symbols.REGISTER_OPERAND) else record
        if numbered.isa("RegisterClass") or numbered.isa("SubRegIndex"):
            return self._enumerator(leaf, numbered)
        return Part(DROPPED, leaf, 0, _NO_OPERANDS)

    def _enumerator(self, leaf: Node, record: Record) -> Part:
        i32 = value_types().i32
        if self._has_one_integer_opcode:
            return _constant(leaf, steps.EMIT_INTEGER, [str(i32), "", self._mention(record)])
        value = nameless_value(self._db, record)
        if value is None:
            return _constant(leaf, steps.EMIT_NAME, [self._mention(record)])
        return self._integer(leaf, i32, value)

    def _integer(self, leaf: Node, value_type: int, value: int) -> Part:
        part = _constant(leaf, steps.EMIT_INTEGER, [str(value_type), str(value)])
        if self._has_one_integer_opcode:
            part.after_slot = f" = {value}"
        else:
            part.before_slot = f"{value} "
        return part

    def _operands(self, node: Node, instruction: Instruction, pattern: Record) -> list[Part]:
        """Deal the node's children out to the instruction's inputs.

        An input takes children until they have given a value for each of its sub-operands. One
        with a default takes that instead, unless it can be overridden and a child is left. The
        children that remain go to `variable_ops`.
        """
        waiting = [self.of(child, pattern) for child in node.children]
        waiting.reverse()
        operands: list[Part] = []
        for entry in instruction.inputs:
            missing = entry.slot_count
            if entry.default and not (waiting and entry.takes_pattern_operand):
                operands.extend([self.of(default, pattern) for default in entry.default])
                missing = 0
            while missing > 0:
                if not waiting:
                    raise fatal(pattern, f"'{node.key}' has too few operand values")
                operand = _as_fixed_operand(waiting.pop())
                operands.append(operand)
                missing -= operand.value_count
        while waiting and instruction.is_variadic:
            operands.append(waiting.pop())
        return operands

    def _implicit_def(self) -> Instruction:
        record = self._db.find("IMPLICIT_DEF")
        if record is None:
            raise fatal(None, "Could not find 'IMPLICIT_DEF' instruction!")
        return self._instructions.get(record)

    def _mention(self, record: Record) -> str:
        self._mentioned[record.key] = record
        return record.key


def _as_fixed_operand(part: Part) -> Part:
    if part.kind == INSTRUCTION and part.value_count != 1:
        return Part(FIRST_VALUE, part.node, 1, [part])
    return part


def _constant(leaf: Node, step: int, fields: list[str]) -> Part:
    part = Part(CONSTANT, leaf, 1, _NO_OPERANDS)
    part.code = LETTERS[step] + FIELD.join(fields)
    return part


def _truncated(leaf: Node) -> int:
    """In llvm-tblgen's sign extension, widths wrap at 64, and a type without one gives 0."""
    size = value_types().facts[leaf.value_type()].size
    return signed(leaf.value, size % 64 or 64) if size else 0
