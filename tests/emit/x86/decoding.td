include "Shrike.td"

// An instruction without a prefix is valid under all of them, unless one of higher rank is there.
def NUDGE : X86Inst<0x10, Raw, "nudge">;
let OpSizeBits = 1 in def NUDGE16 : X86Inst<0x10, Raw, "nudgew", (outs), (ins i16imm:$n)>;
let hasREX_W = true in def NUDGE64 : X86Inst<0x10, Raw, "nudgeq", (outs), (ins i16imm:$n)>;
let OpPrefixBits = 4 in def BARE : X86Inst<0x11, Raw, "bare">;
let OpPrefixBits = 2, OpSizeBits = 1 in def BOTH : X86Inst<0x11, Raw, "both">;
let explicitOpPrefixBits = 1, Predicates = [In64BitMode] in def FAR : X86Inst<0x11, Raw, "far">;

// Modes and address sizes.
let Predicates = [Not64BitMode] in def OLD : X86Inst<0x12, Raw, "old">;
foreach size = [1, 2, 3] in
  let AdSizeBits = size in def PEEK#size : X86Inst<0x13, 3, "peek", (outs), (ins offset32_8:$a)>;
def SLIDE : X86Inst<0x14, 6, "slide", (outs), (ins dstidx8:$to, srcidx8:$from)>;

// Runs of opcodes. The no-op keeps its own, and a run that reaches the last opcode is lost.
let OpMapBits = 4, OpEncBits = 2, OpPrefixBits = 4 in {
  def NOOP : X86Inst<0x90, Raw, "nop">;
  let Constraints = "$a = $b", OpSizeBits = 2 in
  def XCHG32ar : X86Inst<0x90, AddedRegister, "swap", (outs GR32:$a), (ins GR32:$b)>;
  def HOP : X86Inst<0x2C, AddedCondition, "hop", (outs), (ins brtarget8:$to, ccode:$if)>;
  def LOST : X86Inst<0xF8, AddedRegister, "lost", (outs), (ins GR8:$a)>;
}

// The four ways to split the ModRM byte.
let OpMapBits = 1, OpEncBits = 1, OpPrefixBits = 1 in {
  def ALL : X86Inst<0x00, Raw, "all">;
  let hasVEX_4V = true, IgnoresW = true, ignoresVEX_L = true in {
    def MIXrr : X86Inst<0x01, FromRegister, "mix", (outs VR128:$d), (ins VR128:$a, VR128:$b)>;
    def MIXrm : X86Inst<0x01, FromMemory, "mix", (outs VR128:$d), (ins VR128:$a, i128mem:$b)>;
  }
  let hasVEX_L = true, hasREX_W = true in def WIDE : X86Inst<0x01, 21, "wide", (outs GR64:$d)>;
  def THIRDm : X86Inst<0x02, !add(ExtendedMemory, 3), "third", (outs), (ins i8mem:$a, i8imm:$n)>;
  def THIRDr : X86Inst<0x02, !add(ExtendedRegister, 3), "third", (outs), (ins RST:$a)>;
  def EXACT : X86Inst<0x03, !add(FixedModRM, 9), "exact">;
}

let OpMapBits = 2, OpEncBits = 3, OpPrefixBits = 3 in {
  let hasEVEX_K = true, hasEVEX_Z = true, hasEVEX_L2 = true, CD8_Scale = 64 in
  def PICK : X86Inst<0x20, FromMemory, "pick", (outs VR512:$d), (ins VK8WM:$k, vx32mem:$a)>;
  let hasEVEX_B = true, hasEVEX_L2 = true, CD8_Scale = 4 in
  def ROUND : X86Inst<0x21, FromRegister, "round", (outs VR512:$d), (ins VR512:$a, u8imm:$n)>;
  let hasEVEX_B = true, hasEVEX_U = true, IgnoresW = true in
  def ROUNDY : X86Inst<0x21, ToRegister, "round", (outs VR256:$d), (ins VR256:$a)>;
  let AdSizeBits = 2 in def NEAR : X86Inst<0x22, 23, "near", (outs), (ins sibmem:$a, GR32:$b)>;
}

let OpMapBits = 8, OpEncBits = 3, OpPrefixBits = 4, IgnoresW = true in {
  let hasEVEX_B = true, hasVEX_4V = true in
  def SUM_ND : X86Inst<0x30, ToMemory, "sum", (outs GR8:$d), (ins i8mem:$a, GR8:$b)>;
  let hasEVEX_NF = true in
  def SUM_NF : X86Inst<0x30, ToMemory, "sum", (outs), (ins i8mem:$a, GR8:$b)>;
}

// Of these, only the forced one is decoded. The list of instructions ends with the last `X86Inst`.
let isCodeGenOnly = true in def HIDDEN : X86Inst<0x10, Raw, "hidden">;
let isCodeGenOnly = true, ForceDisassemble = true in def FORCED : X86Inst<0x15, PrefixByte, "on">;
let isAsmParserOnly = true in def YIELD : X86Inst<0x10, Raw, "yield">;
let Namespace = "X86" in def ZZZ : Instruction;
