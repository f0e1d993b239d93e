"""The code that hands the tables to `MCInstrInfo`, and the target's `GenInstrInfo` class."""

from tgbuild.emit.guards import in_namespace
from tgbuild.emit.instr_info.arrays import deprecation_arrays, feature_array, function_array
from tgbuild.emit.instr_info.columns import finished, instruction_names
from tgbuild.emit.instr_info.mode_classes import mode_classes, mode_table, mode_table_declarator
from tgbuild.emit.instr_info.sections import section
from tgbuild.engine.queries import query
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.instructions import Instructions


@query
def initializer(db: Database) -> bytes:
    """The function that initializes `MCInstrInfo`, after the arrays that only it needs."""
    target = target_name(db)
    by_feature, by_function = deprecation_arrays(db)
    no_modes = ", nullptr, 0" if db.release.has(Instructions.OPERAND_CLASSES_BY_MODE) else ""
    text = f"""\
{by_feature}{by_function}{mode_table(db)}\
static inline void Init{target}MCInstrInfo(MCInstrInfo *II) {{
  II->InitMCInstrInfo({_tables(db)}{_mode_tables(db) or no_modes});
}}

"""
    return finished(db, text)


@query
def class_declaration(db: Database) -> bytes:
    name = f"{target_name(db)}GenInstrInfo"
    table = mode_table_declarator(db)
    gap = "" if db.release.has(Instructions.UNIFORM_SECTIONS) else "\n"
    body = f"""\
struct {name} : public TargetInstrInfo {{
  explicit {name}({_subtarget_parameters(db)}\
unsigned CFSetupOpcode = ~0u, unsigned CFDestroyOpcode = ~0u, unsigned CatchRetOpcode = ~0u, \
unsigned ReturnOpcode = ~0u);
  ~{name}() override = default;
{gap}}};
"""
    body += f"{table};\n" if table else ""
    if not db.release.has(Instructions.PART_CONSTANTS):
        return finished(db, section(db, "GET_INSTRINFO_HEADER", "llvm", body))
    constants = in_namespace(f"llvm::{instruction_namespace(db)}", _part_numbers(db))
    text = f"{in_namespace('llvm', body)}\n{constants}"
    return finished(db, section(db, "GET_INSTRINFO_HEADER", "", text))


def _subtarget_parameters(db: Database) -> str:
    """What the constructor takes before its opcodes."""
    if db.release.has(Instructions.INSTR_INFO_TAKES_SUBTARGET):
        return "const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, "
    return ""


def _part_numbers(db: Database) -> str:
    """A constant for each named entry of an operand's `MIOperandInfo`."""
    return "".join(
        [
            f"constexpr unsigned SUBOP_{operand.key}_{name} = {position};\n"
            for operand in db.derived("Operand")
            if not operand.is_anonymous
            for position, name in enumerate(operand.dag("MIOperandInfo").names)
            if name is not None
        ]
    )


@query
def constructor(db: Database) -> bytes:
    target = target_name(db)
    by_feature, by_function = deprecation_arrays(db)
    arrays = [feature_array(target)] if by_feature else []
    arrays += [function_array(target)] if by_function else []
    declarations = "".join([f"extern const {array}[];\n" for array in arrays])
    parameters = _subtarget_parameters(db)
    mode = f", {target}RegClassByHwModeTables[STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo)]"
    body = f"""\
extern const {target}InstrTable {target}Descs;
extern const unsigned {target}InstrNameIndices[];
extern const char {target}InstrNameData[];
{declarations}{target}GenInstrInfo::{target}GenInstrInfo({parameters}\
unsigned CFSetupOpcode, unsigned CFDestroyOpcode, unsigned CatchRetOpcode, unsigned ReturnOpcode)
  : TargetInstrInfo({"TRI, " if parameters else ""}\
CFSetupOpcode, CFDestroyOpcode, CatchRetOpcode, ReturnOpcode{mode if mode_classes(db) else ""}) {{
  InitMCInstrInfo({_tables(db)}{_mode_tables(db)});
}}
"""
    return finished(db, section(db, "GET_INSTRINFO_CTOR_DTOR", "llvm", body))


def _tables(db: Database) -> str:
    """The arguments that `InitMCInstrInfo` always takes."""
    target = target_name(db)
    by_feature, by_function = deprecation_arrays(db)
    arguments = [
        f"{target}Descs.Insts",
        f"{target}InstrNameIndices",
        f"{target}InstrNameData",
        f"{target}InstrDeprecationFeatures" if by_feature else "nullptr",
        f"{target}InstrComplexDeprecationInfos" if by_function else "nullptr",
        str(len(instruction_names(db))),
    ]
    return ", ".join(arguments)


def _mode_tables(db: Database) -> str:
    count = len(mode_classes(db))
    return f", &{target_name(db)}RegClassByHwModeTables[0][0], {count}" if count else ""
