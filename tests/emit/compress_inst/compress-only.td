// No rule is left for uncompressInst, and the one rule tests nothing.

include "Prelude.td"

def Bare : Target;
def LONG : Instruction { let Size = 4; }
def SHORT : Instruction { let Size = 2; }

let isCompressOnly = true in
def : CompressPat<(LONG), (SHORT)>;
