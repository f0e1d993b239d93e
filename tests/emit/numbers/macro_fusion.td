// Operand numbers that are negative or do not fit in 32 bits.

include "Wren.td"

def Wide : Fusion<"wide", [
  TieReg<0x100000001, 0x80000000>,
  FirstInstHasSameReg<-1, 0x100000002>,
  SecondInstHasSameReg<0xFFFFFFFF, -4294967293>,
]> { let IsCommutable = true; }
