"""Splits a list of records so that an insertion changes one part."""

from tgbuild.records.values import Record


def chunked(records: list[Record], size: int = 256) -> list[list[Record]]:
    """Runs of about `size` records. Whether one ends a run depends on its key alone."""
    chunks: list[list[Record]] = []
    start = 0
    for index, record in enumerate(records):
        if record.symbol % size == 0 or index + 1 == len(records):
            chunks.append(records[start : index + 1])
            start = index + 1
    return chunks
