"""The functions that search a table: by subscript if the keys have no gaps, else by bisection."""

from typing import final

from tgbuild.emit.c_syntax import smallest_unsigned
from tgbuild.emit.letter_case import upper_case
from tgbuild.emit.searchable_tables.columns import Column
from tgbuild.emit.searchable_tables.descriptions import Lookup, Table
from tgbuild.engine.queries import Ref, query
from tgbuild.model.opcodes import opcode_numbers
from tgbuild.records.database import Database
from tgbuild.records.types import BIT


@final
class Search:
    """A lookup, with the columns of its key."""

    def __init__(self, db: Database, table: Table, lookup: Lookup, columns: list[Column]) -> None:
        self._db = db
        self._table = table
        self._lookup = lookup
        by_name = {column.name: column for column in columns}
        for name in lookup.key:
            if name not in by_name:
                problem = f"'PrimaryKey' or 'Key' refers to nonexistent field '{name}'"
                raise lookup.refusal(f"In table '{table.name}', {problem}")
        self._key = [by_name[name] for name in lookup.key]
        if lookup.has_early_out and (not self._key or self._key[0].is_string()):
            case = "a first key field of type string" if self._key else "an empty key"
            problem = f"early-out is not supported for {case}"
            raise lookup.refusal(f"In lookup method '{lookup.name}', {problem}")

    def signature(self) -> str:
        row = f"const {self._table.row_type} *"
        result = f"llvm::iterator_range<{row}> " if self._lookup.returns_range else row
        parameters = [f"{self._type(column, 'StringRef')} {column.name}" for column in self._key]
        return f"{result}{self._lookup.name}({', '.join(parameters)})"

    def sorted_places(self, rows: list[int]) -> list[int]:
        """Positions in `rows`, stably sorted by the key."""
        keys = [0] * len(rows)
        for column in self._key:
            ranks = column.ranks()
            keys = [keys[place] * len(rows) + ranks[row] for place, row in enumerate(rows)]
        return sorted(range(len(rows)), key=keys.__getitem__)

    def definition(self, rows: list[int]) -> str:
        """`rows` are in the order of the table."""
        lookup = self._lookup
        index = ""
        if not lookup.is_primary:
            places = self.sorted_places(rows)
            rows = [rows[place] for place in places]
            index = self._index(rows, places)
        if lookup.has_early_out:
            body = self._range_check(rows) + self._bisection()
        elif self._has_no_gaps(rows):
            body = self._range_check(rows) + self._subscript(rows[0])
        else:
            body = self._bisection()
        return f"\n{self.signature()} {{\n{index}{body}}}\n"

    def _index(self, rows: list[int], places: list[int]) -> str:
        cells = [
            [upper_case(text) for text in column.texts()] if column.is_string() else column.texts()
            for column in self._key
        ]
        entries = [
            f"    {{ {', '.join([texts[row] for texts in cells])}, {places[at]} }},\n"
            for at, row in enumerate(rows)
        ]
        return f"""  struct IndexType {{
{self._members("const char *")}    unsigned _index;
  }};
  static const struct IndexType Index[] = {{
{"".join(entries)}  }};

"""

    def _has_no_gaps(self, rows: list[int]) -> bool:
        if len(self._key) != 1:
            return False
        column = self._key[0]
        if column.is_instruction:
            keys = Ref.of(self._db, [column.value(row).text() for row in rows])
            return opcodes_are_consecutive(self._db, keys)
        if column.is_enum or column.is_bits():
            first = column.number(rows[0])
            return all(column.number(row) == first + at for at, row in enumerate(rows))
        return False

    def _range_check(self, rows: list[int]) -> str:
        column = self._key[0]
        cast = f"({self._type(column, 'const char *')})"
        first, last = column.spell(column.value(rows[0])), column.spell(column.value(rows[-1]))
        given = cast + column.name
        return f"""  if ({given} != std::clamp({given}, {cast}{first}, {cast}{last}))
    return nullptr;

"""

    def _subscript(self, first_row: int) -> str:
        column = self._key[0]
        found = "Table[Idx]"
        if not self._lookup.is_primary:
            found = f"{self._table.name}[{found}._index]"
        return f"""  auto Table = ArrayRef({self._array()});
  size_t Idx = {column.name} - {column.spell(column.value(first_row))};
  return &{found};
"""

    def _bisection(self) -> str:
        lookup = self._lookup
        entry = self._table.row_type if lookup.is_primary else "IndexType"
        operators = self._comparison(entry, "KeyType")
        if lookup.returns_range:
            operators += self._comparison("KeyType", entry)
        return f"""  struct KeyType {{
{self._members("std::string")}  }};
  KeyType Key = {{{", ".join([self._argument(column) for column in self._key])}}};
  struct Comp {{
{operators}  }};
  auto Table = ArrayRef({self._array()});
{self._search()}"""

    def _argument(self, column: Column) -> str:
        if not column.is_string():
            return column.name
        if self._lookup.is_primary:
            raise self._lookup.refusal(
                f"In table '{self._table.name}', use a secondary lookup method for "
                f"case-insensitive comparison of field '{column.name}'"
            )
        return f"{column.name}.upper()"

    def _comparison(self, left: str, right: str) -> str:
        return f"""    bool operator()(const {left} &LHS, const {right} &RHS) const {{
{"".join([_comparison_step(column) for column in self._key])}      return false;
    }}
"""

    def _search(self) -> str:
        if self._lookup.returns_range:
            return """  auto It = std::equal_range(Table.begin(), Table.end(), Key, Comp());
  return llvm::make_range(It.first, It.second);
"""
        misses = "".join([f" ||\n      Key.{each.name} != Idx->{each.name}" for each in self._key])
        found = "*Idx" if self._lookup.is_primary else f"{self._table.name}[Idx->_index]"
        return f"""  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end(){misses})
    return nullptr;

  return &{found};
"""

    def _array(self) -> str:
        return self._table.name if self._lookup.is_primary else "Index"

    def _members(self, string_type: str) -> str:
        return "".join(
            [f"    {self._type(each, string_type)} {each.name};\n" for each in self._key]
        )

    def _type(self, column: Column, string_type: str) -> str:
        if column.is_string():
            return string_type
        if column.is_bits() and column.type.width <= 64:
            return smallest_unsigned((1 << column.type.width) - 1)
        if column.type is BIT:
            return "bool"
        if column.names_defs():
            return "unsigned"
        where = f"In table '{self._table.name}' lookup method '{self._lookup.name}'"
        problem = f"has invalid type: {column.type.text}"
        if column.is_bits():
            problem = "of type bits is too large"
        raise self._lookup.refusal(f"{where}, key field '{column.name}' {problem}")


@query
def opcodes_are_consecutive(db: Database, instructions: Ref[list[str]]) -> bool:
    """A query of its own, so that renumbering opcodes reruns a table only if this changes."""
    numbers = opcode_numbers(db)
    keys = instructions.load()
    first = numbers.get(keys[0], 0)
    return all(numbers.get(key) == first + at for at, key in enumerate(keys))


def _comparison_step(column: Column) -> str:
    name = column.name
    if column.is_string():
        return f"""      int Cmp{name} = StringRef(LHS.{name}).compare(RHS.{name});
      if (Cmp{name} < 0) return true;
      if (Cmp{name} > 0) return false;
"""
    cast = "(unsigned)" if column.is_enum else ""
    return f"""      if ({cast}LHS.{name} < {cast}RHS.{name})
        return true;
      if ({cast}LHS.{name} > {cast}RHS.{name})
        return false;
"""
