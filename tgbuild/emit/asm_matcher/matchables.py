"""Reads the matchables, one chunk of instructions or aliases at a time."""

from typing import NamedTuple, final

from tgbuild.emit.asm_matcher.conversions import Step, custom_step, result_step
from tgbuild.emit.asm_matcher.match_classes import check_classes
from tgbuild.emit.asm_matcher.operand_classes import TOKEN, OperandClass
from tgbuild.emit.asm_matcher.parser import Parser
from tgbuild.emit.asm_matcher.register_names import registers_spelt
from tgbuild.emit.asm_matcher.results import (
    AliasResults,
    Rendered,
    Result,
    Tie,
    instruction_results,
    with_two_operands,
)
from tgbuild.emit.asm_matcher.statements import Statement, is_deprecated, read_statements
from tgbuild.emit.asm_matcher.two_operand_rule import aliased_names
from tgbuild.emit.asm_matcher.written_operands import WrittenOperand, written_operands
from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query
from tgbuild.model.instructions.operands import operands
from tgbuild.model.integers import unsigned
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.model.registers.selection import check_registers
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Bit, Record
from tgbuild.store.codec import storable
from tgbuild.syntax.diagnostics import TableGenError


@storable
class Form(NamedTuple):
    """All of a matchable but its mnemonic and its opcode. Many matchables share one."""

    classes: list[str]  # The identity of each written operand's match class.
    predicates: list[str]
    conversion: str  # Its enumerator.
    steps: list[int]  # Positions in `Matchables.steps`.
    size: int  # Of the instruction, if smaller ones are preferred. Otherwise 0.
    has_position_order: bool | None  # None if it has no value, which matters only in a tie.


@storable
class Rows(NamedTuple):
    """Some matchables, as one list for each property."""

    mnemonics: list[str]
    opcodes: list[str]  # The keys of the instructions.
    forms: list[int]  # Positions in `Matchables.forms`.


@storable
class Matchables(NamedTuple):
    """What one chunk gives."""

    plain: list[Rows]  # By variant.
    shortened: list[Rows]  # By variant: those that come of a `TwoOperandAliasConstraint`.
    forms: list[Form]
    steps: list[Step]
    tokens: list[str]  # Sorted, like the next.
    fixed_registers: list[str]
    has_deprecation: bool


@query
def all_matchables(db: Database, parser: Parser) -> list[Ref[Matchables]]:
    """The instructions in opcode order, then the aliases by name."""
    if not parser.variants:
        return []
    calls = [(chunk, False, parser) for chunk in opcode_chunks(db).in_order()]
    check_registers(db)
    calls += [(Ref.of(db, chunk), True, parser) for chunk in chunked(db.derived("InstAlias"))]
    results = _chunk_matchables.map(db, calls)
    check_classes(db)
    failed = Ref.of(db, None)
    for variant in range(len(parser.variants)):
        for (chunk, are_aliases, _), result in zip(calls, results, strict=True):
            if result == failed:
                _Reader(db, chunk, are_aliases, parser).add_variant(variant)
    # Leaving out the empty ones hides from the merge how the pseudo-instructions are chunked.
    empty = Ref.of(db, _Reader(db, Ref.of(db, []), False, parser).matchables())
    return [Ref(result.digest) for result in results if result != empty]


@query
def _chunk_matchables(
    db: Database, chunk: Chunk, are_aliases: bool, parser: Parser
) -> Matchables | None:
    """None if an operand is wrong, which is reported only once strings and classes are sound."""
    reader = _Reader(db, chunk, are_aliases, parser)
    try:
        return reader.matchables()
    except TableGenError:
        return None


def _has_position_order(instruction: Record) -> bool | None:
    value = instruction.value("HasPositionOrder") if instruction.has("HasPositionOrder") else None
    return value.value != 0 if isinstance(value, Bit) else None


@final
class _Shape:
    """What follows from the words and operands of a statement alone."""

    def __init__(self, written: list[WrittenOperand], results: list[Result]) -> None:
        self.written = written
        self.results = results
        self.forms: dict[tuple[object, ...], int] = {}  # By the rest of what makes a form.


@final
class _Reader:
    def __init__(self, db: Database, chunk: Chunk, are_aliases: bool, parser: Parser) -> None:
        self._db = db
        self._parser = parser
        records = chunk.load()
        self._statements = [
            read_statements(db, records, are_aliases, parser, variant)
            for variant in parser.variants
        ]
        spellings: set[str] = set()
        for statements in self._statements:
            for statement in statements:
                spellings.update([each for each in statement.spellings if each is not None])
        self._registers = registers_spelt(db, sorted(spellings)) if spellings else {}
        self._plain = [Rows([], [], []) for _ in parser.variants]
        self._shortened = [Rows([], [], []) for _ in parser.variants]
        self._shapes: dict[tuple[object, ...], _Shape] = {}
        self._forms: list[Form] = []
        self._steps: list[Step] = []
        self._step_numbers: dict[object, int] = {}
        self._tokens: set[str] = set()
        self._has_deprecation = False

    def matchables(self) -> Matchables:
        for variant in range(len(self._statements)):
            self.add_variant(variant)
        return Matchables(
            self._plain,
            self._shortened,
            self._forms,
            self._steps,
            sorted(self._tokens),
            sorted(set(self._registers.values())),
            self._has_deprecation,
        )

    def add_variant(self, variant: int) -> None:
        for statement in self._statements[variant]:
            if not statement.is_matched:
                continue
            record = statement.record
            self._has_deprecation |= is_deprecated(record)
            shape = self._shape(statement)
            self._add_row(self._plain[variant], statement, shape)
            if statement.alias is None and (rule := record.string("TwoOperandAliasConstraint")):
                names = aliased_names(self._db, record, rule)
                written, results = with_two_operands(record, names, shape.written, shape.results)
                self._add_row(self._shortened[variant], statement, _Shape(written, results))

    def _shape(self, statement: Statement) -> _Shape:
        alias = statement.alias
        registers = [
            "" if each is None else self._registers.get(each, "") for each in statement.spellings
        ]
        listed = operands(self._db, statement.instruction)
        owner = None if alias is None else alias.record
        key = (listed, owner, "\n".join(statement.words), "\n".join(registers))
        shape = self._shapes.get(key)
        if shape is not None:
            return shape
        written = written_operands(self._db, statement, registers, listed)
        for each in written:
            if each.match_class.identity.startswith(TOKEN):
                self._tokens.add(each.match_class.identity[1:])
        if alias is None:
            results = instruction_results(listed, written)
        else:
            results = AliasResults(alias, written, not self._parser.reports_near_misses).results
        shape = self._shapes[key] = _Shape(written, results)
        return shape

    def _add_row(self, rows: Rows, statement: Statement, shape: _Shape) -> None:
        instruction = statement.instruction
        size = unsigned(instruction.integer("Size"), 32) if self._parser.prefers_smaller else 0
        converter = instruction.string("AsmMatchConverter")
        if statement.alias is not None and not statement.record.bit("UseInstAsmMatchConverter"):
            converter = ""
        is_ordered = _has_position_order(instruction)
        key = (" ".join(statement.predicates), converter, size, is_ordered)
        if key not in shape.forms:
            classes = [each.match_class for each in shape.written]
            conversion, steps = self._conversion(statement.record, converter, classes, shape)
            identities = [each.identity for each in classes]
            shape.forms[key] = len(self._forms)
            self._forms.append(
                Form(identities, statement.predicates, conversion, steps, size, is_ordered)
            )
        rows.mnemonics.append(statement.mnemonic)
        rows.opcodes.append(instruction.key)
        rows.forms.append(shape.forms[key])

    def _conversion(
        self, record: Record, converter: str, classes: list[OperandClass], shape: _Shape
    ) -> tuple[str, list[int]]:
        if converter:
            self._steps.append(custom_step(converter))
            return f"ConvertCustom_{converter}", [len(self._steps) - 1]
        steps = [self._step(record, result, classes) for result in shape.results]
        labels = "".join([f"__{self._steps[step].label}" for step in steps])
        return f"Convert{labels or '_NoOperands'}", steps

    def _step(self, record: Record, result: Result, classes: list[OperandClass]) -> int:
        key: object = result
        if isinstance(result, Rendered):
            if result.position >= len(classes):
                raise fatal(record, "an operand of the instruction is missing from its asm string")
            key = (classes[result.position].identity, result.position, result.slot_count)
        elif isinstance(result, Tie):
            key = (result.copied, result.first, result.second)
        if key not in self._step_numbers:
            self._step_numbers[key] = len(self._steps)
            self._steps.append(result_step(result, classes, self._parser))
        return self._step_numbers[key]
