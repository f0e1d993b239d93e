"""The C++ around the tables: the subtarget classes, their constructors and their functions."""

from typing import Final

from tgbuild.emit.frames import Frames
from tgbuild.emit.predicate_expansion import subtarget_predicates
from tgbuild.emit.predicate_expansion.conditions import Dialect
from tgbuild.emit.subtarget.features import features, name_table, processor_table
from tgbuild.emit.subtarget.mode_functions import (
    mode_declarations,
    mode_definitions,
    mode_enumeration,
)
from tgbuild.emit.subtarget.resolution import resolver_body
from tgbuild.engine.queries import query
from tgbuild.model.scheduling.processors import machine_models
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.registers import Registers

# llvm-tblgen resolves the aliases of processors only for the target with this name.
_ALIAS_TARGET: Final = "AArch64"
_ALIAS_INCLUDE: Final = '#include "llvm/TargetParser/AArch64TargetParser.h"\n\n'
_ALIAS_RESOLUTION: Final = """\
  CPU = AArch64::resolveCPUAlias(CPU);
  TuneCPU = AArch64::resolveCPUAlias(TuneCPU);
"""
_ALIAS_CHECK: Final = """\
  bool isCPUStringValid(StringRef CPU) const override {
    CPU = AArch64::resolveCPUAlias(CPU);
    return MCSubtargetInfo::isCPUStringValid(CPU);
  }
"""
_ALIAS_ARGUMENTS: Final = """AArch64::resolveCPUAlias(CPU),
                        AArch64::resolveCPUAlias(TuneCPU)"""
_SCHEDULE_INCLUDE: Final = '#include "llvm/CodeGen/TargetSchedule.h"\n\n'
_CPU_PARAMETERS: Final = "StringRef CPU, StringRef TuneCPU, StringRef FS"


def _for_aliases(target: str, text: str) -> str:
    return text if target == _ALIAS_TARGET else ""


def _has_itineraries(db: Database) -> bool:
    return any(model.has_itineraries() for model in machine_models(db))


def _mc_description_ends(db: Database) -> tuple[str, str]:
    includes = _for_aliases(target_name(db), _ALIAS_INCLUDE)
    return Frames(db).section_ends("GET_SUBTARGETINFO_MC_DESC", includes)


def _if_resolver_has_subtarget(db: Database, text: str) -> str:
    return text if db.release.has(Registers.FEATURE_SCHED_PREDICATES) else ""


def _resolver_parameters(db: Database) -> str:
    """Those after `SchedClass`."""
    subtarget = _if_resolver_has_subtarget(db, "const MCSubtargetInfo &STI, ")
    return f"const MCInst *MI, const MCInstrInfo *MCII, {subtarget}unsigned CPUID"


def _resolver_call(db: Database, target: str) -> str:
    subtarget = _if_resolver_has_subtarget(db, "*this, ")
    return f"{target}_MC::resolveVariantSchedClassImpl(SchedClass, MI, MCII, {subtarget}CPUID)"


@query
def opening(db: Database) -> str:
    """All that comes before the scheduling tables."""
    own = features(db)
    frames = Frames(db)
    inside, outside = ("\n", "") if frames.is_padded else ("", "\n")
    return f"""\
{frames.section("GET_SUBTARGETINFO_ENUM", own.enumeration)}{outside}\
#ifdef GET_SUBTARGETINFO_MACRO
{inside}{own.macro_calls}{inside}#undef GET_SUBTARGETINFO_MACRO
#endif // GET_SUBTARGETINFO_MACRO

{_mc_description_ends(db)[0]}{own.table.text}
#ifdef DBGFIELD
#error "<target>GenSubtargetInfo.inc requires a DBGFIELD macro"
#endif
#if !defined(NDEBUG) || defined(LLVM_ENABLE_DUMP)
#define DBGFIELD(x) x,
#define DBGVAL_OR_NULLPTR(x) x
#else
#define DBGFIELD(x)
#define DBGVAL_OR_NULLPTR(x) nullptr
#endif
"""


@query
def closing(db: Database) -> str:
    """All that comes after the scheduling tables."""
    target = target_name(db)
    functions = subtarget_predicates.functions(db)
    machine = Dialect(target, for_mc=False, by_reference=False)
    mc = Dialect(target, for_mc=True, by_reference=True)
    members = subtarget_predicates.declarations(machine, functions, 1)
    bodies = subtarget_predicates.definitions(machine, functions, f"{target}GenSubtargetInfo")
    mc_members = subtarget_predicates.declarations(mc, functions, 0)
    mc_bodies = subtarget_predicates.definitions(mc, functions, f"{target}MCInstrAnalysis")
    frames = Frames(db)
    return "".join(
        [
            _mc_description(db, target),
            frames.guarded("GET_SUBTARGETINFO_TARGET_DESC", _feature_parser(db, target)),
            frames.section("GET_SUBTARGETINFO_HEADER", _class_declaration(db, target, members)),
            frames.section(
                "GET_SUBTARGETINFO_CTOR", _class_definition(db, target, bodies), _SCHEDULE_INCLUDE
            ),
            frames.guarded("GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS", mc_members),
            frames.guarded("GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS", mc_bodies),
        ]
    )


def _mc_description(db: Database, target: str) -> str:
    owner = f"{target}GenMCSubtargetInfo"
    resolver = f"""\
unsigned resolveVariantSchedClassImpl(unsigned SchedClass,
    {_resolver_parameters(db)}) {{
{resolver_body(db, True)}}}
"""
    return f"""
#undef DBGFIELD

#undef DBGVAL_OR_NULLPTR

{processor_table(db).text}
{name_table(db).text}
{Frames(db).in_outer_namespace(f"{target}_MC", resolver)}\
struct {owner} : public MCSubtargetInfo {{
  {owner}(const Triple &TT,
    {_CPU_PARAMETERS},
    ArrayRef<StringRef> PN,
    ArrayRef<SubtargetFeatureKV> PF,
    ArrayRef<SubtargetSubTypeKV> PD,
    const MCWriteProcResEntry *WPR,
    const MCWriteLatencyEntry *WL,
    const MCReadAdvanceEntry *RA, const InstrStage *IS,
    const unsigned *OC, const unsigned *FP) :
      MCSubtargetInfo(TT, CPU, TuneCPU, FS, PN, PF, PD,
                      WPR, WL, RA, IS, OC, FP) {{ }}

  unsigned resolveVariantSchedClass(unsigned SchedClass,
      const MCInst *MI, const MCInstrInfo *MCII,
      unsigned CPUID) const override {{
    return {_resolver_call(db, target)};
  }}
{mode_declarations(db)}{_for_aliases(target, _ALIAS_CHECK)}}};
{mode_definitions(db, owner, True)}
static inline MCSubtargetInfo *create{target}MCSubtargetInfoImpl(const Triple &TT, \
{_CPU_PARAMETERS}) {{
{_for_aliases(target, _ALIAS_RESOLUTION)}\
  return new {owner}(TT, CPU, TuneCPU, FS, {_table_arguments(db, 22, with_sizes=False)});
}}

{_mc_description_ends(db)[1]}"""


def _table_arguments(db: Database, indent: int, with_sizes: bool) -> str:
    """What the constructor of `MCSubtargetInfo` gets, on three lines."""
    target = target_name(db)
    sizes = {
        "Names": name_table(db).size,
        "FeatureKV": features(db).table.size,
        "SubTypeKV": processor_table(db).size,
    }
    arrays = ""
    for name, size in sizes.items():
        array = f"ArrayRef({target}{name}, {size})" if with_sizes else target + name
        arrays += f"{array}, " if size else "{}, "
    costs = f"{target}WriteProcResTable, {target}WriteLatencyTable, {target}ReadAdvanceTable, "
    itineraries = "nullptr, nullptr, nullptr"
    if _has_itineraries(db):
        itineraries = f"{target}Stages, {target}OperandCycles, {target}ForwardingPaths"
    return ("\n" + " " * indent).join([arrays, costs, itineraries])


def _feature_parser(db: Database, target: str) -> str:
    body = features(db).assignments
    if body:
        body = f"""\
{_for_aliases(target, _ALIAS_RESOLUTION)}  InitMCProcessorInfo(CPU, TuneCPU, FS);
  const FeatureBitset &Bits = getFeatureBits();
{body}"""
    return f"""\
#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/raw_ostream.h"

{_for_aliases(target, _ALIAS_INCLUDE)}\
// ParseSubtargetFeatures - Parses features string setting specified
// subtarget options.
void llvm::{target}Subtarget::ParseSubtargetFeatures({_CPU_PARAMETERS}) {{
  LLVM_DEBUG(dbgs() << "\\nFeatures:" << FS);
  LLVM_DEBUG(dbgs() << "\\nCPU:" << CPU);
  LLVM_DEBUG(dbgs() << "\\nTuneCPU:" << TuneCPU << "\\n\\n");
{body}}}
"""


def _class_declaration(db: Database, target: str, predicates: str) -> str:
    fusions = ""
    if db.derived("Fusion"):
        fusions = "  std::vector<MacroFusionPredTy> getMacroFusions() const override;\n"
    parameters = f"unsigned SchedClass, {_resolver_parameters(db)}"
    resolver = f"unsigned resolveVariantSchedClassImpl({parameters});\n"
    return f"""\
class DFAPacketizer;
{Frames(db).in_outer_namespace(f"{target}_MC", resolver)}\
struct {target}GenSubtargetInfo : public TargetSubtargetInfo {{
  explicit {target}GenSubtargetInfo(const Triple &TT, {_CPU_PARAMETERS});
public:
  unsigned resolveSchedClass(unsigned SchedClass,  const MachineInstr *DefMI, \
const TargetSchedModel *SchedModel) const override;
  unsigned resolveVariantSchedClass(unsigned SchedClass, const MCInst *MI, \
const MCInstrInfo *MCII, unsigned CPUID) const override;
  DFAPacketizer *createDFAPacketizer(const InstrItineraryData *IID) const;
{mode_enumeration(db)}{mode_declarations(db)}{fusions}{predicates}}};
"""


def _class_definition(db: Database, target: str, predicates: str) -> str:
    owner = f"{target}GenSubtargetInfo"
    processors = _for_aliases(target, _ALIAS_ARGUMENTS) or "CPU, TuneCPU"
    return f"""\
{_table_declarations(db, target)}\
{owner}::{owner}(const Triple &TT, {_CPU_PARAMETERS})
  : TargetSubtargetInfo(TT, {processors}, FS, {_table_arguments(db, 24, with_sizes=True)}) {{}}

unsigned {owner}
::resolveSchedClass(unsigned SchedClass, const MachineInstr *MI, \
const TargetSchedModel *SchedModel) const {{
{resolver_body(db, False)}}} // {owner}::resolveSchedClass

unsigned {owner}
::resolveVariantSchedClass(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, \
unsigned CPUID) const {{
  return {_resolver_call(db, target)};
}} // {owner}::resolveVariantSchedClass

{predicates}{mode_definitions(db, owner, False)}{_fusion_list(db, target, owner)}"""


def _table_declarations(db: Database, target: str) -> str:
    types = {
        "Names": "llvm::StringRef",
        "FeatureKV": "llvm::SubtargetFeatureKV",
        "SubTypeKV": "llvm::SubtargetSubTypeKV",
        "WriteProcResTable": "llvm::MCWriteProcResEntry",
        "WriteLatencyTable": "llvm::MCWriteLatencyEntry",
        "ReadAdvanceTable": "llvm::MCReadAdvanceEntry",
    }
    if _has_itineraries(db):
        types["Stages"] = "llvm::InstrStage"
        types["OperandCycles"] = types["ForwardingPaths"] = "unsigned"
    return "".join([f"extern const {kind} {target}{name}[];\n" for name, kind in types.items()])


def _fusion_list(db: Database, target: str, owner: str) -> str:
    tests = [
        f"  if (hasFeature({target}::{fusion.key})) Fusions.push_back(llvm::is{fusion.key});\n"
        for fusion in db.derived("Fusion")
    ]
    if not tests:
        return ""
    return f"""\
std::vector<MacroFusionPredTy> {owner}::getMacroFusions() const {{
  std::vector<MacroFusionPredTy> Fusions;
{"".join(tests)}  return Fusions;
}}
"""
