// Wren: an invented 32-bit RISC with sixteen integer registers.

include "Prelude.td"
include "WrenRegisters.td"
include "WrenInstructions.td"
include "WrenPatterns.td"
include "WrenCompression.td"

def Wren : Target;
