// Sizes, flags and operand numbers that are negative or do not fit in 32 bits.

include "Prelude.td"

def R : Register<"r"> { let Namespace = "X86"; }
def Registers : RegisterClass<"X86", [i32], 32, (add R)>;

class X86MemOperand<int bitCount> : Operand<i32> { int Size = bitCount; }
def wide_eight : X86MemOperand<0x100000008>;
def wide_negative : X86MemOperand<0x80000000>;
def wide_plain : X86MemOperand<8>;
def wide_zero : X86MemOperand<0x100000000>;

let Namespace = "X86" in {
  def WIDE_A : Instruction { let Size = 0x100000002; let TSFlags = -1; }
  def WIDE_B : Instruction { let Size = -3; }
}

def Test : TIIPredicate<"test", MCReturnStatement<CheckAll<[
  CheckImmOperandLT<0x100000001, 0x80000000>,
  CheckSameRegOperand<-1, 0xFFFFFFFE>,
]>>>;

def T : Target { let AllowRegisterRenaming = 0x100000000; }
