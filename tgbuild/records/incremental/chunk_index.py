"""Finds the chunk that has a key or a placeholder, by its hash.

A large target has 200,000 of those, and most processes look up a few. A dict of all would take a
third of such a process's time to build. So this hash table holds only the chunks, which takes no
object for each entry, and a chunk is asked whether it really has the hash.
"""

import sys
from typing import Final, final

from tgbuild.records.incremental.chunks import Chunk
from tgbuild.records.incremental.value_pool import word_at

_LOW_WORD: Final = int(sys.byteorder == "big")  # Of the two in a hash.


@final
class ChunkIndex:
    def __init__(self, chunks: list[Chunk]) -> None:
        count = sum([len(chunk.hashes) for chunk in chunks]) // 8
        table: list[Chunk | None] = [None] * (1 << (2 * count).bit_length())
        mask = len(table) - 1
        for chunk in chunks:
            hashes = chunk.hashes
            for at in range(_LOW_WORD, len(hashes) // 4, 2):
                slot = word_at(hashes, at) & mask
                while table[slot] is not None:
                    slot = (slot + 1) & mask
                table[slot] = chunk
        self._table = table

    def find(self, code: int) -> Chunk | None:
        mask = len(self._table) - 1
        slot = code & mask
        chunk = self._table[slot]
        while chunk is not None and chunk.row_of(code) < 0:
            slot = (slot + 1) & mask
            chunk = self._table[slot]
        return chunk
