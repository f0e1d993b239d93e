"""How a `switch` of the encoder ends, for what has no case."""

from tgbuild.records.database import Database
from tgbuild.releases.capabilities.instructions import Instructions


def end_of_opcode_switch(db: Database) -> str:
    if db.release.has(Instructions.UNSUPPORTED_REPORTERS):
        return "  default:\n    reportUnsupportedInst(MI);\n  }\n"
    return "  default:\n" + _report("    ", '"Not supported instr: " << MI') + "  }\n"


def end_of_offset_switch(db: Database) -> str:
    if db.release.has(Instructions.UNSUPPORTED_REPORTERS):
        return end_of_opcode_switch(db) + "  reportUnsupportedOperand(MI, OpNum);\n"
    return "  }\n" + _report("  ", '"Not supported instr[opcode]: " << MI << "[" << OpNum << "]"')


def _report(indent: str, message: str) -> str:
    return f"""\
{indent}std::string msg;
{indent}raw_string_ostream Msg(msg);
{indent}Msg << {message};
{indent}report_fatal_error(Msg.str().c_str());
"""
