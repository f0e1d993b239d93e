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


} // namespace llvm

#endif // GET_SUBTARGETINFO_ENUM

#ifdef GET_SUBTARGETINFO_MACRO


#undef GET_SUBTARGETINFO_MACRO
#endif // GET_SUBTARGETINFO_MACRO

#ifdef GET_SUBTARGETINFO_MC_DESC
#undef GET_SUBTARGETINFO_MC_DESC

namespace llvm {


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
extern const llvm::MCWriteProcResEntry TitWriteProcResTable[] = {
  { 0,  0,  0 }, // Invalid
  { 4,  1,   0}, // #1
  { 6,  1,   0}, // #2
  { 4,  2,   0}, // #3
  { 6,  2,   0}, // #4
  { 1,  2,   0}, // #5
  { 2,  8,   0}, // #6
  { 4,  4,   0}, // #7
  { 5,  8,   0}, // #8
  { 6,  4,   0}, // #9
  { 3,  3,   1}, // #10
  { 4,  3,   1}, // #11
  { 1,  1,   0}, // #12
  { 1,  6,   0} // #13
}; // TitWriteProcResTable

// {Cycles, WriteResourceID}
extern const llvm::MCWriteLatencyEntry TitWriteLatencyTable[] = {
  { 0,  0}, // Invalid
  { 1,  0}, // #1 WAdd
  { 1,  0}, // #2 WAdd
  { 1,  0}, // #3 WAdd
  {12,  4}, // #4 WMul
  {130,  3}, // #5 WLoad
  {-1,  0}, // #6 WOdd
  { 9,  0}, // #7 Slow
  { 9,  0}, // #8 Slow
  { 9,  0}, // #9 Slow
  {54,  0}, // #10 Slow
  {40,  0}, // #11 WAdd_WLoad_WNone
  {40,  0}, // #12 WAdd_WOdd
  {40,  0}, // #13 WAdd
  {160,  0} // #14 WMul
}; // TitWriteLatencyTable

// {UseIdx, WriteResourceID, Cycles}
extern const llvm::MCReadAdvanceEntry TitReadAdvanceTable[] = {
  {0,  0,  0}, // Invalid
  {0,  3,  2}, // #1
  {0,  4, -1}, // #2
  {1,  3,  2}, // #3
  {1,  4, -1}, // #4
  {0,  0, -1}, // #5
  {1,  0, -1}, // #6
  {0,  0,  1}, // #7
  {1,  0,  0} // #8
}; // TitReadAdvanceTable

// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}
static const llvm::MCSchedClassDesc BigSchedClasses[] = {
  {DBGFIELD(1)  8191, false, false, false, 0, 0,  0, 0,  0, 0},
  {DBGFIELD(/*WAdd*/ 19)               1, false, false, false,  1, 2,  1, 1,  0, 0}, // #1
  {DBGFIELD(/*WAdd_WAdd*/ 24)          2, false, false, false,  3, 2,  2, 2,  0, 0}, // #2
  {DBGFIELD(/*WAdd_WAdd_RLate*/ 34)    2, false, false, false,  3, 2,  1, 2,  1, 2}, // #3
  {DBGFIELD(/*WTwice_ReadDefault_RLate*/ 50) 6, false, false, false,  5, 5,  4, 1,  3, 2}, // #4
  {DBGFIELD(/*WLoad_WOdd*/ 75)         2, true, true, true, 10, 2,  5, 2,  0, 0}, // #5
  {DBGFIELD(/*WNone*/ 86)              8191, false, false, false,  0, 0,  0, 0,  0, 0}, // #6
  {DBGFIELD(/*WNone_WAdd*/ 92)         0, false, false, false,  1, 2,  0, 2,  0, 0}, // #7
  {DBGFIELD(/*_RLate*/ 103)             8191, false, false, false,  0, 0,  0, 0,  0, 0}, // #8
  {DBGFIELD(/*WAdd_RBad*/ 110)          8191, false, false, false,  0, 0,  0, 0,  0, 0}, // #9
  {DBGFIELD(/*OWN1_OWN2*/ 120)          8191, false, false, false,  0, 0,  0, 0,  0, 0}, // #10
  {DBGFIELD(/*OWN2*/ 130)               8191, false, false, false,  0, 0,  0, 0,  0, 0}, // #11
}; // BigSchedClasses

// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}
static const llvm::MCSchedClassDesc SmallSchedClasses[] = {
  {DBGFIELD(1)  8191, false, false, false, 0, 0,  0, 0,  0, 0},
  {DBGFIELD(/*WAdd*/ 19)               1, true, false, false, 12, 1,  7, 1,  0, 0}, // #1
  {DBGFIELD(/*WAdd_WAdd*/ 24)          2, true, false, false,  5, 1,  8, 2,  0, 0}, // #2
  {DBGFIELD(/*WAdd_WAdd_RLate*/ 34)    2, true, false, false,  5, 1,  7, 2,  5, 1}, // #3
  {DBGFIELD(/*WTwice_ReadDefault_RLate*/ 50) 6, true, false, false, 13, 1, 10, 1,  6, 1}, // #4
  {DBGFIELD(/*WLoad_WOdd*/ 75)         2, true, false, false,  5, 1,  7, 2,  0, 0}, // #5
  {DBGFIELD(/*WNone*/ 86)              1, true, false, false, 12, 1,  7, 1,  0, 0}, // #6
  {DBGFIELD(/*WNone_WAdd*/ 92)         2, true, false, false,  5, 1,  7, 2,  0, 0}, // #7
  {DBGFIELD(/*_RLate*/ 103)             8191, false, false, false,  0, 0,  0, 0,  0, 0}, // #8
  {DBGFIELD(/*WAdd_RBad*/ 110)          1, true, false, false, 12, 1,  7, 1,  7, 1}, // #9
  {DBGFIELD(/*OWN1_OWN2*/ 120)          1, true, false, false, 12, 1,  7, 1,  0, 0}, // #10
  {DBGFIELD(/*OWN2*/ 130)               1, true, false, false, 12, 1,  7, 1,  0, 0}, // #11
}; // SmallSchedClasses

// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}
static const llvm::MCSchedClassDesc UnnamedSchedClasses[] = {
  {DBGFIELD(1)  8191, false, false, false, 0, 0,  0, 0,  0, 0},
  {DBGFIELD(/*WAdd*/ 19)               1, false, false, false,  0, 0, 11, 1,  0, 0}, // #1
  {DBGFIELD(/*WAdd_WAdd*/ 24)          2, false, false, false,  0, 0, 12, 2,  0, 0}, // #2
  {DBGFIELD(/*WAdd_WAdd_RLate*/ 34)    2, false, false, false,  0, 0, 11, 2,  0, 1}, // #3
  {DBGFIELD(/*WTwice_ReadDefault_RLate*/ 50) 4, false, false, false,  0, 0, 14, 1,  8, 1}, // #4
  {DBGFIELD(/*WLoad_WOdd*/ 75)         2, false, false, false,  0, 0, 11, 2,  0, 0}, // #5
  {DBGFIELD(/*WNone*/ 86)              1, false, false, false,  0, 0, 11, 1,  0, 0}, // #6
  {DBGFIELD(/*WNone_WAdd*/ 92)         2, false, false, false,  0, 0, 11, 2,  0, 0}, // #7
  {DBGFIELD(/*_RLate*/ 103)             8191, false, false, false,  0, 0,  0, 0,  0, 0}, // #8
  {DBGFIELD(/*WAdd_RBad*/ 110)          1, false, false, false,  0, 0, 11, 1,  0, 1}, // #9
  {DBGFIELD(/*OWN1_OWN2*/ 120)          8191, false, false, false,  0, 0,  0, 0,  0, 0}, // #10
  {DBGFIELD(/*OWN2*/ 130)               1, false, false, false,  0, 0, 11, 1,  0, 0}, // #11
}; // UnnamedSchedClasses

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char TitSchedClassNamesStorage[] =
  "\0"
  "InvalidSchedClass\0"
  "WAdd\0"
  "WAdd_WAdd\0"
  "WAdd_WAdd_RLate\0"
  "WTwice_ReadDefault_RLate\0"
  "WLoad_WOdd\0"
  "WNone\0"
  "WNone_WAdd\0"
  "_RLate\0"
  "WAdd_RBad\0"
  "OWN1_OWN2\0"
  "OWN2\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
TitSchedClassNames = TitSchedClassNamesStorage;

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
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

// {RegisterClassID, Register Cost, AllowMoveElimination }
static const llvm::MCRegisterCostEntry BigRegisterCosts[] = {
  { Tit::RegsRegClassID, 2, 1},
  { Tit::RegsRegClassID, 1, 0},
};

 // {Name, #PhysRegs, #CostEntries, IndexToCostTbl, MaxMovesEliminatedPerCycle, AllowZeroMoveEliminationOnly }
static const llvm::MCRegisterFileDesc BigRegisterFiles[] = {
  { "InvalidRegisterFile", 0, 0, 0, 0, 0 },
  { "Plain", 16, 0, 0, 0, 0},
  { "Renamed", 64, 2, 0, 0, 0},
};

static const llvm::MCExtraProcessorInfo BigExtraInfo = {
  100, // ReorderBufferSize
  0, // MaxRetirePerCycle
  BigRegisterFiles,
  3, // Number of register files.
  BigRegisterCosts,
  2, // Number of register cost entries.
  3, // Resource Descriptor for the Load Queue
  0, // Resource Descriptor for the Store Queue
};

static const unsigned BigProcResourceSubUnits[] = {
  0,  // Invalid
  1,   1,   2,   3,   // PAll
  1,   1,   2,   // PPair
};

// {Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}
static const llvm::MCProcResourceDesc BigProcResources[] = {
  {"InvalidUnit", 0, 0, 0, 0},
  {"P2",              2, 0, -1, nullptr}, // #1
  {"P10",             1, 0, -1, nullptr}, // #2
  {"P11",             1, 0, 8, nullptr}, // #3
  {"PAll",            4, 0, 30, BigProcResourceSubUnits + 1}, // #4
  {"PDivider",        1, 2, -1, nullptr}, // #5, Super=P10
  {"PPair",           3, 0, -1, BigProcResourceSubUnits + 5}, // #6
};

static const llvm::MCSchedModel Big = {
  MCSchedModel::DefaultIssueWidth,
  MCSchedModel::DefaultMicroOpBufferSize,
  MCSchedModel::DefaultLoopMicroOpBufferSize,
  MCSchedModel::DefaultLoadLatency,
  MCSchedModel::DefaultHighLatency,
  MCSchedModel::DefaultMispredictPenalty,
  false, // PostRAScheduler
  false, // CompleteModel
  false, // EnableIntervals
  1, // Processor ID
  BigProcResources,
  BigSchedClasses,
  7,
  12,
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  &BigExtraInfo,
};

static const unsigned SmallProcResourceSubUnits[] = {
  0,  // Invalid
};

// {Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}
static const llvm::MCProcResourceDesc SmallProcResources[] = {
  {"InvalidUnit", 0, 0, 0, 0},
  {"Only",            1, 0, -1, nullptr}, // #1
};

static const llvm::MCSchedModel Small = {
  MCSchedModel::DefaultIssueWidth,
  MCSchedModel::DefaultMicroOpBufferSize,
  MCSchedModel::DefaultLoopMicroOpBufferSize,
  MCSchedModel::DefaultLoadLatency,
  MCSchedModel::DefaultHighLatency,
  MCSchedModel::DefaultMispredictPenalty,
  false, // PostRAScheduler
  false, // CompleteModel
  false, // EnableIntervals
  2, // Processor ID
  SmallProcResources,
  SmallSchedClasses,
  2,
  12,
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

static const unsigned UnnamedProcResourceSubUnits[] = {
  0,  // Invalid
};

// {Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}
static const llvm::MCProcResourceDesc UnnamedProcResources[] = {
  {"InvalidUnit", 0, 0, 0, 0},
};

static const llvm::MCSchedModel Unnamed = {
  MCSchedModel::DefaultIssueWidth,
  MCSchedModel::DefaultMicroOpBufferSize,
  MCSchedModel::DefaultLoopMicroOpBufferSize,
  MCSchedModel::DefaultLoadLatency,
  MCSchedModel::DefaultHighLatency,
  MCSchedModel::DefaultMispredictPenalty,
  false, // PostRAScheduler
  false, // CompleteModel
  false, // EnableIntervals
  3, // Processor ID
  UnnamedProcResources,
  UnnamedSchedClasses,
  1,
  12,
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

#undef DBGFIELD

#undef DBGVAL_OR_NULLPTR

// Sorted (by key) array of values for CPU subtype.
extern const llvm::SubtargetSubTypeKV TitSubTypeKV[] = {
 { "big", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Big },
 { "small", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Small },
 { "unnamed", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Unnamed },
};

// Sorted array of names of CPU subtypes, including aliases.
extern const llvm::StringRef TitNames[] = {
"big",
"small",
"unnamed"};

namespace Tit_MC {

unsigned resolveVariantSchedClassImpl(unsigned SchedClass,
    const MCInst *MI, const MCInstrInfo *MCII, const MCSubtargetInfo &STI, unsigned CPUID) {
  // Don't know how to resolve this scheduling class.
  return 0;
}

} // namespace Tit_MC
struct TitGenMCSubtargetInfo : public MCSubtargetInfo {
  TitGenMCSubtargetInfo(const Triple &TT,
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
    return Tit_MC::resolveVariantSchedClassImpl(SchedClass, MI, MCII, *this, CPUID);
  }
};

static inline MCSubtargetInfo *createTitMCSubtargetInfoImpl(const Triple &TT, StringRef CPU, StringRef TuneCPU, StringRef FS) {
  return new TitGenMCSubtargetInfo(TT, CPU, TuneCPU, FS, TitNames, {}, TitSubTypeKV, 
                      TitWriteProcResTable, TitWriteLatencyTable, TitReadAdvanceTable, 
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
void llvm::TitSubtarget::ParseSubtargetFeatures(StringRef CPU, StringRef TuneCPU, StringRef FS) {
  LLVM_DEBUG(dbgs() << "\nFeatures:" << FS);
  LLVM_DEBUG(dbgs() << "\nCPU:" << CPU);
  LLVM_DEBUG(dbgs() << "\nTuneCPU:" << TuneCPU << "\n\n");
}

#endif // GET_SUBTARGETINFO_TARGET_DESC

#ifdef GET_SUBTARGETINFO_HEADER
#undef GET_SUBTARGETINFO_HEADER

namespace llvm {

class DFAPacketizer;
namespace Tit_MC {

unsigned resolveVariantSchedClassImpl(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, const MCSubtargetInfo &STI, unsigned CPUID);

} // namespace Tit_MC
struct TitGenSubtargetInfo : public TargetSubtargetInfo {
  explicit TitGenSubtargetInfo(const Triple &TT, StringRef CPU, StringRef TuneCPU, StringRef FS);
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

extern const llvm::StringRef TitNames[];
extern const llvm::SubtargetFeatureKV TitFeatureKV[];
extern const llvm::SubtargetSubTypeKV TitSubTypeKV[];
extern const llvm::MCWriteProcResEntry TitWriteProcResTable[];
extern const llvm::MCWriteLatencyEntry TitWriteLatencyTable[];
extern const llvm::MCReadAdvanceEntry TitReadAdvanceTable[];
TitGenSubtargetInfo::TitGenSubtargetInfo(const Triple &TT, StringRef CPU, StringRef TuneCPU, StringRef FS)
  : TargetSubtargetInfo(TT, CPU, TuneCPU, FS, ArrayRef(TitNames, 3), {}, ArrayRef(TitSubTypeKV, 3), 
                        TitWriteProcResTable, TitWriteLatencyTable, TitReadAdvanceTable, 
                        nullptr, nullptr, nullptr) {}

unsigned TitGenSubtargetInfo
::resolveSchedClass(unsigned SchedClass, const MachineInstr *MI, const TargetSchedModel *SchedModel) const {
  report_fatal_error("Expected a variant SchedClass");
} // TitGenSubtargetInfo::resolveSchedClass

unsigned TitGenSubtargetInfo
::resolveVariantSchedClass(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, unsigned CPUID) const {
  return Tit_MC::resolveVariantSchedClassImpl(SchedClass, MI, MCII, *this, CPUID);
} // TitGenSubtargetInfo::resolveVariantSchedClass


} // namespace llvm

#endif // GET_SUBTARGETINFO_CTOR

#ifdef GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS
#undef GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS


#endif // GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS

#ifdef GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS
#undef GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS


#endif // GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS

