"""The tables about sub-register indices: their ranges, lanes and composition."""

from typing import Final

from tgbuild.emit.c_syntax import elements, smallest_unsigned
from tgbuild.emit.register_info.names import lane_mask
from tgbuild.engine.queries import query
from tgbuild.model.hardware_modes import mode_count
from tgbuild.model.registers.composition import index_composition
from tgbuild.model.registers.indices import UNKNOWN
from tgbuild.model.registers.lanes import index_lanes
from tgbuild.model.registers.sub_registers.graph import index_names
from tgbuild.records.database import Database

_MOVE_LOOP: Final = """\
  LaneBitmask Result;
  for (const MaskRolOp *Ops =
       &LaneMaskComposeSequences[CompositeSequences[IdxA]];
       Ops->Mask.any(); ++Ops) {"""
_MOVE_LOOP_END: Final = """\
    else
      Result |= LaneBitmask(M);
  }
  return Result;"""


@query
def index_descriptions(db: Database) -> str:
    names = index_names(db).names
    composition = index_composition(db)
    quoted = "".join([f'"{name}", ' for name in names])
    ranges = []
    for mode in range(mode_count(db)):
        ranges.append(f"  {{ {UNKNOWN}, {UNKNOWN} }},\n")
        for index, name in enumerate(names):
            offset, size = composition.offsets[index][mode], composition.sizes[index][mode]
            ranges.append(f"  {{ {offset}, {size} }},\t// {name}\n")
    lanes = [f"  {lane_mask(m)}, // {names[n]}\n" for n, m in enumerate(index_lanes(db).masks)]
    return f"""
static const char *SubRegIndexNameTable[] = {{ {quoted}"" }};

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {{
{"".join(ranges)}}};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {{
  LaneBitmask::getAll(),
{"".join(lanes)} }};


"""


def _shared_rows(composites: list[dict[int, int]]) -> tuple[list[dict[int, int]], list[int]]:
    """Merge each index's composites into the first row that does not contradict them."""
    rows: list[dict[int, int]] = []
    row_of = []
    for own in composites:
        number = 0
        while number < len(rows) and not _agree(own, rows[number]):
            number += 1
        if number == len(rows):
            rows.append({})
        rows[number].update(own)
        row_of.append(number)
    return rows, row_of


def _agree(own: dict[int, int], row: dict[int, int]) -> bool:
    return all(row.get(inner, composite) == composite for inner, composite in own.items())


def _inverse(row: dict[int, int]) -> dict[int, int]:
    """Of several indices with one composite, the first is given."""
    return {row[inner]: inner for inner in sorted(row, reverse=True)}


def _row_text(row: dict[int, int], names: list[str]) -> str:
    cells = ["0"] * len(names)
    for column, index in row.items():
        cells[column] = names[index]
    return f"    {{ {elements(cells)}}},\n"


@query
def composition_methods(db: Database, target: str) -> str:
    indices = index_names(db)
    count = len(indices.names)
    if not count:
        return ""
    names = [indices.qualified(index) for index in range(count)]
    rows, row_of = _shared_rows(index_composition(db).composites)
    inverses = [_row_text(_inverse(row), names) for row in rows]
    row_map = f"""\
  static const {smallest_unsigned(len(rows))} RowMap[{count}] = {{
    {elements([str(number) for number in row_of])}
  }};
"""
    cell = smallest_unsigned(count + 1)
    return f"""\
unsigned {target}GenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {{
{row_map if len(rows) > 1 else ""}  static const {cell} Rows[{len(rows)}][{count}] = {{
{"".join([_row_text(row, names) for row in rows])}  }};

  --IdxA; assert(IdxA < {count}); (void) IdxA;
  --IdxB; assert(IdxB < {count});
  return Rows[{"RowMap[IdxA]" if len(rows) > 1 else "0"}][IdxB];
}}

unsigned {target}GenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) \
const {{
  static const {cell} Table[{count}][{count}] = {{
{"".join([inverses[number] for number in row_of])}  }};

  --IdxA; assert(IdxA < {count});
  --IdxB; assert(IdxB < {count});
  return Table[IdxA][IdxB];
  }}

{_lane_methods(db, target)}"""


def _lane_sequences(db: Database) -> str:
    """The distinct lists of lane moves, each with a terminator, and where each index's starts."""
    starts: dict[str, int] = {}
    start_of = []
    size = 0
    for moves in index_lanes(db).moves:
        text = "".join([f"{{ {lane_mask(mask)}, {rotation:2} }}, " for mask, rotation in moves])
        if text not in starts:
            starts[text] = size
            size += len(moves) + 1
        start_of.append(starts[text])
    last = max(start_of)
    sequences = [
        f"    {text}{{ LaneBitmask::getNone(), 0 }}{'' if start == last else ', '}"
        f"  // Sequence {start}\n"
        for text, start in starts.items()
    ]
    rows = [
        f"    {start_of[index]}{',' if index + 1 < len(start_of) else ''} // to {name}\n"
        for index, name in enumerate(index_names(db).names)
    ]
    return f"""\
  struct MaskRolOp {{
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  }};
  static const MaskRolOp LaneMaskComposeSequences[] = {{
{"".join(sequences)}  }};
  static const {smallest_unsigned(last)} CompositeSequences[] = {{
{"".join(rows)}  }};
"""


def _lane_methods(db: Database, target: str) -> str:
    count = len(index_names(db).names)
    return f"""\
{_lane_sequences(db)}
LaneBitmask {target}GenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, \
LaneBitmask LaneMask) const {{
  --IdxA; assert(IdxA < {count} && "Subregister index out of bounds");
{_MOVE_LOOP}
    LaneBitmask::Type M = LaneMask.getAsInteger() & Ops->Mask.getAsInteger();
    if (unsigned S = Ops->RotateLeft)
      Result |= LaneBitmask((M << S) | (M >> (LaneBitmask::BitWidth - S)));
{_MOVE_LOOP_END}
}}

LaneBitmask {target}GenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  \
LaneBitmask LaneMask) const {{
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < {count} && "Subregister index out of bounds");
{_MOVE_LOOP}
    LaneBitmask::Type M = LaneMask.getAsInteger();
    if (unsigned S = Ops->RotateLeft)
      Result |= LaneBitmask((M >> S) | (M << (LaneBitmask::BitWidth - S)));
{_MOVE_LOOP_END}
}}

"""
