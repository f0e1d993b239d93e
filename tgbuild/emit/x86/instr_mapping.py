"""-gen-x86-instr-mapping: tables that lead from one form of an instruction to another."""

from typing import Final

from tgbuild.emit.banner import banner
from tgbuild.emit.request import Request
from tgbuild.emit.x86.mapping.compression import compressions, feature_checks
from tgbuild.emit.x86.mapping.exceptions import read_exceptions
from tgbuild.emit.x86.mapping.namesakes import namesakes
from tgbuild.model.target import target_record
from tgbuild.records.database import Database

_ENTRY_TYPE: Final = """\
struct X86TableEntry {
  uint16_t OldOpc;
  uint16_t NewOpc;
  bool operator<(const X86TableEntry &RHS) const {
    return OldOpc < RHS.OldOpc;
  }  friend bool operator<(const X86TableEntry &TE, unsigned Opc) {
    return TE.OldOpc < Opc;
  }
};

"""


def emit(db: Database, request: Request) -> dict[str, bytes]:
    exceptions = read_exceptions(db, request)
    target_record(db)
    compressed = compressions(db, exceptions.compression)
    checks = feature_checks(db, list(compressed.values()))
    named = namesakes(db, exceptions.two_address, exceptions.avx)
    sections = [
        banner("X86 instruction mapping"),
        _ENTRY_TYPE,
        _guarded("COMPRESS_EVEX", _table("CompressEVEX", compressed)),
        _guarded("COMPRESS_EVEX", _check_function(checks)),
        _guarded("NF_TRANSFORM", _table("NFTransform", named.flagless)),
        _guarded("ND2NONND", _table("ND2NonND", named.two_address)),
        _guarded("SSE2AVX", _table("SSE2AVX", named.avx)),
    ]
    return {"": db.spell("".join(sections)).encode("latin-1")}


def _guarded(name: str, text: str) -> str:
    return f"\n#ifdef GET_X86_{name}_TABLE\n{text}\n#endif // GET_X86_{name}_TABLE\n\n"


def _table(name: str, pairs: dict[str, str]) -> str:
    rows = "".join([f"  {{ X86::{old}, X86::{new} }},\n" for old, new in pairs.items()])
    return f"static const X86TableEntry X86{name}Table[] = {{\n{rows}}};\n"


def _check_function(checks: dict[str, list[str]]) -> str:
    cases = [
        "".join([f"  case X86::{key}:\n" for key in checks[code]]) + f"    return {code};\n"
        for code in sorted(checks)
    ]
    return f"""\
static bool checkPredicate(unsigned Opc, const X86Subtarget *Subtarget) {{
  switch (Opc) {{
  default: return true;
{"".join(cases)}\
  }}
}}
"""
