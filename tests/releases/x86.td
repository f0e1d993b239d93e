// What 21.1 and 22.1 treat differently in X86's tables.

include "Shrike.td"

// The instructions that llvm-tblgen's own list of exceptions names. The test writes this file.
include "Listed.td"

class PointerLikeRegClass : DAGOperand;
def pointer : PointerLikeRegClass;

// Only a listed pair may have such an operand, so these have names from that list.
def TAILJMPr : X86Inst<1, ExtendedRegister, "jump", (outs), (ins pointer:$to)>;
def TAILJMPm : X86Inst<3, ExtendedMemory, "jump", (outs), (ins i64mem:$to)>;

// Both EVEX forms have the shape of the VEX form, but only the one without a B bit is compressed.
class Set<bits<2> scheme> : X86Inst<2, ExtendedMemory, "set", (outs), (ins i8mem:$to)> {
  let OpEncBits = scheme;
}
def SETshort : Set<1>;
def SETlong : Set<3>;
let hasEVEX_B = true in def SETZUCCm : Set<3>;
