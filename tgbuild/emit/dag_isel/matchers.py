"""The matchers of one chunk of patterns."""

from typing import NamedTuple, final

from tgbuild.emit.dag_isel.builder import MatcherBuilder, Style, UnselectableError
from tgbuild.emit.dag_isel.checks import CheckWriter
from tgbuild.emit.dag_isel.contraction import contract
from tgbuild.emit.dag_isel.instructions import Instructions
from tgbuild.emit.dag_isel.results import ResultWriter
from tgbuild.emit.dag_isel.steps import END
from tgbuild.engine.queries import query
from tgbuild.model.integers import unsigned
from tgbuild.model.patterns.pattern import Pattern, PatternChunk
from tgbuild.model.patterns.storage.loading import load_patterns
from tgbuild.model.patterns.symbols import INSTRUCTION
from tgbuild.model.patterns.tree import Node
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Priority(NamedTuple):
    """Where a pattern goes in the table. The fields are compared in order, and lower goes first."""

    type_family: int  # Integer scalars, floating-point scalars, then vectors of each.
    negated_complexity: int
    cost: int  # Of the result's instructions.
    code_size: int  # Likewise.
    tier: int  # See `Pattern.tier`.


@storable
class Refusal(NamedTuple):
    """The arguments of an `UnselectableError`."""

    preface: str
    message: str


@storable
class MatcherChunk(NamedTuple):
    """Matchers in the order of their patterns. Nothing here depends on other chunks."""

    matchers: list[str]
    priorities: list[Priority]  # The distinct ones.
    ranks: list[int]  # For each matcher, an index into `priorities`.
    origins: list[Record]  # The def behind each matcher of tier 0.
    mentioned: dict[str, Record]  # By key.
    conditions: dict[str, str]  # By the code of the step that tests them.
    refusals: dict[str, Refusal]  # By the text that stands in for the pattern's matcher.


@query
def chunk_matchers(db: Database, chunk: PatternChunk, style: Style) -> MatcherChunk:
    writer = _ChunkWriter(db, style)
    for pattern in load_patterns(db, chunk):
        writer.add(pattern)
    return writer.chunk()


@final
class _ChunkWriter:
    def __init__(self, db: Database, style: Style) -> None:
        self._mentioned: dict[str, Record] = {}
        self._instructions = Instructions(db)
        self._checks = CheckWriter(db, style.comments, self._mentioned)
        self._results = ResultWriter(db, style, self._instructions, self._mentioned)
        self._matchers: list[str] = []
        self._priorities: dict[tuple[int, int, int, int, int], int] = {}
        self._ranks: list[int] = []
        self._origins: list[Record] = []
        self._refusals: dict[str, Refusal] = {}
        self._cost: int = 0
        self._code_size: int = 0

    def add(self, pattern: Pattern) -> None:
        rank = self._priorities.setdefault(self._priority(pattern), len(self._priorities))
        for matcher in self._matchers_of(pattern):
            self._matchers.append(matcher)
            self._ranks.append(rank)
            if pattern.tier() == 0:
                self._origins.append(pattern.record)

    def chunk(self) -> MatcherChunk:
        return MatcherChunk(
            self._matchers,
            [Priority(*priority) for priority in self._priorities],
            self._ranks,
            self._origins,
            self._mentioned,
            self._checks.conditions(),
            self._refusals,
        )

    def _matchers_of(self, pattern: Pattern) -> list[str]:
        root_tests = self._checks.root_tests(pattern.source)
        if not root_tests:
            return []
        builder = MatcherBuilder(pattern)
        try:
            self._checks.write(builder)
            builder.codes = contract(builder.codes)
            self._results.write(builder)
        except UnselectableError as refusal:
            stand_in = "".join(refusal.args)
            self._refusals[stand_in] = Refusal(*refusal.args)
            return [stand_in]
        builder.codes.append("")
        matcher = END.join(builder.codes)
        return [test + matcher for test in root_tests]

    def _priority(self, pattern: Pattern) -> tuple[int, int, int, int, int]:
        """The fields of a `Priority`, as a plain tuple because that is faster to make."""
        facts = value_types().facts[pattern.source.value_type()]
        family = (2 if facts.is_vector else 0) + (1 if facts.is_floating_point else 0)
        self._cost = self._code_size = 0
        self._weigh(pattern.result)
        return (
            family,
            -pattern.complexity,
            self._cost,
            unsigned(self._code_size, 32),
            pattern.tier(),
        )

    def _weigh(self, node: Node) -> None:
        record = node.symbol.record
        if node.is_leaf or record is None:
            return
        if node.isa(INSTRUCTION):
            instruction = self._instructions.get(record)
            self._cost += instruction.cost
            self._code_size += instruction.code_size
        for child in node.children:
            self._weigh(child)
