"""The second half of a matcher: the steps that build a pattern's result.

They come in this order:

1. The chains of the matched nodes are merged.
2. The parts below the root are built, operands first and from left to right. Each new value takes
   the next slot.
3. If the root is an instruction, the inputs that the source gave as physical registers are copied
   there.
4. The root is built, and its values replace the matched root's. If it is a machine node with just
   those values in order, and lacks no chain or glue, one step morphs the matched root into it.

`result_parts` says what each node is built from, and `node_flags` what a machine node takes over.
"""

from typing import Final, final

from tgbuild.emit.dag_isel import result_parts, steps
from tgbuild.emit.dag_isel.builder import MatcherBuilder, Style, UnselectableError
from tgbuild.emit.dag_isel.instructions import Instruction, Instructions, typed_implicit_def
from tgbuild.emit.dag_isel.node_flags import has_outputs_of, operand_flags, root_flags
from tgbuild.emit.dag_isel.result_parts import Part, Parts, value_count
from tgbuild.emit.dag_isel.steps import DETAIL, FIELD, LETTERS, REMARK, number_list
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.pattern import Pattern
from tgbuild.model.patterns.sd_nodes import VARIADIC
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import first_register_type
from tgbuild.records.database import Database
from tgbuild.records.reporting import log
from tgbuild.records.values import Record

_NOT_VARIADIC: Final = -1


@final
class _MachineNode:
    """What an `EMIT_NODE` or a `MORPH_NODE` step says."""

    def __init__(self, part: Part, instruction: Instruction, inputs: list[int]) -> None:
        self.instruction: Instruction = instruction
        self.inputs: list[int] = inputs
        self.types: list[int] = [result.value_type for result in part.node.types]
        self.value_count: int = part.value_count
        self.flags: int = steps.DEACTIVATION_SYMBOL if instruction.takes_deactivation_symbol else 0
        self.fixed_operands: int = _NOT_VARIADIC

    def fields(self) -> str:
        head = f"{self.instruction.name}{FIELD}{self.flags}{FIELD}{self.fixed_operands}"
        return f"{head}{FIELD}{number_list(self.types)}{FIELD}{number_list(self.inputs)}"


@final
class ResultWriter:
    """Serves one query, and adds the records that steps mention to `mentioned`."""

    def __init__(
        self, db: Database, style: Style, instructions: Instructions, mentioned: dict[str, Record]
    ) -> None:
        self._db: Database = db
        self._comments: bool = style.comments
        self._coverage: bool = style.coverage
        self._parts: Parts = Parts(db, instructions, mentioned)
        self._mentioned: dict[str, Record] = mentioned
        self._completions: dict[Record, int] = {}

    def write(self, builder: MatcherBuilder) -> None:
        pattern = builder.pattern
        root = self._parts.of(pattern.result, pattern.record)
        registers = self._extra_results(pattern)
        wanted = len(pattern.source.types) + len(registers)
        if builder.chains:
            builder.codes.append(LETTERS[steps.MERGE_CHAINS] + number_list(builder.chains))
        values: list[int] = []
        if root.instruction is None:
            self._build(builder, root, values)
            self._complete(builder, _replacements(pattern, values, wanted))
            return
        node = _MachineNode(root, root.instruction, self._inputs(builder, root))
        if root.kind == result_parts.INSTRUCTION:
            self._connect_root(builder, node, registers)
        first = _allocate(builder, node, values)
        results = _replacements(pattern, values, wanted)
        if _are_consecutive(results, first) and has_outputs_of(node.flags, pattern.source):
            ending = node.fields() + self._description(pattern)
            builder.codes.append(LETTERS[steps.MORPH_NODE] + ending)
        else:
            self._emit(builder, node, first)
            self._complete(builder, results)

    def _inputs(self, builder: MatcherBuilder, part: Part) -> list[int]:
        inputs: list[int] = []
        for operand in part.operands:
            self._build(builder, operand, inputs)
        return inputs

    def _build(self, builder: MatcherBuilder, part: Part, values: list[int]) -> None:
        """Add the steps of a part, and append the slots of its values to `values`."""
        kind = part.kind
        if kind == result_parts.MATCHED:
            self._reuse(builder, part.node, values)
        elif kind == result_parts.CONSTANT:
            values.append(self._fill_slot(builder, part.code, part.before_slot, part.after_slot))
        elif part.instruction is not None:
            node = _MachineNode(part, part.instruction, self._inputs(builder, part))
            if kind == result_parts.INSTRUCTION:
                node.flags |= operand_flags(builder.pattern, part.instruction)
            self._emit(builder, node, _allocate(builder, node, values))
        elif kind == result_parts.TRANSFORMED:
            code = part.code + str(self._inputs(builder, part)[0])
            values.append(self._fill_slot(builder, code, part.node.key + " ", ""))
        elif kind == result_parts.FIRST_VALUE:
            results = self._inputs(builder, part)
            values.append(results[0] if results else 0)
        elif kind == result_parts.DROPPED:
            log("unhandled leaf node:\n" + part.node.text())
        else:
            preface = f"Unknown result node to emit code for: {part.node.text()}\n"
            raise UnselectableError(preface, "Unknown node in result pattern!")

    def _reuse(self, builder: MatcherBuilder, node: Node, values: list[int]) -> None:
        """A plain constant would be selected in its turn, so it is made a target constant."""
        first = builder.selected.get(node.name)
        if first is None:
            first = builder.slot_named(node.name)
            if not node.is_leaf and node.symbol.key in ("imm", "fpimm"):
                first = self._fill_slot(builder, LETTERS[steps.EMIT_CONVERTED] + str(first), "", "")
        for offset in range(node.slot_count()):
            values.append(first + offset)

    def _fill_slot(self, builder: MatcherBuilder, code: str, before: str, after: str) -> int:
        """Add a step that makes one value. Its comment has the slot between the two texts."""
        slot = builder.new_slot()
        builder.codes.append(
            f"{code}{REMARK} // {before}#{slot}{after}" if self._comments else code
        )
        return slot

    def _emit(self, builder: MatcherBuilder, node: _MachineNode, first_slot: int) -> None:
        code = LETTERS[steps.EMIT_NODE] + node.fields()
        if self._comments and node.types:
            slots = [f" #{first_slot + index}" for index in range(len(node.types))]
            code += f"{REMARK} // Results ={''.join(slots)}"
        builder.codes.append(code)

    def _connect_root(
        self, builder: MatcherBuilder, node: _MachineNode, extra_results: list[Record]
    ) -> None:
        """Give the root instruction what belongs to the pattern as a whole."""
        source = builder.pattern.source
        node.flags |= root_flags(builder.pattern, node.instruction)
        for register, slot in builder.input_registers:
            key = self._mention(register)
            builder.codes.append(f"{LETTERS[steps.COPY_TO_REGISTER]}{slot}{FIELD}{key}")
            node.flags |= steps.GLUE_INPUT
        if extra_results:
            node.types += [first_register_type(self._db, register) for register in extra_results]
            node.value_count = value_count(node.types)
        if source.properties & VARIADIC:
            node.fixed_operands = len(source.children)

    def _extra_results(self, pattern: Pattern) -> list[Record]:
        """The physical registers that the pattern sets, and that its root has no result for."""
        registers = pattern.implicit_results
        root = pattern.result
        if (
            not registers
            or root.record is None
            or root.is_leaf
            or not root.isa(symbols.INSTRUCTION)
        ):
            return registers
        typed = typed_implicit_def(self._db, root.record)
        return [register for register in registers if register is not typed]

    def _complete(self, builder: MatcherBuilder, results: list[int]) -> None:
        """The step names its pattern, so that the trie never merges it with another."""
        pattern = builder.pattern
        serial = self._completions[pattern.record] = self._completions.get(pattern.record, 0) + 1
        fields = f"{number_list(results)}{FIELD}{serial} {pattern.record.key}"
        builder.codes.append(LETTERS[steps.COMPLETE] + fields + self._description(pattern))

    def _description(self, pattern: Pattern) -> str:
        """The detail and the remark of a matcher's last step."""
        text = ""
        if self._coverage:
            summary = f"{pattern.source.text()} -> {pattern.result.text()}"
            text = DETAIL + self._mention(pattern.record) + FIELD + summary
        if self._comments:
            source = f"{pattern.source.text()} - Complexity = {pattern.complexity}"
            text += REMARK + source + FIELD + pattern.result.text()
        return text

    def _mention(self, record: Record) -> str:
        self._mentioned[record.key] = record
        return record.key


def _allocate(builder: MatcherBuilder, node: _MachineNode, values: list[int]) -> int:
    """Append a new slot to `values` for each value of the node, and return where they start."""
    first = builder.slot_count
    for _ in range(node.value_count):
        values.append(builder.new_slot())
    return first


def _replacements(pattern: Pattern, values: list[int], count: int) -> list[int]:
    """The slot for each of the source's `count` results. Missing ones are 0."""
    order = pattern.result_order
    results: list[int] = []
    for result in range(count):
        index = order[result] if result < len(order) else result
        results.append(values[index] if index < len(values) else 0)
    return results


def _are_consecutive(slots: list[int], first: int) -> bool:
    for index in range(len(slots)):
        if slots[index] != first + index:
            return False
    return True
