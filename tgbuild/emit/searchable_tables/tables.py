"""One table with its lookups."""

from tgbuild.emit.searchable_tables.columns import Column, read_columns
from tgbuild.emit.searchable_tables.descriptions import Table
from tgbuild.emit.searchable_tables.lookups import Search
from tgbuild.emit.unstable_sort import ranks_of, unstably_sorted
from tgbuild.engine.queries import query
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal, fatal_at_field, log
from tgbuild.records.values import Bit, Record


@query
def table_text(db: Database, table: Table) -> bytes:
    """Rows are sorted by the primary key, if there is one, and then by all their fields."""
    records = _row_records(db, table)
    columns = read_columns(db, table, records)
    rows = _sorted_by_all(columns, len(records))
    searches = [Search(db, table, lookup, columns) for lookup in table.lookups]
    declarations = "".join([f"{search.signature()};\n" for search in searches])
    if searches and table.lookups[0].is_primary:
        rows = [rows[place] for place in searches[0].sorted_places(rows)]
    text = f"""#ifdef GET_{table.guard}_DECL
{declarations}#endif

#ifdef GET_{table.guard}_IMPL
constexpr {table.row_type} {table.name}[] = {{
{_initializers(columns, rows)} }};
{"".join([search.definition(rows) for search in searches])}#endif

"""
    return db.spell(text).encode("latin-1")


def _row_records(db: Database, table: Table) -> list[Record]:
    records = db.derived(table.row_class)
    field = table.filter_field
    if field is not None:
        records = [record for record in records if _passes(table, record, field)]
    if not records:
        raise fatal(table.record, f"Table '{table.name}' has no entries")
    return records


def _passes(table: Table, record: Record, field: str) -> bool:
    value = record.value(field)
    if not isinstance(value, Bit):
        message = f"FilterClassField '{table.row_class}' should be a bit value"
        raise fatal_at_field(record, field, message)
    return value.value != 0


def _sorted_by_all(columns: list[Column], count: int) -> list[int]:
    """Later columns are not looked at once the earlier ones tell all rows apart."""
    ranks = [0] * count
    for column in columns:
        if max(ranks) == count - 1:
            break
        if not column.is_ordered():
            log("<unknown>:0: ")
            raise fatal(None, column.type_complaint())
        ranks = ranks_of([ranks[row] * count + rank for row, rank in enumerate(column.ranks())])
    return unstably_sorted(ranks)


def _initializers(columns: list[Column], rows: list[int]) -> str:
    cells = [column.texts() for column in columns]
    return "".join(
        [
            f"  {{ {', '.join([texts[row] for texts in cells])} }}, // {place}\n"
            for place, row in enumerate(rows)
        ]
    )
