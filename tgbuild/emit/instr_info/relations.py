"""Works out which instructions an `InstrMapping` relates.

The defs of its filter class form a grid: `RowFields` give a def's row and `ColFields` its column.
Each def in the key column maps to those of its row in the value columns.
"""

from typing import Final, NamedTuple

from tgbuild.emit.instr_info.columns import SEPARATOR
from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import ListValue, Record, Str, Value
from tgbuild.store.codec import storable

# Inputs are read as Latin-1, so none can contain these marks.
_ABSENT: Final = "\u0100"  # For a column field that a def lacks.
_SEVERAL: Final = "\u0101"  # For a cell with more than one def.


@storable
class Placement(NamedTuple):
    """Where some defs are in the grid. The three lists are parallel."""

    keys: list[str]
    rows: list[str]
    columns: list[str]


def unquoted(value: Value) -> str:
    return value.value if isinstance(value, Str) else value.text()


def column_fields(mapping: Record) -> list[str]:
    return [unquoted(field) for field in mapping.items("ColFields")]


def value_columns(mapping: Record) -> list[ListValue]:
    """The mapping's `ValueCols`. Each must have a value for every column field."""
    columns: list[ListValue] = []
    for entry in mapping.items("ValueCols"):
        if not isinstance(entry, ListValue) or len(entry.items) != len(mapping.items("ColFields")):
            raise fatal(
                None,
                f"Record `{mapping.key}', field `ValueCols' entries don't match with the entries "
                "in 'ColFields' !",
            )
        columns.append(entry)
    return columns


@query
def relation(db: Database, mapping: Record) -> dict[str, list[str]]:
    """Maps a def of the key column to its counterpart in each value column, or to "".

    Defs without any counterpart are left out.
    """
    columns = value_columns(mapping)
    if not columns:
        raise fatal(mapping, f"InstrMapping record `{mapping.key}' has empty `ValueCols' field!")
    fields = column_fields(mapping)
    key_column = _label(mapping.items("KeyCol")[: len(fields)])
    labels = [_label(column.items) for column in columns]
    grid: dict[str, dict[str, str]] = {label: {} for label in labels}
    sources: dict[str, str] = {}
    for keys, rows, places in _placed(db, mapping, fields):
        for position, key in enumerate(keys):
            row, cells = rows[position], grid.get(places[position])
            if places[position] == key_column:
                sources[key] = row
            if cells is not None:
                cells[row] = _SEVERAL if row in cells else key
    related: dict[str, list[str]] = {}
    for key, row in sources.items():
        found = [grid[label].get(row, "") for label in labels]
        if _SEVERAL in found:
            column = columns[found.index(_SEVERAL)].text()
            raise fatal(
                None,
                f"Multiple matches found for `{key}', for the relation `{mapping.key}', row fields "
                f"[{row.replace(SEPARATOR, ', ')}], column `{column}'",
            )
        if found.count("") < len(found):
            related[key] = found
    return related


def _label(values: list[Value]) -> str:
    return SEPARATOR.join([unquoted(value) for value in values])


def _placed(db: Database, mapping: Record, fields: list[str]) -> list[Placement]:
    row_fields = [unquoted(field) for field in mapping.items("RowFields")]
    chunks = _members(db, unquoted(mapping.value("FilterClass")))
    return [ref.load() for ref in _place.map(db, [(chunk, row_fields, fields) for chunk in chunks])]


@query
def _members(db: Database, filter_class: str) -> list[Ref[list[Record]]]:
    return [Ref.of(db, chunk) for chunk in chunked(db.derived(filter_class), 1024)]


@query
def _place(
    db: Database, chunk: Ref[list[Record]], row_fields: list[str], fields: list[str]
) -> Placement:
    records = chunk.load()
    rows: list[str] = []
    columns: list[str] = []
    for record in records:
        for field in row_fields:
            if not record.has(field):
                message = f'No value "{field}" found in "{record.key}" instruction description.'
                raise fatal(record, message)
        rows.append(SEPARATOR.join([record.value(field).text() for field in row_fields]))
        values = [unquoted(record.value(f)) if record.has(f) else _ABSENT for f in fields]
        columns.append(SEPARATOR.join(values))
    return Placement([record.key for record in records], rows, columns)
