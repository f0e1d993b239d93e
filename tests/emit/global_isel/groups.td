// Order, groups, switches, features and hardware modes.

include "Pipit.td"

def Is64 : Predicate<"Subtarget->is64Bit()">;
def Mode64 : HwMode<[Is64]>;
def Word : ValueTypeByHwMode<[DefaultMode, Mode64], [i32, i64]>;
def Words : RegisterClass<"Pipit", [Word], 32, (add R0, R1)> { let Size = 64; }
def WORD : Op<(outs Words:$d), (ins Words:$a, Words:$b)>;
def : Pat<(Word (xor Words:$a, Words:$b)), (WORD Words:$a, Words:$b)>;

// A switch on the result's type, with a gap, and groups in its cases.
foreach type = [v2i64, v4i32] in
  def : Pat<(type (sub VPR:$a, VPR:$b)), (VECTOR VPR:$a, VPR:$b)>;
let Predicates = [Small, Always, Fast] in
def : Pat<(sub GPR:$a, GPR:$b), (TWO GPR:$b, GPR:$a)>;
let Predicates = [Fast], AddedComplexity = 9 in
def : Pat<(sub GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;
def : Pat<(sub GPR:$a, byte:$b), (WITH GPR:$a, byte:$b)>;
def : Pat<(sub GPR:$a, 4), (ONE GPR:$a)>;
def : Pat<(sub GPR:$a, (ctpop GPR:$b)), (TWO GPR:$a, GPR:$b)>;

// A switch on an input's type.
def NARROW : Op<(outs FPR:$d), (ins unknown:$a)>;
def : Pat<(f32 (sint_to_fp Pair:$a)), (NARROW Pair:$a)>;
def : Pat<(f32 (sint_to_fp GPR:$a)), (NARROW GPR:$a)>;

// Intrinsics with fewer operands come first.
def int_long : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty], [IntrNoMem]>;
def int_short : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
def : Pat<(int_long GPR:$a, byte:$b), (WITH GPR:$a, byte:$b)>;
def : Pat<(int_long GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;
def : Pat<(int_short GPR:$a), (ONE GPR:$a)>;

// Equally complex rules. The plain one ties with both others, which do not tie with each other.
class Product : PatFrag<(ops node:$a, node:$b), (udiv node:$a, node:$b), [{ return true; }]>;
def used_once : Product { let HasOneUse = true; }
def tested : Product { let GISelPredicateCode = [{ return test(MI); }]; }
foreach n = 0...6 in {
  def : Pat<(tested GPR:$a, (i32 n)), (WITH GPR:$a, n)>;
  let AddedComplexity = 1 in
  def : Pat<(udiv GPR:$a, (i32 n)), (WITH GPR:$a, n)>;
  def : Pat<(used_once GPR:$a, (i32 n)), (WITH GPR:$a, n)>;
}
