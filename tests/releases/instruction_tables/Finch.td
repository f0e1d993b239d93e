// Registers and operands for the cases. Each case adds instructions.

include "Prelude.td"
include "Encodings.td"

def Finch : Target;

let Namespace = "Finch" in
foreach number = 0...2 in
  def R#number : Register<"r" # number>;
def Regs : RegisterClass<"Finch", [i32], 32, (add R0, R1, R2)>;
def Low : RegisterClass<"Finch", [i32], 32, (add R0, R1)>;
let PrintMethod = "printBanked" in
def Banked : RegisterOperand<Regs>;

class OptionalDefOperand;
class MatchClass<string name> { string Name = name; }

let PrintMethod = "printScaled", EncoderMethod = "encodeScaled" in
def scaled : Operand<i32>;
def status : Operand<i32, (ops Low)>, OptionalDefOperand;
def pair : Operand<i32, (ops Regs:$base, scaled:$offset)>;
def parsed : Operand<i32, (ops Regs, i32imm)> { MatchClass ParserMatchClass = MatchClass<"Own">; }

class Op<dag arguments, string syntax = ""> : Instruction {
  let Namespace = "Finch";
  let AsmString = syntax;
  let InOperandList = arguments;
}
