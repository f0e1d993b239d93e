"""The lookup of an operand by its name in a release that lacks `INDEXED_OPERAND_NAMES`."""

from typing import Final

from tgbuild.emit.c_syntax import elements
from tgbuild.emit.instr_info.operand_names import NO_NAME, OperandNames

_SIGNATURE: Final = "LLVM_READONLY\nint16_t getNamedOperandIdx(uint16_t Opcode, OpName Name)"


def sorted_enum(tables: OperandNames) -> str:
    lines = [f"  {name} = {number},\n" for number, name in enumerate(sorted(tables.names))]
    return f"""\
enum class OpName {{
{"".join(lines)}  {NO_NAME} = {len(lines)},
}}; // enum class OpName

{_SIGNATURE};
"""


def switch_lookup(tables: OperandNames, namespace: str, instructions: list[str]) -> str:
    """`instructions` has the name of each opcode."""
    start = f"{_SIGNATURE} {{\n  assert(Name != OpName::{NO_NAME});\n"
    if not tables.names:
        return start + "  return -1;\n}\n"
    labels: dict[int, list[str]] = {}
    for opcode in tables.opcodes:
        label = f"  case {namespace}::{instructions[opcode]}:\n"
        labels.setdefault(tables.row_numbers[opcode], []).append(label)
    order = [number for _, number in sorted([(_row_order(tables, each), each) for each in labels])]
    columns = {name: position for position, name in enumerate(sorted(tables.names))}
    rows = [f"    {{{elements(tables.slots(number, columns))}}},\n" for number in order]
    cases = [
        f"{''.join(labels[number])}    return OperandMap[{at}][static_cast<unsigned>(Name)];\n"
        for at, number in enumerate(order)
    ]
    return f"""\
{start}  static constexpr {tables.slot_type()} OperandMap[][{len(columns)}] = {{
{"".join(rows)}  }};
  switch(Opcode) {{
{"".join(cases)}  default: return -1;
  }}
}}
"""


def _row_order(tables: OperandNames, number: int) -> list[tuple[int, int]]:
    """Rows compare as ascending lists of (name, slot), with the names numbered by first use."""
    return sorted([(tables.names[name], slot) for name, slot in tables.rows[number].items()])
