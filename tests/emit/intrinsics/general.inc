/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INTRINSIC_ENUM_VALUES
// Enum values for intrinsics.
    a_name_that_is_longer_than_the_column_for_it = 1,  // llvm.a.name.that.is.longer.than.the.column.for.it (kite.td:13)
    bare,                                      // llvm.bare (kite.td:12)
    stop,                                      // llvm.stop (kite.td:9)
    first,                                     // llvm.zz-last (kite.td:14)
    num_intrinsics = 12
#endif

// llvm::Intrinsic::IITDescriptor::ArgKind.
#ifdef GET_INTRINSIC_ARGKIND
    AK_Any = 0,
    AK_Same = 7,
#endif

