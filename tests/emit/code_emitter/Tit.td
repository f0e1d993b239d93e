// Registers and operands for the cases. Each case adds instructions and the target.

include "Prelude.td"
include "Encodings.td"

def R0 : Register<"r0">;
def Regs : RegisterClass<"Tit", [i32], 32, (add R0)>;

def Narrow : HwMode<[]>;
def Wide : HwMode<[]>;

let EncoderMethod = "encodeScaled" in
def scaled : Operand<i32>;
let EncoderMethod = "encodeBanked" in
def Banked : RegisterOperand<Regs>;
let EncoderMethod = "encodePair" in
def pair : Operand<i32, (ops Regs:$base, scaled:$offset)>;

class Op<dag arguments> : Instruction, InstructionEncoding {
  let Namespace = "Tit";
  let InOperandList = arguments;
}
