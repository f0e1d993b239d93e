"""The values that an operand takes when a pattern leaves it out."""

from tgbuild.engine.queries import shared
from tgbuild.model.patterns.inference.forest import Abandoned, Forest, PatternOwner
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.parsing import Parser
from tgbuild.model.patterns.inference.propagation import Propagator
from tgbuild.model.patterns.inference.vocabulary import Vocabulary
from tgbuild.model.patterns.tree import Node
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


@shared
def default_operands(db: Database, operand: Record) -> list[Node]:
    """The typed `DefaultOps` of an operand; none if it is not an `OperandWithDefaultOps`."""
    if not operand.isa("OperandWithDefaultOps"):
        return []
    owner = PatternOwner(Vocabulary(db), operand)
    owner.deferred = []  # `check_default_operands` reports them.
    return [node.finished() for node in _typed_defaults(owner)]


def check_default_operands(db: Database) -> None:
    vocabulary = Vocabulary(db)
    for position, operand in enumerate(db.derived("OperandWithDefaultOps")):
        if not all(
            node.is_resolved() for node in _typed_defaults(PatternOwner(vocabulary, operand))
        ):
            raise fatal(
                None,
                f"Value #{position} of OperandWithDefaultOps '{operand.key}' "
                "doesn't have a concrete type!",
            )


def _typed_defaults(owner: PatternOwner) -> list[OpenNode]:
    written = owner.record.dag("DefaultOps")
    forest = Forest(owner, [])
    parser = Parser(forest, False, [])
    try:
        forest.trees = [
            parser.parse(value, written.names[index] or "")
            for index, value in enumerate(written.args)
        ]
        for tree in forest.trees:
            Propagator(forest, False).settle(tree)
    except Abandoned:
        return []
    return [] if owner.is_malformed else forest.trees
