"""Settles the claims on a block of opcodes, and gives each cell its shortest ModRM table."""

from typing import Final, NamedTuple, final

from tgbuild.emit.x86.decoding.claims import OPCODES, Claims
from tgbuild.emit.x86.decoding.contexts import ATTRIBUTE_SETS, POSITIONS, RANKS
from tgbuild.emit.x86.decoding.forms import (
    ALL_BYTES,
    BYTES_BY_REG,
    FIRST_REGISTER_BYTE,
    LAYOUTS,
    MEMORY_BYTES,
    REGISTER_BYTES,
)
from tgbuild.emit.x86.decoding.inheritance import valid_contexts
from tgbuild.engine.queries import query
from tgbuild.model.masks import bits_of
from tgbuild.records.database import Database
from tgbuild.store.codec import storable

# The exchange of the accumulator with itself is the no-op, which keeps its opcode.
_NO_OP: Final = "NOOP"
_EXCHANGES: Final = frozenset(["XCHG16ar", "XCHG32ar", "XCHG64ar"])

_MEMORY_BY_REG: Final = [each & MEMORY_BYTES for each in BYTES_BY_REG]
# The ways to split the ModRM bytes, coarsest first. A table has an entry for each part.
# No form tells two addresses apart by more than `reg`, so the last of them always serves.
_SPLITS: Final = {
    "MODRM_ONEENTRY": [ALL_BYTES],
    "MODRM_SPLITRM": [MEMORY_BYTES, REGISTER_BYTES],
    "MODRM_SPLITREG": _MEMORY_BY_REG + [each & REGISTER_BYTES for each in BYTES_BY_REG],
    "MODRM_SPLITMISC": _MEMORY_BY_REG + [1 << byte for byte in range(FIRST_REGISTER_BYTE, 256)],
}
SPLITS_BY_LENGTH: Final = {len(parts): name for name, parts in _SPLITS.items()}


@storable
class Conflict(NamedTuple):
    """Two instructions of one context claim the same byte in a cell."""

    key: str
    opcode: int
    position: int  # Of the cell's context.
    modrm_byte: int
    earlier_key: str
    context: int  # The instructions' own.


@storable
class Decisions(NamedTuple):
    tables: list[list[str]]  # The keys of instructions, with "" where there is none.
    cells: dict[int, int]  # The number of a table, by `position of the context * OPCODES + opcode`.
    conflicts: list[Conflict]


@final
class _Share:
    """The bytes that an instruction holds in a cell."""

    def __init__(self, key: str, context: int, modrm_bytes: int) -> None:
        self.key = key
        self.context = context
        self.modrm_bytes = modrm_bytes


@query
def decide_block(db: Database, claims: Claims) -> Decisions:
    decisions = Decisions([], {}, [])
    # A table is worked out once for all cells that have the same claims, unless those conflict.
    known: dict[tuple[int, ...], int] = {}
    for cell, rivals in _rivals_by_cell(claims).items():
        identity = tuple(rivals)
        number = known.get(identity)
        if number is None:
            number = len(decisions.tables)
            decisions.tables.append(_table(_settle(claims, rivals, cell, decisions.conflicts)))
            if not decisions.conflicts:
                known[identity] = number
        decisions.cells[cell] = number
    return decisions


def _rivals_by_cell(claims: Claims) -> dict[int, list[int]]:
    """The positions in `claims` of those on each cell."""
    cells: dict[int, list[int]] = {}
    reaches: dict[int, list[int]] = {}
    for claim, opcode in enumerate(claims.opcodes):
        context, refused = claims.contexts[claim], claims.refusals[claim]
        reach = context * ATTRIBUTE_SETS + refused
        if reach not in reaches:
            reaches[reach] = sorted([POSITIONS[each] for each in valid_contexts(context, refused)])
        for position in reaches[reach]:
            cells.setdefault(position * OPCODES + opcode, []).append(claim)
    return cells


def _settle(
    claims: Claims, rivals: list[int], cell: int, conflicts: list[Conflict]
) -> list[_Share]:
    """A later instruction takes bytes from an earlier one, unless that one ranks higher."""
    shares: list[_Share] = []
    for claim in rivals:
        key, context = claims.keys[claim], claims.contexts[claim]
        wanted = LAYOUTS[claims.forms[claim]].modrm_bytes
        for share in shares:
            contested = share.modrm_bytes & wanted
            if not contested:
                continue
            if RANKS[share.context] > RANKS[context] or (share.key == _NO_OP and key in _EXCHANGES):
                wanted ^= contested
                continue
            share.modrm_bytes ^= contested
            if share.context == context:
                position, opcode = divmod(cell, OPCODES)
                for byte in bits_of(contested):
                    conflicts.append(Conflict(key, opcode, position, byte, share.key, context))
        shares = [share for share in shares if share.modrm_bytes]
        if wanted:
            shares.append(_Share(key, context, wanted))
    return shares


def _table(shares: list[_Share]) -> list[str]:
    for parts in _SPLITS.values():
        entries = _entries(shares, parts)
        if entries is not None:
            return entries
    raise AssertionError("the finest split serves every cell")


def _entries(shares: list[_Share], parts: list[int]) -> list[str] | None:
    """Who holds each part, or None if an instruction holds only some of one."""
    entries = [""] * len(parts)
    for share in shares:
        for position, part in enumerate(parts):
            held = share.modrm_bytes & part
            if held == part:
                entries[position] = share.key
            elif held:
                return None
    return entries
