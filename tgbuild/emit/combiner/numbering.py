"""Lists the rules of a combiner, reports their faults, and fills in their numbers."""

from typing import NamedTuple, final

from tgbuild.emit.combiner.compilation import CompiledRule, Debugging, compiled_rules
from tgbuild.emit.combiner.drafts import Snippet
from tgbuild.emit.combiner.placeholders import filled_in
from tgbuild.emit.combiner.remarks import report
from tgbuild.emit.match_table.batches import Batch, Demands, RuleColumns
from tgbuild.emit.match_table.low_level_types import scalar_type
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal, warning
from tgbuild.records.values import Record
from tgbuild.syntax.diagnostics import ERROR, TableGenError, unpack_diagnostic


class Combiner(NamedTuple):
    """One combiner with all its numbers. The lists of rules and of C++ are by number."""

    record: Record
    rules: list[Record]
    batches: list[Batch]
    predicates: list[str]
    actions: list[str]
    dump: str


@final
class Numbering:
    """Numbers the combiners of one run.

    Each numbers its combine rules from 0. But llvm-tblgen forgets nothing else between them, so a
    combiner also declares the types and the C++ of earlier ones, and continues their table's ids.
    """

    def __init__(self, db: Database, debugging: Debugging) -> None:
        self._db: Database = db
        self._debugging: Debugging = debugging
        self._predicates: dict[str, int] = {}
        self._actions: dict[str, int] = {}
        self._type_codes: set[str] = set()
        self._id_count: int = 0
        self._faulty_fragments: set[Record] = set()

    def combiner(self, record: Record) -> Combiner:
        """The next combiner."""
        listed = _listed_rules(record)
        compiled = compiled_rules(self._db, listed, self._debugging)
        rules = self._distinct_and_sound(record, listed, compiled)
        batches: list[Batch] = []
        dumps: list[str] = []
        for number, rule in enumerate(rules):
            stored = compiled[rule]
            codes = [self._snippet_number(snippet) for snippet in stored.snippets]
            dumps.append(filled_in(stored.dump, number, codes))
            if stored.batch is not None:
                lines = [filled_in(line, number, codes) for line in stored.batch.lines]
                batches.append(stored.batch._replace(lines=lines))
        batches.insert(0, self._carried_over(batches))
        predicates, actions = list(self._predicates), list(self._actions)
        return Combiner(record, rules, batches, predicates, actions, "".join(dumps))

    def _distinct_and_sound(
        self, combiner: Record, listed: list[Record], compiled: dict[Record, CompiledRule]
    ) -> list[Record]:
        rules: dict[Record, None] = {}
        error_count = 0
        for rule in listed:
            if rule in rules:
                warning(rule, f"skipping rule '{rule.key}' because it has already been processed")
            else:
                rules[rule] = None
                error_count += self._report(compiled[rule])
        if error_count:
            raise fatal(combiner, "Failed to parse one or more rules")
        return list(rules)

    def _report(self, rule: CompiledRule) -> int:
        """Gives the number of errors."""
        fresh = [each for each in rule.remarks if each.fragment not in self._faulty_fragments]
        for remark in fresh:
            report(remark)
            if remark.fragment is not None:
                self._faulty_fragments.add(remark.fragment)
        if rule.fatal_error:
            raise TableGenError(*[unpack_diagnostic(each) for each in rule.fatal_error])
        return sum([remark.severity == ERROR for remark in fresh])

    def _snippet_number(self, snippet: Snippet) -> int:
        numbers = self._actions if snippet.is_action else self._predicates
        return numbers.setdefault(snippet.code, len(numbers))

    def _carried_over(self, batches: list[Batch]) -> Batch:
        """A batch without rules, which takes up the earlier ids and declares the types so far.

        C++ allows no empty array, so there is always one type.
        """
        earlier_ids = self._id_count
        for batch in batches:
            self._id_count += batch.id_count
            self._type_codes.update(batch.demands.type_codes)
        demands = Demands([], [], sorted(self._type_codes) or [scalar_type(1).code], 0)
        no_rules = RuleColumns([], [], [], [], [], [], [])
        return Batch(earlier_ids, no_rules, [], [], [], [], {}, demands)


def _listed_rules(combiner: Record) -> list[Record]:
    """The rules in the order in which they are written, with each group's in its place."""
    rules: list[Record] = []
    # The groups that are being listed, outermost first, each with its remaining members reversed.
    open_groups = {combiner: combiner.records("Rules")[::-1]}
    while open_groups:
        remaining = open_groups[next(reversed(open_groups))]
        if not remaining:
            open_groups.popitem()
            continue
        member = remaining.pop()
        if member.is_unset("Rules"):
            rules.append(member)
        elif member in open_groups:
            raise fatal(member, f"combine group '{member.key}' contains itself")
        else:
            open_groups[member] = member.records("Rules")[::-1]
    return rules
