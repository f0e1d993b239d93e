"""The file of `-gen-macro-fusion-pred`: one function for each `Fusion`."""

from tgbuild.emit.banner import banner
from tgbuild.emit.macro_fusion.checks import check
from tgbuild.emit.predicate_expansion.conditions import Dialect
from tgbuild.emit.request import Request
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Record


def emit(db: Database, request: Request) -> dict[str, bytes]:
    target = target_name(db)
    dialect = Dialect(target, False, False)
    fusions = db.derived("Fusion")
    declarations = [
        f"bool is{fusion.key}(const TargetInstrInfo &, const TargetSubtargetInfo &, "
        "const MachineInstr *, const MachineInstr &);\n"
        for fusion in fusions
    ]
    definitions = [_definition(dialect, fusion) for fusion in fusions]
    parts = [_part(target, "DECL", declarations), _part(target, "IMPL", definitions)]
    return {"": db.spell(banner("Macro Fusion Predicators") + "\n".join(parts)).encode("latin-1")}


def _part(target: str, kind: str, functions: list[str]) -> str:
    return f"""\
#ifdef GET_{target}_MACRO_FUSION_PRED_{kind}
#undef GET_{target}_MACRO_FUSION_PRED_{kind}

namespace llvm {{
{"".join(functions)}}} // end namespace llvm

#endif
"""


def _definition(dialect: Dialect, fusion: Record) -> str:
    predicates = fusion.records("Predicates")
    commutes = fusion.bit("IsCommutable")
    checks = [check(dialect, predicate, commutes) for predicate in predicates]
    return f"""\
bool is{fusion.key}(
    const TargetInstrInfo &TII,
    const TargetSubtargetInfo &STI,
    const MachineInstr *FirstMI,
    const MachineInstr &SecondMI) {{
  [[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();
{"".join(checks)}  return true;
}}
"""
