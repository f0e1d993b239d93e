"""The register classes and sub-register indices that a result passes as constants."""

from typing import Final

from tgbuild.engine.queries import query
from tgbuild.model.namespaces import qualified_name
from tgbuild.model.registers.selection import class_number, index_number, register_class
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_LARGEST_NAMED: Final = 127


def enumerator_name(db: Database, record: Record) -> str:
    if record.isa("RegisterClass"):
        return register_class(db, record).qualified_id_name()
    return qualified_name(record)


def enumerator_value(db: Database, record: Record) -> int:
    if record.isa("RegisterClass"):
        return class_number(db, register_class(db, record))
    return index_number(db, record)


@query
def nameless_value(db: Database, record: Record) -> int | None:
    """The value, if it is too large for `OPC_EmitStringInteger`.

    It then is a plain integer, which the trie merges with any equal one, so a matcher has to know
    it. This is a query so that the matchers do not depend on the smaller values.
    """
    value = enumerator_value(db, record)
    return value if value > _LARGEST_NAMED else None
