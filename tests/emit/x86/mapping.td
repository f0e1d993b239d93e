include "Shrike.td"

class Unary<bits<8> opcode, bits<2> scheme, DAGOperand result, DAGOperand argument = result>
    : X86Inst<opcode, FromRegister, "op", (outs result:$d), (ins argument:$a)> {
  let OpEncBits = scheme;
}

// The first VEX form with operands of the same widths is taken.
def MIX : Unary<1, 0, VR128>;
def VMIX : Unary<1, 1, VR256>;
def VMIXA_REV : Unary<1, 1, VR128>;
let Predicates = [In64BitMode, HasAVXIFMA] in def VMIXB : Unary<1, 1, VR128>;
def VMIXC : Unary<1, 1, VR128>;
def VMIXZ : Unary<1, 3, VR128X>;
let hasEVEX_K = true in def VMIXZk : Unary<1, 3, VR128X>;
let hasEVEX_B = true in def VMIXZb : Unary<1, 3, VR128X>;
let hasREX_W = true in def VMIXZw : Unary<1, 3, VR128X>;

let Predicates = [HasAVXVNNI] in def VDOT : Unary<2, 1, VR128, i8imm>;
def VDOTZ : Unary<2, 3, VR128X, u8imm>;
def VDOTZlong : Unary<2, 3, VR128X, i16imm>;

// These are paired by their names.
def SUM : Unary<3, 0, GR32>;
def SUMm : Unary<4, 0, i32mem, GR32>;
let OpMapBits = 8 in {
  foreach suffix = ["_EVEX", "_NF", "_ND", "_NF_ND", "m_ND"] in
    def SUM#suffix : Unary<5, 3, GR32>;
  let explicitOpPrefixBits = 3 in def SUMm_EVEX : Unary<6, 3, GR32>;
}
