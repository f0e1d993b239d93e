"""C++ names in a namespace that a record chooses."""

from tgbuild.records.values import Record


def namespace_of(record: Record) -> str:
    """Empty if the record has no `Namespace`."""
    return record.string("Namespace") if record.has("Namespace") else ""


def qualified(namespace: str, name: str) -> str:
    return f"{namespace}::{name}" if namespace else name
