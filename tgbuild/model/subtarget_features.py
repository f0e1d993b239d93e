"""The numbers of subtarget features, and `Predicate` defs as conditions and as feature bits."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from tgbuild.engine.queries import shared
from tgbuild.model.integers import unsigned
from tgbuild.model.masks import mask_of
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Dag, Record, Value

_WORD_BITS: Final = 64
_INVALID_EXPRESSION: Final = "Invalid AssemblerCondDag!"


class FeatureTest(NamedTuple):
    """A `SubtargetFeature` is on, or off. Tests sort with those for "on" first."""

    is_negated: bool
    feature: str


class FeatureRequirements(NamedTuple):
    """What the assembler checks for some predicates. All lists are sorted and free of repeats."""

    all_of: list[FeatureTest]
    any_of: list[list[FeatureTest]]  # One test of each group has to pass.


@shared
def feature_numbers(db: Database) -> dict[Record, int]:
    """Each `SubtargetFeature`'s bit in a `FeatureBitset`."""
    features = db.derived("SubtargetFeature")
    if len(features) >= _WORD_BITS * db.release.feature_words:
        raise fatal(None, "Too many subtarget features! Bump MAX_SUBTARGET_FEATURES.")
    return {feature: number for number, feature in enumerate(features)}


def feature_words(db: Database, members: list[Record]) -> list[int]:
    """The words of a `FeatureBitset`. A def that is no feature counts as the first one."""
    numbers = feature_numbers(db)
    mask = mask_of([numbers.get(member, 0) for member in members])
    return [unsigned(mask >> _WORD_BITS * n, _WORD_BITS) for n in range(db.release.feature_words)]


def condition(predicate: Record) -> str:
    """The C++ condition of a predicate; "" if it always holds."""
    return predicate.string("CondString")


def is_per_function(predicate: Record) -> bool:
    """Whether the predicate may differ between the functions of one module."""
    return predicate.bit("RecomputePerFunction")


def feature_bit_name(predicate: Record) -> str:
    """The enumerator of the predicate's bit. It holds the key of an anonymous predicate."""
    return f"Feature_{predicate.key}Bit"


def feature_bits(db: Database, predicates: Iterable[Record]) -> dict[Record, int]:
    """Number predicates by first use, leaving out those that always hold.

    The result lists them in the order of their definition, which is how they are printed.
    """
    numbers: dict[Record, int] = {}
    for predicate in predicates:
        if predicate not in numbers and condition(predicate):
            numbers[predicate] = len(numbers)
    return {predicate: numbers[predicate] for predicate in db.in_creation_order(list(numbers))}


def assembler_predicates(owner: Record) -> list[Record]:
    """Those of a record's `Predicates` that the assembler can check."""
    return [
        entry for entry in owner.records("Predicates") if entry.bit("AssemblerMatcherPredicate")
    ]


def feature_requirements(predicates: list[Record]) -> FeatureRequirements:
    """Merge the `AssemblerCondDag`s of predicates, each a flat `all_of` or `any_of`."""
    required: set[FeatureTest] = set()
    groups: list[list[FeatureTest]] = []
    for predicate in predicates:
        combiner, terms = assembler_condition(predicate)
        tests = sorted({feature_test(predicate, term) for term in terms})
        if combiner == "all_of":
            required.update(tests)
        elif tests not in groups:
            groups.append(tests)
    return FeatureRequirements(sorted(required), sorted(groups))


def assembler_condition(predicate: Record) -> tuple[str, list[Value]]:
    """The operator of an `AssemblerCondDag`, which is `all_of` or `any_of`, and its terms."""
    expression = predicate.dag("AssemblerCondDag")
    combiner = expression.operator.text()
    if combiner not in ("all_of", "any_of") or not expression.args:
        raise fatal(predicate, _INVALID_EXPRESSION)
    return combiner, expression.args


def feature_test(predicate: Record, term: Value) -> FeatureTest:
    """A term that is a feature, or `not` of one."""
    feature = term
    if isinstance(term, Dag) and term.operator.text() == "not" and len(term.args) == 1:
        feature = term.args[0]
    if not isinstance(feature, Record) or not feature.isa("SubtargetFeature"):
        raise fatal(predicate, _INVALID_EXPRESSION)
    return FeatureTest(feature is not term, feature.name)
