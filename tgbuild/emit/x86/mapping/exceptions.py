"""Which instructions may be mapped at all, and the pairs that the tree lists by hand."""

from typing import Final, NamedTuple

from tgbuild.emit.request import Request
from tgbuild.emit.x86.exception_lists import Arguments, as_name, exception_lists
from tgbuild.model.x86.encodings import PARSER_ONLY, Encoding
from tgbuild.records.database import Database
from tgbuild.store.codec import storable

FILE: Final = "utils/TableGen/X86ManualInstrMapping.def"
_ARITIES: Final = {"NOCOMP": 1, "ENTRY": 2, "NOCOMP_ND": 1, "ENTRY_ND": 2, "ENTRY_SSE2AVX": 2}


@storable
class Overrides(NamedTuple):
    """The exceptions for one table. An instruction that is in both has no row."""

    barred: list[str]
    pairs: dict[str, str]


class Exceptions(NamedTuple):
    compression: Overrides
    two_address: Overrides
    avx: Overrides


def read_exceptions(db: Database, request: Request) -> Exceptions:
    lists = exception_lists(db, request, FILE, _ARITIES)
    return Exceptions(
        _overrides(lists["NOCOMP"], lists["ENTRY"]),
        _overrides(lists["NOCOMP_ND"], lists["ENTRY_ND"]),
        _overrides([], lists["ENTRY_SSE2AVX"]),
    )


def _overrides(barred: list[Arguments], entries: list[Arguments]) -> Overrides:
    """Of two entries for one instruction, the first counts."""
    pairs: dict[str, str] = {}
    for old, new in entries:
        pairs.setdefault(as_name(old), as_name(new))
    return Overrides([as_name(call[0]) for call in barred], pairs)


def is_mappable(key: str, encoding: Encoding) -> bool:
    """A form with reversed operands is chosen only after these tables have been used."""
    return not (encoding.flags & PARSER_ONLY or key.endswith("_REV"))
