"""Fuses a matcher's moves with the tests next to them.

The interpreter can test or record one of the first few operands without moving there, and can move
straight from one operand to another.
"""

from typing import Final

from tgbuild.emit.dag_isel.steps import (
    CHILD_CONDITION_CODE,
    CHILD_INTEGER,
    CHILD_SAME,
    CHILD_TYPE,
    CONDITION_CODE,
    DETAIL,
    INTEGER,
    LETTERS,
    MOVE_CHILD,
    MOVE_PARENT,
    MOVE_SIBLING,
    OPCODE,
    RECORD,
    RECORD_CHILD,
    SAME,
    TYPE,
    kind_of,
    position_of,
    positioned,
)

_UP: Final = LETTERS[MOVE_PARENT]
_NONE: Final = -1


def contract(codes: list[str]) -> list[str]:
    """The shorter equivalent of a pattern's checks, in which every move down has its move up."""
    contracted: list[str] = []
    index = 0
    while index < len(codes):
        code = codes[index]
        kind = kind_of(code)
        if kind == MOVE_CHILD:
            index = _descend(codes, index, contracted)
        elif kind == MOVE_PARENT:
            index = _ascend(codes, index, contracted)
        elif kind == RECORD and _kind_at(codes, index + 1) == OPCODE:
            # With the opcode first, the trie can switch on it.
            contracted.append(codes[index + 1])
            contracted.append(code)
            index += 2
        else:
            contracted.append(code)
            index += 1
    return contracted


def _descend(codes: list[str], index: int, contracted: list[str]) -> int:
    """Do from the parent what can be done there, and move down only if something is left."""
    move = codes[index]
    position = position_of(move)
    index += 1
    while _child_kind(codes[index], position) != _NONE:
        contracted.append(_on_child(codes[index], position))
        index += 1
    if kind_of(codes[index]) == MOVE_PARENT:
        return index + 1
    contracted.append(move)
    return index


def _ascend(codes: list[str], index: int, contracted: list[str]) -> int:
    """Move to the next operand that needs a visit: sideways, unless the parent can test it."""
    index += 1
    while _kind_at(codes, index) == MOVE_CHILD and kind_of(codes[index + 1]) == MOVE_PARENT:
        index += 2
    if _kind_at(codes, index) != MOVE_CHILD:
        contracted.append(_UP)
        return index
    position = position_of(codes[index])
    if _is_short_visit(codes, index + 1, position):
        contracted.append(_UP)
        return index
    contracted.append(positioned(MOVE_SIBLING, position))
    return index + 1


def _is_short_visit(codes: list[str], index: int, position: int) -> bool:
    """Whether an operand gets one step, and at most a type test more, that the parent can do."""
    first = _child_kind(codes[index], position)
    if first == _NONE:
        return False
    index += 1
    may_be_typed = first not in (CHILD_TYPE, CHILD_CONDITION_CODE)
    if may_be_typed and _child_kind(codes[index], position) == CHILD_TYPE:
        index += 1
    return kind_of(codes[index]) == MOVE_PARENT


def _child_kind(code: str, position: int) -> int:
    """The kind that does to the operand at `position` what `code` does to the current node."""
    kind = kind_of(code)
    if kind == RECORD and position < 8:
        return RECORD_CHILD
    if kind == TYPE and position < 8 and DETAIL not in code:
        return CHILD_TYPE
    if kind == INTEGER and position < 5:
        return CHILD_INTEGER
    if kind == SAME and position < 4:
        return CHILD_SAME
    if kind == CONDITION_CODE and position == 2:
        return CHILD_CONDITION_CODE
    return _NONE


def _on_child(code: str, position: int) -> str:
    return positioned(_child_kind(code, position), position) + code[1:]


def _kind_at(codes: list[str], index: int) -> int:
    return kind_of(codes[index]) if index < len(codes) else _NONE
