"""The table of `MCInstrDesc`s, with the implicit registers and operands that they point into."""

from typing import NamedTuple, final

from tgbuild.emit.guards import in_namespace
from tgbuild.emit.instr_info.columns import finished
from tgbuild.emit.instr_info.descriptions import (
    Descriptions,
    PlaceholderUse,
    descriptions,
    pseudo_overrides,
)
from tgbuild.emit.instr_info.flags import FIXED_REGISTERS, flags_text, inferred_flags
from tgbuild.engine.queries import query
from tgbuild.model.patterns.catalog import instruction_flags
from tgbuild.model.scheduling.classes import class_numbers
from tgbuild.model.target import target_name, target_record
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, note
from tgbuild.store.codec import storable


@storable
class DescriptorTable(NamedTuple):
    type_declaration: bytes
    definition: bytes


@final
class _Pool:
    """Distinct rows one after another, in the order of first use."""

    def __init__(self, rows: list[str], lengths: list[int]) -> None:
        self.offsets: dict[str, int] = {}
        self.size = 0
        for position, row in enumerate(rows):
            if row not in self.offsets:
                self.offsets[row] = self.size
                self.size += lengths[position]

    def render(self) -> str:
        return "".join([f"    /* {offset} */{row}\n" for row, offset in self.offsets.items()])


@query
def descriptor_table(db: Database) -> DescriptorTable:
    target = target_name(db)
    described = descriptions(db)
    _diagnose(db, described)
    operands = _Pool(described.operand_rows, described.slot_counts)
    registers = _Pool(described.listed_rows, described.listed_counts)
    table = f"{target}InstrTable"
    prefix = f"sizeof {table}::ImplicitOps + sizeof {table}::Padding"
    definition = f"""\
static_assert(({prefix}) % sizeof(MCOperandInfo) == 0);
static constexpr unsigned {target}OpInfoBase = ({prefix}) / sizeof(MCOperandInfo);

extern const {table} {target}Descs = {{
  {{
{_descriptors(db, described, operands, registers)}  }}, {{
{registers.render()}  }}, {{
    0
  }}, {{
{operands.render()}  }}
}};

"""
    declaration = _table_type(table, len(described.keys), registers.size, operands.size)
    return DescriptorTable(finished(db, declaration), finished(db, definition))


def _table_type(name: str, count: int, register_count: int, operand_count: int) -> str:
    body = f"""\
struct {name} {{
  MCInstrDesc Insts[{count}];
  static_assert(alignof(MCInstrDesc) >= alignof(MCPhysReg), \
"Unwanted padding between Insts and ImplicitOps");
  MCPhysReg ImplicitOps[{max(register_count, 1)}];
  char Padding[sizeof(MCOperandInfo) - sizeof ImplicitOps % sizeof(MCOperandInfo)];
  static_assert(alignof(MCInstrDesc) >= alignof(MCOperandInfo), \
"Unwanted padding between Insts and OperandInfo");
  MCOperandInfo OperandInfo[{operand_count}];
}};"""
    test = "defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)"
    return f"#if {test}\n\n{in_namespace('llvm', body)}\n#endif // {test}\n\n"


def _descriptors(db: Database, described: Descriptions, operands: _Pool, registers: _Pool) -> str:
    """The rows of the table, from the last opcode down. An override has no scheduling class."""
    base = f"{target_name(db)}OpInfoBase"
    everywhere = 0 if target_record(db).integer("AllowRegisterRenaming") else FIXED_REGISTERS
    effects = instruction_flags(db)
    classes = class_numbers(db)
    overrides = {override.key for override in pseudo_overrides(db).values()}
    spelt: dict[int, str] = {}
    lines: list[str] = []
    for number, key in enumerate(described.keys):
        flags = described.flags[number] | inferred_flags(effects[key]) | everywhere
        if flags not in spelt:
            spelt[flags] = flags_text(flags)
        scheduling_class = 0 if key in overrides else classes[number]
        lines.append(
            f"    {{ {number},\t{described.sizes[number]},\t{scheduling_class},"
            f"\t{described.implicit_counts[number]},"
            f"\t{base} + {operands.offsets[described.operand_rows[number]]},"
            f"\t{registers.offsets.get(described.implicit_rows[number], 0)},"
            f"\t{spelt[flags]}, {described.target_flags[number]}ULL }},  // {key}\n"
        )
    lines.reverse()
    return "".join(lines)


def _diagnose(db: Database, described: Descriptions) -> None:
    """llvm-tblgen reports each placeholder twice: in opcode order, and then in reverse order."""
    if not described.placeholders and "" not in described.target_flags:
        return
    uses: dict[str, list[PlaceholderUse]] = {}
    for use in described.placeholders:
        uses.setdefault(use.instruction.key, []).append(use)
        _report_placeholder(use)
    for number in range(len(described.keys) - 1, -1, -1):
        key = described.keys[number]
        for use in uses.get(key, []):
            _report_placeholder(use)
        if not described.target_flags[number]:
            raise fatal(db.find(key), f"Invalid TSFlags bit in {key}")


def _report_placeholder(use: PlaceholderUse) -> None:
    instruction = use.instruction
    if not instruction.bit("isPseudo"):
        error(instruction, "non-pseudoinstruction user of PointerLikeRegClass")
        return
    error(instruction, "missing target override for pseudoinstruction using PointerLikeRegClass")
    note(
        use.placeholder,
        "target should define equivalent instruction with RegisterClassLike replacement; "
        "(use RemapAllTargetPseudoPointerOperands?)",
    )
