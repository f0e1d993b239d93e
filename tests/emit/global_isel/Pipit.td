// A target without patterns, which each input of these tests adds its own to.

include "Prelude.td"

def Pipit : Target;

let Namespace = "Pipit" in {
  def low : SubRegIndex<32>;
  def high : SubRegIndex<32, 32>;
  foreach n = 0...5 in {
    def R#n : Register<"r" # n>;
    def F#n : Register<"f" # n>;
    def V#n : Register<"v" # n>;
  }
  def FLAGS : Register<"flags">;
  let SubRegIndices = [low, high] in {
    def D0 : Register<"d0"> { let SubRegs = [R0, R1]; }
    def D1 : Register<"d1"> { let SubRegs = [R2, R3]; }
  }
  def LONE : Register<"lone">;
}

def GPR : RegisterClass<"Pipit", [i32], 32, (sequence "R%u", 0, 5)>;
def Pair : RegisterClass<"Pipit", [i64], 64, (add D0, D1)>;
def Wide : RegisterClass<"Pipit", [i64], 64, (add D0, D1, LONE)>;
def FPR : RegisterClass<"Pipit", [f32], 32, (sequence "F%u", 0, 5)>;
def VPR : RegisterClass<"Pipit", [v4i32, v2i64, v4f32], 128, (sequence "V%u", 0, 5)>;

class Op<dag results, dag arguments> : Instruction {
  let Namespace = "Pipit";
  let OutOperandList = results;
  let InOperandList = arguments;
}

def ONE : Op<(outs GPR:$d), (ins GPR:$a)>;
def TWO : Op<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;
def WITH : Op<(outs GPR:$d), (ins GPR:$a, i32imm:$b)>;
def CONST : Op<(outs GPR:$d), (ins i32imm:$value)>;
def WIDE : Op<(outs Pair:$d), (ins Pair:$a, Pair:$b)>;
def VECTOR : Op<(outs VPR:$d), (ins VPR:$a, VPR:$b)>;
def FLOAT : Op<(outs FPR:$d), (ins FPR:$a, FPR:$b)>;
def LOAD : Op<(outs GPR:$d), (ins GPR:$address)> { let mayLoad = true; }
def STORE : Op<(outs), (ins GPR:$value, GPR:$address)> { let mayStore = true; }

def Fast : Predicate<"Subtarget->isFast()">;
def Always : Predicate<"">;
def Small : Predicate<"isSmall(MF)"> { let RecomputePerFunction = true; }

def Address : ComplexPattern<i32, 2, "selectAddress">;
def gi_address : GIComplexOperandMatcher<"matchAddress">, GIComplexPatternEquiv<Address>;
def Offset : Operand<i32, (ops GPR, i32imm)>;

def Negated : SDNodeXForm<imm, [{}]>;
def : GICustomOperandRenderer<"renderNegated">, GISDNodeXFormEquiv<Negated>;

def byte : ImmLeaf<i32, [{ return isInt<8>(Imm); }]>;
