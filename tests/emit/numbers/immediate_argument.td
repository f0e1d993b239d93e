// The number of an immediate parameter does not fit in 32 bits.

include "Wren.td"

def int_wide : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty],
                         [IntrNoMem, ImmArg<0x100000001>]>;
def : Pat<(int_wide GPR:$a, 5), (ADDI $a, 5)>;
