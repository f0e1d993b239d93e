// An invented machine that describes its instructions in X86's fields. Each case adds some.
// The names of the target, the fields and the operands are the ones that llvm-tblgen looks for.

include "Prelude.td"

def R0 : Register<"r0">;
class Bank<int width> : RegisterClass<"X86", [i32], width, (add R0)>;
foreach width = [8, 16, 32, 64] in
  def GR#width : Bank<width>;
foreach width = [128, 256, 512] in
  def VR#width : Bank<width>;
def GR8_NOREX : Bank<8>;
def VR128X : Bank<128>;
def VK8WM : Bank<16>;
def RST : Bank<32>;
def GR32orGR64 : RegisterOperand<GR32>;
def AnyPointer : RegClassByHwMode<[DefaultMode], [GR64]>;

class X86MemOperand<int width> : Operand<iPTR, (ops GR64, i32imm)> {
  let OperandType = "OPERAND_MEMORY";
  int Size = width;
}
foreach width = [8, 16, 32, 64, 128, 256, 512] in
  def "i" # width # "mem" : X86MemOperand<width>;
foreach name = ["f32mem", "vx32mem", "sibmem", "srcidx8", "dstidx8", "offset32_8"] in
  def "" # name : X86MemOperand<32>;

let OperandType = "OPERAND_IMMEDIATE" in {
  foreach name = ["i8imm", "u8imm", "ccode", "brtarget8"] in
    def "" # name : Operand<i8>;
  def i16imm : Operand<i16>;
}

// Forms.
defvar Raw = 1;
defvar AddedRegister = 2;
defvar AddedCondition = 9;
defvar PrefixByte = 10;
defvar ToMemory = 24;
defvar FromMemory = 25;
defvar ExtendedMemory = 32;
defvar ToRegister = 40;
defvar FromRegister = 41;
defvar ExtendedRegister = 48;
defvar FixedModRM = 64;

class X86Inst<bits<8> opcode, bits<7> form, string assembly, dag results = (outs),
              dag arguments = (ins)> : Instruction {
  let Namespace = "X86";
  let AsmString = assembly;
  let OutOperandList = results;
  let InOperandList = arguments;
  string AsmVariantName = "";

  bits<8> Opcode = opcode;
  bits<7> FormBits = form;
  bits<3> OpPrefixBits = 0;
  bits<4> OpMapBits = 0;
  bits<2> OpEncBits = 0;
  bits<2> OpSizeBits = 0;
  bits<2> AdSizeBits = 0;
  bits<2> explicitOpPrefixBits = 0;
  bits<7> CD8_Scale = 0;
  bits<7> VectSize = 16;

  bit hasREX_W = false;
  bit IgnoresW = false;
  bit hasVEX_4V = false;
  bit hasVEX_L = false;
  bit ignoresVEX_L = false;
  bit hasEVEX_L2 = false;
  bit hasEVEX_K = false;
  bit hasEVEX_Z = false;
  bit hasEVEX_B = false;
  bit hasEVEX_U = false;
  bit hasEVEX_NF = false;
  bit hasEVEX_RC = false;
  bit hasTwoConditionalOps = false;
  bit hasLockPrefix = false;
  bit hasNoTrackPrefix = false;
  bit isAsmParserOnly = false;
  bit ForceDisassemble = false;
}

def In64BitMode : Predicate<"isLong()">;
def Not64BitMode : Predicate<"!isLong()">;
def HasAVXIFMA : Predicate<"hasFused()">;
def HasAVXVNNI : Predicate<"hasDots()">;

def SecondWriter : AsmWriter { let Variant = 1; }
def X86 : Target { let AssemblyWriters = [DefaultAsmWriter, SecondWriter]; }
