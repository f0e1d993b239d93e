/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifndef LLVM_IR_INTRINSIC_KITE_ENUMS_H
#define LLVM_IR_INTRINSIC_KITE_ENUMS_H
namespace llvm::Intrinsic {
enum KITEIntrinsics : unsigned {
// Enum values for intrinsics.
    kite_load = 5,                                 // llvm.kite.load (kite.td:18)
    kite_lock,                                 // llvm.kite.lock (kite.td:20)
    kite_mode,                                 // llvm.kite.mode (kite.td:22)
}; // enum
} // namespace llvm::Intrinsic
#endif

