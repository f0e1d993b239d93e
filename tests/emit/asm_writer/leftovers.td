// Assembly strings that part ways so often that one word cannot hold all the choices.

include "Prelude.td"
include "Encodings.td"
def Tit : Target;
def R0 : Register<"r0">;
def Regs : RegisterClass<"Tit", [i32], 32, (add R0)>;

class Op<int length, string ending> : Instruction {
  let Namespace = "Tit";
  let AsmString = "op " # !interleave(!listsplat("$a", length), "") # ending;
  let InOperandList = (ins Regs:$a);
}

foreach length = 1...61 in
  def STEP#length : Op<length, "">;

def A : Op<62, " x${a}x">;
def B : Op<62, " y${a}y">;
def C : Op<62, " x${a}x">;
def D : Op<62, " x${a}y">;
def E : Op<62, " y${a}x">;
def F : Op<62, " x${a}z">;
def G : Op<62, " x${a}y">;
def H : Op<62, " alone">;
