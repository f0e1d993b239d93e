include "Shrike.td"

// The instructions that llvm-tblgen's own list of exceptions names. The test writes this file.
include "Listed.td"

multiclass Load<bits<8> opcode, DAGOperand bank, DAGOperand memory, string suffix = ""> {
  def rr#suffix : X86Inst<opcode, FromRegister, NAME, (outs bank:$d), (ins bank:$a)>;
  def rm#suffix : X86Inst<opcode, FromMemory, NAME, (outs bank:$d), (ins memory:$a)>;
}

// Alignment, and loads that cannot be split off again.
defm WHOLE : Load<1, VR128, i128mem>;
defm PART : Load<2, VR128, f32mem>;
defm MOVUPS : Load<3, VR128, i128mem>;
let OpEncBits = 1 in defm VWHOLE : Load<1, VR128, i128mem>;
let OpEncBits = 1, VectSize = 32 in defm VMOVDQA : Load<4, VR256, i256mem>;
let OpEncBits = 3 in defm VEXPAND : Load<5, VR128, i128mem>;
let isPseudo = true in defm ZIP : Load<6, GR32, i32mem>;
let isAsmParserOnly = true in defm SPELLING : Load<7, GR32, i32mem>;
defm STACK : Load<8, RST, f32mem>;

// A store is listed under the usual encoding of its move.
let isMoveReg = true in defm CARRY : Load<9, GR32, i32mem>;
defm CARRY : Load<10, GR32, i32mem, "k">;
def CARRYrr_REV : X86Inst<11, ToRegister, "carry", (outs GR32:$d), (ins GR32:$a)>;
def CARRYmr : X86Inst<11, ToMemory, "carry", (outs), (ins i32mem:$d, GR32:$a)>;

// An update in place, and a load that is the only operand.
def BUMPr : X86Inst<12, ExtendedRegister, "bump", (outs GR8:$d), (ins GR8:$a, i8imm:$n)>;
def BUMPm : X86Inst<12, ExtendedMemory, "bump", (outs), (ins i8mem:$a, i8imm:$n)>;
def SHOWr : X86Inst<13, ExtendedRegister, "show{l}", (outs), (ins GR32:$a)>;
def SHOWm : X86Inst<13, ExtendedMemory, "show{q}", (outs), (ins i32mem:$a)>;

// Only the second register form fits, and only the first memory form gets it.
def PAIRa : X86Inst<14, FromRegister, "pair", (outs GR8_NOREX:$d), (ins GR8:$a, GR8:$b)>;
def PAIRb : X86Inst<14, FromRegister, "pair", (outs GR8:$d), (ins GR8:$a, GR8:$b)>;
foreach name = ["PAIRm1", "PAIRm2"] in
  def "" # name : X86Inst<14, FromMemory, "pair", (outs GR8:$d), (ins GR8:$a, i8mem:$b)>;

let OpEncBits = 3 in {
  defm VSPREAD : Load<15, VR512, i512mem>;
  let hasEVEX_B = true in {
    def VSPREADrb : X86Inst<15, FromRegister, "vspread", (outs VR512:$d), (ins VR512:$a)>;
    def VSPREADrmb : X86Inst<15, FromMemory, "vspread", (outs VR512:$d), (ins f32mem:$a)>;
  }
  let hasEVEX_B = true, OpMapBits = 8 in defm SUM : Load<16, GR64, i64mem, "_ND">;
}
