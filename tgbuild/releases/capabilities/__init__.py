"""The named ways in which releases differ, by the part of tgbuild that they concern.

Each names what a later release does and an earlier one does not. Code asks `release.has(...)`, and
never tests a version number.
"""

from enum import Enum


class Capability(Enum):
    """The base of each part's list."""
