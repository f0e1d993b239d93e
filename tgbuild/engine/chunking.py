"""Splits a list of records into the arguments of many queries, so that an insertion changes one.

These chunks are units of an emitter's work. They are unrelated to those in which defs are stored.
"""

from tgbuild.records.values import Record


def chunked(records: list[Record], size: int = 256) -> list[list[Record]]:
    """Runs of about `size` records. Whether one ends a run depends on its key alone."""
    chunks: list[list[Record]] = []
    start = 0
    for index, record in enumerate(records):
        if record.key_hash % size == 0 or index + 1 == len(records):
            chunks.append(records[start : index + 1])
            start = index + 1
    return chunks
