"""The struct that holds the descriptors, and the two arrays that they point into.

Descriptors count from their own end, so offsets into the second array start at a constant.
"""

from typing import NamedTuple


class Array(NamedTuple):
    size: int
    rows: str


class Layout(NamedTuple):
    members: str  # Those after the descriptors.
    base_constant: str
    initializers: str  # Of `members`.
    operand_base: str  # What goes before an offset into each array.
    register_base: str


def registers_first(target: str, operands: Array, registers: Array) -> Layout:
    members = f"""\
{_no_padding("MCInstrDesc", "MCPhysReg", "Insts and ImplicitOps")}\
  MCPhysReg ImplicitOps[{max(registers.size, 1)}];
  char Padding[sizeof(MCOperandInfo) - sizeof ImplicitOps % sizeof(MCOperandInfo)];
{_operand_member(operands)}"""
    prefix = f"sizeof {target}InstrTable::ImplicitOps + sizeof {target}InstrTable::Padding"
    constant = f"""\
static_assert(({prefix}) % sizeof(MCOperandInfo) == 0);
static constexpr unsigned {target}OpInfoBase = ({prefix}) / sizeof(MCOperandInfo);
"""
    initializers = f"{registers.rows}  }}, {{\n    0\n  }}, {{\n{operands.rows}"
    return Layout(members, constant, initializers, f"{target}OpInfoBase + ", "")


def operands_first(target: str, operands: Array, registers: Array) -> Layout:
    members = f"""\
{_operand_member(operands)}\
{_no_padding("MCOperandInfo", "MCPhysReg", "OperandInfo and ImplicitOps")}\
  MCPhysReg ImplicitOps[{max(registers.size, 1)}];
"""
    constant = f"""\
static_assert(sizeof(MCOperandInfo) % sizeof(MCPhysReg) == 0);
static constexpr unsigned {target}ImpOpBase = \
sizeof {target}InstrTable::OperandInfo / (sizeof(MCPhysReg));
"""
    initializers = f"{operands.rows}  }}, {{\n{registers.rows}"
    return Layout(members, constant, initializers, "", f"{target}ImpOpBase + ")


def _operand_member(operands: Array) -> str:
    check = _no_padding("MCInstrDesc", "MCOperandInfo", "Insts and OperandInfo")
    return f"{check}  MCOperandInfo OperandInfo[{operands.size}];\n"


def _no_padding(earlier: str, later: str, members: str) -> str:
    message = f"Unwanted padding between {members}"
    return f'  static_assert(alignof({earlier}) >= alignof({later}), "{message}");\n'
