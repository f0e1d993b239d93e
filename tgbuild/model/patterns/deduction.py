"""Which types a matcher has to check, and which follow from what it has matched so far."""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.patterns.inference.forest import Abandoned, Forest, PatternOwner
from tgbuild.model.patterns.inference.fragments import typed_fragment
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.propagation import Propagator, literal_width
from tgbuild.model.patterns.inference.rules import INTEGER_RULE, OPEN_RULE, Rule
from tgbuild.model.patterns.inference.vocabulary import Vocabulary
from tgbuild.model.patterns.symbols import INTEGER
from tgbuild.model.patterns.tree import Node
from tgbuild.model.patterns.type_sets import UNKNOWN
from tgbuild.model.target import target_record
from tgbuild.records.database import Database


@final
class _Step:
    """The memo of one call of `Deducer.assume`, for one shape of tree and the calls before it."""

    def __init__(self, position: int, unknown_results: int) -> None:
        self.position: int = position
        self.unknown_results: int = unknown_results
        self.following: list[_Step] = []  # Nearly always one: matchers walk a shape one way.


@final
class _Shapes:
    """Numbers the shapes of trees: two have one shape if their rules and types are the same.

    It can be shared between queries, because each query reads the records to find its shapes.
    """

    def __init__(self) -> None:
        self.numbers: dict[tuple[object, ...], int] = {}
        self.first_steps: dict[int, _Step] = {}


@shared
def _shapes(db: Database) -> _Shapes:
    return _Shapes()


_NO_STEP: Final = _Step(-1, 0)


@final
class Deducer:
    """Follows a matcher through a source tree. Use it within one query."""

    def __init__(self, db: Database) -> None:
        self._vocabulary: Vocabulary = Vocabulary(db)
        self._shapes: _Shapes = _shapes(db)
        self._source: Node | None = None
        self._step: _Step = _NO_STEP
        self._visited: list[int] = []
        self._trial: _Trial | None = None

    def start(self, source: Node) -> None:
        """Begin with nothing known of a tree but its operators."""
        shape = self._shape(source)
        step = self._shapes.first_steps.get(shape)
        if step is None:
            step = self._shapes.first_steps[shape] = _Step(-1, 0)
        self._source = source
        self._step = step
        self._visited.clear()
        self._trial = None

    def assume(self, position: int) -> int:
        """The mask of a node's results whose types do not follow yet. From now on they are known.

        `position` counts the nodes of the tree in preorder, from 0.
        """
        for step in self._step.following:
            if step.position == position:
                self._step = step
                self._visited.append(position)
                return step.unknown_results
        trial = self._caught_up()
        step = _Step(position, trial.assume(position))
        if not trial.has_failed:  # Otherwise the next tree of this shape has to fail too.
            self._step.following.append(step)
        self._step = step
        return step.unknown_results

    def _caught_up(self) -> "_Trial":
        """Run the inference up to the current node. That is needed only when no memo fits."""
        trial = self._trial
        if trial is None:
            assert self._source is not None
            trial = self._trial = _Trial(self._vocabulary, self._source)
        for position in self._visited:
            trial.assume(position)
        self._visited.clear()
        return trial

    def _shape(self, node: Node) -> int:
        if node.shape < 0:
            rule = _rule(self._vocabulary, node)
            content: list[object] = [rule]
            if node.is_leaf:
                # Of a leaf's rule, only the types that hold for any DAG count.
                is_certain = rule.named_is_certain if node.name else rule.unnamed_is_certain
                if not is_certain and rule is not INTEGER_RULE:
                    content[0] = None
                content.append(bool(node.name))
                content.append(literal_width(node.value))
            content.extend(node.types)
            for child in node.children:
                content.append(self._shape(child))
            numbers = self._shapes.numbers
            node.shape = numbers.setdefault(tuple(content), len(numbers))
        return node.shape


def _rule(vocabulary: Vocabulary, node: Node) -> Rule:
    written = node.symbol.written
    if written is None:
        return INTEGER_RULE if node.isa(INTEGER) else OPEN_RULE
    called = node.symbol.intrinsic
    term = vocabulary.term(written if called is None else called.record)
    return term.as_leaf if node.is_leaf else term.as_operator


@final
class _Trial:
    """A copy of a source tree that has only the types deduced so far."""

    def __init__(self, vocabulary: Vocabulary, source: Node) -> None:
        self._vocabulary: Vocabulary = vocabulary
        self._nodes: list[Node] = []
        self._copies: list[OpenNode] = []
        owner = PatternOwner(vocabulary, target_record(vocabulary.db))
        self._errors: list[tuple[str, str]] = []
        owner.deferred = self._errors
        self.has_failed: bool = False
        self._forest: Forest = Forest(owner, [self._untyped(source)])
        self._forest.allows_contradictions = True
        self._propagator: Propagator = Propagator(self._forest, True)
        self._propagate()

    def _untyped(self, node: Node) -> OpenNode:
        rule = _rule(self._vocabulary, node)
        copy = OpenNode(node.symbol, rule, node.is_leaf, node.name, [UNKNOWN] * len(node.types), [])
        copy.value = node.value
        self._nodes.append(node)
        self._copies.append(copy)
        for child in node.children:
            copy.children.append(self._untyped(child))
        return copy

    def assume(self, position: int) -> int:
        deduced = self._copies[position].types
        unknown = 0
        for result, types in enumerate(self._nodes[position].types):
            if deduced[result].meaning is not types.meaning:
                deduced[result] = types
                self._propagate()
                unknown |= 1 << result
        return unknown

    def _propagate(self) -> None:
        try:  # noqa: SIM105
            self._propagator.settle(self._copies[0])
        except Abandoned:
            pass
        if (self._errors or self._forest.has_contradiction) and not self.has_failed:
            self.has_failed = True
            blamed = self._first_fragment()
            for _, message in self._errors:
                blamed.fail(message)
            if self._forest.has_contradiction:
                blamed.contradict()

    def _first_fragment(self) -> Forest:
        """llvm-tblgen reports errors of this inference at the first fragment of the input."""
        db = self._vocabulary.db
        records = db.derived_in_creation_order("PatFrags")
        if not records:
            return Forest(PatternOwner(self._vocabulary, target_record(db)), self._forest.trees)
        fragment = typed_fragment(db, records[0])
        forest = Forest(PatternOwner(self._vocabulary, records[0]), fragment.trees)
        forest.arguments = fragment.arguments
        return forest
