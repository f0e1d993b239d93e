"""The predicates that the assembler can check, which it calls features, and the sets of them."""

from typing import NamedTuple, final

from tgbuild.emit.c_syntax import elements, smallest_unsigned
from tgbuild.emit.feature_conditions import feature_condition
from tgbuild.engine.queries import query
from tgbuild.model.subtarget_features import condition, feature_bit_name, feature_bits
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class FeatureSections(NamedTuple):
    enum: str
    names: str  # The body of `getSubtargetFeatureName`.
    tests: str  # The middle of `ComputeAvailableFeatures`.


@query
def assembler_features(db: Database) -> list[Record]:
    """In the order of their bits. A predicate that always holds is no feature."""
    predicates = db.derived("Predicate")
    return [
        each for each in predicates if each.bit("AssemblerMatcherPredicate") and condition(each)
    ]


@query
def features_by_name(db: Database) -> list[Record]:
    """Names compare as bytes. The order depends on anonymous numbers, but seldom changes."""
    named = {feature.name: feature for feature in assembler_features(db)}
    return [named[name] for name in sorted(named)]


@query
def feature_sections(db: Database, target: str) -> FeatureSections:
    bits = feature_bits(db, assembler_features(db))
    enumerators = [f"  {feature_bit_name(each)} = {bit},\n" for each, bit in bits.items()]
    enum = f"""\
// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : {smallest_unsigned(len(bits))} {{
{"".join(enumerators)}}};

"""
    cases = [
        f'  case {feature_bit_name(each)}: return "{each.string("PredicateName")}";\n'
        for each in bits
    ]
    unknown = 'return "(unknown)";\n'
    names = f"  switch(Val) {{\n{''.join(cases)}  default: {unknown}  }}\n"
    tests = [
        f"  if ({feature_condition(db, each)})\n    Features.set({feature_bit_name(each)});\n"
        for each in bits
    ]
    return FeatureSections(enum, names if bits else f"  {unknown}", "".join(tests))


@final
class FeatureSets:
    """Collects the lists of features that matchables need, as written and with any repeats."""

    def __init__(self, db: Database) -> None:
        self._features = features_by_name(db)
        self._ranks = {feature.key: rank for rank, feature in enumerate(self._features)}
        self._sets: dict[str, list[int]] = {}

    def features_among(self, predicates: list[str]) -> list[str]:
        return [key for key in predicates if key in self._ranks]

    def add(self, features: list[str]) -> str:
        """Gives the set's enumerator."""
        if not features:
            return "AMFBS_None"
        joined = " ".join(features)
        if joined not in self._sets:
            self._sets[joined] = [self._ranks[key] for key in features]
        return _enumerator(features)

    def index_type(self) -> str:
        return smallest_unsigned(len(self._sets))

    def definition(self) -> str:
        """Sets are listed by size, then by their names."""
        ordered = sorted([(len(ranks), ranks) for ranks in self._sets.values()])
        sets = [[self._features[rank] for rank in ranks] for _, ranks in ordered]
        names = [f"  {_enumerator([feature.key for feature in each])},\n" for each in sets]
        rows = [f"  {{{elements([feature_bit_name(bit) for bit in each])}}},\n" for each in sets]
        return f"""\
// Feature bitsets.
enum : {self.index_type()} {{
  AMFBS_None,
{"".join(names)}}};

static constexpr FeatureBitset FeatureBitsets[] = {{
  {{}}, // AMFBS_None
{"".join(rows)}}};

"""


def _enumerator(features: list[str]) -> str:
    return "AMFBS_" + "_".join(features)
