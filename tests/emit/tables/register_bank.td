// Banks that overlap, reach sub-registers, depend on the mode, and are named like a class.

include "Heron.td"
include "RegisterBanks.td"

def Words : RegisterBank<"gpr", [ArgumentGPR, GPR]>;
def Doubles : RegisterBank<"Pairs", [GPRPair]>;
def Vectors : RegisterBank<"Vectors", [FPR64x3, VR]>;
def Singles : RegisterBank<"Singles", [FPR32]>;
