/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Subtarget Enumeration Source Fragment                                      *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_SUBTARGETINFO_ENUM
#undef GET_SUBTARGETINFO_ENUM

namespace llvm {

namespace Wren {

enum {
  FeatureMultiply = 0,
  FeatureShort = 1,
  NumSubtargetFeatures = 2
};

} // namespace Wren

} // namespace llvm

#endif // GET_SUBTARGETINFO_ENUM

#ifdef GET_SUBTARGETINFO_MACRO

GET_SUBTARGETINFO_MACRO(HasFeatureMultiply, false, hasFeatureMultiply)
GET_SUBTARGETINFO_MACRO(HasFeatureShort, false, hasFeatureShort)

#undef GET_SUBTARGETINFO_MACRO
#endif // GET_SUBTARGETINFO_MACRO

#ifdef GET_SUBTARGETINFO_MC_DESC
#undef GET_SUBTARGETINFO_MC_DESC

namespace llvm {

// Sorted (by key) array of values for CPU features.
extern const llvm::SubtargetFeatureKV WrenFeatureKV[] = {
  { "multiply", "", Wren::FeatureMultiply, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "short", "", Wren::FeatureShort, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
};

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

// ===============================================================
// Data tables for the new per-operand machine model.

// {ProcResourceIdx, ReleaseAtCycle, AcquireAtCycle}
extern const llvm::MCWriteProcResEntry WrenWriteProcResTable[] = {
  { 0,  0,  0 }, // Invalid
  { 1,  1,   0}, // #1
  { 1,  1,   0}, // #2
  { 2,  1,   0}, // #3
  { 3,  1,   0}, // #4
  { 1, 16,   0} // #5
}; // WrenWriteProcResTable

// {Cycles, WriteResourceID}
extern const llvm::MCWriteLatencyEntry WrenWriteLatencyTable[] = {
  { 0,  0}, // Invalid
  { 1,  5}, // #1 WriteSimple
  { 3,  0}, // #2 WriteMultiply
  { 4,  0}, // #3 WriteLoad
  { 1,  0}, // #4 WriteStore_WriteSimple
  {17,  0}, // #5 WriteMultiply
  { 2,  0} // #6 WriteLoad
}; // WrenWriteLatencyTable

// {UseIdx, WriteResourceID, Cycles}
extern const llvm::MCReadAdvanceEntry WrenReadAdvanceTable[] = {
  {0,  0,  0}, // Invalid
  {0,  5,  1} // #1
}; // WrenReadAdvanceTable

// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}
static const llvm::MCSchedClassDesc FledglingModelSchedClasses[] = {
  {DBGFIELD(1)  8191, false, false, false, 0, 0,  0, 0,  0, 0},
  {DBGFIELD(/*ADD_ADDI_SUB_S_ADD_S_ADDI_AND_ANDI_OR_ORI_SAR_SARI_SHL_SHLI_SHR_SHRI_XOR_XORI*/ 19) 1, false, false, false,  1, 1,  1, 1,  0, 0}, // #1
  {DBGFIELD(/*MUL_MULADD*/ 97)         1, false, false, false,  2, 2,  2, 1,  0, 0}, // #2
  {DBGFIELD(/*LDB_LDBU_LDW_S_LDW*/ 108) 1, false, false, false,  4, 1,  3, 1,  0, 0}, // #3
  {DBGFIELD(/*STW_STB*/ 127)            1, false, false, false,  4, 1,  4, 1,  1, 1}, // #4
  {DBGFIELD(/*S_MOVE*/ 135)             8190, false, false, false,  0, 0,  0, 0,  0, 0}, // #5
  {DBGFIELD(/*FledglingFree*/ 142)      1, false, false, false,  0, 0,  0, 1,  0, 0}, // #6
  {DBGFIELD(/*WriteSimple*/ 156)        1, false, false, false,  1, 1,  1, 1,  0, 0}, // #7
}; // FledglingModelSchedClasses

// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}
static const llvm::MCSchedClassDesc NestlingModelSchedClasses[] = {
  {DBGFIELD(1)  8191, false, false, false, 0, 0,  0, 0,  0, 0},
  {DBGFIELD(/*ADD_ADDI_SUB_S_ADD_S_ADDI_AND_ANDI_OR_ORI_SAR_SARI_SHL_SHLI_SHR_SHRI_XOR_XORI*/ 19) 1, false, false, false,  1, 1,  4, 1,  0, 0}, // #1
  {DBGFIELD(/*MUL_MULADD*/ 97)         1, false, false, false,  5, 1,  5, 1,  0, 0}, // #2
  {DBGFIELD(/*LDB_LDBU_LDW_S_LDW*/ 108) 1, false, false, false,  1, 1,  6, 1,  0, 0}, // #3
  {DBGFIELD(/*STW_STB*/ 127)            1, false, false, false,  1, 1,  4, 1,  0, 1}, // #4
  {DBGFIELD(/*S_MOVE*/ 135)             8191, false, false, false,  0, 0,  0, 0,  0, 0}, // #5
  {DBGFIELD(/*FledglingFree*/ 142)      0, false, false, false,  0, 0,  0, 0,  0, 0}, // #6
  {DBGFIELD(/*WriteSimple*/ 156)        0, false, false, false,  0, 0,  0, 0,  0, 0}, // #7
}; // NestlingModelSchedClasses

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char WrenSchedClassNamesStorage[] =
  "\0"
  "InvalidSchedClass\0"
  "ADD_ADDI_SUB_S_ADD_S_ADDI_AND_ANDI_OR_ORI_SAR_SARI_SHL_SHLI_SHR_SHRI_XOR_XORI\0"
  "MUL_MULADD\0"
  "LDB_LDBU_LDW_S_LDW\0"
  "STW_STB\0"
  "S_MOVE\0"
  "FledglingFree\0"
  "WriteSimple\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
WrenSchedClassNames = WrenSchedClassNamesStorage;

static const llvm::MCSchedModel NoSchedModel = {
  MCSchedModel::DefaultIssueWidth,
  MCSchedModel::DefaultMicroOpBufferSize,
  MCSchedModel::DefaultLoopMicroOpBufferSize,
  MCSchedModel::DefaultLoadLatency,
  MCSchedModel::DefaultHighLatency,
  MCSchedModel::DefaultMispredictPenalty,
  false, // PostRAScheduler
  false, // CompleteModel
  false, // EnableIntervals
  0, // Processor ID
  nullptr, nullptr, 0, 0, // No instruction-level machine model.
  DBGVAL_OR_NULLPTR(&WrenSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

// {RegisterClassID, Register Cost, AllowMoveElimination }
static const llvm::MCRegisterCostEntry FledglingModelRegisterCosts[] = {
  { Wren::GPRRegClassID, 1, 0},
};

 // {Name, #PhysRegs, #CostEntries, IndexToCostTbl, MaxMovesEliminatedPerCycle, AllowZeroMoveEliminationOnly }
static const llvm::MCRegisterFileDesc FledglingModelRegisterFiles[] = {
  { "InvalidRegisterFile", 0, 0, 0, 0, 0 },
  { "FledglingRegisters", 40, 1, 0, 0, 0},
};

static const llvm::MCExtraProcessorInfo FledglingModelExtraInfo = {
  24, // ReorderBufferSize
  2, // MaxRetirePerCycle
  FledglingModelRegisterFiles,
  2, // Number of register files.
  FledglingModelRegisterCosts,
  1, // Number of register cost entries.
  0, // Resource Descriptor for the Load Queue
  0, // Resource Descriptor for the Store Queue
};

static const unsigned FledglingModelProcResourceSubUnits[] = {
  0,  // Invalid
  2,   4,   // FledglingEither
};

// {Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}
static const llvm::MCProcResourceDesc FledglingModelProcResources[] = {
  {"InvalidUnit", 0, 0, 0, 0},
  {"FledglingEither", 2, 0, -1, FledglingModelProcResourceSubUnits + 1}, // #1
  {"FledglingLeft",   1, 0, -1, nullptr}, // #2
  {"FledglingMemory", 1, 0, -1, nullptr}, // #3
  {"FledglingRight",  1, 0, -1, nullptr}, // #4
};

static const llvm::MCSchedModel FledglingModel = {
  2, // IssueWidth
  24, // MicroOpBufferSize
  MCSchedModel::DefaultLoopMicroOpBufferSize,
  MCSchedModel::DefaultLoadLatency,
  MCSchedModel::DefaultHighLatency,
  7, // MispredictPenalty
  false, // PostRAScheduler
  false, // CompleteModel
  false, // EnableIntervals
  1, // Processor ID
  FledglingModelProcResources,
  FledglingModelSchedClasses,
  5,
  8,
  DBGVAL_OR_NULLPTR(&WrenSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  &FledglingModelExtraInfo,
};

static const unsigned NestlingModelProcResourceSubUnits[] = {
  0,  // Invalid
};

// {Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}
static const llvm::MCProcResourceDesc NestlingModelProcResources[] = {
  {"InvalidUnit", 0, 0, 0, 0},
  {"NestlingPipe",    1, 0, 0, nullptr}, // #1
};

static const llvm::MCSchedModel NestlingModel = {
  1, // IssueWidth
  0, // MicroOpBufferSize
  MCSchedModel::DefaultLoopMicroOpBufferSize,
  2, // LoadLatency
  MCSchedModel::DefaultHighLatency,
  MCSchedModel::DefaultMispredictPenalty,
  false, // PostRAScheduler
  false, // CompleteModel
  false, // EnableIntervals
  2, // Processor ID
  NestlingModelProcResources,
  NestlingModelSchedClasses,
  2,
  8,
  DBGVAL_OR_NULLPTR(&WrenSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

#undef DBGFIELD

#undef DBGVAL_OR_NULLPTR

// Sorted (by key) array of values for CPU subtype.
extern const llvm::SubtargetSubTypeKV WrenSubTypeKV[] = {
 { "fledgling", { { { 0x3ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &FledglingModel },
 { "nestling", { { { 0x2ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &NestlingModel },
};

// Sorted array of names of CPU subtypes, including aliases.
extern const llvm::StringRef WrenNames[] = {
"fledgling",
"nestling"};

namespace Wren_MC {

unsigned resolveVariantSchedClassImpl(unsigned SchedClass,
    const MCInst *MI, const MCInstrInfo *MCII, const MCSubtargetInfo &STI, unsigned CPUID) {
  switch (SchedClass) {
  case 5: // S_MOVE
    if (CPUID == 1) { // FledglingModel
      if (MI->getOperand(1).getReg() == Wren::ZERO)
        return 6; // FledglingFree
      return 7; // WriteSimple
    }
    break;
  };
  // Don't know how to resolve this scheduling class.
  return 0;
}

} // namespace Wren_MC
struct WrenGenMCSubtargetInfo : public MCSubtargetInfo {
  WrenGenMCSubtargetInfo(const Triple &TT,
    StringRef CPU, StringRef TuneCPU, StringRef FS,
    ArrayRef<StringRef> PN,
    ArrayRef<SubtargetFeatureKV> PF,
    ArrayRef<SubtargetSubTypeKV> PD,
    const MCWriteProcResEntry *WPR,
    const MCWriteLatencyEntry *WL,
    const MCReadAdvanceEntry *RA, const InstrStage *IS,
    const unsigned *OC, const unsigned *FP) :
      MCSubtargetInfo(TT, CPU, TuneCPU, FS, PN, PF, PD,
                      WPR, WL, RA, IS, OC, FP) { }

  unsigned resolveVariantSchedClass(unsigned SchedClass,
      const MCInst *MI, const MCInstrInfo *MCII,
      unsigned CPUID) const override {
    return Wren_MC::resolveVariantSchedClassImpl(SchedClass, MI, MCII, *this, CPUID);
  }
};

static inline MCSubtargetInfo *createWrenMCSubtargetInfoImpl(const Triple &TT, StringRef CPU, StringRef TuneCPU, StringRef FS) {
  return new WrenGenMCSubtargetInfo(TT, CPU, TuneCPU, FS, WrenNames, WrenFeatureKV, WrenSubTypeKV, 
                      WrenWriteProcResTable, WrenWriteLatencyTable, WrenReadAdvanceTable, 
                      nullptr, nullptr, nullptr);
}


} // namespace llvm

#endif // GET_SUBTARGETINFO_MC_DESC

#ifdef GET_SUBTARGETINFO_TARGET_DESC
#undef GET_SUBTARGETINFO_TARGET_DESC

#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/raw_ostream.h"

// ParseSubtargetFeatures - Parses features string setting specified
// subtarget options.
void llvm::WrenSubtarget::ParseSubtargetFeatures(StringRef CPU, StringRef TuneCPU, StringRef FS) {
  LLVM_DEBUG(dbgs() << "\nFeatures:" << FS);
  LLVM_DEBUG(dbgs() << "\nCPU:" << CPU);
  LLVM_DEBUG(dbgs() << "\nTuneCPU:" << TuneCPU << "\n\n");
  InitMCProcessorInfo(CPU, TuneCPU, FS);
  const FeatureBitset &Bits = getFeatureBits();
  if (Bits[Wren::FeatureMultiply]) HasFeatureMultiply = true;
  if (Bits[Wren::FeatureShort]) HasFeatureShort = true;
}

#endif // GET_SUBTARGETINFO_TARGET_DESC

#ifdef GET_SUBTARGETINFO_HEADER
#undef GET_SUBTARGETINFO_HEADER

namespace llvm {

class DFAPacketizer;
namespace Wren_MC {

unsigned resolveVariantSchedClassImpl(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, const MCSubtargetInfo &STI, unsigned CPUID);

} // namespace Wren_MC
struct WrenGenSubtargetInfo : public TargetSubtargetInfo {
  explicit WrenGenSubtargetInfo(const Triple &TT, StringRef CPU, StringRef TuneCPU, StringRef FS);
public:
  unsigned resolveSchedClass(unsigned SchedClass,  const MachineInstr *DefMI, const TargetSchedModel *SchedModel) const override;
  unsigned resolveVariantSchedClass(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, unsigned CPUID) const override;
  DFAPacketizer *createDFAPacketizer(const InstrItineraryData *IID) const;
};

} // namespace llvm

#endif // GET_SUBTARGETINFO_HEADER

#ifdef GET_SUBTARGETINFO_CTOR
#undef GET_SUBTARGETINFO_CTOR

#include "llvm/CodeGen/TargetSchedule.h"

namespace llvm {

extern const llvm::StringRef WrenNames[];
extern const llvm::SubtargetFeatureKV WrenFeatureKV[];
extern const llvm::SubtargetSubTypeKV WrenSubTypeKV[];
extern const llvm::MCWriteProcResEntry WrenWriteProcResTable[];
extern const llvm::MCWriteLatencyEntry WrenWriteLatencyTable[];
extern const llvm::MCReadAdvanceEntry WrenReadAdvanceTable[];
WrenGenSubtargetInfo::WrenGenSubtargetInfo(const Triple &TT, StringRef CPU, StringRef TuneCPU, StringRef FS)
  : TargetSubtargetInfo(TT, CPU, TuneCPU, FS, ArrayRef(WrenNames, 2), ArrayRef(WrenFeatureKV, 2), ArrayRef(WrenSubTypeKV, 2), 
                        WrenWriteProcResTable, WrenWriteLatencyTable, WrenReadAdvanceTable, 
                        nullptr, nullptr, nullptr) {}

unsigned WrenGenSubtargetInfo
::resolveSchedClass(unsigned SchedClass, const MachineInstr *MI, const TargetSchedModel *SchedModel) const {
  switch (SchedClass) {
  case 5: // S_MOVE
    if (SchedModel->getProcessorID() == 1) { // FledglingModel
      if (MI->getOperand(1).getReg() == Wren::ZERO)
        return 6; // FledglingFree
      return 7; // WriteSimple
    }
    break;
  };
  report_fatal_error("Expected a variant SchedClass");
} // WrenGenSubtargetInfo::resolveSchedClass

unsigned WrenGenSubtargetInfo
::resolveVariantSchedClass(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, unsigned CPUID) const {
  return Wren_MC::resolveVariantSchedClassImpl(SchedClass, MI, MCII, *this, CPUID);
} // WrenGenSubtargetInfo::resolveVariantSchedClass


} // namespace llvm

#endif // GET_SUBTARGETINFO_CTOR

#ifdef GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS
#undef GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS


#endif // GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS

#ifdef GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS
#undef GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS


#endif // GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS

