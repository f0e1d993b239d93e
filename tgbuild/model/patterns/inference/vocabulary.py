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
    INTRINSIC,
    SD_NODE,
    VALUE_TYPE,
    Symbol,
    symbol_of,
)
from tgbuild.model.patterns.type_sets import UNKNOWN, TypeSet
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Dag, ListValue, Record, Value

DEEPEST_NESTING: Final = 100  # Of fragments. Only one that contains itself gets there.

# The SDNodes that an instruction can take as operands.
RESULT_NODES: Final = frozenset(
    "imm timm fpimm bb vt mcsym tglobaladdr tglobaltlsaddr tconstpool tjumptable tframeindex "
    "texternalsym tblockaddress".split()
)


@final
class Term:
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
            and not calls_by_number(symbol)
        )


def calls_by_number(symbol: Symbol) -> bool:
    """Whether it is one of the nodes behind intrinsics, written out with a number."""
    is_node = symbol.key in ("intrinsic_void", "intrinsic_w_chain", "intrinsic_wo_chain")
    return is_node and not symbol.traits & INTRINSIC


@shared
def _term(db: Database, record: Record) -> Term:
    symbol = symbol_of(db, record)
    if symbol.traits & FRAGMENT:
        term = Term(symbol, FOREIGN_OPERATOR_RULE, FOREIGN_OPERATOR_RULE)
        term.result_count = _fragment_results(db, record, 0, {})
        return term
    term = Term(symbol, leaf_rule(db, symbol, record), operator_rule(db, symbol, record))
    if symbol.traits & VALUE_TYPE:
        term.cast = types_named(db, record)
        term.result_count = 1
    return term


def self_containing(fragment: Record) -> Exception:
    return fatal(fragment, f"Pattern fragment '{fragment.key}' contains itself!")


def _fragment_results(db: Database, fragment: Record, depth: int, known: dict[Record, int]) -> int:
    if depth > DEEPEST_NESTING:
        raise self_containing(fragment)
    if fragment not in known:
        trees = fragment.items("Fragments")
        known[fragment] = max([_results(db, tree, depth, known) for tree in trees], default=0)
    return known[fragment]


def _results(db: Database, tree: Value, depth: int, known: dict[Record, int]) -> int:
    operator = tree.operator if isinstance(tree, Dag) else tree
    if isinstance(operator, ListValue):
        return len(operator.items)
    if not isinstance(operator, Record):
        return 1
    if operator.isa("PatFrags"):
        return _fragment_results(db, operator, depth + 1, known)
    return _term(db, operator).result_count


@final
class Vocabulary:
    """The terms that one query has met. It must not outlive the query, whose reads it saves."""

    def __init__(self, db: Database) -> None:
        self.db: Database = db
        self.target: TargetTypes = target_types(db)
        self._terms: dict[Record, Term] = {}

    def term(self, record: Record) -> Term:
        found = self._terms.get(record)
        if found is None:
            found = self._terms[record] = _term(self.db, record)
        return found
