"""Intrinsics: their names, signatures, properties and numbers.

properties -> definition (one intrinsic) -> numbering (all of them, checked and in order)
"""

from tgbuild.model.intrinsics.definition import Intrinsic, intrinsic
from tgbuild.model.intrinsics.numbering import check_intrinsics, intrinsic_ids

__all__ = ["Intrinsic", "check_intrinsics", "intrinsic", "intrinsic_ids"]
