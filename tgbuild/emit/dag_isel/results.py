"""The second half of a matcher: the steps that build a pattern's result."""

from typing import Final, final

from tgbuild.emit.dag_isel import steps
from tgbuild.emit.dag_isel.builder import MatcherBuilder, Style, UnselectableError
from tgbuild.emit.dag_isel.instructions import Instruction, Instructions, typed_implicit_def
from tgbuild.emit.dag_isel.steps import DETAIL, FIELD, LETTERS, REMARK, number_list
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.pattern import CHAIN_IS_INFERRED, Pattern
from tgbuild.model.patterns.sd_nodes import (
    HAS_CHAIN,
    IN_GLUE,
    MAY_LOAD,
    MAY_STORE,
    MEMORY_OPERAND,
    OPTIONAL_IN_GLUE,
    OUT_GLUE,
    SIDE_EFFECT,
    VARIADIC,
)
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import first_register_type
from tgbuild.model.value_types import GLUE, I32, OTHER, VALUE_TYPES
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal, log
from tgbuild.records.values import Record

_NOT_VARIADIC: Final = -1


@final
class _BuiltNode:
    """An `EMIT_NODE` step."""

    def __init__(self, index: int, fields: str, flags: int, first_result: int) -> None:
        self.index: int = index  # In the draft's codes.
        self.fields: str = fields
        self.flags: int = flags
        self.first_result: int = first_result


@final
class ResultWriter:
    """Serves one query, and adds the records that steps mention to `mentioned`."""

    def __init__(
        self, db: Database, style: Style, instructions: Instructions, mentioned: dict[str, Record]
    ) -> None:
        self._db: Database = db
        self._comments: bool = style.comments
        self._coverage: bool = style.coverage
        self._instructions: Instructions = instructions
        self._mentioned: dict[str, Record] = mentioned
        self._completions: dict[Record, int] = {}
        self._last_node: _BuiltNode | None = None

    def write(self, draft: MatcherBuilder) -> None:
        pattern = draft.pattern
        self._last_node = None
        if draft.chains:
            draft.codes.append(LETTERS[steps.MERGE_CHAINS] + number_list(draft.chains))
        built: list[int] = []
        self._build(draft, pattern.result, built)
        count = len(pattern.source.types) + len(self._extra_results(pattern))
        self._complete(draft, _arranged(built, pattern.result_order, count))

    def _build(self, draft: MatcherBuilder, node: Node, slots: list[int]) -> None:
        """Append the slots that hold the node's values, building them if need be."""
        traits = node.symbol.traits
        record = node.symbol.record
        if node.name:
            self._reuse(draft, node, slots)
        elif node.is_leaf or record is None:
            self._leaf(draft, node, slots)
        elif traits & symbols.INSTRUCTION:
            self._instruction(draft, node, self._instructions.get(record), slots)
        elif traits & symbols.TRANSFORM:
            slots.append(self._transform(draft, node, record))
        else:
            preface = f"Unknown result node to emit code for: {node.text()}\n"
            raise UnselectableError(preface, "Unknown node in result pattern!")

    def _reuse(self, draft: MatcherBuilder, node: Node, slots: list[int]) -> None:
        first = draft.selected.get(node.name)
        if first is None:
            first = draft.slot_named(node.name)
            if not node.is_leaf and node.symbol.key in ("imm", "fpimm"):
                # A plain constant would be selected in its turn, so make it a target constant.
                slots.append(self._produce(draft, LETTERS[steps.EMIT_CONVERTED] + str(first), ""))
                return
        for offset in range(node.slot_count()):
            slots.append(first + offset)

    def _leaf(self, draft: MatcherBuilder, node: Node, slots: list[int]) -> None:
        number = node.value_type()
        record = node.symbol.record
        if node.isa(symbols.INTEGER):
            value = str(_sign_extended(node.value, VALUE_TYPES[number].size))
            code = f"{LETTERS[steps.EMIT_INTEGER]}{number}{FIELD}{value}"
            slots.append(self._produce(draft, code, value))
        elif record is not None and node.isa(symbols.REGISTER):
            code = f"{LETTERS[steps.EMIT_REGISTER]}{number}{FIELD}{self._mention(record)}"
            slots.append(self._produce(draft, code, ""))
        elif node.key == "zero_reg":
            slots.append(self._produce(draft, f"{LETTERS[steps.EMIT_REGISTER]}{number}{FIELD}", ""))
        elif node.key == "undef_tied_input":
            self._emit_node(draft, self._implicit_def(), 0, _NOT_VARIADIC, [number], [])
            slots.append(draft.new_slot())
        else:
            self._enumerator(draft, node, slots)

    def _enumerator(self, draft: MatcherBuilder, leaf: Node, slots: list[int]) -> None:
        """A register class or a sub-register index. Any other leaf is dropped."""
        record = leaf.symbol.record
        if record is not None and leaf.isa(symbols.REGISTER_OPERAND):
            record = record.record("RegClass")
        if record is None or not (record.isa("RegisterClass") or record.isa("SubRegIndex")):
            log("unhandled leaf node:\n" + leaf.text())
            return
        code = f"{LETTERS[steps.EMIT_INTEGER]}{I32}{FIELD}{FIELD}{self._mention(record)}"
        slots.append(self._produce(draft, code, ""))

    def _implicit_def(self) -> Instruction:
        record = self._db.find("IMPLICIT_DEF")
        if record is None:
            raise fatal(None, "Could not find 'IMPLICIT_DEF' instruction!")
        return self._instructions.get(record)

    def _produce(self, draft: MatcherBuilder, code: str, value: str) -> int:
        """Add a step that fills one slot."""
        slot = draft.new_slot()
        if self._comments:
            code += f"{REMARK} // #{slot} = {value}" if value else f"{REMARK} // #{slot}"
        draft.codes.append(code)
        return slot

    def _transform(self, draft: MatcherBuilder, node: Node, record: Record) -> int:
        inputs: list[int] = []
        self._build(draft, node.children[0], inputs)
        if not inputs:
            raise fatal(draft.pattern.record, f"the operand of '{node.key}' has no value")
        code = f"{LETTERS[steps.TRANSFORM]}{self._mention(record)}{FIELD}{inputs[0]}"
        slot = draft.new_slot()
        draft.codes.append(f"{code}{REMARK} // {node.key} #{slot}" if self._comments else code)
        return slot

    def _instruction(
        self, draft: MatcherBuilder, node: Node, built: Instruction, slots: list[int]
    ) -> None:
        pattern = draft.pattern
        is_root = node is pattern.result
        inputs = self._inputs(draft, node, built)
        types = [result.value_type for result in node.types]
        flags = _memory_flags(pattern, built, is_root)
        fixed = _NOT_VARIADIC
        if is_root:
            flags |= self._glue(draft)
            for register in self._extra_results(pattern):
                types.append(first_register_type(self._db, register))
            if pattern.source.properties & VARIADIC:
                fixed = len(pattern.source.children)
        self._emit_node(draft, built, flags, fixed, types, inputs)
        for number in types:
            if number in (OTHER, GLUE):
                break
            slots.append(draft.new_slot())

    def _inputs(self, draft: MatcherBuilder, node: Node, built: Instruction) -> list[int]:
        """One child may fill several slots of an operand, or several children one operand."""
        children = node.children
        slots: list[int] = []
        used = 0
        for entry in built.inputs:
            if entry.default and not (entry.takes_pattern_operand and used < len(children)):
                for default in entry.default:
                    self._build(draft, default, slots)
                continue
            end = len(slots) + entry.slot_count
            while len(slots) < end:
                if used == len(children):
                    raise fatal(draft.pattern.record, f"'{node.key}' has too few operand values")
                self._input(draft, children[used], slots)
                used += 1
        if built.is_variadic:
            for child in children[used:]:
                self._build(draft, child, slots)
        return slots

    def _input(self, draft: MatcherBuilder, child: Node, slots: list[int]) -> None:
        if child.is_leaf or not child.isa(symbols.INSTRUCTION):
            self._build(draft, child, slots)
            return
        results: list[int] = []
        self._build(draft, child, results)
        slots.append(results[0] if results else 0)

    def _glue(self, draft: MatcherBuilder) -> int:
        """Copy inputs into their physical registers, and return the root's glue flags."""
        properties = draft.pattern.source.tree_properties
        flags = steps.GLUE_OUTPUT if properties & OUT_GLUE else 0
        for register, slot in draft.input_registers:
            key = self._mention(register)
            draft.codes.append(f"{LETTERS[steps.COPY_TO_REGISTER]}{slot}{FIELD}{key}")
        if draft.input_registers or properties & (IN_GLUE | OPTIONAL_IN_GLUE):
            flags |= steps.GLUE_INPUT
        return flags

    def _extra_results(self, pattern: Pattern) -> list[Record]:
        """The physical registers that the pattern sets, and that its root has no result for."""
        if not pattern.implicit_results:
            return pattern.implicit_results
        root = _instruction_of(pattern.result)
        typed = None if root is None else typed_implicit_def(self._db, root)
        registers = pattern.implicit_results
        return [record for record in registers if record is not typed and record.isa("Register")]

    def _emit_node(
        self,
        draft: MatcherBuilder,
        built: Instruction,
        flags: int,
        fixed: int,
        types: list[int],
        inputs: list[int],
    ) -> None:
        if built.takes_deactivation_symbol:
            flags |= steps.DEACTIVATION_SYMBOL
        fields = FIELD.join(
            [built.name, str(flags), str(fixed), number_list(types), number_list(inputs)]
        )
        self._last_node = _BuiltNode(len(draft.codes), fields, flags, draft.slot_count)
        code = LETTERS[steps.EMIT_NODE] + fields
        if self._comments and types:
            results = [f" #{draft.slot_count + index}" for index in range(len(types))]
            code += f"{REMARK} // Results ={''.join(results)}"
        draft.codes.append(code)

    def _complete(self, draft: MatcherBuilder, results: list[int]) -> None:
        """End the match, by turning the matched root into the last node built if that will do."""
        pattern = draft.pattern
        last = self._last_node
        if last is not None and _can_morph(draft, last, results):
            draft.codes[-1] = LETTERS[steps.MORPH_NODE] + last.fields + self._description(pattern)
            return
        # No two patterns share this step, so it names its pattern.
        serial = self._completions[pattern.record] = self._completions.get(pattern.record, 0) + 1
        fields = f"{number_list(results)}{FIELD}{serial} {pattern.record.key}"
        draft.codes.append(LETTERS[steps.COMPLETE] + fields + self._description(pattern))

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


def _instruction_of(node: Node) -> Record | None:
    return node.symbol.record if not node.is_leaf and node.isa(symbols.INSTRUCTION) else None


def _sign_extended(value: int, size: int) -> int:
    """As llvm-tblgen's shifts do it: sizes wrap at 64, and a type without one gives 0."""
    if size == 0:
        return 0
    width = size % 64
    if width == 0:
        return value
    sign = 1 << (width - 1)
    return (value & (2 * sign - 1) ^ sign) - sign


def _memory_flags(pattern: Pattern, built: Instruction, is_root: bool) -> int:
    """Whether a node gets the chain and the memory operands of the matched nodes."""
    matched = pattern.source.tree_properties
    if not matched & (HAS_CHAIN | MEMORY_OPERAND):
        return 0
    own = pattern.instruction_flags[built.record]
    flags = 0
    if matched & HAS_CHAIN:
        is_chained = own & HAS_CHAIN != 0 if own & CHAIN_IS_INFERRED else is_root
        if is_chained or built.wants_chain or own & (MAY_LOAD | MAY_STORE | SIDE_EFFECT):
            flags |= steps.HAS_CHAIN
    if matched & MEMORY_OPERAND:
        # They go to the one instruction that accesses memory, and otherwise to the root.
        is_only_one = _memory_access_count(pattern, pattern.result) == 1
        accesses_memory = own & (MAY_LOAD | MAY_STORE) != 0
        if accesses_memory if is_only_one else is_root:
            flags |= steps.MEMORY_OPERANDS
    return flags


def _memory_access_count(pattern: Pattern, node: Node) -> int:
    record = _instruction_of(node)
    if record is None:
        return 0
    count = 1 if pattern.instruction_flags[record] & (MAY_LOAD | MAY_STORE) else 0
    for child in node.children:
        count += _memory_access_count(pattern, child)
    return count


def _arranged(built: list[int], order: list[int], count: int) -> list[int]:
    """The slot for each result of the source. Missing ones are 0."""
    results: list[int] = []
    for result in range(count):
        index = order[result] if result < len(order) else result
        results.append(built[index] if index < len(built) else 0)
    return results


def _can_morph(draft: MatcherBuilder, node: _BuiltNode, results: list[int]) -> bool:
    """The node must come last, and have the root's results in order, its chain and its glue."""
    if node.index != len(draft.codes) - 1:
        return False
    for index in range(len(results)):
        if results[index] != node.first_result + index:
            return False
    root = draft.pattern.source.properties
    if root & HAS_CHAIN and not node.flags & steps.HAS_CHAIN:
        return False
    return not root & OUT_GLUE or node.flags & steps.GLUE_OUTPUT != 0
