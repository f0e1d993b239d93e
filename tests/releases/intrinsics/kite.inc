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
    kite_a = 4,                                    // llvm.kite.a
    kite_b,                                    // llvm.kite.b
    kite_c,                                    // llvm.kite.c
    kite_d,                                    // llvm.kite.d
    kite_e,                                    // llvm.kite.e
    kite_f,                                    // llvm.kite.f
}; // enum
} // namespace llvm::Intrinsic
#endif

