"""Reads the file in which instrumented compilers list the ids of the rules that they ran.

It is a run of sections. Each is a target's name and a zero byte, then ids of eight bytes in the
machine's order, up to an id with all bits set or the end of the file.
"""

import sys
from typing import Final

from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import log

_ID_SIZE: Final = 8
_SECTION_END: Final = (1 << 64) - 1


def covered_rules(db: Database, path: str) -> set[int] | None:
    """The target's ids in a file; None, after a warning, if the file is of no use."""
    text = db.file_text(path)
    if text is None:
        log("<unknown>:0: warning: Missing rule coverage data\n")
        return None
    ids = _parse(text.encode("latin-1"), db.spell(target_name(db)).encode("latin-1"))
    if ids is None:
        log("<unknown>:0: warning: Ignoring invalid or missing rule coverage data\n")
    return ids


def _parse(data: bytes, target: bytes) -> set[int] | None:
    ids: set[int] = set()
    position = 0
    while position < len(data):
        name_end = data.find(b"\0", position)
        if name_end < 0 or name_end + 1 == len(data):
            return None
        is_wanted = data[position:name_end] == target
        position = name_end + 1
        while position < len(data):
            if position + _ID_SIZE > len(data):
                return None
            rule = int.from_bytes(data[position : position + _ID_SIZE], sys.byteorder)
            position += _ID_SIZE
            if rule == _SECTION_END:
                break
            if is_wanted:
                ids.add(rule)
    return ids
