// Rules with ties, register operands, modes and fixed values, added to Heron.

include "Heron.td"

class Op<int bytes, dag results, dag arguments, string ties = "">
    : HeronInstruction<0, NAME, results, arguments> {
  let Size = bytes;
  let Constraints = ties;
}

def Pointer : RegClassByHwMode<[DefaultMode, Wide], [ArgumentGPR, GPR]>;
def Argument : RegisterOperand<ArgumentGPR>;
def offset : Constant<"isInt<4>(Imm)">;
def place : Operand<WordVT, (ops GPR:$base, simm12:$offset)>;

// Both forms are tied.
def ACC : Op<4, (outs GPR:$d), (ins GPR:$a, GPR:$b), "$a = $d">;
def D_ACC : Op<2, (outs ArgumentGPR:$d), (ins ArgumentGPR:$a, GPR:$b), "$d = $a">;
def : CompressPat<(ACC ArgumentGPR:$x, GPR:$y), (D_ACC ArgumentGPR:$x, GPR:$y)>;

// Types that are only tested when the code runs.
def COPYP : Op<4, (outs Pointer:$d), (ins GPROrZero:$a)>;
def D_COPYP : Op<2, (outs Pointer:$d), (ins Argument:$a)>;
def : CompressPat<(COPYP Pointer:$d, Argument:$a), (D_COPYP Pointer:$d, Argument:$a)>;

// A complex operand, and fixed values in the short form.
def PEEK : Op<4, (outs GPR:$d), (ins place:$at)>;
def D_PEEK : Op<2, (outs GPR:$d), (ins StackPointer:$sp, offset:$at, simm12:$scale)>;
def : CompressPat<(PEEK GPR:$d, X15, offset:$at), (D_PEEK GPR:$d, X15, offset:$at, -1),
                  [HasVector, HasDense, IsUnaligned, IsWide]>;

// isCompressibleInst tries these in another order than compressInst.
def D_ZZ : Op<2, (outs GPR:$d), (ins GPR:$a)>;
def D_AA : Op<2, (outs GPR:$d), (ins GPR:$a)>;
def : CompressPat<(SUB GPR:$d, GPR:$a, X0), (D_ZZ GPR:$d, GPR:$a)>;
def : CompressPat<(SUB GPR:$d, X0, GPR:$a), (D_AA GPR:$d, GPR:$a)>;
