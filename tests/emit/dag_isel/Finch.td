// A target without patterns, which each input of these tests adds its own to.

include "Prelude.td"

def Finch : Target;

let Namespace = "Finch" in {
  def low : SubRegIndex<32>;
  def high : SubRegIndex<32, 32>;
  foreach n = 0...3 in {
    def R#n : Register<"r" # n>;
    def F#n : Register<"f" # n>;
    def V#n : Register<"v" # n>;
  }
  def FLAGS : Register<"flags">;
  def CARRY : Register<"carry">;
  def PAIR : Register<"pair"> {
    let SubRegs = [R0, R1];
    let SubRegIndices = [low, high];
  }
}

def GPR : RegisterClass<"Finch", [i32], 32, (sequence "R%u", 0, 3)>;
def Byte : RegisterClass<"Finch", [i8], 8, (add CARRY)>;
def Wide : RegisterClass<"Finch", [i64], 64, (add PAIR)>;
def FPR : RegisterClass<"Finch", [f32], 32, (sequence "F%u", 0, 3)>;
def VPR : RegisterClass<"Finch", [v4i32, v2i64, v4f32], 128, (sequence "V%u", 0, 3)>;
def Status : RegisterClass<"Finch", [i32], 32, (add FLAGS)>;

class Op<dag results, dag arguments, list<dag> pattern = []> : Instruction {
  let Namespace = "Finch";
  let OutOperandList = results;
  let InOperandList = arguments;
  let Pattern = pattern;
}

def ONE : Op<(outs GPR:$d), (ins GPR:$a)>;
def TWO : Op<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;
def CONST : Op<(outs GPR:$d), (ins i32imm:$value)>;
def ANY : Op<(outs unknown:$d), (ins variable_ops)>;

def Fast : Predicate<"fast()">;
def Small : Predicate<"small()">;
