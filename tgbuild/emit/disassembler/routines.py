"""LLVM's own text in the output: the opening lines, and the interpreter of the tables."""

from typing import Final, NamedTuple

from tgbuild.emit.request import Request
from tgbuild.emit.stubs.cutting import anchor_position, cut, section
from tgbuild.emit.stubs.prelude import stub_prelude
from tgbuild.emit.stubs.reference import stub_output
from tgbuild.records.database import Database

_INSTRUCTION_FIELDS: Final = """
  string DecoderNamespace = "";
  string DecoderMethod = "";
  bit isAsmParserOnly = false;
"""
_OPENING: Final = '\n#include "llvm/MC/MCInst.h"\n'
_INTERPRETER: Final = "\ntemplate <typename InsnType>\nstatic DecodeStatus decodeInstruction("


class Switches(NamedTuple):
    """All that the interpreter's text depends on."""

    is_variable_length: bool
    is_specialised: bool
    has_conditions: bool
    has_soft_fails: bool


class Routines(NamedTuple):
    opening: str
    interpreter: str  # It runs to the end of the file.


def routines(db: Database, request: Request, switches: Switches) -> Routines:
    words = ["-gen-disassembler"]
    if switches.is_specialised:
        words.append("-specialize-decoders-per-bitwidth")
    output = stub_output(db, request, _stub(db, switches), words)
    first_table = "InstrLenTable" if switches.is_variable_length else "DecoderTable8"
    interpreter = _INTERPRETER + cut(output, [_INTERPRETER])[1]
    for operation in _operations(switches):
        anchor_position(interpreter, f"case OPC_{operation}:")
    return Routines(section(output, _OPENING, f"static const uint8_t {first_table}["), interpreter)


def _operations(switches: Switches) -> list[str]:
    """Those that our tables may use, and which the interpreter therefore has to know."""
    operations = ["Scope", "SwitchField", "CheckField", "Decode"]
    if switches.has_conditions:
        operations.append("CheckPredicate")
    if switches.has_soft_fails:
        operations.append("SoftFail")
    return operations


def _stub(db: Database, switches: Switches) -> str:
    prelude = stub_prelude(db, {"Instruction": _INSTRUCTION_FIELDS}, "class AdditionalEncoding;")
    return f"""\
{prelude}
def ascend;
def Stub : Target;
def Feature : SubtargetFeature;
def HasFeature : Predicate<(all_of Feature)>;
def FIXED : Instruction {{
  let Size = 1;
  let Predicates = [{"HasFeature" if switches.has_conditions else ""}];
  bits<8> Inst = 0;
  bits<8> SoftFail = {"1" if switches.has_soft_fails else "0"};
}}
def VARIABLE : Instruction {{
  {"dag Inst = (ascend);" if switches.is_variable_length else ""}
}}
"""
