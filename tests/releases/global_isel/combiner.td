// Negative numbers, and an immediate that takes its type from an operand of a register class.

include "Combiners.td"

def G_CLASSED : GenericInstruction<(outs GPR:$r), (ins GPR:$a, GPR:$b)>;

def negative : Rule<(match (G_MIX $d, $x, -300)), (apply (G_MIX $d, $x, -1))>;
def classed : Rule<(match (G_WIDEN $d, $x)), (apply (G_CLASSED $d, $x, -2))>;
def Signed : Combiner<[negative, classed]>;
