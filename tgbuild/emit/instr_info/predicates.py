"""Each `TIIPredicate` as a function of a `MachineInstr`, and of an `MCInst`."""

from tgbuild.emit.instr_info.columns import finished
from tgbuild.emit.instr_info.sections import section, spaced_namespace
from tgbuild.emit.predicate_expansion.conditions import Dialect, statement
from tgbuild.engine.queries import query
from tgbuild.model.target import target_name
from tgbuild.records.database import Database


@query
def machine_predicates(db: Database) -> bytes:
    target = target_name(db)
    parameter = "const MachineInstr &MI"
    definitions = _definitions(db, Dialect(target, False, True), f"{target}InstrInfo::", parameter)
    text = section(
        db, "GET_INSTRINFO_HELPER_DECLS", "", _declarations(db, "static bool", parameter)
    )
    return finished(db, text + section(db, "GET_INSTRINFO_HELPERS", "", definitions))


@query
def mc_predicates(db: Database) -> bytes:
    target = target_name(db)
    parameter = "const MCInst &MI"
    declarations = _declarations(db, "bool", parameter)
    declarations += (
        "void verifyInstructionPredicates(unsigned Opcode, const FeatureBitset &Features);\n"
    )
    header = "class MCInst;\nclass FeatureBitset;\n\n"
    header += spaced_namespace(db, f"{target}_MC", declarations)
    definitions = _definitions(db, Dialect(target, True, True), "", parameter)
    text = section(db, "GET_INSTRINFO_MC_HELPER_DECLS", "llvm", header)
    text += section(db, "GET_INSTRINFO_MC_HELPERS", f"llvm::{target}_MC", definitions)
    return finished(db, text)


def _declarations(db: Database, start: str, parameter: str) -> str:
    names = [predicate.string("FunctionName") for predicate in db.derived("TIIPredicate")]
    return "".join([f"{start} {name}({parameter});\n" for name in names])


def _definitions(db: Database, dialect: Dialect, scope: str, parameter: str) -> str:
    """The indentation that one function's switch leaves behind carries over to the next."""
    functions: list[str] = []
    depth = 1
    for predicate in db.derived("TIIPredicate"):
        start = f"bool {scope}{predicate.string('FunctionName')}({parameter}) {{\n{'  ' * depth}"
        body, depth = statement(dialect, predicate.record("Body"), depth)
        functions.append(f"{start}{body}\n}}\n\n")
    return "".join(functions)
