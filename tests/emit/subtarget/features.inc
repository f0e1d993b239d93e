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
  F0 = 0,
  F1 = 1,
  F2 = 2,
  F3 = 3,
  F4 = 4,
  F5 = 5,
  F6 = 6,
  F7 = 7,
  F8 = 8,
  F9 = 9,
  F10 = 10,
  F11 = 11,
  F12 = 12,
  F13 = 13,
  F14 = 14,
  F15 = 15,
  F16 = 16,
  F17 = 17,
  F18 = 18,
  F19 = 19,
  F20 = 20,
  F21 = 21,
  F22 = 22,
  F23 = 23,
  F24 = 24,
  F25 = 25,
  F26 = 26,
  F27 = 27,
  F28 = 28,
  F29 = 29,
  F30 = 30,
  F31 = 31,
  F32 = 32,
  F33 = 33,
  F34 = 34,
  F35 = 35,
  F36 = 36,
  F37 = 37,
  F38 = 38,
  F39 = 39,
  F40 = 40,
  F41 = 41,
  F42 = 42,
  F43 = 43,
  F44 = 44,
  F45 = 45,
  F46 = 46,
  F47 = 47,
  F48 = 48,
  F49 = 49,
  F50 = 50,
  F51 = 51,
  F52 = 52,
  F53 = 53,
  F54 = 54,
  F55 = 55,
  F56 = 56,
  F57 = 57,
  F58 = 58,
  F59 = 59,
  F60 = 60,
  F61 = 61,
  F62 = 62,
  F63 = 63,
  F64 = 64,
  F65 = 65,
  F66 = 66,
  F67 = 67,
  F68 = 68,
  F69 = 69,
  Hidden = 70,
  Level2 = 71,
  NumSubtargetFeatures = 72
};

} // namespace Tit

} // namespace llvm

#endif // GET_SUBTARGETINFO_ENUM

#ifdef GET_SUBTARGETINFO_MACRO

GET_SUBTARGETINFO_MACRO(Field0, true, field0)
GET_SUBTARGETINFO_MACRO(Field0, false, field0)
GET_SUBTARGETINFO_MACRO(Field0, false, field0)
GET_SUBTARGETINFO_MACRO(Field0, false, field0)
GET_SUBTARGETINFO_MACRO(Field0, true, field0)
GET_SUBTARGETINFO_MACRO(Field0, true, field0)
GET_SUBTARGETINFO_MACRO(Field0, true, field0)
GET_SUBTARGETINFO_MACRO(Field0, false, field0)
GET_SUBTARGETINFO_MACRO(Field0, false, field0)
GET_SUBTARGETINFO_MACRO(Field1, true, field1)
GET_SUBTARGETINFO_MACRO(Field1, true, field1)
GET_SUBTARGETINFO_MACRO(Field1, false, field1)
GET_SUBTARGETINFO_MACRO(Field1, false, field1)
GET_SUBTARGETINFO_MACRO(Field1, true, field1)
GET_SUBTARGETINFO_MACRO(Field1, false, field1)
GET_SUBTARGETINFO_MACRO(Field1, false, field1)
GET_SUBTARGETINFO_MACRO(Field1, false, field1)
GET_SUBTARGETINFO_MACRO(Field1, true, field1)
GET_SUBTARGETINFO_MACRO(Field2, false, field2)
GET_SUBTARGETINFO_MACRO(Field2, false, field2)
GET_SUBTARGETINFO_MACRO(Field2, true, field2)
GET_SUBTARGETINFO_MACRO(Field2, false, field2)
GET_SUBTARGETINFO_MACRO(Field2, false, field2)
GET_SUBTARGETINFO_MACRO(Field2, true, field2)
GET_SUBTARGETINFO_MACRO(Field2, true, field2)
GET_SUBTARGETINFO_MACRO(Field2, true, field2)
GET_SUBTARGETINFO_MACRO(Field2, false, field2)
GET_SUBTARGETINFO_MACRO(Field3, false, field3)
GET_SUBTARGETINFO_MACRO(Field3, true, field3)
GET_SUBTARGETINFO_MACRO(Field3, true, field3)
GET_SUBTARGETINFO_MACRO(Field3, false, field3)
GET_SUBTARGETINFO_MACRO(Field3, false, field3)
GET_SUBTARGETINFO_MACRO(Field3, false, field3)
GET_SUBTARGETINFO_MACRO(Field3, false, field3)
GET_SUBTARGETINFO_MACRO(Field3, true, field3)
GET_SUBTARGETINFO_MACRO(Field3, true, field3)
GET_SUBTARGETINFO_MACRO(Field4, false, field4)
GET_SUBTARGETINFO_MACRO(Field4, false, field4)
GET_SUBTARGETINFO_MACRO(Field4, true, field4)
GET_SUBTARGETINFO_MACRO(Field4, false, field4)
GET_SUBTARGETINFO_MACRO(Field4, true, field4)
GET_SUBTARGETINFO_MACRO(Field4, false, field4)
GET_SUBTARGETINFO_MACRO(Field4, false, field4)
GET_SUBTARGETINFO_MACRO(Field4, true, field4)
GET_SUBTARGETINFO_MACRO(Field4, true, field4)
GET_SUBTARGETINFO_MACRO(Field5, true, field5)
GET_SUBTARGETINFO_MACRO(Field5, false, field5)
GET_SUBTARGETINFO_MACRO(Field5, true, field5)
GET_SUBTARGETINFO_MACRO(Field5, false, field5)
GET_SUBTARGETINFO_MACRO(Field5, true, field5)
GET_SUBTARGETINFO_MACRO(Field5, false, field5)
GET_SUBTARGETINFO_MACRO(Field5, true, field5)
GET_SUBTARGETINFO_MACRO(Field5, false, field5)
GET_SUBTARGETINFO_MACRO(Field5, false, field5)
GET_SUBTARGETINFO_MACRO(Field6, false, field6)
GET_SUBTARGETINFO_MACRO(Field6, true, field6)
GET_SUBTARGETINFO_MACRO(Field6, false, field6)
GET_SUBTARGETINFO_MACRO(Field6, true, field6)
GET_SUBTARGETINFO_MACRO(Field6, false, field6)
GET_SUBTARGETINFO_MACRO(Field6, false, field6)
GET_SUBTARGETINFO_MACRO(Field6, true, field6)
GET_SUBTARGETINFO_MACRO(Field6, true, field6)
GET_SUBTARGETINFO_MACRO(Field7, true, field7)
GET_SUBTARGETINFO_MACRO(Field7, false, field7)
GET_SUBTARGETINFO_MACRO(Field7, false, field7)
GET_SUBTARGETINFO_MACRO(Field7, true, field7)
GET_SUBTARGETINFO_MACRO(Field7, false, field7)
GET_SUBTARGETINFO_MACRO(Field7, true, field7)
GET_SUBTARGETINFO_MACRO(Field7, true, field7)
GET_SUBTARGETINFO_MACRO(Field7, false, field7)

#undef GET_SUBTARGETINFO_MACRO
#endif // GET_SUBTARGETINFO_MACRO

#ifdef GET_SUBTARGETINFO_MC_DESC
#undef GET_SUBTARGETINFO_MC_DESC

namespace llvm {

// Sorted (by key) array of values for CPU features.
extern const llvm::SubtargetFeatureKV TitFeatureKV[] = {
  { "f0", "", Tit::F0, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f1", "", Tit::F1, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f10", "", Tit::F10, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f11", "", Tit::F11, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f12", "", Tit::F12, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f13", "", Tit::F13, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f14", "", Tit::F14, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f15", "", Tit::F15, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f16", "", Tit::F16, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f17", "", Tit::F17, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f18", "", Tit::F18, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f19", "", Tit::F19, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f2", "", Tit::F2, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f20", "", Tit::F20, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f21", "", Tit::F21, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f22", "", Tit::F22, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f23", "", Tit::F23, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f24", "", Tit::F24, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f25", "", Tit::F25, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f26", "", Tit::F26, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f27", "", Tit::F27, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f28", "", Tit::F28, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f29", "", Tit::F29, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f3", "", Tit::F3, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f30", "", Tit::F30, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f31", "", Tit::F31, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f32", "", Tit::F32, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f33", "", Tit::F33, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f34", "", Tit::F34, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f35", "", Tit::F35, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f36", "", Tit::F36, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f37", "", Tit::F37, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f38", "", Tit::F38, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f39", "", Tit::F39, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f4", "", Tit::F4, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f40", "", Tit::F40, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f41", "", Tit::F41, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f42", "", Tit::F42, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f43", "", Tit::F43, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f44", "", Tit::F44, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f45", "", Tit::F45, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f46", "", Tit::F46, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f47", "", Tit::F47, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f48", "", Tit::F48, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f49", "", Tit::F49, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f5", "", Tit::F5, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f50", "", Tit::F50, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f51", "", Tit::F51, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f52", "", Tit::F52, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f53", "", Tit::F53, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f54", "", Tit::F54, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f55", "", Tit::F55, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f56", "", Tit::F56, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f57", "", Tit::F57, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f58", "", Tit::F58, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f59", "", Tit::F59, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f6", "", Tit::F6, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f60", "", Tit::F60, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f61", "", Tit::F61, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f62", "", Tit::F62, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f63", "", Tit::F63, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f64", "", Tit::F64, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f65", "", Tit::F65, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f66", "", Tit::F66, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f67", "", Tit::F67, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f68", "", Tit::F68, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f69", "", Tit::F69, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f7", "", Tit::F7, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f8", "", Tit::F8, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "f9", "", Tit::F9, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
  { "level2", "The second level", Tit::Level2, { { { 0x8ULL, 0x10ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } } },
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
}; // TitWriteLatencyTable

// {UseIdx, WriteResourceID, Cycles}
extern const llvm::MCReadAdvanceEntry TitReadAdvanceTable[] = {
  {0,  0,  0}, // Invalid
}; // TitReadAdvanceTable

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char TitSchedClassNamesStorage[] =
  "\0"
  "InvalidSchedClass\0"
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
  nullptr, nullptr, 0, 0, // No instruction-level machine model.
  DBGVAL_OR_NULLPTR(&TitSchedClassNames), // SchedClassNames
  nullptr, // No Itinerary
  nullptr // No extra processor descriptor
};

#undef DBGFIELD

#undef DBGVAL_OR_NULLPTR

// Sorted (by key) array of values for CPU subtype.
extern const llvm::SubtargetSubTypeKV TitSubTypeKV[] = {
 { "all", { { { 0x0ULL, 0x80ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x60ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &NoSchedModel },
 { "big", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Big },
 { "small", { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, { { { 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, } } }, &Small },
};

// Sorted array of names of CPU subtypes, including aliases.
extern const llvm::StringRef TitNames[] = {
"all",
"big",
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
  if ((FB[Tit::F1] || !FB[Tit::F2]) && FB[Tit::F4]) Modes |= (1 << 1);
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
    Modes &= 2;
    if (!Modes)
      return Modes;
    if (!llvm::has_single_bit<unsigned>(Modes))
      llvm_unreachable("Two or more HwModes for ValueType were found!");
    return llvm::countr_zero(Modes) + 1;
  case HwMode_RegInfo:
    Modes &= 1;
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
  if (Bits[Tit::F0]) Field0 = true;
  if (Bits[Tit::F1]) Field1 = true;
  if (Bits[Tit::F2]) Field2 = true;
  if (Bits[Tit::F3]) Field3 = true;
  if (Bits[Tit::F4]) Field4 = true;
  if (Bits[Tit::F5]) Field5 = true;
  if (Bits[Tit::F6]) Field6 = true;
  if (Bits[Tit::F7]) Field7 = true;
  if (Bits[Tit::F8]) Field0 = false;
  if (Bits[Tit::F9]) Field1 = false;
  if (Bits[Tit::F10]) Field2 = false;
  if (Bits[Tit::F11]) Field3 = false;
  if (Bits[Tit::F12]) Field4 = false;
  if (Bits[Tit::F13]) Field5 = false;
  if (Bits[Tit::F14]) Field6 = false;
  if (Bits[Tit::F15]) Field7 = false;
  if (Bits[Tit::F16]) Field0 = true;
  if (Bits[Tit::F17]) Field1 = true;
  if (Bits[Tit::F18]) Field2 = true;
  if (Bits[Tit::F19]) Field3 = true;
  if (Bits[Tit::F20]) Field4 = true;
  if (Bits[Tit::F21]) Field5 = true;
  if (Bits[Tit::F22]) Field6 = true;
  if (Bits[Tit::F23]) Field7 = true;
  if (Bits[Tit::F24]) Field0 = false;
  if (Bits[Tit::F25]) Field1 = false;
  if (Bits[Tit::F26]) Field2 = false;
  if (Bits[Tit::F27]) Field3 = false;
  if (Bits[Tit::F28]) Field4 = false;
  if (Bits[Tit::F29]) Field5 = false;
  if (Bits[Tit::F30]) Field6 = false;
  if (Bits[Tit::F31]) Field7 = false;
  if (Bits[Tit::F32]) Field0 = true;
  if (Bits[Tit::F33]) Field1 = true;
  if (Bits[Tit::F34]) Field2 = true;
  if (Bits[Tit::F35]) Field3 = true;
  if (Bits[Tit::F36]) Field4 = true;
  if (Bits[Tit::F37]) Field5 = true;
  if (Bits[Tit::F38]) Field6 = true;
  if (Bits[Tit::F39]) Field7 = true;
  if (Bits[Tit::F40]) Field0 = false;
  if (Bits[Tit::F41]) Field1 = false;
  if (Bits[Tit::F42]) Field2 = false;
  if (Bits[Tit::F43]) Field3 = false;
  if (Bits[Tit::F44]) Field4 = false;
  if (Bits[Tit::F45]) Field5 = false;
  if (Bits[Tit::F46]) Field6 = false;
  if (Bits[Tit::F47]) Field7 = false;
  if (Bits[Tit::F48]) Field0 = true;
  if (Bits[Tit::F49]) Field1 = true;
  if (Bits[Tit::F50]) Field2 = true;
  if (Bits[Tit::F51]) Field3 = true;
  if (Bits[Tit::F52]) Field4 = true;
  if (Bits[Tit::F53]) Field5 = true;
  if (Bits[Tit::F54]) Field6 = true;
  if (Bits[Tit::F55]) Field7 = true;
  if (Bits[Tit::F56]) Field0 = false;
  if (Bits[Tit::F57]) Field1 = false;
  if (Bits[Tit::F58]) Field2 = false;
  if (Bits[Tit::F59]) Field3 = false;
  if (Bits[Tit::F60]) Field4 = false;
  if (Bits[Tit::F61]) Field5 = false;
  if (Bits[Tit::F62]) Field6 = false;
  if (Bits[Tit::F63]) Field7 = false;
  if (Bits[Tit::F64]) Field0 = true;
  if (Bits[Tit::F65]) Field1 = true;
  if (Bits[Tit::F66]) Field2 = true;
  if (Bits[Tit::F67]) Field3 = true;
  if (Bits[Tit::F68]) Field4 = true;
  if (Bits[Tit::F69]) Field5 = true;
  if (Bits[Tit::Hidden]) Flags[1] = true;
  if (Bits[Tit::Level2] && Level < 2) Level = 2;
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
    Narrow = (1 << 0),
    Wide = (1 << 1),

    LLVM_MARK_AS_BITMASK_ENUM(/*LargestValue=*/Wide),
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
TitGenSubtargetInfo::TitGenSubtargetInfo(const Triple &TT, StringRef CPU, StringRef TuneCPU, StringRef FS)
  : TargetSubtargetInfo(TT, CPU, TuneCPU, FS, ArrayRef(TitNames, 3), ArrayRef(TitFeatureKV, 71), ArrayRef(TitSubTypeKV, 3), 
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

unsigned TitGenSubtargetInfo::getHwModeSet() const {
  [[maybe_unused]] const auto *Subtarget =
      static_cast<const TitSubtarget *>(this);
  // Collect HwModes and store them as a bit set.
  unsigned Modes = 0;
  if ((isNarrow())) Modes |= (1 << 0);
  if ((isWide()) && (isNew())) Modes |= (1 << 1);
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
    Modes &= 2;
    if (!Modes)
      return Modes;
    if (!llvm::has_single_bit<unsigned>(Modes))
      llvm_unreachable("Two or more HwModes for ValueType were found!");
    return llvm::countr_zero(Modes) + 1;
  case HwMode_RegInfo:
    Modes &= 1;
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

