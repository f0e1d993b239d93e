/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register Enum Values                                                *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

class MCRegisterClass;
extern const MCRegisterClass WrenMCRegisterClasses[];

namespace Wren {
enum : unsigned {
  NoRegister,
  FLAGS = 1,
  LR = 2,
  SP = 3,
  ZERO = 4,
  R1 = 5,
  R2 = 6,
  R3 = 7,
  R4 = 8,
  R5 = 9,
  R6 = 10,
  R7 = 11,
  R8 = 12,
  R9 = 13,
  R10 = 14,
  R11 = 15,
  R12 = 16,
  R13 = 17,
  NUM_TARGET_REGS // 18
};
} // end namespace Wren

// Register classes

namespace Wren {
enum {
  GPRRegClassID = 0,
  LowGPRRegClassID = 1,
  TailGPRRegClassID = 2,
  LowGPR_and_TailGPRRegClassID = 3,
  StatusRegClassID = 4,

};
} // end namespace Wren

// Register pressure sets enum.
namespace Wren {
enum RegisterPressureSets {
  LowGPR = 0,
  GPR = 1,
};
} // end namespace Wren

} // end namespace llvm

