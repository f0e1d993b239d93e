// Widths and positions of variable-length operands that do not fit in 32 bits.

include "Tit.td"
def Tit : Target;

def WIDTH : Op<(ins Regs:$r)> { dag Inst = (ascend (operand "$r", 0x100000003), 0b1); }
def NOTHING : Op<(ins Regs:$r)> { dag Inst = (ascend 0b1, (operand "$r", 0x100000000), 0b1); }
def ONLY : Op<(ins Regs:$r)> { dag Inst = (operand "$r", 0x100000000); }
def FAR : Op<(ins Regs:$r)> { dag Inst = (slice "$r", 0x100000005, 0x100000002); }
def SPAN : Op<(ins Regs:$r)> { dag Inst = (slice "$r", 3, 0x100000004); }
def EDGE : Op<(ins Regs:$r)> { dag Inst = (slice "$r", 0x100000001, 0xFFFFFFFE); }
