"""The table of `MCInstrDesc`s, with the implicit registers and operands that they point into."""

from typing import NamedTuple, final

from tgbuild.emit.instr_info.columns import finished
from tgbuild.emit.instr_info.descriptions import (
    Descriptions,
    PlaceholderUse,
    descriptions,
    pseudo_overrides,
)
from tgbuild.emit.instr_info.flags import FIXED_REGISTERS, flags_text, inferred_flags
from tgbuild.emit.instr_info.sections import conditional_section
from tgbuild.emit.instr_info.table_layouts import Array, Layout, operands_first, registers_first
from tgbuild.engine.queries import query
from tgbuild.model.patterns.catalog import instruction_flags
from tgbuild.model.scheduling.classes import class_numbers
from tgbuild.model.target import target_name, target_record
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, note
from tgbuild.releases.capabilities.instructions import Instructions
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

    def array(self) -> Array:
        rows = [f"    /* {offset} */{row}\n" for row, offset in self.offsets.items()]
        return Array(self.size, "".join(rows))


@query
def descriptor_table(db: Database) -> DescriptorTable:
    target = target_name(db)
    described = descriptions(db)
    _diagnose(db, described)
    operands = _Pool(described.operand_rows, described.slot_counts)
    registers = _Pool(described.listed_rows, described.listed_counts)
    if db.release.has(Instructions.IMPLICIT_REGISTERS_FIRST):
        layout = registers_first(target, operands.array(), registers.array())
    else:
        layout = operands_first(target, operands.array(), registers.array())
    definition = f"""\
{layout.base_constant}
extern const {target}InstrTable {target}Descs = {{
  {{
{_descriptors(db, described, layout, operands, registers)}  }}, {{
{layout.initializers}  }}
}};

"""
    struct = f"""\
struct {target}InstrTable {{
  MCInstrDesc Insts[{len(described.keys)}];
{layout.members}}};"""
    test = "defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)"
    declaration = conditional_section(db, test, struct)
    return DescriptorTable(finished(db, declaration), finished(db, definition))


def _descriptors(
    db: Database, described: Descriptions, layout: Layout, operands: _Pool, registers: _Pool
) -> str:
    """The rows of the table, from the last opcode down. An override has no scheduling class."""
    operand_base, register_base = layout.operand_base, layout.register_base
    is_plain = db.release.has(Instructions.ROWS_WITHOUT_OPCODES)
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
        comment = key if is_plain else f"Inst #{number} = {key}"
        lines.append(
            f"    {{ {number},\t{described.sizes[number]},\t{scheduling_class},"
            f"\t{described.implicit_counts[number]},"
            f"\t{operand_base}{operands.offsets[described.operand_rows[number]]},"
            f"\t{register_base}{registers.offsets.get(described.implicit_rows[number], 0)},"
            f"\t{spelt[flags]}, {described.target_flags[number]}ULL }},  // {comment}\n"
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
