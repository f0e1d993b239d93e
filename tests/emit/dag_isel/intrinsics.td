// Enough patterns under one opcode that its branch is split by intrinsic. With TYPED it must not
// be, because every intrinsic then tests its type and the trie switches on that.

include "Finch.td"

#ifdef TYPED
defvar Result = llvm_anyint_ty;
#else
defvar Result = llvm_i32_ty;
#endif

foreach n = 0...2 in {
  def int_step#n : Intrinsic<[Result], [llvm_i32_ty, llvm_i32_ty], [IntrNoMem]>;
  defvar type = [i32, i32, !if(!eq(Result, llvm_i32_ty), i32, i64)][n];
  defvar call = !cast<Intrinsic>("int_step" # n);
  foreach amount = 0...149 in
    def : Pat<(type (call GPR:$a, amount)), (ANY $a)>;
}
