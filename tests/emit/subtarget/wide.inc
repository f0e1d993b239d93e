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

// Functional units for "Pipeline"
namespace PipelineFU {

  const InstrStage::FuncUnits Front = 1ULL << 0;

} // namespace PipelineFU

extern const llvm::InstrStage TitStages[] = {
  { 0, 0, 0, llvm::InstrStage::Required }, // No itinerary
  { -1, PipelineFU::Front, 2, (llvm::InstrStage::ReservationKinds)-2147483648 }, // 1
  { 0, 0, 0, llvm::InstrStage::Required } // End stages
};
extern const unsigned TitOperandCycles[] = {
  0, // No itinerary
  0,   -2,   -7, // 1-3
  0 // End operand cycles
};
extern const unsigned TitForwardingPaths[] = {
 0, // No itinerary
 0,  0,  0, // 1-3
 0 // End bypass tables
};

static constexpr llvm::InstrItinerary Pipeline[] = {
  { 0, 0, 0, 0, 0 }, // 0 NoInstrModel
  { 0, 0, 0, 0, 0 }, // 1 WOnce
  { -25536, 1, 2, 1, 4 }, // 2 Quick_WOne_RAny_RSome
  { 0, 0, 0, 0, 0 }, // 3 WTwice
  { 0, uint16_t(~0U), uint16_t(~0U), uint16_t(~0U), uint16_t(~0U) }// end marker
};

// ===============================================================
// Data tables for the new per-operand machine model.

// {ProcResourceIdx, ReleaseAtCycle, AcquireAtCycle}
extern const llvm::MCWriteProcResEntry TitWriteProcResTable[] = {
  { 0,  0,  0 }, // Invalid
  { 1, 36864,   1}, // #1
  { 2, 36864,   1}, // #2
  { 6, 36864,   1}, // #3
  { 7, 36864,   1}, // #4
  { 1, 8192,   1}, // #5
  { 2, 8192,   1}, // #6
  { 6, 8192,   1}, // #7
  { 7, 8192,   1} // #8
}; // TitWriteProcResTable

// {Cycles, WriteResourceID}
extern const llvm::MCWriteLatencyEntry TitWriteLatencyTable[] = {
  { 0,  0}, // Invalid
  {25536,  4}, // #1 WTwo
  {16384,  2}, // #2 WOne
  {-32768,  2} // #3 WOne
}; // TitWriteLatencyTable

// {UseIdx, WriteResourceID, Cycles}
extern const llvm::MCReadAdvanceEntry TitReadAdvanceTable[] = {
  {0,  0,  0}, // Invalid
  {0,  0, -1}, // #1
  {1,  2, 2147483646}, // #2
  {1,  2, -2147483648}, // #3
  {1,  4, 2147483647} // #4
}; // TitReadAdvanceTable

// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}
static const llvm::MCSchedClassDesc HugeSchedClasses[] = {
  {DBGFIELD(1)  8191, false, false, false, 0, 0,  0, 0,  0, 0},
  {DBGFIELD(/*WOnce*/ 19)              8187, false, false, false,  0, 0,  1, 1,  0, 0}, // #1
  {DBGFIELD(/*Quick_WOne_RAny_RSome*/ 25) 3, false, false, false,  1, 4,  2, 1,  1, 4}, // #2
  {DBGFIELD(/*WTwice*/ 47)             6, false, false, false,  5, 4,  3, 1,  0, 0}, // #3
}; // HugeSchedClasses

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char TitSchedClassNamesStorage[] =
  "\0"
  "InvalidSchedClass\0"
  "WOnce\0"
  "Quick_WOne_RAny_RSome\0"
  "WTwice\0"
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
  nullptr, nullptr, 0, 0, // No instruction-level machine model.
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

// {RegisterClassID, Register Cost, AllowMoveElimination }
static const llvm::MCRegisterCostEntry HugeRegisterCosts[] = {
  { Tit::RegsRegClassID, 4294967295, 0},
  { Tit::RegsRegClassID, 0, 0},
};

 // {Name, #PhysRegs, #CostEntries, IndexToCostTbl, MaxMovesEliminatedPerCycle, AllowZeroMoveEliminationOnly }
static const llvm::MCRegisterFileDesc HugeRegisterFiles[] = {
  { "InvalidRegisterFile", 0, 0, 0, 0, 0 },
  { "File", 4294967295, 2, 0, 4294967294, 0},
};

static const llvm::MCExtraProcessorInfo HugeExtraInfo = {
  4294967296, // ReorderBufferSize
  0, // MaxRetirePerCycle
  HugeRegisterFiles,
  2, // Number of register files.
  HugeRegisterCosts,
  2, // Number of register cost entries.
  0, // Resource Descriptor for the Load Queue
  0, // Resource Descriptor for the Store Queue
};

static const unsigned HugeProcResourceSubUnits[] = {
  0,  // Invalid
  1,   1,   // Cancelled
  // Negative
  1,   1,   // Whole
};

// {Name, NumUnits, SuperIdx, BufferSize, SubUnitsIdxBegin}
static const llvm::MCProcResourceDesc HugeProcResources[] = {
  {"InvalidUnit", 0, 0, 0, 0},
  {"Below",           2, 6, -1, nullptr}, // #1, Super=Ports
  {"Cancelled",       0, 0, 0, nullptr}, // #2
  {"Less",            4294967291, 0, -1, nullptr}, // #3
  {"Minus",           4294967294, 0, -1, nullptr}, // #4
  {"Negative",        4294967291, 0, -1, HugeProcResourceSubUnits + 1}, // #5
  {"Ports",           2, 0, -2, nullptr}, // #6
  {"Whole",           4294967291, 0, -1, HugeProcResourceSubUnits + 4294967292}, // #7
  {"Zero",            0, 0, -1, nullptr}, // #8
};

static const llvm::MCSchedModel Huge = {
  0, // IssueWidth
  MCSchedModel::DefaultMicroOpBufferSize,
  MCSchedModel::DefaultLoopMicroOpBufferSize,
  3, // LoadLatency
  2147483647, // HighLatency
  MCSchedModel::DefaultMispredictPenalty,
  false, // PostRAScheduler
  false, // CompleteModel
  false, // EnableIntervals
  2, // Processor ID
  HugeProcResources,
  HugeSchedClasses,
  9,
  4,
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  Pipeline,
  &HugeExtraInfo,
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
  3, // Processor ID
  nullptr, nullptr, 0, 0, // No instruction-level machine model.
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

#undef DBGFIELD

#undef DBGVAL_OR_NULLPTR

// Sorted (by key) array of values for CPU subtype.
extern const llvm::SubtargetSubTypeKV TitSubTypeKV[] = {
 { "big", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Big },
 { "huge", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Huge },
 { "small", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Small },
};

// Sorted array of names of CPU subtypes, including aliases.
extern const llvm::StringRef TitNames[] = {
"big",
"huge",
"small"};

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
  unsigned getHwModeSet() const override;
  unsigned getHwMode(enum HwModeType type = HwMode_Default) const override;
};
unsigned TitGenMCSubtargetInfo::getHwModeSet() const {
  [[maybe_unused]] const FeatureBitset &FB = getFeatureBits();
  // Collect HwModes and store them as a bit set.
  unsigned Modes = 0;
  if (false) Modes |= (1 << 0);
  if (false) Modes |= (1 << 1);
  if (false) Modes |= (1 << 2);
  if (false) Modes |= (1 << 3);
  if (false) Modes |= (1 << 4);
  if (false) Modes |= (1 << 5);
  if (false) Modes |= (1 << 6);
  if (false) Modes |= (1 << 7);
  if (false) Modes |= (1 << 8);
  if (false) Modes |= (1 << 9);
  if (false) Modes |= (1 << 10);
  if (false) Modes |= (1 << 11);
  if (false) Modes |= (1 << 12);
  if (false) Modes |= (1 << 13);
  if (false) Modes |= (1 << 14);
  if (false) Modes |= (1 << 15);
  if (false) Modes |= (1 << 16);
  if (false) Modes |= (1 << 17);
  if (false) Modes |= (1 << 18);
  if (false) Modes |= (1 << 19);
  if (false) Modes |= (1 << 20);
  if (false) Modes |= (1 << 21);
  if (false) Modes |= (1 << 22);
  if (false) Modes |= (1 << 23);
  if (false) Modes |= (1 << 24);
  if (false) Modes |= (1 << 25);
  if (false) Modes |= (1 << 26);
  if (false) Modes |= (1 << 27);
  if (false) Modes |= (1 << 28);
  if (false) Modes |= (1 << 29);
  if (false) Modes |= (1 << 30);
  if (false) Modes |= (1 << 31);
  if (false) Modes |= (1 << 32);
  if (false) Modes |= (1 << 33);
  return Modes;
}
unsigned TitGenMCSubtargetInfo::getHwMode(enum HwModeType type) const {
  unsigned Modes = getHwModeSet();

  if (!Modes)
    return Modes;

  switch (type) {
  case HwMode_Default:
    return llvm::countr_zero(Modes) + 1;
  case HwMode_ValueType:
    Modes &= 2147483650;
    if (!Modes)
      return Modes;
    if (!llvm::has_single_bit<unsigned>(Modes))
      llvm_unreachable("Two or more HwModes for ValueType were found!");
    return llvm::countr_zero(Modes) + 1;
  case HwMode_RegInfo:
    Modes &= 0;
    if (!Modes)
      return Modes;
    if (!llvm::has_single_bit<unsigned>(Modes))
      llvm_unreachable("Two or more HwModes for RegInfo were found!");
    return llvm::countr_zero(Modes) + 1;
  case HwMode_EncodingInfo:
    Modes &= 0;
    if (!Modes)
      return Modes;
    if (!llvm::has_single_bit<unsigned>(Modes))
      llvm_unreachable("Two or more HwModes for EncodingInfo were found!");
    return llvm::countr_zero(Modes) + 1;
  }
  llvm_unreachable("unexpected HwModeType");
  return 0; // should not get here
}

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
  enum class TitHwModeBits : unsigned {
    DefaultMode = 0,
    Mode10 = (1 << 0),
    Mode11 = (1 << 1),
    Mode12 = (1 << 2),
    Mode13 = (1 << 3),
    Mode14 = (1 << 4),
    Mode15 = (1 << 5),
    Mode16 = (1 << 6),
    Mode17 = (1 << 7),
    Mode18 = (1 << 8),
    Mode19 = (1 << 9),
    Mode20 = (1 << 10),
    Mode21 = (1 << 11),
    Mode22 = (1 << 12),
    Mode23 = (1 << 13),
    Mode24 = (1 << 14),
    Mode25 = (1 << 15),
    Mode26 = (1 << 16),
    Mode27 = (1 << 17),
    Mode28 = (1 << 18),
    Mode29 = (1 << 19),
    Mode30 = (1 << 20),
    Mode31 = (1 << 21),
    Mode32 = (1 << 22),
    Mode33 = (1 << 23),
    Mode34 = (1 << 24),
    Mode35 = (1 << 25),
    Mode36 = (1 << 26),
    Mode37 = (1 << 27),
    Mode38 = (1 << 28),
    Mode39 = (1 << 29),
    Mode40 = (1 << 30),
    Mode41 = (1 << 31),
    Mode42 = (1 << 32),
    Mode43 = (1 << 33),

    LLVM_MARK_AS_BITMASK_ENUM(/*LargestValue=*/Mode43),
  };
  unsigned getHwModeSet() const override;
  unsigned getHwMode(enum HwModeType type = HwMode_Default) const override;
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
  : TargetSubtargetInfo(TT, CPU, TuneCPU, FS, ArrayRef(TitNames, 3), {}, ArrayRef(TitSubTypeKV, 3), 
                        TitWriteProcResTable, TitWriteLatencyTable, TitReadAdvanceTable, 
                        TitStages, TitOperandCycles, TitForwardingPaths) {}

unsigned TitGenSubtargetInfo
::resolveSchedClass(unsigned SchedClass, const MachineInstr *MI, const TargetSchedModel *SchedModel) const {
  report_fatal_error("Expected a variant SchedClass");
} // TitGenSubtargetInfo::resolveSchedClass

unsigned TitGenSubtargetInfo
::resolveVariantSchedClass(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, unsigned CPUID) const {
  return Tit_MC::resolveVariantSchedClassImpl(SchedClass, MI, MCII, *this, CPUID);
} // TitGenSubtargetInfo::resolveVariantSchedClass

unsigned TitGenSubtargetInfo::getHwModeSet() const {
  [[maybe_unused]] const auto *Subtarget =
      static_cast<const TitSubtarget *>(this);
  // Collect HwModes and store them as a bit set.
  unsigned Modes = 0;
  if () Modes |= (1 << 0);
  if () Modes |= (1 << 1);
  if () Modes |= (1 << 2);
  if () Modes |= (1 << 3);
  if () Modes |= (1 << 4);
  if () Modes |= (1 << 5);
  if () Modes |= (1 << 6);
  if () Modes |= (1 << 7);
  if () Modes |= (1 << 8);
  if () Modes |= (1 << 9);
  if () Modes |= (1 << 10);
  if () Modes |= (1 << 11);
  if () Modes |= (1 << 12);
  if () Modes |= (1 << 13);
  if () Modes |= (1 << 14);
  if () Modes |= (1 << 15);
  if () Modes |= (1 << 16);
  if () Modes |= (1 << 17);
  if () Modes |= (1 << 18);
  if () Modes |= (1 << 19);
  if () Modes |= (1 << 20);
  if () Modes |= (1 << 21);
  if () Modes |= (1 << 22);
  if () Modes |= (1 << 23);
  if () Modes |= (1 << 24);
  if () Modes |= (1 << 25);
  if () Modes |= (1 << 26);
  if () Modes |= (1 << 27);
  if () Modes |= (1 << 28);
  if () Modes |= (1 << 29);
  if () Modes |= (1 << 30);
  if () Modes |= (1 << 31);
  if () Modes |= (1 << 32);
  if () Modes |= (1 << 33);
  return Modes;
}
unsigned TitGenSubtargetInfo::getHwMode(enum HwModeType type) const {
  unsigned Modes = getHwModeSet();

  if (!Modes)
    return Modes;

  switch (type) {
  case HwMode_Default:
    return llvm::countr_zero(Modes) + 1;
  case HwMode_ValueType:
    Modes &= 2147483650;
    if (!Modes)
      return Modes;
    if (!llvm::has_single_bit<unsigned>(Modes))
      llvm_unreachable("Two or more HwModes for ValueType were found!");
    return llvm::countr_zero(Modes) + 1;
  case HwMode_RegInfo:
    Modes &= 0;
    if (!Modes)
      return Modes;
    if (!llvm::has_single_bit<unsigned>(Modes))
      llvm_unreachable("Two or more HwModes for RegInfo were found!");
    return llvm::countr_zero(Modes) + 1;
  case HwMode_EncodingInfo:
    Modes &= 0;
    if (!Modes)
      return Modes;
    if (!llvm::has_single_bit<unsigned>(Modes))
      llvm_unreachable("Two or more HwModes for EncodingInfo were found!");
    return llvm::countr_zero(Modes) + 1;
  }
  llvm_unreachable("unexpected HwModeType");
  return 0; // should not get here
}

} // namespace llvm

#endif // GET_SUBTARGETINFO_CTOR

#ifdef GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS
#undef GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS


#endif // GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS

#ifdef GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS
#undef GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS


#endif // GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS

