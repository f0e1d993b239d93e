// Each kind of check.

include "Pipit.td"

// Constants, in one byte and in eight.
def : Pat<(i32 7), (CONST 7)>;
def : Pat<(i32 byte:$value), (CONST byte:$value)>;
foreach number = [-1, 127, 128, -129] in
  def : Pat<(and GPR:$a, number), (ONE GPR:$a)>;

// Nested instructions, and names that occur twice.
def : Pat<(add (mul GPR:$a, GPR:$b), GPR:$a), (TWO GPR:$a, GPR:$b)>;
def : Pat<(sub GPR:$a, GPR:$a), (CONST 0)>;

class GISelFlags;
def through_copies : PatFrag<(ops node:$a, node:$b), (sub (ctpop node:$a), node:$b)>, GISelFlags {
  let GIIgnoreCopies = true;
}
def : Pat<(xor (through_copies GPR:$a, GPR:$a), GPR:$b), (TWO GPR:$a, GPR:$b)>;

// Comparisons, branches and types as values.
def COMPARE : Op<(outs GPR:$d), (ins FPR:$a, FPR:$b)>;
def JUMP : Op<(outs), (ins Operand<OtherVT>:$block)>;
def : Pat<(i32 (setcc GPR:$a, GPR:$b, SETULT)), (TWO GPR:$a, GPR:$b)>;
def : Pat<(i32 (setcc FPR:$a, FPR:$b, SETULT)), (COMPARE FPR:$a, FPR:$b)>;
def : Pat<(br bb:$block), (JUMP bb:$block)>;
def : GINodeEquiv<G_SEXT_INREG, sext_inreg>;
def : Pat<(sext_inreg GPR:$a, i8), (ONE GPR:$a)>;

// Memory.
def far : LoadFrag<load> { let AddressSpaces = [3, 300]; }
def aligned : LoadFrag<load> { let MinAlignment = 16; }
def padded : LoadFrag<unindexedload> { let IsAnyExtLoad = true; }
foreach access = [load, sextloadi8, zextloadi16, far, aligned, padded] in
  def : Pat<(i32 (access GPR:$address)), (LOAD GPR:$address)>;
foreach access = [store, truncstorei8] in
  def : Pat<(access GPR:$value, GPR:$address), (STORE GPR:$value, GPR:$address)>;

def atomic : SDNode<"ISD::ATOMIC_LOAD", SDTypeProfile<1, 1>, [SDNPHasChain, SDNPMayLoad]>;
def : GINodeEquiv<G_LOAD, atomic> { let CheckMMOIsAtomic = true; }
class Atomic : PatFrag<(ops node:$address), (atomic node:$address)> { let IsAtomic = true; }
def acquiring : Atomic { let IsAtomicOrderingAcquire = true; }
def strong : Atomic { let IsAtomicOrderingAcquireOrStronger = true; }
def weak : Atomic { let IsAtomicOrderingReleaseOrStronger = false; }
foreach access = [acquiring, strong, weak] in
  def : Pat<(i32 (access GPR:$address)), (LOAD GPR:$address)>;

// Complex patterns, whole and by their operands.
def INDEXED : Op<(outs GPR:$d), (ins Offset:$at)>;
def : Pat<(ctpop Address:$at), (INDEXED Address:$at)>;
def : Pat<(shl (Address GPR:$base, i32imm:$step), (Address GPR:$base, i32imm:$step)),
          (WITH GPR:$base, i32imm:$step)>;

// Intrinsics.
def nibble : ImmLeaf<i32, [{ return Imm < 16; }], Unchanged, timm>;
def int_mix : Intrinsic<[llvm_i32_ty], [llvm_ptr_ty, llvm_i32_ty], [IntrNoMem, ImmArg<1>]>;
def int_vote : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem, IntrConvergent]>;
def : Pat<(int_mix GPR:$a, nibble:$b), (WITH GPR:$a, nibble:$b)>;
def : Pat<(int_mix GPR:$a, 99), (ONE GPR:$a)>;
def : Pat<(int_vote GPR:$a), (ONE GPR:$a)>;

// C++ predicates.
def single : PatFrag<(ops node:$a), (ctpop node:$a)> { let HasOneUse = true; }
def related : PatFrag<(ops node:$x, node:$y), (rotl node:$x, node:$y), [{ return true; }]> {
  let PredicateCodeUsesOperands = true;
  let GISelPredicateCode = [{
    return related(Operands[0], Operands[1]);
  }];
}
def positive : PatLeaf<(i32 GPR:$value), [{ return true; }]> {
  let GISelLeafPredicateCode = [{ if (isPositive(Reg)) return true; }];
}
def huge : ImmLeaf<i32, [{ return Imm.isMaxValue(); }]> { let IsAPInt = true; }
def : Pat<(sdiv (single GPR:$a), GPR:$b), (TWO GPR:$a, GPR:$b)>;
def : Pat<(related GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;
def : Pat<(related GPR:$a, huge:$b), (WITH GPR:$a, huge:$b)>;
def : Pat<(udiv positive:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;

// Constant vectors and typed pointers.
def immAllOnesV : SDPatternOperator;
def immAllZerosV : SDPatternOperator;
def build_vector : SDNode<"ISD::BUILD_VECTOR", SDTypeProfile<1, -1>>;
def : Pat<(v4i32 (sub immAllOnesV, VPR:$a)), (VECTOR VPR:$a, VPR:$a)>;
def : Pat<(v2i64 (sub immAllZerosV, VPR:$a)), (VECTOR VPR:$a, VPR:$a)>;
class PtrValueType<int space> : ValueType<32, "i32"> { int AddrSpace = space; }
def p5 : PtrValueType<5>;
def : Pat<(p5 (rotr p5:$a, GPR:$b)), (TWO $a, GPR:$b)>;
