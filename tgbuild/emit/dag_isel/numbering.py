"""Numbers what the table refers to, and spells the lines that waited for those numbers.

Conditions, predicates and complex patterns are numbered by how often the table uses them, because
the first few have shorter opcodes. Ties, transforms and coverage counters go by first use.
"""

from typing import NamedTuple, final

from tgbuild.emit.dag_isel import steps
from tgbuild.emit.dag_isel.encoding import Encoder, with_operand
from tgbuild.emit.dag_isel.enumerators import enumerator_name, enumerator_value
from tgbuild.emit.dag_isel.notation import Notation, Piece
from tgbuild.emit.dag_isel.steps import Step, StepPool, numbers_in
from tgbuild.emit.dag_isel.table import LateLine
from tgbuild.engine.queries import query
from tgbuild.model.namespaces import qualified_name
from tgbuild.model.patterns.predicate_code import predicate_code
from tgbuild.model.patterns.predicates import node_predicate
from tgbuild.model.registers.selection import (
    register_number,
)
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class PredicateFacts(NamedTuple):
    record: Record
    function_name: str
    code: str
    uses_operands: bool


@query
def predicate_facts(db: Database, fragments: list[Record]) -> dict[str, PredicateFacts]:
    """By key. It is cached because new patterns seldom change the list, and records load slowly."""
    facts: dict[str, PredicateFacts] = {}
    for record in fragments:
        predicate = node_predicate(db, record)
        code = predicate_code(db, record)
        name = predicate.function_name
        facts[record.key] = PredicateFacts(record, name, code, predicate.uses_operands)
    return facts


@final
class PredicateCase:
    """The fragments that have the same predicate code, and so share a number."""

    def __init__(self, code: str) -> None:
        self.code: str = code
        self.members: list[PredicateFacts] = []
        self.use_count: int = 0


@final
class Numbering:
    """What the table refers to, in lists by number. The constructor also spells the late lines."""

    def __init__(
        self,
        db: Database,
        lines: list[LateLine],
        mentioned: dict[str, Record],
        conditions: dict[str, str],
        notation: Notation,
    ) -> None:
        self._db: Database = db
        self._mentioned: dict[str, Record] = mentioned
        self._notation: Notation = notation
        self._encoder = Encoder(notation)
        pool = StepPool()
        late = [pool.step(line.code) for line in lines]
        uses = _use_counts(lines, late)
        self._condition_numbers = _by_frequency(uses[steps.CONDITION])
        self._complex_numbers = _by_frequency(uses[steps.COMPLEX])
        self._transform_numbers = {key: n for n, key in enumerate(uses[steps.TRANSFORM])}
        self._facts = predicate_facts(db, [mentioned[key] for key in sorted(uses[steps.PREDICATE])])
        self._predicate_numbers: dict[str, int] = {}
        self._counter_numbers: dict[str, int] = {}
        prefix = steps.LETTERS[steps.CONDITION]
        self.conditions: list[str] = [conditions[prefix + key] for key in self._condition_numbers]
        self.complex_patterns: list[Record] = [mentioned[key] for key in self._complex_numbers]
        self.transforms: list[Record] = [mentioned[key] for key in self._transform_numbers]
        self.predicates: list[PredicateCase] = []
        self.operand_predicates: list[PredicateCase] = []
        self.counters: list[tuple[str, Record]] = []  # A pattern's text, and its def.
        self._number_predicates(uses[steps.PREDICATE])
        self._settle(lines, late)

    def _number_predicates(self, uses: dict[str, int]) -> None:
        by_code: dict[str, PredicateCase] = {}
        for key, count in uses.items():
            facts = self._facts[key]
            case = by_code.setdefault(facts.code, PredicateCase(facts.code))
            case.members.append(facts)
            case.use_count += count
        for case in sorted(by_code.values(), key=lambda case: -case.use_count):
            case.members.sort(key=lambda member: self._db.spell(member.function_name))
            cases = self.operand_predicates if case.members[0].uses_operands else self.predicates
            for member in case.members:
                self._predicate_numbers[member.record.key] = len(cases)
            cases.append(case)
        # A fragment that shares its code with one of the other kind gets a number past the end.
        for case in by_code.values():
            for member in case.members:
                if member.uses_operands != case.members[0].uses_operands:
                    cases = self.operand_predicates if member.uses_operands else self.predicates
                    self._predicate_numbers[member.record.key] = len(cases)

    def _settle(self, lines: list[LateLine], late: list[Step]) -> None:
        spelled: dict[Step, Piece] = {}
        for index, step in enumerate(late):
            piece = spelled.get(step)
            if piece is None:
                piece = spelled[step] = self._line(step)
            lines[index].settle(piece.text, piece.size)

    def _line(self, step: Step) -> Piece:
        kind = step.kind
        if kind == steps.CONDITION:
            return self._condition(self._condition_numbers[step.fields[0]])
        if kind == steps.PREDICATE:
            return self._predicate(step)
        if kind == steps.COMPLEX:
            return self._complex(step)
        if kind == steps.TRANSFORM:
            key, slot = step.fields
            text = f"OPC_EmitNodeXForm, {self._transform_numbers[key]}, {slot},"
            return Piece(text, 3).line(step.remark)
        if kind == steps.COVERAGE:
            return self._counter(step)
        record = self._mentioned[step.fields[-1]]
        if kind == steps.EMIT_INTEGER:
            return self._enumerator(step, record)
        if kind == steps.EMIT_NAME:
            name = enumerator_name(self._db, record)
            return Piece(f"OPC_EmitStringInteger32, {name},", 2).line(step.remark)
        return self._register(step, record)

    def _condition(self, number: int) -> Piece:
        if number > 255:
            piece = Piece(f"OPC_CheckPatternPredicateTwoByte, TARGET_VAL({number}),", 3)
        else:
            piece = with_operand("OPC_CheckPatternPredicate", number)
        return piece.line(self._comment(self.conditions[number]))

    def _predicate(self, step: Step) -> Piece:
        key = step.fields[0]
        number = self._predicate_numbers[key]
        predicate = self._facts[key]
        if predicate.uses_operands:
            slots = numbers_in(step.detail)
            listed = "".join([f"{slot}, " for slot in slots])
            text = f"OPC_CheckPredicateWithOperands, {len(slots)}/*#Ops*/, {listed}{number},"
            piece = Piece(text, 3 + len(slots))
        else:
            piece = with_operand("OPC_CheckPredicate", number, short_end=self._notation.comma)
        return piece.line(self._comment(predicate.function_name))

    def _complex(self, step: Step) -> Piece:
        key, slot = step.fields
        head = with_operand("OPC_CheckComplexPat", self._complex_numbers[key], "/*CP*/")
        return Piece(f"{head.text} /*#*/{slot},", head.size + 1).line(step.remark)

    def _counter(self, step: Step) -> Piece:
        """llvm-tblgen counts three bytes for this line, although it holds five."""
        key, summary = step.fields
        number = self._counter_numbers.setdefault(summary, len(self.counters))
        if number == len(self.counters):
            self.counters.append((summary, self._mentioned[key]))
        return Piece(f"OPC_Coverage, COVERAGE_IDX_VAL({number}),\n", 3)

    def _enumerator(self, step: Step, record: Record) -> Piece:
        """A register class or an index, which is printed by name if its value takes one byte."""
        name = enumerator_name(self._db, record)
        number = enumerator_value(self._db, record)
        value = Piece(name + ",", 1) if number < 64 else self._notation.signed(number)
        remark = f"{step.remark} = {name}" if step.remark else ""
        return self._encoder.integer(int(step.fields[0]), value).line(remark)

    def _register(self, step: Step, register: Record) -> Piece:
        name = qualified_name(register)
        is_wide = register_number(self._db, register) > 255
        first = int(step.fields[0])
        if step.kind == steps.COPY_TO_REGISTER:
            if is_wide:
                return Piece(f"OPC_EmitCopyToRegTwoByte, {first}, TARGET_VAL({name}),\n", 4)
            head = with_operand("OPC_EmitCopyToReg", first)
            return Piece(f"{head.text} {name},\n", head.size + 1)
        if not is_wide:
            return self._encoder.register(first, name).line(step.remark)
        typed = self._notation.value_type(first)
        return Piece(f"OPC_EmitRegister2, {typed.text}TARGET_VAL({name}),\n", 3 + typed.size)

    def _comment(self, text: str) -> str:
        return " // " + text if self._notation.comments else ""


def _use_counts(lines: list[LateLine], late: list[Step]) -> list[dict[str, int]]:
    """For each kind, how often each first field occurs, in the order of first use."""
    counts: list[dict[str, int]] = [{} for _ in steps.LETTERS]
    for index, step in enumerate(late):
        of_kind = counts[step.kind]
        of_kind[step.fields[0]] = of_kind.get(step.fields[0], 0) + lines[index].use_count()
    return counts


def _by_frequency(counts: dict[str, int]) -> dict[str, int]:
    keys = sorted(counts, key=lambda key: -counts[key])
    return {key: number for number, key in enumerate(keys)}
