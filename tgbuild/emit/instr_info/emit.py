"""Puts the file of `-gen-instr-info` together."""

from tgbuild.emit.banner import banner
from tgbuild.emit.instr_info.arrays import name_arrays
from tgbuild.emit.instr_info.classes import class_declaration, constructor, initializer
from tgbuild.emit.instr_info.descriptors import descriptor_table
from tgbuild.emit.instr_info.features import feature_verifier
from tgbuild.emit.instr_info.logical_operands import logical_operand_table
from tgbuild.emit.instr_info.mappings import mapping_functions
from tgbuild.emit.instr_info.named_operands import named_operand_tables
from tgbuild.emit.instr_info.opcodes import opcode_enum, scheduling_enum
from tgbuild.emit.instr_info.operand_types import operand_type_tables
from tgbuild.emit.instr_info.predicates import machine_predicates, mc_predicates
from tgbuild.emit.instr_info.sections import section
from tgbuild.emit.predicate_expansion.subtarget_predicates import check_predicates
from tgbuild.emit.request import Request
from tgbuild.engine.queries import query
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.model.patterns.catalog import pattern_chunks
from tgbuild.model.scheduling.checks import check_scheduling
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """The sections are made in the order of the file, so that diagnostics come in that order."""
    _check_target(db)
    table = descriptor_table(db)
    opening, closing = section(db, "GET_INSTRINFO_MC_DESC", "llvm", "\0").encode().split(b"\0")
    parts = [
        banner("Target Instruction Enum Values and Descriptors").encode(),
        opcode_enum(db),
        scheduling_enum(db),
        table.type_declaration,
        opening,
        table.definition,
        name_arrays(db, request.flag("long-string-literals")),
        initializer(db),
        closing,
        class_declaration(db),
        machine_predicates(db),
        constructor(db),
        named_operand_tables(db),
        operand_type_tables(db, request.flag("instr-info-expand-mi-operand-info")),
        logical_operand_table(db),
        mc_predicates(db),
        feature_verifier(db),
        mapping_functions(db),
    ]
    return {"": b"".join(parts)}


@query
def _check_target(db: Database) -> None:
    """Diagnose the target. Since it returns nothing, rerunning it invalidates no section."""
    pattern_chunks.ref(db)
    check_scheduling(db)
    check_predicates(db)
    if not instruction_namespace(db):
        raise fatal(None, "No instructions defined!")
