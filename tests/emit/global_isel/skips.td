// Patterns that are left out.

include "Pipit.td"

def : Pat<(sub GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;

// Silently, and without taking a rule id.
let GISelShouldIgnore = true in
def : Pat<(sdiv GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;
def bf16 : ValueType<16>;
def Brain : RegisterClass<"Pipit", [bf16], 16, (add F0)>;
def : Pat<(fneg Brain:$a), (bf16 Brain:$a)>;

// For their sources. Their features and types are declared all the same.
def alien : SDNode<"PipitISD::ALIEN", SDTypeProfile<1, 1>>;
def Unmapped : ComplexPattern<i32, 1, "selectUnmapped">;
def Opaque : RegisterClass<"Pipit", [untyped], 32, (add V0)>;
def odd : PatFrag<(ops node:$a), (ctpop node:$a), [{ return isOdd(N); }]>;
def even : PatLeaf<(i32 GPR:$a), [{ return isEven(N); }]>;
def lanes : LoadFrag<load> { let ScalarMemoryVT = i8; }
let Predicates = [Small] in
def : Pat<(i32 (alien GPR:$a)), (ONE GPR:$a)>;
multiclass Counting {
  def : Pat<(ctpop Unmapped:$a), (ONE Unmapped:$a)>;
  def : Pat<(odd GPR:$a), (ONE GPR:$a)>;
}
defm : Counting;
def : Pat<(udiv (odd GPR:$a), GPR:$b), (TWO GPR:$a, GPR:$b)>;
def : Pat<(udiv even:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;
def : Pat<(i32 (lanes GPR:$a)), (LOAD GPR:$a)>;
def : Pat<(i32 (bitconvert Opaque:$a)), (COPY_TO_REGCLASS Opaque:$a, GPR)>;
def : Pat<(f32 (bitconvert Opaque:$b)), (COPY_TO_REGCLASS Opaque:$b, FPR)>;
def : Pat<(shl (Address GPR:$a, i32imm:$b), (Address GPR:$a, i32imm:$c)),
          (TWO (WITH GPR:$a, i32imm:$b), (CONST i32imm:$c))>;

// For their results.
def Unrendered : SDNodeXForm<imm, [{}]>;
def UNCLASSED : Op<(outs unknown:$d), (ins GPR:$a)>;
def INDEXED : Op<(outs GPR:$d), (ins Offset:$at)>;
def SILENT : Op<(outs), (ins GPR:$a)>;
def : Pat<(rotl GPR:$a, byte:$b), (WITH GPR:$a, (Unrendered imm:$b))>;
def : Pat<(rotl GPR:$a, (i32 1)), (UNCLASSED GPR:$a)>;
def : Pat<(rotl GPR:$a, (i32 2)), (INDEXED GPR:$a, 2)>;
def : Pat<(rotl GPR:$a, (i32 3)), (SILENT GPR:$a)>;
def : Pat<(rotl i32:$a, (i32 4)), (i32 i32:$a)>;
def : Pat<(i32 (trunc Wide:$a)), (EXTRACT_SUBREG Wide:$a, low)>;
def : Pat<(i64 (zext i32:$a)), (SUBREG_TO_REG (i64 0), i32:$a, low)>;

// No selector sees this one.
def : Pat<(null_frag GPR:$a), (ONE GPR:$a)>;

def : Pat<(ctpop GPR:$a), (ONE GPR:$a)>;
