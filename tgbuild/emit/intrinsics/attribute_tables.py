"""The tables from which `Intrinsic::getAttributes` builds an intrinsic's attributes.

Each intrinsic has two numbers, packed into one: that of its function's set, and that of its
*argument list*, which pairs positions with sets. Everything is numbered by first use.
"""

from typing import Final, NamedTuple, final

from tgbuild.emit.intrinsics.attribute_sets import Attributes
from tgbuild.emit.intrinsics.columns import AttributeColumn
from tgbuild.emit.intrinsics.set_numbering import SetNumbering, map_rows
from tgbuild.emit.sequence_table import SequenceTable
from tgbuild.engine.queries import Ref, query
from tgbuild.model.integers import unsigned
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal, warning
from tgbuild.store.codec import storable

_NO_SET: Final = -1
_HALF: Final = 16  # The width of a position and of a set's number in a pair.


@storable
class AttributeTables(NamedTuple):
    """The tables, and the numbers that the routines after them are written with."""

    text: bytes
    list_bits: int  # The low bits of a packed number, which hold that of the argument list.
    no_function_set: int
    most_sets: int


class _Numbers(NamedTuple):
    function_set: int
    argument_list: int


@final
class _Numbering:
    def __init__(self) -> None:
        self.sets = SetNumbering(True)
        self.argument_lists: dict[tuple[int, ...], int] = {}
        self.pairs: list[list[int]] = []  # Of each argument list, as the table holds them.
        # As in llvm-tblgen, only the first user of each argument list counts for this.
        self.most_sets = 0

    def add(self, attributes: Attributes, user: str) -> _Numbers:
        function_set = self.sets.function_set(attributes, user) if attributes.function else _NO_SET
        return _Numbers(function_set, self._argument_list(attributes))

    def _argument_list(self, attributes: Attributes) -> int:
        positions = list(attributes.arguments)
        sets = self.sets.argument_sets(attributes)
        number = self.argument_lists.setdefault(tuple(positions + sets), len(self.pairs))
        if number == len(self.pairs):
            self.pairs.append([_pair(positions[at], each) for at, each in enumerate(sets)])
            self.most_sets = max(self.most_sets, len(sets) + (1 if attributes.function else 0))
        return number


def _pair(position: int, argument_set: int) -> int:
    return unsigned(position, _HALF) << _HALF | unsigned(argument_set, _HALF)


def _spell_pair(pair: int) -> str:
    return f"{{{pair >> _HALF}, {unsigned(pair, _HALF)}}}"


@query
def attribute_tables(
    db: Database, names: list[Ref[list[str]]], columns: list[Ref[AttributeColumn]]
) -> AttributeTables:
    numbering = _Numbering()
    numbers = [_number_chunk(numbering, names[at].load(), c.load()) for at, c in enumerate(columns)]
    list_bits = unsigned(len(numbering.pairs) - 1, 32).bit_length()
    function_bits = len(numbering.sets.function_cases).bit_length()
    no_set = (1 << function_bits) - 1
    width = _packed_width(list_bits + function_bits)
    rows: list[str] = []
    for at, column in enumerate(columns):
        packed = [
            f"{no_set if function == _NO_SET else function} << {list_bits} | {arguments}"
            for function, arguments in numbers[at]
        ]
        rows.append(map_rows(packed, column.load().choices, names[at].load()))
    text = f"""\
{numbering.sets.functions()}\
static constexpr uint{width}_t IntrinsicsToAttributesMap[] = {{
{"".join(rows)}}}; // IntrinsicsToAttributesMap
{_list_tables(numbering.pairs)}"""
    return AttributeTables(text.encode("latin-1"), list_bits, no_set, numbering.most_sets)


def _number_chunk(
    numbering: _Numbering, names: list[str], column: AttributeColumn
) -> list[_Numbers]:
    """The numbers of each of the column's distinct attributes."""
    numbers: list[_Numbers] = []
    for row, choice in enumerate(column.choices):
        if choice == len(numbers):
            numbers.append(numbering.add(column.distinct[choice], names[row]))
    return numbers


def _packed_width(bit_count: int) -> int:
    if bit_count > 16:
        warning(
            None,
            "Packed ID of IntrinsicsToAttributesMap exceeds 16b, this may cause performance drop "
            "(pr106809), please consider redesigning intrinsic sets!",
        )
    return 1 << (max(bit_count, 8) - 1).bit_length()


def _list_tables(lists: list[list[int]]) -> str:
    table = SequenceTable([pairs for pairs in lists if pairs], None)
    if table.size >= (1 << _HALF) - 1:
        raise fatal(None, "Size of ArgAttrIdTable exceeds supported limit")
    offsets = iter(table.offsets)
    spans = [f"  {{{next(offsets) if pairs else 0}, {len(pairs)}}},\n" for pairs in lists]
    return f"""
namespace {{
struct ArgNoAttrIDPair {{
  uint16_t ArgNo, ArgAttrID;
}};
}} // namespace

// Number of entries: {table.size}
static constexpr ArgNoAttrIDPair ArgAttrIdTable[] = {{
{table.render(_spell_pair)}}}; // ArgAttrIdTable

namespace {{
struct ArgAttributesInfo {{
  uint16_t StartIndex;
  uint16_t NumAttrs;
}};
}} // namespace

// Number of entries: {len(lists)}
static constexpr ArgAttributesInfo ArgAttributesInfoTable[] = {{
{"".join(spans)}}}; // ArgAttributesInfoTable
"""
