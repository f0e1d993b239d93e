"""Turns rules into a batch."""

from typing import final

from tgbuild.emit.match_table import checks
from tgbuild.emit.match_table.batches import RANK_SHIFT, Batch, Demands, Requirement, RuleColumns
from tgbuild.emit.match_table.conditions import joined
from tgbuild.emit.match_table.lines import LinePool
from tgbuild.emit.match_table.listing import Listing
from tgbuild.emit.match_table.low_level_types import LowLevelType
from tgbuild.emit.match_table.matches import Check
from tgbuild.emit.match_table.priority import shape_of
from tgbuild.emit.match_table.rules import Failure, Rule
from tgbuild.model.subtarget_features import condition
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.global_isel import GlobalISel
from tgbuild.releases.release import Release


@final
class BatchBuilder:
    """Takes rules in the order of their ids: `start_rule`, fill the rule in, then `add`."""

    def __init__(self, release: Release, optimise: bool) -> None:
        self._optimise: bool = optimise
        self._code_waits: bool = release.has(GlobalISel.CODE_WAITS_FOR_CAPTURES)
        self._id_count: int = 0
        self._columns: RuleColumns = RuleColumns([], [], [], [], [], [], [])
        self._bodies: list[int] = []
        self._pool: LinePool = LinePool(release.has(GlobalISel.UNSIGNED_TABLE_NUMBERS))
        self._failures: dict[int, Failure] = {}
        self._requirements: dict[str, Requirement] = {}
        self._is_conditional: dict[Record, bool] = {}  # Of each predicate, by first use.
        self._mode_conditions: dict[str, None] = {}
        self._type_codes: set[str] = set()
        self._renderer_count: int = 0

    def start_rule(self, predicates: list[Record], mode_condition: str) -> Rule:
        """An empty rule with the next id. Its features are declared even if it is never added."""
        self._id_count += 1
        rule = Rule()
        for predicate in predicates:
            if predicate not in self._is_conditional:
                self._is_conditional[predicate] = condition(predicate) != ""
            if self._is_conditional[predicate]:
                rule.predicates.append(predicate)
        if mode_condition:
            self._mode_conditions[mode_condition] = None
            rule.mode_condition = mode_condition
        return rule

    def declare_type(self, used: LowLevelType) -> None:
        """Give a type a place in the table of type objects."""
        self._type_codes.add(used.code)

    def add(self, rule: Rule) -> None:
        """Put the rule that was started last into the batch."""
        listing = Listing(rule, self._optimise, self._code_waits)
        self._add_body(rule, listing)
        columns = self._columns
        if rule.failure is not None:
            self._failures[len(columns.ids)] = rule.failure
        root = rule.instructions[0]
        columns.ids.append(self._id_count - 1)
        columns.opcodes.append(root.qualified_opcode)
        columns.operand_counts.append(len(root.operands))
        columns.complexities.append(rule.complexity)
        columns.shapes.append(shape_of(root))
        columns.conditions.append(joined([self._identity(each) for each in listing.conditions]))
        columns.body_ends.append(len(self._bodies))
        self._renderer_count = max(self._renderer_count, rule.renderer_count)

    def finish(self) -> Batch:
        """The batch of all the rules that were added."""
        predicates = [predicate for predicate, counts in self._is_conditional.items() if counts]
        modes = list(self._mode_conditions)
        return Batch(
            self._id_count,
            self._columns,
            self._bodies,
            self._pool.lines,
            self._pool.sizes,
            list(self._requirements.values()),
            self._failures,
            Demands(predicates, modes, sorted(self._type_codes), self._renderer_count),
        )

    def _add_body(self, rule: Rule, listing: Listing) -> None:
        if rule.predicates or rule.mode_condition:
            self._bodies.append(self._requirement(rule).line)
        for step in listing.steps:
            self._bodies.append(self._pool.position(step) | step.rank << RANK_SHIFT)
        for action in rule.actions:
            self._bodies.append(self._pool.position(action))

    def _requirement(self, rule: Rule) -> Requirement:
        key = "\n".join([each.key for each in rule.predicates]) + "\n\n" + rule.mode_condition
        found = self._requirements.get(key)
        if found is None:
            line = self._pool.add_unshared(checks.features(""))
            found = Requirement(line, rule.predicates, rule.mode_condition)
            self._requirements[key] = found
        return found

    def _identity(self, check: Check) -> str:
        return check.identity or self._pool.lines[self._pool.position(check)]
