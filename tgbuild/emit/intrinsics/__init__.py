"""The files of `-gen-intrinsic-enums` and `-gen-intrinsic-impl`.

    model.intrinsics.numbering: chunks in order -+-> enums (the only reader of lines)
                                                 +-> columns -> one query for each table

An edit to an intrinsic reads its chunk again, and redoes the tables whose columns changed.
"""

from typing import Final

TITLE: Final = "Intrinsic Function Source Fragment"
