"""The enum of subtarget features, and sets of them as `FeatureBitArray` initializers."""

from tgbuild.emit.frames import Frames
from tgbuild.model.subtarget_features import feature_numbers, feature_words
from tgbuild.records.database import Database
from tgbuild.records.values import Record


def feature_enumeration(db: Database, target: str) -> str:
    members = [f"  {feature.key} = {number},\n" for feature, number in feature_numbers(db).items()]
    enum = f"enum {{\n{''.join(members)}  NumSubtargetFeatures = {len(members)}\n}};\n"
    return Frames(db).in_namespace(target, enum) if members else ""


def feature_bitset(db: Database, members: list[Record]) -> str:
    return "{ { { " + "".join([f"{word:#x}ULL, " for word in feature_words(db, members)]) + "} } }"
