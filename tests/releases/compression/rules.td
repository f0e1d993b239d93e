// Rules that LLVM 21.1 reads or writes in its own way.

include "Prelude.td"

def Writer : AsmWriter { let PassSubtarget = 1; }
def Lark : Target { let AssemblyWriters = [Writer]; }

foreach number = 0...3 in
  def R#number : Register<"r" # number>;
// Each has the other's name in assembly.
def UP : Register<"down">;
def DOWN : Register<"up">;
def All : RegisterClass<"Lark", [i32], 32, (add R0, R1, R2, R3, UP)>;
def Low : RegisterClass<"Lark", [i32], 32, (add R0, R1)>;

class Tested<string test> {
  code MCOperandPredicate = "return MCOp.isImm() && " # test # ";";
  code ImmediateCode = "return " # test # ";";
}
def wide : Operand<i32>, Tested<"Wide">;
def small : Operand<i32>, Tested<"Small">;
def Wrapped : RegisterOperand<All>, Tested<"Wrapped">;
def pair : Operand<i32> { let MIOperandInfo = (ops All:$first, All:$second); }

class Op<int bytes, dag results, dag arguments, string ties = ""> : Instruction {
  let Size = bytes;
  let OutOperandList = results;
  let InOperandList = arguments;
  let Constraints = ties;
  let AsmString = !tolower(NAME);
}
def ADD : Op<4, (outs All:$d), (ins All:$a, All:$b)>;
def ADDI : Op<4, (outs All:$d), (ins All:$a, wide:$b)>;
def SWAP : Op<4, (outs All:$d, All:$e), (ins All:$a, All:$b), "$a = $d, $b = $e">;
def LOAD : Op<4, (outs All:$d), (ins pair:$p)>;
def STEP : Op<4, (outs All:$d), (ins pair:$p, All:$by), "$p.first = $d">;
def WRAP : Op<4, (outs All:$d), (ins Wrapped:$a)>;
def S_ADD : Op<2, (outs All:$d), (ins All:$a, All:$b), "$a = $d">;
def S_ADDI : Op<2, (outs All:$d), (ins small:$b)>;
def S_MOVE : Op<2, (outs All:$d), (ins All:$a)>;
def S_ONE : Op<2, (outs All:$d), (ins)>;

// A repeated name, and types that are narrower than the instruction's.
def : CompressPat<(ADD Low:$d, Low:$d, All:$b), (S_ADD Low:$d, All:$b)>;
def : CompressPat<(ADDI All:$d, R0, small:$b), (S_ADDI All:$d, small:$b)>;
// Constants: with a name, and for a register operand.
def : CompressPat<(ADDI All:$d, R1, 7:$n), (S_ADDI All:$d, 7:$n)>;
def : CompressPat<(WRAP All:$d, 0), (S_ONE All:$d)>;
// DOWN is not in the class, but the register that is spelt so is.
def : CompressPat<(ADD All:$d, All:$a, DOWN), (S_MOVE All:$d, All:$a)>;
let isCompressOnly = true in {
  // Two ties, with arguments that are left over.
  def : CompressPat<(SWAP All:$d, All:$e, R2, R3), (S_MOVE All:$d, All:$e)>;
  // A name that is repeated inside an operand.
  def : CompressPat<(LOAD All:$d, All:$a, All:$a), (S_MOVE All:$d, All:$a)>;
}
// A tied sub-operand.
def : CompressPat<(STEP All:$d, All:$a, R2, R3), (S_MOVE All:$d, All:$a)>;
