"""C++ names in a namespace that a record chooses."""

from tgbuild.records.values import Record


def namespace_of(record: Record) -> str:
    """Empty if the record has no `Namespace`."""
    return record.string("Namespace") if record.has("Namespace") else ""


def qualified(namespace: str, name: str) -> str:
    return f"{namespace}::{name}" if namespace else name


def qualified_name(record: Record) -> str:
    """`Namespace::Key`, or the key alone for a record without a namespace."""
    return qualified(namespace_of(record), record.key)


def enumerator(record: Record) -> str:
    """The C++ name of an instruction or a register. It has the `::` even without a namespace."""
    return f"{namespace_of(record)}::{record.key}"
