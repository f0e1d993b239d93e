"""Reads a `GICombineRule` def, and finds where its matching and its applying start."""

from typing import NamedTuple, final

from tgbuild.emit.combiner.fragments import Fragments
from tgbuild.emit.combiner.operand_reading import is_def_named, operator_of
from tgbuild.emit.combiner.patterns import (
    ERASE_ROOT,
    AnyOpcode,
    Builtin,
    CodePattern,
    FragmentUse,
    Operation,
    Pattern,
    Scope,
)
from tgbuild.emit.combiner.reading import read_patterns
from tgbuild.emit.combiner.remarks import Reporter
from tgbuild.emit.combiner.scopes import find_definitions
from tgbuild.records.database import Database
from tgbuild.records.values import Record

Choice = dict[FragmentUse, int]
"""Which alternative each use of a fragment stands for. LLVM calls this a permutation."""


class MatchData(NamedTuple):
    """A C++ variable that the matching code fills for the applying code."""

    name: str
    type: str


@final
class CombineRule:
    """A rule's patterns. `root_name` names a pattern, or an operand that one defines."""

    def __init__(self, db: Database, record: Record, reporter: Reporter) -> None:
        self.record: Record = record
        self.reporter: Reporter = reporter
        self.root_name: str = ""
        self.match_data: list[MatchData] = []
        self.fragments: Fragments = Fragments(db)
        self.matched: Scope = Scope()
        self.applied: Scope = Scope()

    def applies_code(self) -> bool:
        """Whether all that it applies is C++."""
        return all(isinstance(pattern, CodePattern) for pattern in self.applied.patterns)


class Roots(NamedTuple):
    """The pattern that a rule is tried on, and the patterns that take its place."""

    matched: Pattern
    applied: list[Operation]


def read_rule(db: Database, record: Record, reporter: Reporter) -> CombineRule:
    """A rule is either `(match ...), (apply ...)` or `(combine ...)`, which applies its C++."""
    rule = CombineRule(db, record, reporter)
    _read_defs(rule)
    first, second = record.dag("Action0"), record.dag("Action1")
    form = (operator_of(first, reporter).key, operator_of(second, reporter).key)
    find = rule.fragments.find
    if form == ("match", "apply"):
        for pattern in read_patterns(db, first, "match", record.key, find, reporter):
            _add_matched(rule, pattern)
        for pattern in read_patterns(db, second, "apply", record.key, find, reporter):
            _add_applied(rule, pattern)
    elif form == ("combine", "empty_action"):
        for pattern in read_patterns(db, first, "combine", record.key, find, reporter):
            (_add_applied if isinstance(pattern, CodePattern) else _add_matched)(rule, pattern)
        if not rule.matched.patterns or not rule.applied.patterns:
            raise reporter.reject(
                "'combine' action needs at least one pattern to match, and C++ code to apply"
            )
    else:
        raise reporter.reject(
            "expected both a 'match' and 'apply' action in combine rule, "
            "or a single 'combine' action"
        )
    find_definitions(rule.matched, "the 'match' patterns", reporter)
    find_definitions(rule.applied, "the 'apply' patterns", reporter)
    return rule


def _read_defs(rule: CombineRule) -> None:
    dag, reporter = rule.record.dag("Defs"), rule.reporter
    if operator_of(dag, reporter).key != "defs":
        raise reporter.reject("Expected defs operator")
    roots: list[str] = []
    for position, value in enumerate(dag.args):
        name = dag.names[position] or ""
        if is_def_named(value, "root"):
            roots.append(name)
        elif isinstance(value, Record) and value.isa("GIDefMatchData"):
            rule.match_data.append(MatchData(name, value.string("Type")))
        else:
            raise reporter.reject(
                _complaint_about_def(value if isinstance(value, Record) else None)
            )
    if len(roots) != 1:
        raise reporter.reject("Combine rules must have exactly one root")
    rule.root_name = roots[0]


def _complaint_about_def(record: Record | None) -> str:
    for kind in ("GIDefKind", "GIDefKindWithArgs"):
        if record is not None and record.isa(kind):
            return f"This {kind} not implemented in tablegen"
    return (
        "Expected a subclass of GIDefKind or a sub-dag whose operator is of type GIDefKindWithArgs"
    )


def _add_matched(rule: CombineRule, pattern: Pattern) -> None:
    _add(rule.matched, pattern, "match", rule.reporter)
    if isinstance(pattern, Builtin):
        raise rule.reporter.reject(f"'{pattern.operator}' cannot be used in a 'match' pattern")


def _add_applied(rule: CombineRule, pattern: Pattern) -> None:
    _add(rule.applied, pattern, "apply", rule.reporter)
    if isinstance(pattern, AnyOpcode | FragmentUse):
        form = "wip_match_opcode" if isinstance(pattern, AnyOpcode) else "using GICombinePatFrag"
        raise rule.reporter.reject(f"'{pattern.name}': {form} is not supported in apply patterns")


def _add(scope: Scope, pattern: Pattern, role: str, reporter: Reporter) -> None:
    if scope.pattern_named(pattern.name) is not None:
        raise reporter.reject(f"'{pattern.name}' {role} pattern defined more than once!")
    scope.patterns.append(pattern)


def find_roots(rule: CombineRule) -> Roots:
    """A pattern's name hides that of an operand."""
    name = rule.root_name
    root = rule.matched.pattern_named(name) or rule.matched.definitions.get(name)
    if root is None and name in rule.matched.definitions:
        raise rule.reporter.reject(f"Cannot use live-in operand '{name}' as match pattern root!")
    if root is None:
        raise rule.reporter.reject(f"Cannot find root '{name}' in match patterns!")
    erases = any(
        isinstance(each, Builtin) and each.operator == ERASE_ROOT for each in rule.applied.patterns
    )
    if erases or rule.applies_code() or not isinstance(root, Operation):
        return Roots(root, [])
    return Roots(root, _redefinitions(rule, root) if root.def_count() else [_namesake(rule)])


def _namesake(rule: CombineRule) -> Operation:
    """A root without defs is replaced by the applied pattern that has its name."""
    name = rule.root_name
    namesake = rule.applied.pattern_named(name)
    if namesake is None:
        raise rule.reporter.reject(f"Cannot find root '{name}' in apply patterns!")
    if not isinstance(namesake, Operation):
        raise rule.reporter.reject(f"apply pattern root '{name}' must be an instruction pattern")
    return namesake


def _redefinitions(rule: CombineRule, root: Operation) -> list[Operation]:
    """The patterns that define the root's defs anew, in the order of those defs.

    llvm-tblgen orders several of them by their addresses in memory, which vary from run to run.
    """
    defs = root.operands[: root.def_count()]
    if isinstance(root, FragmentUse):
        defs = [defs[position] for position in root.fragment.root_positions()]
    found: list[Operation] = []
    for operand in defs:
        definition = rule.applied.definitions.get(operand.name)
        if definition is None:
            raise rule.reporter.reject(f"'{operand.name}' must be redefined in the 'apply' pattern")
        found.append(definition)
    namesake = rule.applied.pattern_named(rule.root_name)
    if namesake is not None and not any(each is namesake for each in found):
        raise rule.reporter.reject(
            f"apply pattern '{rule.root_name}' is supposed to be a root but it does not redefine "
            "any of the defs of the match root"
        )
    return found


def choices(rule: CombineRule) -> list[Choice]:
    """Every way to choose alternatives. Those of the last fragment change fastest."""
    uses = [pattern for pattern in rule.matched.patterns if isinstance(pattern, FragmentUse)]
    count = 1
    for use in uses:
        count *= len(use.fragment.alternatives)
    limit = rule.record.integer("MaxPermutations")
    if 0 < limit < count:
        raise rule.reporter.reject(
            f"cannot emit rule '{rule.record.key}'; {count} permutations would be emitted, "
            f"but the max is {limit}"
        )
    found: list[Choice] = [{}]
    for use in uses if count else []:
        numbers = range(len(use.fragment.alternatives))
        found = [choice | {use: number} for choice in found for number in numbers]
    return found


def choice_text(choice: Choice) -> str:
    """How comments and the dump show a choice."""
    return "[" + ", ".join(sorted([f"{use.name}[{choice[use]}]" for use in choice])) + "]"
