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

namespace Tit {

enum {
  Fast = 0,
  NumSubtargetFeatures = 1
};

} // namespace Tit

} // namespace llvm

#endif // GET_SUBTARGETINFO_ENUM

#ifdef GET_SUBTARGETINFO_MACRO

GET_SUBTARGETINFO_MACRO(HasFast, false, hasFast)

#undef GET_SUBTARGETINFO_MACRO
#endif // GET_SUBTARGETINFO_MACRO

#ifdef GET_SUBTARGETINFO_MC_DESC
#undef GET_SUBTARGETINFO_MC_DESC

namespace llvm {

// Sorted (by key) array of values for CPU features.
extern const llvm::SubtargetFeatureKV TitFeatureKV[] = {
  { "fast", "", Tit::Fast, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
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
extern const llvm::MCWriteProcResEntry TitWriteProcResTable[] = {
  { 0,  0,  0 }, // Invalid
}; // TitWriteProcResTable

// {Cycles, WriteResourceID}
extern const llvm::MCWriteLatencyEntry TitWriteLatencyTable[] = {
  { 0,  0}, // Invalid
  { 3,  0}, // #1 W2_W3
  { 1,  0}, // #2 W1
  { 2,  0}, // #3 W2
  { 5,  0}, // #4 W3
  { 1,  0}, // #5 W1
  { 1,  0}, // #6 W1
  { 1,  0}, // #7 W1
  { 6,  0}, // #8 W1
  { 5,  0}, // #9 W3
  { 5,  0}, // #10 W3
  { 5,  0}, // #11 W3
  { 3,  0}, // #12 W3
  { 5,  0}, // #13 W3
  { 2,  0}, // #14 W1
  { 1,  0}, // #15 W1
  { 1,  0}, // #16 W1
  { 3,  0}, // #17 W2
  { 3,  0} // #18 W3
}; // TitWriteLatencyTable

// {UseIdx, WriteResourceID, Cycles}
extern const llvm::MCReadAdvanceEntry TitReadAdvanceTable[] = {
  {0,  0,  0}, // Invalid
  {0,  0,  1}, // #1
  {0,  0,  2} // #2
}; // TitReadAdvanceTable

// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}
static const llvm::MCSchedClassDesc BigSchedClasses[] = {
  {DBGFIELD(1)  8191, false, false, false, 0, 0,  0, 0,  0, 0},
  {DBGFIELD(/*WAnywhere_RAnywhere*/ 19) 8190, false, false, false,  0, 0,  0, 0,  0, 0}, // #1
  {DBGFIELD(/*WBoth*/ 39)              2, false, false, false,  0, 0,  1, 1,  0, 0}, // #2
  {DBGFIELD(/*W1*/ 45)                 1, false, false, false,  0, 0,  2, 1,  0, 0}, // #3
  {DBGFIELD(/*WPick_W1*/ 48)           8190, false, false, false,  0, 0,  0, 0,  0, 0}, // #4
  {DBGFIELD(/*NESTED*/ 57)             8190, false, false, false,  0, 0,  0, 0,  0, 0}, // #5
  {DBGFIELD(/*PICK_TOO*/ 64)           1, false, false, false,  0, 0,  3, 1,  0, 0}, // #6
  {DBGFIELD(/*MANY*/ 73)               1, false, false, false,  0, 0,  2, 1,  0, 0}, // #7
  {DBGFIELD(/*WBoth_R1*/ 78)           2, false, false, false,  0, 0,  1, 1,  1, 1}, // #8
  {DBGFIELD(/*W3_R2*/ 87)              1, false, false, false,  0, 0,  1, 1,  2, 1}, // #9
  {DBGFIELD(/*(W2_W3)_W1*/ 93)         3, false, false, false,  0, 0,  4, 2,  0, 0}, // #10
  {DBGFIELD(/*W1_W1*/ 104)              2, false, false, false,  0, 0,  6, 2,  0, 0}, // #11
  {DBGFIELD(/*(W2_W3_W1)_(W2_W3)*/ 110) 5, false, false, false,  0, 0,  8, 2,  0, 0}, // #12
  {DBGFIELD(/*(W2_W3)_(W2_W3)*/ 129)    4, false, false, false,  0, 0, 10, 2,  0, 0}, // #13
  {DBGFIELD(/*W3_(W2_W3)*/ 145)         3, false, false, false,  0, 0, 12, 2,  0, 0}, // #14
  {DBGFIELD(/*(W1_W1)_W1*/ 156)         3, false, false, false,  0, 0, 14, 2,  0, 0}, // #15
  {DBGFIELD(/*W3_W1*/ 167)              2, false, false, false,  0, 0,  1, 2,  0, 0}, // #16
  {DBGFIELD(/*W1_WBoth_W3*/ 173)        0, false, false, false,  0, 0,  0, 0,  0, 0}, // #17
  {DBGFIELD(/*W1*/ 45)                 0, false, false, false,  0, 0,  0, 0,  0, 0}, // #18
}; // BigSchedClasses

// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}
static const llvm::MCSchedClassDesc SmallSchedClasses[] = {
  {DBGFIELD(1)  8191, false, false, false, 0, 0,  0, 0,  0, 0},
  {DBGFIELD(/*WAnywhere_RAnywhere*/ 19) 8190, false, false, false,  0, 0,  0, 0,  0, 0}, // #1
  {DBGFIELD(/*WBoth*/ 39)              2, false, false, false,  0, 0,  1, 1,  0, 0}, // #2
  {DBGFIELD(/*W1*/ 45)                 1, false, false, false,  0, 0,  2, 1,  0, 0}, // #3
  {DBGFIELD(/*WPick_W1*/ 48)           3, false, false, false,  0, 0,  1, 2,  0, 0}, // #4
  {DBGFIELD(/*NESTED*/ 57)             8190, false, false, false,  0, 0,  0, 0,  0, 0}, // #5
  {DBGFIELD(/*PICK_TOO*/ 64)           3, false, false, false,  0, 0,  1, 2,  0, 0}, // #6
  {DBGFIELD(/*MANY*/ 73)               8190, false, false, false,  0, 0,  0, 0,  0, 0}, // #7
  {DBGFIELD(/*WBoth_R1*/ 78)           2, false, false, false,  0, 0,  1, 1,  1, 1}, // #8
  {DBGFIELD(/*W3_R2*/ 87)              1, false, false, false,  0, 0,  1, 1,  2, 1}, // #9
  {DBGFIELD(/*(W2_W3)_W1*/ 93)         0, false, false, false,  0, 0,  0, 0,  0, 0}, // #10
  {DBGFIELD(/*W1_W1*/ 104)              0, false, false, false,  0, 0,  0, 0,  0, 0}, // #11
  {DBGFIELD(/*(W2_W3_W1)_(W2_W3)*/ 110) 0, false, false, false,  0, 0,  0, 0,  0, 0}, // #12
  {DBGFIELD(/*(W2_W3)_(W2_W3)*/ 129)    0, false, false, false,  0, 0,  0, 0,  0, 0}, // #13
  {DBGFIELD(/*W3_(W2_W3)*/ 145)         0, false, false, false,  0, 0,  0, 0,  0, 0}, // #14
  {DBGFIELD(/*(W1_W1)_W1*/ 156)         0, false, false, false,  0, 0,  0, 0,  0, 0}, // #15
  {DBGFIELD(/*W3_W1*/ 167)              0, false, false, false,  0, 0,  0, 0,  0, 0}, // #16
  {DBGFIELD(/*W1_WBoth_W3*/ 173)        4, false, false, false,  0, 0, 16, 3,  0, 0}, // #17
  {DBGFIELD(/*W1*/ 45)                 1, false, false, false,  0, 0,  2, 1,  0, 0}, // #18
}; // SmallSchedClasses

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char TitSchedClassNamesStorage[] =
  "\0"
  "InvalidSchedClass\0"
  "WAnywhere_RAnywhere\0"
  "WBoth\0"
  "W1\0"
  "WPick_W1\0"
  "NESTED\0"
  "PICK_TOO\0"
  "MANY\0"
  "WBoth_R1\0"
  "W3_R2\0"
  "(W2_W3)_W1\0"
  "W1_W1\0"
  "(W2_W3_W1)_(W2_W3)\0"
  "(W2_W3)_(W2_W3)\0"
  "W3_(W2_W3)\0"
  "(W1_W1)_W1\0"
  "W3_W1\0"
  "W1_WBoth_W3\0"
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

static const unsigned BigProcResourceSubUnits[] = {
  0,  // Invalid
};

// {Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}
static const llvm::MCProcResourceDesc BigProcResources[] = {
  {"InvalidUnit", 0, 0, 0, 0},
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
  1,
  19,
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

static const unsigned SmallProcResourceSubUnits[] = {
  0,  // Invalid
};

// {Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}
static const llvm::MCProcResourceDesc SmallProcResources[] = {
  {"InvalidUnit", 0, 0, 0, 0},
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
  1,
  19,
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
};

// Sorted array of names of CPU subtypes, including aliases.
extern const llvm::StringRef TitNames[] = {
"big",
"small"};

namespace Tit_MC {

unsigned resolveVariantSchedClassImpl(unsigned SchedClass,
    const MCInst *MI, const MCInstrInfo *MCII, const MCSubtargetInfo &STI, unsigned CPUID) {
  switch (SchedClass) {
  case 1: // WAnywhere_RAnywhere
    if (CPUID == 1) { // Big
  return 9; // W3_R2
    }
    if (CPUID == 2) { // Small
  return 9; // W3_R2
    }
    break;
  case 4: // WPick_W1
    if (CPUID == 1) { // Big
      if (STI.hasFeature(Tit::Fast) || !((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          ) && STI.hasFeature(Tit::Fast)))
        return 10; // (W2_W3)_W1
      return 11; // W1_W1
    }
    break;
  case 5: // NESTED
    if (CPUID == 1) { // Big
      if ((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          )
          && (STI.hasFeature(Tit::Fast) || !((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          ) && STI.hasFeature(Tit::Fast))))
        return 12; // (W2_W3_W1)_(W2_W3)
      if (STI.hasFeature(Tit::Fast) || !((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          ) && STI.hasFeature(Tit::Fast)))
        return 14; // W3_(W2_W3)
      if ((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          ))
        return 15; // (W1_W1)_W1
      return 16; // W3_W1
    }
    if (CPUID == 2) { // Small
      return 18; // W1
    }
    break;
  case 7: // MANY
    if (CPUID == 2) { // Small
  return 18; // W1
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
  return new TitGenMCSubtargetInfo(TT, CPU, TuneCPU, FS, TitNames, TitFeatureKV, TitSubTypeKV, 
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
  InitMCProcessorInfo(CPU, TuneCPU, FS);
  const FeatureBitset &Bits = getFeatureBits();
  if (Bits[Tit::Fast]) HasFast = true;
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
  bool isIdle(const MachineInstr *MI) const override;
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
  : TargetSubtargetInfo(TT, CPU, TuneCPU, FS, ArrayRef(TitNames, 2), ArrayRef(TitFeatureKV, 1), ArrayRef(TitSubTypeKV, 2), 
                        TitWriteProcResTable, TitWriteLatencyTable, TitReadAdvanceTable, 
                        nullptr, nullptr, nullptr) {}

unsigned TitGenSubtargetInfo
::resolveSchedClass(unsigned SchedClass, const MachineInstr *MI, const TargetSchedModel *SchedModel) const {
  auto *TII = SchedModel->getInstrInfo();
  switch (SchedClass) {
  case 1: // WAnywhere_RAnywhere
    if (SchedModel->getProcessorID() == 1) { // Big
      if (TII->isWide(*MI))
        return 8; // WBoth_R1
      return 9; // W3_R2
    }
    if (SchedModel->getProcessorID() == 2) { // Small
      if (TII->isWide(*MI))
        return 8; // WBoth_R1
      return 9; // W3_R2
    }
    break;
  case 4: // WPick_W1
    if (SchedModel->getProcessorID() == 1) { // Big
      if (this->hasFeature(Tit::Fast) || !((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          ) && this->hasFeature(Tit::Fast)))
        return 10; // (W2_W3)_W1
      return 11; // W1_W1
    }
    break;
  case 5: // NESTED
    if (SchedModel->getProcessorID() == 1) { // Big
      if ((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          )
          && (this->hasFeature(Tit::Fast) || !((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          ) && this->hasFeature(Tit::Fast))))
        return 12; // (W2_W3_W1)_(W2_W3)
      if ((TII->isWide(*MI))
          && (this->hasFeature(Tit::Fast) || !((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          ) && this->hasFeature(Tit::Fast))))
        return 13; // (W2_W3)_(W2_W3)
      if (this->hasFeature(Tit::Fast) || !((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          ) && this->hasFeature(Tit::Fast)))
        return 14; // W3_(W2_W3)
      if ((
            MI->getOperand(1).isImm() 
            && MI->getOperand(1).getImm() == 0
          ))
        return 15; // (W1_W1)_W1
      if (TII->isWide(*MI))
        return 11; // W1_W1
      return 16; // W3_W1
    }
    if (SchedModel->getProcessorID() == 2) { // Small
      if (TII->isWide(*MI))
        return 17; // W1_WBoth_W3
      return 18; // W1
    }
    break;
  case 7: // MANY
    if (SchedModel->getProcessorID() == 2) { // Small
      if (TII->isWide(*MI))
        return 17; // W1_WBoth_W3
      return 18; // W1
    }
    break;
  };
  report_fatal_error("Expected a variant SchedClass");
} // TitGenSubtargetInfo::resolveSchedClass

unsigned TitGenSubtargetInfo
::resolveVariantSchedClass(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, unsigned CPUID) const {
  return Tit_MC::resolveVariantSchedClassImpl(SchedClass, MI, MCII, *this, CPUID);
} // TitGenSubtargetInfo::resolveVariantSchedClass

bool TitGenSubtargetInfo::isIdle(const MachineInstr *MI) const {
  unsigned ProcessorID = getSchedModel().getProcessorID();
  switch(MI->getOpcode()) {
  default:
    break;
  case Tit::MANY:
  case Tit::BOTH:
    if (ProcessorID == 2) {
      return MI->getOperand(0).isImm() ;
    }
    break;
  }

  return false;
} // TitGenSubtargetInfo::isIdle


} // namespace llvm

#endif // GET_SUBTARGETINFO_CTOR

#ifdef GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS
#undef GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS

bool isIdle(const MCInst &MI, unsigned ProcessorID) const override;

#endif // GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS

#ifdef GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS
#undef GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS

bool TitMCInstrAnalysis::isIdle(const MCInst &MI, unsigned ProcessorID) const {
  switch(MI.getOpcode()) {
  default:
    break;
  case Tit::MANY:
  case Tit::BOTH:
    if (ProcessorID == 2) {
      return MI.getOperand(0).isImm() ;
    }
    break;
  }

  return false;
} // TitMCInstrAnalysis::isIdle


#endif // GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS

