"""RISC-V's ISA strings, such as `rv64i2p1_m2p0_zicsr2p0`."""

from typing import Final

from tgbuild.emit.target_parser.names import spelling
from tgbuild.model.integers import signed, unsigned
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_CANONICAL_LETTERS: Final = "iemafdqlcbkjtpvnh"
_REGISTER_WIDTHS: Final = {"32bit": 32, "64bit": 64}
# Single letters rank below all of these.
_Z_RANK: Final = 64
_PREFIX_RANKS: Final = {"s": 128, "x": 192}
_UNKNOWN_RANK: Final = 256


def isa_name(db: Database, feature: Record) -> str:
    """What an ISA string calls an extension or a profile."""
    return spelling(db, feature).removeprefix("experimental-")


def isa_string(db: Database, features: list[Record]) -> str:
    """Only the listed features count, not those that they imply. Of rivals, the last wins."""
    width = 0
    versions: dict[str, str] = {}
    for feature in features:
        name = isa_name(db, feature)
        if feature.isa("RISCVExtension"):
            major, minor = feature.integer("MajorVersion"), feature.integer("MinorVersion")
            versions[name] = f"{unsigned(major, 32)}p{unsigned(minor, 32)}"
        else:
            width = _REGISTER_WIDTHS.get(name, width)
    names = sorted(versions, key=_canonical_order)
    return f"rv{width}" + "_".join([name + versions[name] for name in names])


def _canonical_order(name: str) -> tuple[int, str]:
    """Single letters, then Z extensions by their second letter, then S, X and all others."""
    if name.startswith("z"):
        return _Z_RANK | _letter_rank(name[1:2] or "\0"), name
    by_length = _letter_rank(name) if len(name) == 1 else _UNKNOWN_RANK
    return _PREFIX_RANKS.get(name[:1], by_length), name


def _letter_rank(letter: str) -> int:
    """Letters without a canonical place follow in alphabetical order."""
    if letter in _CANONICAL_LETTERS:
        return _CANONICAL_LETTERS.index(letter)
    return unsigned(len(_CANONICAL_LETTERS) + signed(ord(letter), 8) - ord("a"), 32)
