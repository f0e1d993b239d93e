"""Arranges the rules of all batches as one tree, each part of which knows its size in bytes."""

from typing import Final, final

from tgbuild.emit.match_table.batches import LINE_MASK, RANK_SHIFT, Batch
from tgbuild.emit.match_table.declarations import Declarations
from tgbuild.emit.match_table.grouping import Group, TypeSwitch, grouped
from tgbuild.emit.match_table.priority import priority_order
from tgbuild.emit.match_table.rules import Failure
from tgbuild.emit.match_table.steps import Opcode, Step, uleb
from tgbuild.engine.queries import query
from tgbuild.model.opcodes import opcode_numbers
from tgbuild.records.database import Database

TRY_SIZE: Final = 5
REJECT_SIZE: Final = 1
JUMP_SIZE: Final = 4
COVERAGE_SIZE: Final = 5
BOUNDS_SIZE: Final = 4

_SWITCH_OPCODE: Final = Opcode("GIM_SwitchOpcode", [uleb("MI")])
_SWITCH_TYPE: Final = Opcode("GIM_SwitchType", [uleb("MI"), uleb("Op")])


class Part:
    """A stretch of the table."""

    def __init__(self) -> None:
        self.size: int = 0


@final
class BatchText:
    """The lines of a batch, with the numbers of anonymous defs and the feature sets filled in."""

    def __init__(self, db: Database, batch: Batch, declarations: Declarations) -> None:
        self.bodies: list[int] = batch.bodies
        self.sizes: list[int] = batch.sizes
        # A key with a placeholder in it is never ASCII.
        self.lines: list[str] = [line if line.isascii() else db.spell(line) for line in batch.lines]
        for requirement in batch.requirements:
            self.lines[requirement.line] = declarations.feature_set(requirement).check_line


@final
class PlacedRule(Part):
    """A rule, whose body is `text.bodies[start:stop]`, less its first `hoisted` conditions."""

    def __init__(self, number: int, text: BatchText, start: int, stop: int) -> None:
        self.size = 0
        self.number: int = number
        self.text: BatchText = text
        self.start: int = start
        self.stop: int = stop
        self.hoisted: int = 0
        self.opcode: str = ""
        self.operand_count: int = 0
        self.conditions: str = ""
        self.failure: Failure | None = None

    def place(self, hoisted: int, overhead: int) -> None:
        """Note how many of its conditions the blocks and switches around it test, and size it."""
        self.hoisted = hoisted
        bodies = self.text.bodies
        sizes = self.text.sizes
        size = overhead
        for position in range(self.start, self.stop):
            entry = bodies[position]
            if not 0 < entry >> RANK_SHIFT <= hoisted:
                size += sizes[entry & LINE_MASK]
        self.size = size

    def condition_lines(self, start: int, stop: int) -> list[int]:
        """The positions in `text` of the lines that test the conditions from `start` to `stop`."""
        found = [0] * (stop - start)
        for position in range(self.start, self.stop):
            entry = self.text.bodies[position]
            rank = entry >> RANK_SHIFT
            if start < rank <= stop and self.text.sizes[entry & LINE_MASK]:
                found[rank - start - 1] = entry & LINE_MASK
        return found


@final
class Block(Part):
    """Parts that are tried in turn, provided that the tests, which are lines of `text`, pass."""

    def __init__(self, text: BatchText, tests: list[int], members: list[Part]) -> None:
        self.text: BatchText = text
        self.tests: list[int] = tests
        self.members: list[Part] = members
        self.size = total_size(members)
        if tests:
            self.size += TRY_SIZE + sum([text.sizes[test] for test in tests]) + REJECT_SIZE


@final
class Switch(Part):
    """A jump table over the values of an enum. `head` is its opcode and what it inspects."""

    def __init__(self, head: Step, names: list[str], values: list[int], cases: list[Part]) -> None:
        self.head: Step = head
        self.head_size: int = head.size() + BOUNDS_SIZE + JUMP_SIZE
        self.names: list[str] = names
        self.values: list[int] = values  # Ascending.
        self.cases: list[Part] = cases
        self.jumps_size: int = JUMP_SIZE * (values[-1] + 1 - values[0])
        self.size = self.head_size + self.jumps_size + total_size(cases) + REJECT_SIZE * len(cases)


def total_size(parts: list[Part]) -> int:
    """The bytes that the parts take together."""
    size = 0
    for part in parts:
        size += part.size
    return size


def arranged(
    db: Database,
    batches: list[Batch],
    declarations: Declarations,
    optimise: bool,
    counts_coverage: bool,
) -> list[Part]:
    """The top level of the table."""
    rules = _ordered_rules(db, batches, declarations)
    arranger = _Arranger(db, declarations, counts_coverage)
    return arranger.optimised(rules) if optimise else arranger.one_by_one(rules)


def _ordered_rules(
    db: Database, batches: list[Batch], declarations: Declarations
) -> list[PlacedRule]:
    """All rules, by priority."""
    rules: list[PlacedRule] = []
    complexities: list[int] = []
    shapes: list[str] = []
    first_id = 0
    for batch in batches:
        rules.extend(_unpack(batch, first_id, BatchText(db, batch, declarations)))
        complexities.extend(batch.rules.complexities)
        shapes.extend(batch.rules.shapes)
        first_id += batch.id_count
    return [rules[position] for position in priority_order(complexities, shapes)]


def _unpack(batch: Batch, first_id: int, text: BatchText) -> list[PlacedRule]:
    stored = batch.rules
    rules: list[PlacedRule] = []
    start = 0
    for position, stop in enumerate(stored.body_ends):
        rule = PlacedRule(first_id + stored.ids[position], text, start, stop)
        rule.opcode = stored.opcodes[position]
        rule.operand_count = stored.operand_counts[position]
        rule.conditions = stored.conditions[position]
        rules.append(rule)
        start = stop
    for position, failure in batch.failures.items():
        rules[position].failure = failure
    return rules


@final
class _Arranger:
    """Makes the top level of the table."""

    def __init__(self, db: Database, declarations: Declarations, counts_coverage: bool) -> None:
        self._db: Database = db
        self._declarations: Declarations = declarations
        self._overhead: int = TRY_SIZE + (COVERAGE_SIZE if counts_coverage else 0)

    def one_by_one(self, rules: list[PlacedRule]) -> list[Part]:
        """Each rule tests all its conditions itself."""
        return [self._resolve(position, rules, 0) for position in range(len(rules))]

    def optimised(self, rules: list[PlacedRule]) -> list[Part]:
        """A switch on the root's opcode leads to the grouped rules of each opcode."""
        by_opcode = _by_opcode(rules)
        plans = self._plans(by_opcode)
        numbers = _case_values(self._db, sorted(by_opcode))
        parts: list[Part] = []
        for run in _switchable_runs(list(by_opcode), numbers):
            if len(run) == 1:
                parts.append(self._resolve(plans[run[0]], by_opcode[run[0]], 0))
                continue
            names = sorted(run, key=numbers.__getitem__)
            cases = [self._resolve(plans[name], by_opcode[name], 1) for name in names]
            spelled = [self._db.spell(name) for name in names]
            values = [numbers[name] for name in names]
            parts.append(Switch(Step(_SWITCH_OPCODE, (0,)), spelled, values, cases))
        return parts

    def _plans(self, by_opcode: dict[str, list[PlacedRule]]) -> dict[str, int | Group]:
        plans: dict[str, int | Group] = dict.fromkeys(by_opcode, 0)
        crowded = [name for name, rules in by_opcode.items() if len(rules) > 1]
        arguments = [([rule.conditions for rule in by_opcode[name]],) for name in crowded]
        for position, ref in enumerate(grouped.map(self._db, arguments)):
            plans[crowded[position]] = ref.load()
        return plans

    def _resolve(self, plan: int | Group | TypeSwitch, rules: list[PlacedRule], depth: int) -> Part:
        """`depth` conditions have been tested on the way to this part."""
        if isinstance(plan, int):
            rule = rules[plan]
            rule.place(depth, self._overhead)
            return rule
        if isinstance(plan, Group):
            leader = rules[plan.leader]
            members = [self._resolve(member, rules, plan.depth) for member in plan.members]
            return Block(leader.text, leader.condition_lines(depth, plan.depth), members)
        values = [self._declarations.type_numbers[code] for code in plan.types]
        return Switch(
            Step(_SWITCH_TYPE, (0, plan.operand)),
            [self._declarations.types[value].name for value in values],
            values,
            [self._resolve(case, rules, depth + 1) for case in plan.cases],
        )


def _by_opcode(rules: list[PlacedRule]) -> dict[str, list[PlacedRule]]:
    """Within an opcode, rules with fewer operands come first, whatever their priority."""
    by_opcode: dict[str, list[PlacedRule]] = {}
    by_count: dict[int, list[PlacedRule]] = {}
    for rule in rules:
        if rule.opcode not in by_opcode:
            by_opcode[rule.opcode] = []
        if rule.operand_count not in by_count:
            by_count[rule.operand_count] = []
        by_count[rule.operand_count].append(rule)
    for count in sorted(by_count):
        for rule in by_count[count]:
            by_opcode[rule.opcode].append(rule)
    return by_opcode


def _switchable_runs(opcodes: list[str], numbers: dict[str, int]) -> list[list[str]]:
    """An opcode without a number cannot be a case, and splits the switch in two."""
    runs: list[list[str]] = []
    for name in opcodes:
        if runs and name in numbers and runs[-1][-1] in numbers:
            runs[-1].append(name)
        else:
            runs.append([name])
    return runs


def _case_values(db: Database, names: list[str]) -> dict[str, int]:
    """The generic opcodes' numbers are fixed, so only the others depend on the target's own."""
    fixed = {key: number for number, key in enumerate(db.release.generic_opcodes)}
    generic = _numbered(names, fixed)
    others = [name for name in names if name not in generic]
    return generic | _opcode_values(db, others) if others else generic


@query
def _opcode_values(db: Database, names: list[str]) -> dict[str, int]:
    """The numbers of the opcodes with these qualified names.

    This is a query because a new instruction renumbers many others, but seldom one that rules
    match. An opcode has no number if it is in the standard opcodes' namespace without being one.
    """
    return _numbered(names, opcode_numbers(db))


def _numbered(names: list[str], numbers: dict[str, int]) -> dict[str, int]:
    keys = {name: name.rpartition("::")[2] for name in names}
    return {name: numbers[key] for name, key in keys.items() if key in numbers}
