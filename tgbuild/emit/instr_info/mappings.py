"""A lookup function for each `InstrMapping`, and the enums that name their columns."""

from typing import Final

from tgbuild.emit.instr_info.columns import finished
from tgbuild.emit.instr_info.relations import column_fields, relation, unquoted, value_columns
from tgbuild.emit.instr_info.sections import section
from tgbuild.engine.queries import query
from tgbuild.model.opcodes import instruction_namespace, opcode_numbers
from tgbuild.records.database import Database
from tgbuild.records.values import Record, Value

_SEARCH: Final = """\
  }; // End of Table

  unsigned mid;
  unsigned start = 0;
  unsigned end = %d;
  while (start < end) {
    mid = start + (end - start) / 2;
    if (Opcode == Table[mid][0])\x20
      break;
    if (Opcode < Table[mid][0])
      end = mid;
    else
      start = mid + 1;
  }
  if (start == end)
    return -1; // Instruction doesn't exist in this table.

"""


@query
def mapping_functions(db: Database) -> bytes:
    mappings = db.derived("InstrMapping")
    if not mappings:
        return b""
    parts = [_enums(mappings)] + [_function(db, mapping) for mapping in mappings]
    namespace = f"llvm::{instruction_namespace(db)}"
    return finished(db, section(db, "GET_INSTRMAP_INFO", namespace, "".join(parts)))


def _enums(mappings: list[Record]) -> str:
    """An enum for each column field, sorted by name, with values in the order of first use."""
    values: dict[str, dict[Value, None]] = {}
    for mapping in mappings:
        columns = value_columns(mapping)
        for position, field in enumerate(column_fields(mapping)):
            known = values.setdefault(field, {})
            for column in columns:
                known[column.items[position]] = None
    enums: list[str] = []
    for field in sorted(values):
        enumerators = ",\n".join([f"  {field}_{unquoted(value)}" for value in values[field]])
        enums.append(f"enum {field} {{\n{enumerators}\n}};\n\n")
    return "".join(enums)


@query
def _function(db: Database, mapping: Record) -> str:
    rows = _rows(db, relation(db, mapping))
    count = len(value_columns(mapping))
    selectors = [f", enum {field} in{field}" for field in column_fields(mapping) if count > 1]
    body = "  return -1;\n"
    if rows:
        body = f"  static constexpr uint16_t Table[][{count + 1}] = {{\n{''.join(rows)}"
        body += _SEARCH % len(rows) + _selection(mapping)
    return f"""\
// {mapping.key}
LLVM_READONLY
int {mapping.key}(uint16_t Opcode{"".join(selectors)}) {{
  using namespace {instruction_namespace(db)};
{body}}}

"""


def _rows(db: Database, related: dict[str, list[str]]) -> list[str]:
    """The table's rows, sorted by opcode for the binary search."""
    numbers = opcode_numbers(db)
    keys = {numbers[key]: key for key in related if key in numbers}
    rows: list[str] = []
    for number in sorted(keys):
        others = [other or "(uint16_t)-1U" for other in related[keys[number]]]
        rows.append(f"    {{ {keys[number]}, {', '.join(others)} }},\n")
    return rows


def _selection(mapping: Record) -> str:
    """Picks a column of the row that the search found."""
    columns = value_columns(mapping)
    if len(columns) == 1:
        return "  return Table[mid][1];\n"
    fields = column_fields(mapping)
    choices: list[str] = []
    for number, column in enumerate(columns):
        tests = [f"in{f} == {f}_{unquoted(column.items[at])}" for at, f in enumerate(fields)]
        choices.append(f"  if ({' && '.join(tests)})\n    return Table[mid][{number + 1}];\n")
    return "".join(choices) + "  return -1;"
