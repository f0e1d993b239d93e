"""Everything that typing needs to know about a def that a pattern mentions."""

from typing import Final, final

from tgbuild.engine.queries import shared
from tgbuild.model.patterns.inference.rules import (
    FOREIGN_OPERATOR_RULE,
    Rule,
    leaf_rule,
    operator_rule,
    types_named,
)
from tgbuild.model.patterns.inference.target_types import TargetTypes, target_types
from tgbuild.model.patterns.symbols import (
    FRAGMENT,
    INSTRUCTION,
    INTRINSIC_NODE,
    SD_NODE,
    VALUE_TYPE,
    Symbol,
    symbol_of,
)
from tgbuild.model.patterns.type_sets import UNKNOWN, TypeSet
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Dag, ListValue, Record, Value
from tgbuild.syntax.limits import PATTERN_NODES

_BEING_COUNTED: Final = -1

# The SDNodes that an instruction can take as operands.
RESULT_NODES: Final = frozenset(
    "imm timm fpimm bb vt mcsym tglobaladdr tglobaltlsaddr tconstpool tjumptable tframeindex "
    "texternalsym tblockaddress".split()
)


@final
class Term:
    """A def that a pattern mentions, with its typing rules as a leaf and as an operator."""

    def __init__(self, symbol: Symbol, as_leaf: Rule, as_operator: Rule) -> None:
        self.symbol: Symbol = symbol
        self.as_leaf: Rule = as_leaf
        self.as_operator: Rule = as_operator
        self.result_count: int = as_operator.result_count
        self.cast: TypeSet = UNKNOWN  # If it is a value type.
        # Whether, as an operator, it is typed by its rule alone and never by its name.
        self.is_interchangeable: bool = (
            symbol.traits & (SD_NODE | INSTRUCTION) != 0
            and symbol.key != "bitconvert"
            and symbol.key not in RESULT_NODES
            and not symbol.traits & INTRINSIC_NODE
        )


@shared
def _term(db: Database, record: Record) -> Term:
    symbol = symbol_of(db, record)
    if symbol.traits & FRAGMENT:
        term = Term(symbol, FOREIGN_OPERATOR_RULE, FOREIGN_OPERATOR_RULE)
        term.result_count = _fragment_results(db, record, {})
        return term
    node = symbol.sd_node
    if node is not None and node.result_count > PATTERN_NODES:
        problem = f"is {node.result_count}, more than the limit of {PATTERN_NODES}"
        raise fatal(record, f"NumResults of '{record.key}' {problem}")
    term = Term(symbol, leaf_rule(db, symbol, record), operator_rule(db, symbol, record))
    if symbol.traits & VALUE_TYPE:
        term.cast = types_named(db, record)
        term.result_count = 1
    return term


def _fragment_results(db: Database, fragment: Record, known: dict[Record, int]) -> int:
    if fragment not in known:
        known[fragment] = _BEING_COUNTED
        trees = fragment.items("Fragments")
        known[fragment] = max([_results(db, tree, known) for tree in trees], default=0)
    if known[fragment] == _BEING_COUNTED:
        raise fatal(fragment, f"Pattern fragment '{fragment.key}' contains itself!")
    return known[fragment]


def _results(db: Database, tree: Value, known: dict[Record, int]) -> int:
    operator = tree.operator if isinstance(tree, Dag) else tree
    if isinstance(operator, ListValue):
        return len(operator.items)
    if not isinstance(operator, Record):
        return 1
    if operator.isa("PatFrags"):
        return _fragment_results(db, operator, known)
    return _term(db, operator).result_count


@final
class Vocabulary:
    """The terms of the defs that one query has met.

    It must not outlive that query: a second one would not be seen to read the same defs.
    """

    def __init__(self, db: Database) -> None:
        self.db: Database = db
        self.target: TargetTypes = target_types(db)
        self._terms: dict[Record, Term] = {}

    def term(self, record: Record) -> Term:
        found = self._terms.get(record)
        if found is None:
            found = self._terms[record] = _term(self.db, record)
        return found
