/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register Enum Values                                                *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

class MCRegisterClass;
extern const MCRegisterClass HeronMCRegisterClasses[];

namespace Heron {
enum : unsigned {
  NoRegister,
  CONTROL = 1,
  FLAGS = 2,
  D0 = 3,
  D1 = 4,
  D2 = 5,
  D3 = 6,
  D4 = 7,
  D5 = 8,
  D6 = 9,
  D7 = 10,
  D8 = 11,
  D9 = 12,
  D10 = 13,
  D11 = 14,
  Q0 = 15,
  Q1 = 16,
  Q2 = 17,
  Q3 = 18,
  Q4 = 19,
  Q5 = 20,
  S0 = 21,
  S1 = 22,
  S2 = 23,
  S3 = 24,
  S4 = 25,
  S5 = 26,
  S6 = 27,
  S7 = 28,
  S8 = 29,
  S9 = 30,
  S10 = 31,
  S11 = 32,
  S12 = 33,
  S13 = 34,
  S14 = 35,
  S15 = 36,
  X0 = 37,
  X1 = 38,
  X2 = 39,
  X3 = 40,
  X4 = 41,
  X5 = 42,
  X6 = 43,
  X7 = 44,
  X8 = 45,
  X9 = 46,
  X10 = 47,
  X11 = 48,
  X12 = 49,
  X13 = 50,
  X14 = 51,
  X15 = 52,
  X0_X1 = 53,
  X2_X3 = 54,
  X4_X5 = 55,
  X6_X7 = 56,
  X8_X9 = 57,
  X10_X11 = 58,
  X12_X13 = 59,
  X14_X15 = 60,
  D1_D2 = 61,
  D3_D4 = 62,
  D5_D6 = 63,
  D7_D8 = 64,
  D9_D10 = 65,
  D0_D1_D2 = 66,
  D1_D2_D3 = 67,
  D2_D3_D4 = 68,
  D3_D4_D5 = 69,
  D4_D5_D6 = 70,
  D5_D6_D7 = 71,
  D6_D7_D8 = 72,
  D7_D8_D9 = 73,
  D8_D9_D10 = 74,
  D9_D10_D11 = 75,
  NUM_TARGET_REGS // 76
};
} // end namespace Heron

// Register classes

namespace Heron {
enum {
  FPR32RegClassID = 0,
  GPRRegClassID = 1,
  ArgumentGPRRegClassID = 2,
  StatusRegClassID = 3,
  StackPointerRegClassID = 4,
  GPRPairRegClassID = 5,
  GPRPair_with_even_in_ArgumentGPRRegClassID = 6,
  GPRPair_with_odd_in_ArgumentGPRRegClassID = 7,
  GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRRegClassID = 8,
  GPRPair_with_odd_in_StackPointerRegClassID = 9,
  FPR64RegClassID = 10,
  FPR64_with_single0RegClassID = 11,
  FPR64x2RegClassID = 12,
  FPR64x2_with_single0RegClassID = 13,
  FPR64x2_with_single2RegClassID = 14,
  VRRegClassID = 15,
  VR_with_single0RegClassID = 16,
  FPR64x3RegClassID = 17,
  FPR64x3_with_single0RegClassID = 18,
  FPR64x3_with_single2RegClassID = 19,
  FPR64x3_with_double2_then_single0RegClassID = 20,
  FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID = 21,
  FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID = 22,
  FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID = 23,
  FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0RegClassID = 24,
  FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID = 25,
  FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0RegClassID = 26,

};
} // end namespace Heron


// Register alternate name indices

namespace Heron {
enum {
  AbiName,	// 0
  NoRegAltName,	// 1
  NUM_TARGET_REG_ALT_NAMES = 2
};
} // end namespace Heron


// Subregister indices

namespace Heron {
enum : uint16_t {
  NoSubRegister,
  double0,	// 1
  double1,	// 2
  double2,	// 3
  even,	// 4
  odd,	// 5
  single0,	// 6
  single1,	// 7
  single2,	// 8
  double1_then_single1,	// 9
  double2_then_single0,	// 10
  double2_then_single1,	// 11
  single0_single1_single2_double1_then_single1,	// 12
  single2_double1_then_single1_double2_then_single0_double2_then_single1,	// 13
  NUM_TARGET_SUBREGS
};
} // end namespace Heron

// Register pressure sets enum.
namespace Heron {
enum RegisterPressureSets {
  StackPointer = 0,
  ArgumentGPR = 1,
  FPR32 = 2,
  GPR = 3,
  FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR = 4,
  FPR64x2_with_single0 = 5,
  FPR64x3_with_single0 = 6,
  FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR = 7,
  FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR = 8,
  FPR64 = 9,
};
} // end namespace Heron

} // end namespace llvm

