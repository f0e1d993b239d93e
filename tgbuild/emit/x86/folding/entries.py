"""Decides which table a pair of forms goes into, and with which flags."""

from typing import Final, NamedTuple

from tgbuild.emit.x86.exception_lists import listed_instruction
from tgbuild.emit.x86.folding.exceptions import FILE, ListedEntry
from tgbuild.emit.x86.folding.flags import FOLDED_LOAD, FOLDED_STORE, NO_REVERSE, aligned_to
from tgbuild.emit.x86.folding.pairing import Pair
from tgbuild.emit.x86.folding.survey import ALIGNED_IF_WIDE
from tgbuild.model.x86.operand_kinds import is_memory, is_register, memory_width, register_width
from tgbuild.model.x86.signatures import Signature, signature_of
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.x86 import X86

_LAST_OPERAND: Final = 4
TABLES: Final = [
    "Table2Addr",
    *[f"Table{operand}" for operand in range(_LAST_OPERAND + 1)],
    *[f"BroadcastTable{operand}" for operand in range(1, _LAST_OPERAND + 1)],
]
_BROADCASTS: Final = {
    "i16mem": "TB_BCAST_W",
    "i32mem": "TB_BCAST_D",
    "i64mem": "TB_BCAST_Q",
    "f16mem": "TB_BCAST_SH",
    "f32mem": "TB_BCAST_SS",
    "f64mem": "TB_BCAST_SD",
}
_WIDEST_SCALAR: Final = 64  # In bits.
_SSE_ALIGNMENT: Final = 16  # In bytes.


class Entry(NamedTuple):
    table: str
    register_form: str
    is_pseudo: bool
    memory_form: str
    flags: int
    broadcast: str  # What is printed in place of the flags, if anything.


class _Access(NamedTuple):
    """What the memory form does with its operand in memory."""

    table: str
    operand: int
    flags: int


_UPDATE: Final = _Access("Table2Addr", 0, NO_REVERSE)
_STORE: Final = _Access("Table0", 0, FOLDED_STORE)
# Only the table that also has stores marks its loads.
_LOADS: Final = [
    _Access(f"Table{operand}", operand, 0 if operand else FOLDED_LOAD)
    for operand in range(_LAST_OPERAND + 1)
]


def pointer_class(db: Database) -> str:
    """The class of the operands that hold a register as wide as a pointer."""
    by_mode = db.release.has(X86.POINTERS_FOLDED_BY_MODE)
    return "RegClassByHwMode" if by_mode else "PointerLikeRegClass"


def found_entry(pair: Pair, pointers: str) -> Entry | None:
    form, memory = pair.register_form, pair.memory_signature
    access = _access(pair.register_signature, memory, pointers)
    if access is None:
        return None
    table, flags, broadcast = access.table, 0, ""
    if pair.is_broadcast and access.operand:
        table, broadcast = "Broadcast" + table, _broadcast_kind(memory)
    else:
        flags = access.flags | _limits(pair, access)
    return Entry(table, form.subject, form.is_pseudo, pair.memory_form, flags, broadcast)


def listed_entry(db: Database, listed: ListedEntry, pointers: str) -> Entry | None:
    register = listed_instruction(db, listed.register_form, FILE)
    memory = listed_instruction(db, listed.memory_form, FILE)
    access = _access(signature_of(db, register), signature_of(db, memory), pointers)
    if access is None:
        return None
    flags = access.flags | listed.flags
    return Entry(access.table, register.key, register.bit("isPseudo"), memory.key, flags, "")


def _access(register: Signature, memory: Signature, pointers: str) -> _Access | None:
    """The lengths of the operand lists tell an update, a load and a store apart."""
    lost_outputs, new_inputs = register.outputs - memory.outputs, memory.inputs - register.inputs
    common = min(len(register.kinds), len(memory.kinds))
    if lost_outputs == 1 and new_inputs == 0 and memory.outputs == 0:
        return _UPDATE if common else None
    if lost_outputs == 0 and new_inputs == 0:
        for operand in range(register.outputs, min(common, _LAST_OPERAND + 1)):
            kind = register.kinds[operand]
            holds_register = is_register(kind) or kind.isa(pointers)
            if holds_register and is_memory(memory.kinds[operand]):
                return _LOADS[operand]
    if lost_outputs == 1 and new_inputs == 1 and memory.outputs < common:
        result, place = register.kinds[memory.outputs], memory.kinds[memory.outputs]
        if is_register(result) and is_memory(place):
            return _STORE if register_width(result) == memory_width(place) else None
    return None


def _limits(pair: Pair, access: _Access) -> int:
    """The alignment that the memory needs, and whether splitting up again would be unsafe."""
    form = pair.register_form
    width = memory_width(pair.memory_signature.kinds[access.operand])
    alignment = form.alignment
    if alignment == ALIGNED_IF_WIDE:
        alignment = _SSE_ALIGNMENT if width > _WIDEST_SCALAR else 1
    # A load of the whole register would touch more memory, and a move that stores is one already.
    reads_less = register_width(pair.register_signature.kinds[access.operand]) > width
    is_plain_store = form.is_move and access.flags == FOLDED_STORE
    is_one_way = form.is_one_way or reads_less or is_plain_store
    return aligned_to(alignment) | (NO_REVERSE if is_one_way else 0)


def _broadcast_kind(memory: Signature) -> str:
    for kind in memory.kinds[memory.outputs :]:
        if kind.key in _BROADCASTS:
            return _BROADCASTS[kind.key]
    return ""
