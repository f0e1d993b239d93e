"""The text of the three generated functions, each with its validator."""

from enum import Enum
from typing import Final

from tgbuild.emit.c_syntax import WHITESPACE
from tgbuild.emit.compress_inst.conditions import Validator, conditions, operand_at
from tgbuild.emit.compress_inst.forms import Form, Rule, Slot
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.compression import Compression


class Function(Enum):
    """A generated function. The value is the macro that enables it."""

    COMPRESS = "GEN_COMPRESS_INSTR"
    UNCOMPRESS = "GEN_UNCOMPRESS_INSTR"
    CHECK = "GEN_CHECK_COMPRESS_INSTR"


_HARDWARE_MODE: Final = (
    "  [[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);\n"
)


def render_function(
    db: Database, function: Function, target: str, rules: list[Rule], uses_modes: bool
) -> str:
    """One `#ifdef` section. Rules that start from the same instruction have to be adjacent."""
    validator = _validator(db, function, target)
    switch = _switch(db, function, target, validator, rules) if rules else ""
    prologue = _HARDWARE_MODE if uses_modes else ""
    gap = "" if function is Function.COMPRESS else "\n"
    return f"""
#ifdef {function.value}
#undef {function.value}

{_validator_definition(target, validator)}{_head(function, target)}{prologue}{switch}\
  return false;
}}

#endif //{function.value}
{gap}"""


def _validator(db: Database, function: Function, target: str) -> Validator:
    if function is Function.CHECK:
        return Validator(db, f"{target}ValidateMachineOperand", False)
    direction = "Compress" if function is Function.COMPRESS else "Uncompress"
    return Validator(db, f"{target}ValidateMCOperandFor{direction}", True)


def _declaration(name: str, parameters: list[str]) -> str:
    start = f"static bool {name}("
    return start + (",\n" + " " * len(start)).join(parameters) + ") {\n"


def _head(function: Function, target: str) -> str:
    if function is Function.CHECK:
        return _declaration(
            "isCompressibleInst", ["const MachineInstr &MI", f"const {target}Subtarget &STI"]
        )
    name = "compressInst" if function is Function.COMPRESS else "uncompressInst"
    return _declaration(name, ["MCInst &OutInst", "const MCInst &MI", "const MCSubtargetInfo &STI"])


def _validator_definition(target: str, validator: Validator) -> str:
    if not validator.numbers:
        return ""
    if validator.is_for_assembler:
        parameters = ["const MCOperand &MCOp", "const MCSubtargetInfo &STI"]
        prologue, subject = "", "MCOperandPredicate"
    else:
        parameters = ["const MachineOperand &MO", f"const {target}Subtarget *Subtarget"]
        prologue, subject = "  int64_t Imm = MO.getImm();\n", "ImmLeaf Predicate"
    cases = [
        f"  case {number}: {{\n"
        f"    // {kind.key}\n"
        f"    {kind.string(validator.field).strip(WHITESPACE)}\n"
        "  }\n"
        for kind, number in validator.numbers.items()
    ]
    return f"""\
{_declaration(validator.name, [*parameters, "unsigned PredicateIndex"])}{prologue}\
  switch (PredicateIndex) {{
  default:
    llvm_unreachable("Unknown {subject} kind");
    break;
{"".join(cases)}\
  }}
}}

"""


def _switch(
    db: Database, function: Function, target: str, validator: Validator, rules: list[Rule]
) -> str:
    attempts: dict[str, list[str]] = {}
    for rule in rules:
        given, wanted = rule.long, rule.short
        if function is Function.UNCOMPRESS:
            if rule.is_compress_only:
                continue
            given, wanted = wanted, given
        tests = conditions(db, target, validator, rule.predicates, given, wanted)
        attempt = _attempt(target, tests, wanted, function is not Function.CHECK)
        attempts.setdefault(given.instruction.key, []).append(attempt)
    is_tidy = db.release.has(Compression.TIDY_LAYOUT)
    indent = "  " if is_tidy else "    "
    leave = f"{indent}  break;\n"
    last_line = leave if is_tidy else "\n"
    # llvm-tblgen closes a case even where no rule opened one.
    cases = last = ""
    for opcode, texts in attempts.items():
        if last:
            cases += f"{leave}{indent}}} // case {last}\n"
        cases += f"{indent}case {target}::{opcode}: {{\n{''.join(texts)}"
        last = opcode
    return f"""\
  switch (MI.getOpcode()) {{
{indent}default: return false;
{cases}{last_line}\
{indent}}} // case {last}
  }} // switch
"""


def _attempt(target: str, tests: list[str], wanted: Form, builds: bool) -> str:
    """Without `builds`, only the comments of the conversion are left."""
    lines = [f"// {wanted.instruction.string('AsmString')}"]
    if builds:
        lines.append(f"OutInst.setOpcode({target}::{wanted.instruction.key});")
    for position, slot in enumerate(wanted.slots):
        if position == slot.operand.first_slot:
            lines.append(f"// Operand: {slot.operand.name}")
        if builds:
            lines.append(f"OutInst.addOperand({_content(target, slot)});")
    if builds:
        lines.append("OutInst.setLoc(MI.getLoc());")
    lines.append("return true;")
    condition = " &&\n        ".join(tests)
    body = "".join([f"      {line}\n" for line in lines])
    return f"    if ({condition}) {{\n{body}    }} // if\n"


def _content(target: str, slot: Slot) -> str:
    if slot.constant is not None:
        return f"MCOperand::createImm({slot.constant})"
    if slot.register is not None:
        return f"MCOperand::createReg({target}::{slot.register.key})"
    return operand_at(slot.origin)
