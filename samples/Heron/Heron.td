// Heron: an invented machine that runs with 32-bit or 64-bit integer registers,
// and whose floating-point registers combine into wider ones.

include "Prelude.td"
include "HeronRegisters.td"
include "HeronInstructions.td"
include "HeronPatterns.td"
include "HeronCompression.td"

def Heron : Target;
