"""Renders the expansions, a chunk at a time, as the cases of one `switch`."""

from tgbuild.emit.banner import banner
from tgbuild.emit.pseudo_lowering.expansions import Expansion, Source, read_expansion
from tgbuild.emit.request import Request
from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import query
from tgbuild.model.integers import unsigned
from tgbuild.model.namespaces import enumerator
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Int, Record


def emit(db: Database, request: Request) -> dict[str, bytes]:
    target = target_name(db)
    chunks = chunked(db.derived("PseudoInstExpansion"), 128)
    cases = "".join([ref.load() for ref in _lower_chunk.map(db, [(chunk,) for chunk in chunks])])
    body = "  return false;\n"
    if cases:
        body = f"""\
  Inst.clear();
  switch (MI->getOpcode()) {{
  default: return false;
{cases}  }}
  return true;
"""
    text = f"""{banner("Pseudo-instruction MC lowering Source Fragment")}\
bool {target}AsmPrinter::
lowerPseudoInstExpansion(const MachineInstr *MI, MCInst &Inst) {{
{body}}}

"""
    return {"": db.spell(text).encode("latin-1")}


@query
def _lower_chunk(db: Database, records: list[Record]) -> str:
    return "".join([_case(read_expansion(db, each)) for each in records if each.isa("Instruction")])


def _case(expansion: Expansion) -> str:
    lines: list[str] = []
    for name, sources in expansion.operands:
        lines.append(f"    // Operand: {name}\n")
        lines += [_addition(source) for source in sources]
    if expansion.first_variadic_slot is not None:
        lines.append(f"""\
    // variable_ops
    for (unsigned i = {expansion.first_variadic_slot}, e = MI->getNumOperands(); i != e; ++i)
      if (lowerOperand(MI->getOperand(i), MCOp))
        Inst.addOperand(MCOp);
""")
    return f"""\
  case {enumerator(expansion.pseudo)}: {{
    MCOperand MCOp;
    Inst.setOpcode({enumerator(expansion.result)});
{"".join(lines)}    break;
  }}
"""


def _addition(source: Source) -> str:
    if isinstance(source, Record):
        register = "0" if source.key == "zero_reg" else enumerator(source)
        return f"    Inst.addOperand(MCOperand::createReg({register}));\n"
    if isinstance(source, Int):
        return f"    Inst.addOperand(MCOperand::createImm({unsigned(source.value, 64)}));\n"
    return f"    lowerOperand(MI->getOperand({source}), MCOp);\n    Inst.addOperand(MCOp);\n"
