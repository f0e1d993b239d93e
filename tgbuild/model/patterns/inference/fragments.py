"""`PatFrags` defs, and their inlining.

llvm-tblgen prepares fragments in name order. One that uses an earlier fragment gets it inlined and
typed, and one that uses a later fragment gets it as written. The types can differ, and so do the
numbers of predicate scopes.
"""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.patterns.inference.fixed_point import infer
from tgbuild.model.patterns.inference.forest import Abandoned, Forest, PatternOwner
from tgbuild.model.patterns.inference.name_order import in_name_order
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.parsing import parse_forest
from tgbuild.model.patterns.inference.vocabulary import Vocabulary
from tgbuild.model.patterns.predicates import NodePredicate, PredicateCall, node_predicate
from tgbuild.model.patterns.symbols import FRAGMENT, UNSET_LEAF
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.syntax.limits import PATTERN_ALTERNATIVES, PATTERN_DEPTH, PATTERN_NODES

_LIST_OPERATORS: Final = ("ops", "outs", "ins")
_DEEPEST_NESTING: Final = 1000  # Of fragments.


@final
class Fragment:
    """The alternatives of a fragment. They are cloned before use."""

    def __init__(self, record: Record) -> None:
        self.record: Record = record
        self.trees: list[OpenNode] = []
        self.arguments: list[str] = [name or "" for name in record.dag("Operands").names]
        self.is_gisel_flags: bool = record.isa("GISelFlags")
        self.is_for_results: bool = record.isa("OutPatFrag")
        self.is_malformed: bool = False
        self.scope_count: int = 0
        # (text to log, message). Reported once, by whoever checks all fragments.
        self.errors: list[tuple[str, str]] = []


@shared
def written_fragment(db: Database, record: Record) -> Fragment:
    """A fragment as it is written, with the fragments that it uses not yet inlined."""
    fragment = Fragment(record)
    owner = PatternOwner(Vocabulary(db), record)
    owner.deferred = fragment.errors
    try:
        forest = parse_forest(owner, record.items("Fragments"), not fragment.is_for_results)
    except Abandoned:
        fragment.is_malformed = True
        return fragment
    _check_arguments(forest)
    transform = record.record("OperandTransform")
    if transform.string("XFormFunction"):
        for tree in forest.trees:
            tree.set_transform(transform)
    fragment.trees = forest.trees
    fragment.is_malformed = owner.is_malformed
    return fragment


def _check_arguments(forest: Forest) -> None:
    """The `Operands` list and the trees must name the same nodes."""
    unlisted = dict.fromkeys(forest.arguments)
    if "" in unlisted:
        forest.reject("Cannot have unnamed 'node' values in pattern fragment!")
    listed = forest.owner.record.dag("Operands")
    operator = listed.operator
    if not isinstance(operator, Record) or operator.key not in _LIST_OPERATORS:
        forest.fail("Operands list should start with '(ops ... '!")
    forest.arguments = []
    for index, entry in enumerate(listed.args):
        name = listed.names[index] or ""
        if not isinstance(entry, Record) or entry.key != "node":
            forest.fail("Operands list should all be 'node' values.")
        if not name:
            forest.fail("Operands list should have names for each operand!")
        if name in unlisted:
            del unlisted[name]
        else:
            forest.fail(f"'{name}' does not occur in pattern or was multiply specified!")
        forest.arguments.append(name)
    for name in unlisted:
        forest.reject(f"Operands list does not contain an entry for operand '{name}'!")


@shared
def typed_fragment(db: Database, record: Record) -> Fragment:
    """A fragment with no fragment left in it, typed as far as it can be on its own."""
    written = written_fragment(db, record)
    fragment = Fragment(record)
    if written.errors:
        return fragment
    owner = PatternOwner(Vocabulary(db), record)
    owner.deferred = fragment.errors
    forest = Forest(owner, [tree.clone() for tree in written.trees])
    forest.arguments = fragment.arguments
    try:
        Inliner(FragmentSource(db, written), forest).inline_all()
        forest.allows_contradictions = True
        infer(forest)
    except Abandoned:
        return fragment
    if not owner.is_malformed:
        fragment.trees = forest.trees
    fragment.scope_count = owner.scope_count
    return fragment


def fragment_type(db: Database, record: Record) -> int:
    """The type of a fragment's first alternative."""
    trees = typed_fragment(db, record).trees
    return trees[0].types[0].value_type if trees and trees[0].types else value_types().other


@final
class FragmentSource:
    """The fragments as patterns see them, or as one fragment does. It lives within one query."""

    def __init__(self, db: Database, user: Fragment | None) -> None:
        self._db: Database = db
        self._user: Fragment | None = user
        self._found: dict[Record, tuple[Fragment, NodePredicate]] = {}

    def find(self, record: Record) -> tuple[Fragment, NodePredicate]:
        if record not in self._found:
            db = self._db
            is_ready = self._is_ready(record)
            fragment = typed_fragment(db, record) if is_ready else written_fragment(db, record)
            self._found[record] = (fragment, node_predicate(db, record))
        return self._found[record]

    def _is_ready(self, record: Record) -> bool:
        user = self._user
        if user is None:
            return True
        if record is user.record:
            return False
        if record.isa("OutPatFrag") != user.is_for_results:
            return user.is_for_results
        return in_name_order(self._db, [record, user.record])[0] is record


@final
class Inliner:
    """Replaces the trees of a forest by all the combinations of their fragments' alternatives."""

    def __init__(self, source: FragmentSource, forest: Forest) -> None:
        self._source: FragmentSource = source
        self._forest: Forest = forest
        self._depth: int = 0  # Of fragments.
        self._level: int = 0  # Of nodes.

    def inline_all(self) -> None:
        written = self._forest.trees
        self._forest.trees = []
        for tree in written:
            self._inline(tree, self._forest.trees)

    def _inline(self, node: OpenNode, alternatives: list[OpenNode]) -> None:
        if self._forest.has_failed:
            return
        self._check(node.size, self._level + node.height)
        if node.isa(FRAGMENT):
            self._inline_fragment(node, alternatives)
        elif not node.children:
            alternatives.append(node)
        else:
            self._level += 1
            size = 0
            for children in self._combinations(node.children):
                tree = node.with_children(children)
                size += tree.size
                self._check(size, tree.height)
                alternatives.append(tree)
            self._level -= 1

    def _check_count(self, count: int) -> None:
        if count > PATTERN_ALTERNATIVES:
            message = f"a pattern has more than the limit of {PATTERN_ALTERNATIVES} alternatives"
            raise fatal(self._forest.owner.record, message)

    def _check(self, size: int, height: int) -> None:
        record = self._forest.owner.record
        if height > PATTERN_DEPTH:
            raise fatal(record, f"a pattern nests deeper than the limit of {PATTERN_DEPTH}")
        if size > PATTERN_NODES:
            raise fatal(record, f"a pattern has more than the limit of {PATTERN_NODES} nodes")

    def _combinations(self, nodes: list[OpenNode]) -> list[list[OpenNode]]:
        """Each choice of one alternative for each node. The last one varies fastest."""
        combinations: list[list[OpenNode]] = [[]]
        choices: list[OpenNode] = []
        for node in nodes:
            self._inline(node, choices)
            if len(choices) == 1:
                only = choices.pop()
                for combination in combinations:
                    combination.append(only)
            elif choices:
                self._check_count(len(combinations) * len(choices))
                combinations = [[*start, choice] for start in combinations for choice in choices]
                choices.clear()
            else:
                return []
        return combinations

    def _inline_fragment(self, use: OpenNode, alternatives: list[OpenNode]) -> None:
        record = use.symbol.record
        assert record is not None
        fragment, predicate = self._source.find(record)
        if len(use.children) != len(fragment.arguments):
            count = len(fragment.arguments)
            self._forest.reject(f"'{record.key}' fragment requires {count} operands!")
            return
        if fragment.is_malformed:
            return
        if self._depth > _DEEPEST_NESTING:
            problem = f"contains itself, or nests deeper than the limit of {_DEEPEST_NESTING}"
            raise fatal(record, f"Pattern fragment '{record.key}' {problem}")
        scope = self._forest.owner.new_scope() if predicate.uses_operands else ""
        actuals = _bind(fragment.arguments, use.children, scope)
        calls = use.marks.calls
        if not predicate.is_always_true:
            calls = [PredicateCall(predicate, scope), *calls]
        self._depth += 1
        # Within itself, a fragment stands for its alternatives so far.
        is_recursive = record is self._forest.owner.record
        for tree in self._forest.trees.copy() if is_recursive else fragment.trees:
            body = _substituted(tree, actuals)
            body.name = use.name
            for result in range(min(len(body.types), len(use.types))):
                self._forest.narrow(body, result, use.types[result])
            if fragment.is_gisel_flags:
                body.set_gisel_flags(record)
            if calls:
                body.set_calls(body.marks.calls + calls)
            self._inline(body, alternatives)
            self._check_count(len(alternatives))
        self._depth -= 1


def _bind(formals: list[str], actuals: list[OpenNode], scope: str) -> dict[str, OpenNode]:
    bound: dict[str, OpenNode] = {}
    for index, formal in enumerate(formals):
        actual = actuals[index]
        if scope:
            actual = actual.clone()
            actual.capture(scope, formal)
        bound[formal] = actual
    return bound


def _substituted(tree: OpenNode, actuals: dict[str, OpenNode]) -> OpenNode:
    """A clone of a fragment's tree, with actual arguments for the formal ones below its root."""
    children: list[OpenNode] = []
    for child in tree.children:
        is_formal = child.is_leaf and (child.isa(UNSET_LEAF) or child.symbol.key == "node")
        actual = actuals.get(child.name) if is_formal else None
        children.append(_substituted(child, actuals) if actual is None else actual)
    return tree.with_children(children)
