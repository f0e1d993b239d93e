// Intrinsics with only the properties that LLVM 21.1 knows.

include "intrinsic_classes.td"

def ArgKind { int Any = 0; }
def IIT_End : IIT_Base<0>;

// It draws no advice on its name.
def int_stop : Intrinsic<"", [IntrNoReturn, IntrCold]>, InClang<"__builtin_stop"> {
  let LLVMName = "llvm.stop";
}
// Empty sets for the function, which side effects keep apart.
def int_bare : Intrinsic<"", [Throws], TypeInfoGen<[1, 2, 3, 7], true>>;
def int_busy : Intrinsic<"", [Throws, IntrHasSideEffects, NoUndef<1>]>;

// Cases are not in the order of their numbers, nor in that of their text.
def int_kite_a : Intrinsic<"kite", [NoUndef<1>, NoUndef<2>, IntrNoMem]>;
def int_kite_b : Intrinsic<"kite", [NoUndef<1>]>, InMicrosoft<"_Lock">;
def int_kite_c : Intrinsic<"kite", [IntrReadMem, IntrArgMemOnly, Align<1, 16>]>;
def int_kite_d : Intrinsic<"kite", [Align<1, 4>]>;
def int_kite_e : Intrinsic<"kite", [Range<2, -1, 2>]>;
def int_kite_f : Intrinsic<"kite", [Range<2, 1, 2>]>;
