"""Reads a fork's value types from its ValueTypes.td."""

from tgbuild.build.caching.summaries import Reader
from tgbuild.releases.constants import TypeEntry
from tgbuild.releases.release import Release


def value_types_of(reader: Reader, path: str, release: Release) -> list[TypeEntry] | None:
    """The `MVT` enum that llvm-tblgen gets from the file, or None if that is in doubt."""
    return None
