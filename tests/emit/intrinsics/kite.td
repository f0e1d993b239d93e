// Intrinsics of two targets and of none.

include "intrinsic_classes.td"

def ArgKind { int Any = 0; int Same = 7; }
def IIT_End : IIT_Base<0>;
def IIT_Byte : IIT_Base<200>;

def int_stop : Intrinsic<"", [IntrWillReturn, IntrNoReturn, IntrCold]>, InClang<"__builtin_stop"> {
  let DisableDefaultAttributes = false;
}
def int_bare : Intrinsic<"", [Throws, NoUndef<0>, NoUndef<1>], TypeInfoGen<[1, 2, 3, 7], true>>;
def int_a_name_that_is_longer_than_the_column_for_it : Intrinsic<"", [IntrNoMem]>;
def int_first : Intrinsic<"", [IntrNoMem, IntrHasSideEffects], TypeInfoGen<[1, 2, 3, 8]>> {
  let LLVMName = "llvm.zz-last";
}

def int_kite_load : Intrinsic<"kite", [IntrReadMem, IntrArgMemOnly, Align<1, 16>, NoCapture<1>],
                              TypeInfoGen<[200, 2, 3, 8]>>, InClang<"__kite_load">;
def int_kite_lock : Intrinsic<"kite", [IntrWrite<[TargetMem1]>, Range<0, -1, 2>, NoUndef<1>]>,
                    InClang<"__kite_lock">, InMicrosoft<"_Lock">;
def int_kite_mode : Intrinsic<"kite", [ImmArg<2>, ArgInfo<2, [ArgName<"m">, ImmArgPrinter<"show">]>,
                                       ArgInfo<1, [ArgName<"n">]>]>;

foreach number = 8...11 in
  def int_owl_hoot#number : Intrinsic<"owl", [Dereferenceable<1, number>]>;
