/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INTRINSIC_ENUM_VALUES
// Enum values for intrinsics.
    bare = 1,                                      // llvm.bare
    busy,                                      // llvm.busy
    stop,                                      // llvm.stop
    num_intrinsics = 10
#endif

// llvm::Intrinsic::IITDescriptor::ArgKind.
#ifdef GET_INTRINSIC_ARGKIND
    AK_Any = 0,
#endif

