"""The values that an operand takes when a pattern leaves it out."""

from tgbuild.engine.queries import shared
from tgbuild.model.patterns.inference.forest import Abandoned, Forest, PatternOwner
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.parsing import Parser, operator_node
from tgbuild.model.patterns.inference.propagation import Propagator
from tgbuild.model.patterns.inference.vocabulary import Vocabulary
from tgbuild.model.patterns.tree import Node
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.selectors import Selectors


@shared
def default_operands(db: Database, operand: Record) -> list[Node]:
    """The typed `DefaultOps` of an operand; none if it is not an `OperandWithDefaultOps`."""
    if not operand.isa("OperandWithDefaultOps"):
        return []
    owner = PatternOwner(Vocabulary(db), operand)
    owner.deferred = []  # `check_default_operands` reports them.
    return [node.finished() for node in _typed_defaults(owner, None)]


def check_default_operands(db: Database) -> None:
    vocabulary = Vocabulary(db)
    is_rootless = db.release.has(Selectors.ROOTLESS_DEFAULT_OPERANDS)
    root = None if is_rootless else db.derived_in_creation_order("SDNode")[0]
    for position, operand in enumerate(db.derived("OperandWithDefaultOps")):
        defaults = _typed_defaults(PatternOwner(vocabulary, operand), root)
        if not all(node.is_resolved() for node in defaults):
            raise fatal(
                None,
                f"Value #{position} of OperandWithDefaultOps '{operand.key}' "
                "doesn't have a concrete type!",
            )


def _typed_defaults(owner: PatternOwner, root: Record | None) -> list[OpenNode]:
    """Diagnostics show them as the operands of `root`, if there is one."""
    written = owner.record.dag("DefaultOps")
    forest = Forest(owner, [])
    parser = Parser(forest, False, [])
    try:
        if root is not None:
            parser.check_operator(root, owner.vocabulary.term(root).symbol)
        defaults = [
            parser.parse(value, written.names[index] or "")
            for index, value in enumerate(written.args)
        ]
        forest.trees = (
            defaults if root is None else [operator_node(owner.vocabulary.term(root), "", defaults)]
        )
        for tree in defaults:
            Propagator(forest, False).settle(tree)
    except Abandoned:
        return []
    return [] if owner.is_malformed else defaults
