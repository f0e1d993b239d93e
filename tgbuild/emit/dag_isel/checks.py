"""The first half of a matcher: the steps that test a DAG against a pattern's source."""

from typing import Final, final

from tgbuild.emit.dag_isel import steps
from tgbuild.emit.dag_isel.builder import MatcherBuilder, UnselectableError
from tgbuild.emit.dag_isel.steps import DETAIL, FIELD, LETTERS, REMARK, number_list, positioned
from tgbuild.model.integers import unsigned
from tgbuild.model.patterns import symbols
from tgbuild.model.patterns.deduction import Deducer
from tgbuild.model.patterns.predicates import PredicateCall
from tgbuild.model.patterns.sd_nodes import (
    HAS_CHAIN,
    IN_GLUE,
    MEMORY_OPERAND,
    OPTIONAL_IN_GLUE,
    OUT_GLUE,
    ComplexPattern,
    SDNode,
    sd_node,
    sd_node_named,
)
from tgbuild.model.patterns.tree import Node
from tgbuild.model.value_types import value_type, value_types
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.selectors import Selectors
from tgbuild.syntax.limits import PATTERN_NODES
from tgbuild.syntax.short_hashes import short_hash

_UP: Final = LETTERS[steps.MOVE_PARENT]
_RECORD: Final = LETTERS[steps.RECORD]
_ANY_VALUE: Final = (
    symbols.UNSET_LEAF
    | symbols.REGISTER_CLASS_LIKE
    | symbols.POINTER_CLASS
    | symbols.REGISTER_OPERAND
    | symbols.SUB_REGISTER_INDEX
)


@final
class CheckWriter:
    """Serves one query, and adds the records that steps mention to `mentioned`."""

    def __init__(self, db: Database, comments: bool, mentioned: dict[str, Record]) -> None:
        self._db: Database = db
        self._comments: bool = comments
        self._mentioned: dict[str, Record] = mentioned
        self._deducer: Deducer = Deducer(db)
        self._opcode_tests: dict[SDNode, str] = {}
        self._type_tests: list[str] = [
            LETTERS[steps.TYPE] + str(t.number) for t in value_types().facts
        ]
        self._condition_tests: dict[str, str] = {}
        # The uses of complex patterns in the current matcher, with the slots of their inputs.
        self._complex_uses: list[tuple[Node, ComplexPattern, int]] = []

    def conditions(self) -> dict[str, str]:
        """The C++ text of each `CONDITION` step written so far, by the step's code."""
        return {code: text for text, code in self._condition_tests.items()}

    def root_tests(self, source: Node) -> list[str]:
        """A complex pattern at the root gets one matcher for each opcode that it can match."""
        matched = source.symbol.complex_pattern
        if matched is None:
            return [""]
        roots = [sd_node(self._db, record) for record in matched.root_nodes]
        return [self._opcode_test(root) + steps.END for root in roots]

    def write(self, builder: MatcherBuilder) -> None:
        """Add the tests of the source. Complex patterns come last, since they cost the most."""
        pattern = builder.pattern
        self._complex_uses.clear()
        self._deducer.start(pattern.source)
        self._visit(builder, pattern.source, 0, 0)
        if pattern.condition:
            builder.codes.append(self._condition_test(pattern.condition))
        for node, matched, slot in self._complex_uses:
            self._select(builder, node, matched, slot)

    def _visit(self, builder: MatcherBuilder, node: Node, position: int, depth: int) -> None:
        """Test the current node. `position` is its index in preorder."""
        untested = self._deducer.assume(position)
        if node.marks.captures:
            if not self._capture_all(builder, _names(node)):
                return
        elif node.name and not self._capture(builder, node.name):
            return
        if node.is_leaf:
            self._leaf(builder, node, depth)
        else:
            self._operator(builder, node, position, depth)
        for call in node.marks.calls:
            builder.codes.append(self._predicate_test(builder, call))
        result = 0
        while untested:
            if untested & 1:
                test = self._type_tests[node.types[result].value_type]
                builder.codes.append(f"{test}{DETAIL}{result}" if result else test)
            untested >>= 1
            result += 1

    def _capture(self, builder: MatcherBuilder, name: str) -> bool:
        """Record a named node. If the name is taken, test for the same node and return False."""
        slot = builder.named.get(name)
        if slot is not None:
            builder.codes.append(LETTERS[steps.SAME] + str(slot))
            return False
        builder.named[name] = self._record(builder, "$", name)
        return True

    def _capture_all(self, builder: MatcherBuilder, names: list[str]) -> bool:
        taken = [name for name in names if name in builder.named]
        if taken:
            self._capture(builder, taken[0])
        slot = builder.named[taken[0]] if taken else self._record(builder, "$", ",$".join(names))
        for name in names:
            builder.named[name] = slot
        return not taken

    def _record(self, builder: MatcherBuilder, role: str, name: str) -> int:
        self._record_as(builder, role, name)
        return builder.new_slot()

    def _record_as(self, builder: MatcherBuilder, role: str, name: str) -> None:
        if self._comments:
            builder.codes.append(f"{_RECORD}{REMARK} // #{builder.slot_count} = {role}{name}")
        else:
            builder.codes.append(_RECORD)

    def _leaf(self, builder: MatcherBuilder, node: Node, depth: int) -> None:
        traits = node.symbol.traits
        record = node.symbol.record
        if traits & symbols.INTEGER:
            self._root_opcode(builder, "imm", depth)
            builder.codes.append(LETTERS[steps.INTEGER] + str(node.value))
        elif traits & symbols.VALUE_TYPE and record is not None:
            if not node.name:
                builder.codes.append(LETTERS[steps.VALUE_TYPE] + str(value_type(record)))
        elif not (traits & _ANY_VALUE or record is None or node.symbol.key == "srcvalue"):
            self._special_leaf(builder, node, record, depth)

    def _special_leaf(
        self, builder: MatcherBuilder, node: Node, record: Record, depth: int
    ) -> None:
        key = node.symbol.key
        matched = node.symbol.complex_pattern
        if node.isa(symbols.REGISTER):
            builder.input_registers.append((record, self._record(builder, "physreg input ", key)))
        elif node.isa(symbols.CONDITION_CODE):
            builder.codes.append(LETTERS[steps.CONDITION_CODE] + key)
        elif matched is not None:
            if not node.name:
                message = "We expect complex pattern uses to have names: " + node.text()
                raise UnselectableError("", message)
            self._complex_uses.append((node, matched, builder.named[node.name]))
        elif node.isa(symbols.CONSTANT_VECTOR):
            is_scalable = value_types().facts[node.value_type()].is_scalable_vector
            self._root_opcode(builder, "splat_vector" if is_scalable else "build_vector", depth)
            builder.codes.append(
                LETTERS[steps.ALL_ONES if key == "immAllOnesV" else steps.ALL_ZEROS]
            )
        else:
            raise fatal(builder.pattern.record, "Unknown leaf kind: " + node.text())

    def _root_opcode(self, builder: MatcherBuilder, name: str, depth: int) -> None:
        """At the root, spell out the opcode that a test implies, for the trie's first switch."""
        if depth == 0:
            builder.codes.append(self._opcode_test(sd_node_named(self._db, name)))

    def _operator(self, builder: MatcherBuilder, node: Node, position: int, depth: int) -> None:
        operator = node.symbol.sd_node
        if operator is None:
            self._complex_operator(builder, node)
            return
        if _is_mask_operation(node):
            self._root_opcode(builder, node.symbol.key, depth)
            kind = steps.AND_MASK if node.symbol.key == "and" else steps.OR_MASK
            builder.codes.append(LETTERS[kind] + str(node.children[1].value))
            self._operand(builder, node.children[0], 0, position + 1, depth + 1)
            return
        builder.codes.append(self._opcode_test(operator))
        if node.properties:
            self._side_inputs(builder, node, depth)
        number = 1 if node.properties & HAS_CHAIN else 0
        position += 1
        for child in node.children:
            self._operand(builder, child, number, position, depth + 1)
            number += 1
            position += child.size

    def _operand(
        self, builder: MatcherBuilder, node: Node, number: int, position: int, depth: int
    ) -> None:
        builder.codes.append(positioned(steps.MOVE_CHILD, number))
        self._visit(builder, node, position, depth)
        builder.codes.append(_UP)

    def _side_inputs(self, builder: MatcherBuilder, node: Node, depth: int) -> None:
        """Keep the node's memory operands, chain and glue for the result."""
        properties = node.properties
        if properties & MEMORY_OPERAND:
            builder.codes.append(LETTERS[steps.RECORD_MEMORY])
        if properties & HAS_CHAIN:
            builder.chains.append(self._record(builder, f"'{node.key}'", " chained node"))
            if depth > 1 or (depth == 1 and _has_other_inputs(builder.pattern.source)):
                builder.codes.append(LETTERS[steps.FOLDABLE])
        if properties & OUT_GLUE and depth > 0:
            # llvm-tblgen does not count this slot.
            self._record_as(builder, f"'{node.key}'", " glue output node")
        if properties & (IN_GLUE | OPTIONAL_IN_GLUE):
            builder.codes.append(LETTERS[steps.CAPTURE_GLUE])

    def _complex_operator(self, builder: MatcherBuilder, node: Node) -> None:
        """`(Pattern $a, $b)` goes by the name `Pattern:a:b`."""
        matched = node.symbol.complex_pattern
        if matched is None:
            raise fatal(builder.pattern.record, f"'{node.key}' cannot be matched in a DAG")
        name = ":".join([node.key] + [child.name for child in node.children])
        if self._capture(builder, name):
            self._complex_uses.append((node, matched, builder.named[name]))

    def _select(
        self, builder: MatcherBuilder, node: Node, matched: ComplexPattern, slot: int
    ) -> None:
        if matched.operand_count > PATTERN_NODES:
            problem = f"is {matched.operand_count}, more than the limit of {PATTERN_NODES}"
            raise fatal(matched.record, f"NumOperands of '{node.key}' {problem}")
        first = builder.slot_count
        if node.is_leaf:
            builder.selected[node.name] = first
        operand = first
        for child in node.children:
            builder.selected[child.name] = operand
            operand += child.slot_count()
        self._mentioned[node.symbol.key] = matched.record
        code = f"{LETTERS[steps.COMPLEX]}{node.symbol.key}{FIELD}{slot}"
        if self._comments:
            code += REMARK + _selection_remark(node, matched, first)
        builder.codes.append(code)
        builder.slot_count += matched.operand_count
        if matched.properties & HAS_CHAIN:
            builder.chains.append(builder.new_slot())

    def _opcode_test(self, operator: SDNode) -> str:
        code = self._opcode_tests.get(operator)
        if code is None:
            implied = number_list([operator.result_count, self._implied_type(operator)])
            code = LETTERS[steps.OPCODE] + operator.opcode + DETAIL + implied
            self._opcode_tests[operator] = code
        return code

    def _implied_type(self, operator: SDNode) -> int:
        """Where pAny is no wildcard, it is like `Any`: a type that no test asks for."""
        table = value_types()
        is_pointer = operator.known_type == table.pany
        if is_pointer and not self._db.release.has(Selectors.CAPABILITY_POINTERS):
            return table.any
        return operator.known_type

    def _condition_test(self, text: str) -> str:
        code = self._condition_tests.get(text)
        if code is None:
            code = self._condition_tests[text] = f"{LETTERS[steps.CONDITION]}{short_hash(text):x}"
        return code

    def _predicate_test(self, builder: MatcherBuilder, call: PredicateCall) -> str:
        predicate = call.predicate
        key = predicate.record.key
        self._mentioned[key] = predicate.record
        code = LETTERS[steps.PREDICATE] + key
        if not predicate.uses_operands:
            return code
        slots = [
            builder.slot_named(_captured_name(call.scope, name), f"operand ${name} of '{key}'")
            for name in predicate.arguments
        ]
        return code + DETAIL + number_list(slots)


def _names(node: Node) -> list[str]:
    names = [_captured_name(scope, argument) for scope, argument in node.marks.captures]
    return [node.name, *names] if node.name else names


def _captured_name(scope: str, argument: str) -> str:
    return f"pred:{scope}:{argument}"


def _is_mask_operation(node: Node) -> bool:
    """An `and` or `or` with a constant, which also matches if known bits were dropped from it."""
    if node.symbol.key not in ("and", "or") or node.marks.calls or len(node.children) < 2:
        return False
    mask = node.children[1]
    if not mask.isa(symbols.INTEGER) or mask.marks.calls:
        return False
    return unsigned(mask.value, 32).bit_count() != 1


def _has_other_inputs(root: Node) -> bool:
    """Whether folding a chained operand into the root could close a cycle."""
    operator = root.symbol.sd_node
    if operator is None or root.isa(symbols.INTRINSIC) or operator.operand_count > 1:
        return True
    return operator.properties & (HAS_CHAIN | IN_GLUE | OPTIONAL_IN_GLUE) != 0


def _selection_remark(node: Node, matched: ComplexPattern, first: int) -> str:
    slots = "".join([f" #{first + index}" for index in range(matched.operand_count)])
    chain = " + chain result" if matched.properties & HAS_CHAIN else ""
    return f" // {matched.select_function}:${node.name}{slots}{chain}"
