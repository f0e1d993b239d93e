// The tables of operand types, which depend on the namespace of the instructions.

include "Prelude.td"

def R : Register<"r"> { let Namespace = "X86"; }
def Registers : RegisterClass<"X86", [i32], 32, (add R)>;
def wrapped : RegisterOperand<Registers>;

class X86MemOperand<int bitCount> : Operand<i32, (ops Registers, i32imm)> { int Size = bitCount; }
def word : X86MemOperand<32>;
def byte : X86MemOperand<8>;
def other_byte : X86MemOperand<8>;
def opaque : X86MemOperand<0>;

let Namespace = "X86" in {
  def A : Instruction;
  def B : Instruction { let InOperandList = (ins word:$at, wrapped:$r, Operand<i32>:$n); }
  def C : Instruction;
}

def T : Target { let AllowRegisterRenaming = 0; }
