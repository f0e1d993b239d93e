"""A group of trees that are typed together, and the diagnostics about them."""

from typing import Final, final

from tgbuild.model.intrinsics import intrinsic_ids
from tgbuild.model.patterns.inference.narrowing import Family, merge
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.rules import AllowedTypes
from tgbuild.model.patterns.inference.target_types import TargetTypes
from tgbuild.model.patterns.inference.vocabulary import Vocabulary
from tgbuild.model.patterns.symbols import INTRINSIC_NODE
from tgbuild.model.patterns.tree import Node
from tgbuild.model.patterns.type_sets import TypeSet
from tgbuild.records.database import Database
from tgbuild.records.evaluate.printing import record_text
from tgbuild.records.reporting import error, fatal, fatal_note, log, note, warning
from tgbuild.records.values import Record

_CONTRADICTION: Final = (
    "Type set is empty for each HW mode:\npossible type contradiction in the pattern below "
    "(use -print-records with llvm-tblgen to see all expanded records).\n"
)


class Abandoned(Exception):
    """A pattern is too broken to go on with. Its error has been reported."""


@final
class PatternOwner:
    """The def whose patterns are being typed."""

    def __init__(self, vocabulary: Vocabulary, record: Record) -> None:
        self.vocabulary: Vocabulary = vocabulary
        self.db: Database = vocabulary.db
        self.record: Record = record
        self.was_reported: bool = False
        self.is_malformed: bool = False  # No emitter could make sense of its trees.
        # Errors, as (text to log, message), if they are kept for later instead of reported.
        self.deferred: list[tuple[str, str]] | None = None
        self.calls_by_number: bool = False  # It spells out the number of an intrinsic.
        self.scope_owner: str = record.key
        self.scope_count: int = 0

    def new_scope(self) -> str:
        """A label for a use of a predicate that sees its operands. `catalog` numbers them."""
        self.scope_count += 1
        return f"{self.scope_owner} {self.scope_count}"

    def report(self, dump: str, message: str) -> None:
        self.was_reported = True
        if self.deferred is None:
            report_errors(self.record, [(dump, message)])
        else:
            self.deferred.append((dump, message))

    def warn(self, message: str) -> None:
        self.was_reported = True
        warning(self.record, message)


@final
class Forest:
    """The alternatives of a source pattern, a result or a fragment.

    Only its first error is reported, and after that its types stay as they are.
    """

    def __init__(self, owner: PatternOwner, trees: list[OpenNode]) -> None:
        self.owner: PatternOwner = owner
        self.target: TargetTypes = owner.vocabulary.target
        self.trees: list[OpenNode] = trees
        self.arguments: list[str] = []
        self.has_failed: bool = False
        self.allows_contradictions: bool = False  # A fragment need not suit the target.
        self.has_contradiction: bool = False
        self._named: dict[str, list[OpenNode]] = {}

    def named(self) -> dict[str, list[OpenNode]]:
        """The nodes that have each name, in the order they are written."""
        if not self._named:
            for tree in self.trees:
                _collect_names(tree, self._named)
        return self._named

    def narrow(self, node: OpenNode, result: int, incoming: TypeSet) -> bool:
        """Require a result to have one of the `incoming` types, and return whether it changed."""
        if incoming.is_overloaded:
            incoming = self.target.expand(incoming)
        current = self.types_of(node, result)
        if incoming.is_contradiction or current.is_contradiction:
            self.contradict()
        if incoming.meaning is current.meaning or incoming.is_unknown or self.has_failed:
            return False
        narrowed = incoming if current.is_unknown else merge(current, incoming)
        return self.assign(node, result, narrowed)

    def require(self, node: OpenNode, result: int, allowed: AllowedTypes) -> bool:
        error_in_mode = allowed.error_in_mode
        if error_in_mode is not None:
            error(error_in_mode.select, f"Could not resolve VT for Mode {error_in_mode.mode}")
            note(
                error_in_mode.value_type,
                f"ValueTypeByHwMode {error_in_mode.value_type.key} defined here",
            )
            raise fatal_note(self.owner.record, "pattern instantiated here")
        return not allowed.types.is_unknown and self.narrow(node, result, allowed.types)

    def restrict(self, node: OpenNode, result: int, family: Family) -> bool:
        """Require a kind of type; a legal one, if nothing is known yet."""
        if self.has_failed:
            return False
        current = self.types_of(node, result)
        known = self.target.legal if current.is_unknown else current
        return self.assign(node, result, family.members(known))

    def assign(self, node: OpenNode, result: int, types: TypeSet) -> bool:
        has_changed = node.types[result] is not types
        if has_changed:
            node.types[result] = types
        if types.is_contradiction:
            self.contradict()
        return has_changed

    def types_of(self, node: OpenNode, result: int) -> TypeSet:
        if result >= len(node.types):
            raise self.abandon(f"'{node.symbol.key}' has no result #{result} to give a type to!")
        return node.types[result]

    def contradict(self) -> None:
        """Note that some result has no type left in any mode. Outside a fragment that is fatal."""
        self.has_contradiction = True
        if not self.allows_contradictions:
            record = self.owner.record
            log(f"{_CONTRADICTION}{self.dump()}Generated from record:\n{record_text(record)}")
            raise fatal(record, f"Type set is empty for each HW mode in '{record.key}'")

    def fail(self, message: str) -> None:
        """Report an error after which the trees can still be turned into a selector."""
        if not self.has_failed:
            self.owner.report(self.dump(), message)
            self.has_failed = True

    def reject(self, message: str) -> None:
        """Report an error after which the trees cannot be turned into a selector."""
        self.owner.is_malformed = True
        self.fail(message)

    def abandon(self, message: str) -> Abandoned:
        """Report an error after which not even typing can go on. Raise the result."""
        self.reject(message)
        return Abandoned()

    def dump(self) -> str:
        heading = self.owner.record.key
        if self.arguments:
            heading += f"({', '.join(self.arguments)})"
        lines = "".join([f"\t{self.text_of(tree)}\n" for tree in self.trees])
        return f"{heading}: [\n{lines}]\n" if len(self.trees) > 1 else f"{heading}: {lines}"

    def text_of(self, node: OpenNode) -> str:
        return self._numbered(node).text()

    def _numbered(self, node: OpenNode) -> Node:
        """Fill in the numbers of intrinsics. Typing leaves them out, so as not to read them."""
        children = [self._numbered(child) for child in node.children]
        called = node.symbol.intrinsic
        if called is not None and children and not node.isa(INTRINSIC_NODE):
            children[0].value = intrinsic_ids(self.owner.db)[called.record.key]
        return node.to_node(children)


def report_errors(record: Record, errors: list[tuple[str, str]]) -> None:
    for dump, message in errors:
        log(dump)
        error(record, f"In {record.key}: {message}")


def _collect_names(node: OpenNode, named: dict[str, list[OpenNode]]) -> None:
    if node.name:
        others = named.get(node.name)
        if others is None:
            named[node.name] = [node]
        else:
            others.append(node)
    for child in node.children:
        _collect_names(child, named)
