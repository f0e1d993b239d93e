// The samples' prelude, with what LLVM 21.1 needs besides.

#ifndef LLVM_21
#define LLVM_21

// 21.1 picks a value type by its number. Add to these any that a test needs.
defvar typeNumbers = (?
  0:$INVALID_SIMPLE_VALUE_TYPE, 1:$Other, 2:$i1, 5:$i8, 6:$i16, 7:$i32, 8:$i64, 9:$i128,
  10:$bf16, 11:$f16, 12:$f32, 13:$f64, 15:$f128, 20:$v4i1, 39:$v8i8, 40:$v16i8, 48:$v2i16,
  50:$v4i16, 51:$v8i16, 60:$v2i32, 62:$v4i32, 80:$v1i64, 81:$v2i64, 94:$v4f16, 114:$v2f32,
  116:$v4f32, 134:$v2f64, 165:$nxv4i32, 229:$Glue, 230:$isVoid, 231:$Untyped, 504:$token,
  505:$Metadata, 506:$pAny, 507:$vAny, 508:$fAny, 509:$iAny, 510:$iPTR, 511:$Any);

// Only its length matters: an intrinsic has fewer results than that.
defvar IIT_RetNumbers = !range(10);

include "SharedPrelude.td"

#endif
