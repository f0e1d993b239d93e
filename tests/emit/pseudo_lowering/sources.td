include "WrenAssembly.td"

def PUSH : WrenInstruction<40, "push $base", (outs), (ins GPR:$base, variable_ops)>;

def VARIADIC : Expanded<(outs), (ins memory:$unused, GPR:$r), (PUSH GPR:$r)>;
def PARTS : Expanded<(outs GPR:$d), (ins GPR:$b), (LDW GPR:$d, (memory GPR:$b, -4))>;
def BITS : Expanded<(outs), (ins), (ADDI zero_reg, SP, 0b101)>;
def UNFILLED : Expanded<(outs GPR:$d), (ins), (LDW GPR:$d, SP)>;
def NotAnInstruction : PseudoInstExpansion<(ADD)>;
