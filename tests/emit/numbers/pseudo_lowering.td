// Constants at the ends of 64 bits, and a longer one.

include "WrenAssembly.td"

def Long { bits<66> Value = { 0b10, !cast<bits<64>>(1) }; }

def LEAST : Expanded<(outs), (ins), (ADDI SP, SP, 0x8000000000000000)>;
def NEGATIVE : Expanded<(outs), (ins), (ADDI SP, SP, -1)>;
def LONG : Expanded<(outs), (ins), (ADDI SP, SP, Long.Value)>;
