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

// Functional units for "Bare"
namespace BareFU {

  const InstrStage::FuncUnits Front = 1ULL << 0;

} // namespace BareFU

// Functional units for "Pipeline"
namespace PipelineFU {

  const InstrStage::FuncUnits Front = 1ULL << 0;
  const InstrStage::FuncUnits Back = 1ULL << 1;

} // namespace PipelineFU

// Pipeline forwarding paths for itineraries "Pipeline"
namespace PipelineBypass {

  const unsigned NoBypass = 0;
  const unsigned Shortcut = 1 << 0;

} // namespace PipelineBypass

extern const llvm::InstrStage TitStages[] = {
  { 0, 0, 0, llvm::InstrStage::Required }, // No itinerary
  { 1, PipelineFU::Front, 0, (llvm::InstrStage::ReservationKinds)0 },   { 6, PipelineFU::Back, -1, (llvm::InstrStage::ReservationKinds)0 }, // 1-2
  { 1, PipelineFU::Front | PipelineFU::Back, -1, (llvm::InstrStage::ReservationKinds)0 }, // 3
  { 0, 0, 0, llvm::InstrStage::Required } // End stages
};
extern const unsigned TitOperandCycles[] = {
  0, // No itinerary
  7, // 1
  2,   1,   1, // 2-4
  2,   1,   1, // 5-7
  7, // 8
  2,   1,   1, // 9-11
  2,   1,   1, // 12-14
  0 // End operand cycles
};
extern const unsigned TitForwardingPaths[] = {
 0, // No itinerary
 0, // 1
PipelineBypass::Shortcut, PipelineBypass::NoBypass,  0, // 2-4
PipelineBypass::Shortcut, PipelineBypass::NoBypass,  0, // 5-7
 0, // 8
PipelineBypass::Shortcut, PipelineBypass::NoBypass,  0, // 9-11
PipelineBypass::Shortcut, PipelineBypass::NoBypass,  0, // 12-14
 0 // End bypass tables
};

static constexpr llvm::InstrItinerary Bare[] = {
  { 0, 0, 0, 0, 0 }, // 0 NoInstrModel
  { 1, 0, 0, 0, 0 }, // 1 Long
  { 0, 0, 0, 0, 0 }, // 2 Quick
  { 0, 0, 0, 0, 0 }, // 3 Quick_RFirst
  { 0, uint16_t(~0U), uint16_t(~0U), uint16_t(~0U), uint16_t(~0U) }// end marker
};

static constexpr llvm::InstrItinerary Pipeline[] = {
  { 0, 0, 0, 0, 0 }, // 0 NoInstrModel
  { 1, 1, 3, 1, 2 }, // 1 Long
  { 1, 3, 4, 2, 5 }, // 2 Quick
  { 1, 3, 4, 5, 8 }, // 3 Quick_RFirst
  { 0, uint16_t(~0U), uint16_t(~0U), uint16_t(~0U), uint16_t(~0U) }// end marker
};

// ===============================================================
// Data tables for the new per-operand machine model.

// {ProcResourceIdx, ReleaseAtCycle, AcquireAtCycle}
extern const llvm::MCWriteProcResEntry TitWriteProcResTable[] = {
  { 0,  0,  0 }, // Invalid
}; // TitWriteProcResTable

// {Cycles, WriteResourceID}
extern const llvm::MCWriteLatencyEntry TitWriteLatencyTable[] = {
  { 0,  0}, // Invalid
  { 2,  0}, // #1 WQuick
  { 4,  0} // #2 WQuick
}; // TitWriteLatencyTable

// {UseIdx, WriteResourceID, Cycles}
extern const llvm::MCReadAdvanceEntry TitReadAdvanceTable[] = {
  {0,  0,  0}, // Invalid
  {0,  0,  2}, // #1
  {0,  0,  1}, // #2
  {1,  0,  2} // #3
}; // TitReadAdvanceTable

// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}
static const llvm::MCSchedClassDesc MappedSchedClasses[] = {
  {DBGFIELD(1)  8191, false, false, false, 0, 0,  0, 0,  0, 0},
  {DBGFIELD(/*Long*/ 19)               8190, false, false, false,  0, 0,  0, 0,  0, 0}, // #1
  {DBGFIELD(/*Quick*/ 24)              1, false, false, false,  0, 0,  1, 1,  1, 1}, // #2
  {DBGFIELD(/*Quick_RFirst*/ 30)       1, false, false, false,  0, 0,  1, 1,  2, 2}, // #3
  {DBGFIELD(/*WQuick*/ 43)             1, false, false, false,  0, 0,  1, 1,  0, 0}, // #4
  {DBGFIELD(/*(WQuick_WQuick)*/ 50)    2, false, false, false,  0, 0,  2, 1,  0, 0}, // #5
}; // MappedSchedClasses

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char TitSchedClassNamesStorage[] =
  "\0"
  "InvalidSchedClass\0"
  "Long\0"
  "Quick\0"
  "Quick_RFirst\0"
  "WQuick\0"
  "(WQuick_WQuick)\0"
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

static const llvm::MCSchedModel BareModel = {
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
  nullptr, nullptr, 0, 0, // No instruction-level machine model.
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  Bare,
  nullptr // No extra processor descriptor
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
  2, // Processor ID
  nullptr, nullptr, 0, 0, // No instruction-level machine model.
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

static const unsigned MappedProcResourceSubUnits[] = {
  0,  // Invalid
};

// {Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}
static const llvm::MCProcResourceDesc MappedProcResources[] = {
  {"InvalidUnit", 0, 0, 0, 0},
};

static const llvm::MCSchedModel Mapped = {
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
  MappedProcResources,
  MappedSchedClasses,
  1,
  6,
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  Pipeline,
  nullptr // No extra processor descriptor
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
  4, // Processor ID
  nullptr, nullptr, 0, 0, // No instruction-level machine model.
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

static const llvm::MCSchedModel Staged = {
  MCSchedModel::DefaultIssueWidth,
  MCSchedModel::DefaultMicroOpBufferSize,
  MCSchedModel::DefaultLoopMicroOpBufferSize,
  MCSchedModel::DefaultLoadLatency,
  MCSchedModel::DefaultHighLatency,
  MCSchedModel::DefaultMispredictPenalty,
  false, // PostRAScheduler
  false, // CompleteModel
  false, // EnableIntervals
  5, // Processor ID
  nullptr, nullptr, 0, 0, // No instruction-level machine model.
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  Pipeline,
  nullptr // No extra processor descriptor
};

#undef DBGFIELD

#undef DBGVAL_OR_NULLPTR

// Sorted (by key) array of values for CPU subtype.
extern const llvm::SubtargetSubTypeKV TitSubTypeKV[] = {
 { "bare", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &BareModel },
 { "big", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Big },
 { "mapped", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Mapped },
 { "small", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Small },
 { "staged", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Staged },
};

// Sorted array of names of CPU subtypes, including aliases.
extern const llvm::StringRef TitNames[] = {
"bare",
"big",
"mapped",
"small",
"staged"};

namespace Tit_MC {

unsigned resolveVariantSchedClassImpl(unsigned SchedClass,
    const MCInst *MI, const MCInstrInfo *MCII, const MCSubtargetInfo &STI, unsigned CPUID) {
  switch (SchedClass) {
  case 1: // Long
    if (CPUID == 3) { // Mapped
  return 5; // (WQuick_WQuick)
    }
    break;
  };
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
                      TitStages, TitOperandCycles, TitForwardingPaths);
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
extern const llvm::InstrStage TitStages[];
extern const unsigned TitOperandCycles[];
extern const unsigned TitForwardingPaths[];
TitGenSubtargetInfo::TitGenSubtargetInfo(const Triple &TT, StringRef CPU, StringRef TuneCPU, StringRef FS)
  : TargetSubtargetInfo(TT, CPU, TuneCPU, FS, ArrayRef(TitNames, 5), {}, ArrayRef(TitSubTypeKV, 5), 
                        TitWriteProcResTable, TitWriteLatencyTable, TitReadAdvanceTable, 
                        TitStages, TitOperandCycles, TitForwardingPaths) {}

unsigned TitGenSubtargetInfo
::resolveSchedClass(unsigned SchedClass, const MachineInstr *MI, const TargetSchedModel *SchedModel) const {
  switch (SchedClass) {
  case 1: // Long
    if (SchedModel->getProcessorID() == 3) { // Mapped
      if (isShort(*MI))
        return 4; // WQuick
      return 5; // (WQuick_WQuick)
    }
    break;
  };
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

