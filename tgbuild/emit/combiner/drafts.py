"""What the two halves of lowering share."""

from typing import NamedTuple, final

from tgbuild.emit.combiner.expansion import Expansions
from tgbuild.emit.combiner.patterns import FixedType
from tgbuild.emit.combiner.placeholders import code_number
from tgbuild.emit.combiner.remarks import Reporter
from tgbuild.emit.combiner.rules import CombineRule, Roots
from tgbuild.emit.match_table.batch_builder import BatchBuilder
from tgbuild.emit.match_table.low_level_types import LowLevelType, low_level_type
from tgbuild.model.value_types import value_type
from tgbuild.releases.release import Release
from tgbuild.store.codec import storable


@storable
class Snippet(NamedTuple):
    """C++ that the table calls by number. Predicates and actions are numbered apart."""

    is_action: bool
    code: str


@final
class Draft:
    """What one combine rule has come to so far, over all its choices of alternatives."""

    def __init__(
        self, release: Release, rule: CombineRule, roots: Roots, labels_predicates: bool
    ) -> None:
        self.rule: CombineRule = rule
        self.roots: Roots = roots
        self.reporter: Reporter = rule.reporter
        self.labels_predicates: bool = labels_predicates  # With the choice that they are for.
        self.builder: BatchBuilder = BatchBuilder(release, True)
        self.snippets: dict[Snippet, int] = {}  # The position of each, by first use.
        # llvm-tblgen does not clear these between choices, so the first choice decides them.
        self.expansions: Expansions = {}

    def snippet_number(self, is_action: bool, code: str) -> str:
        """The placeholder for a snippet's number. Equal snippets have the same."""
        return code_number(self.snippets.setdefault(Snippet(is_action, code), len(self.snippets)))

    def declared(self, type: FixedType) -> LowLevelType:
        """GlobalISel's form of a type, which now has a place in the table of types."""
        found = low_level_type(value_type(type.record))
        if found is None:
            raise self.reporter.reject(f"type '{type.text}' cannot be used in a combine rule")
        self.builder.declare_type(found)
        return found
