// Sizes and alignments that are negative or do not fit in 32 bits.

include "Wren.td"
include "CallingConventions.td"

def Wide : CallingConv<[
  CCAssignToStack<0x100000000, 0x100000000>,
  CCAssignToStack<0x80000000, -4>,
  CCPassByVal<0x100000004, 0xFFFFFFFF>,
]>;
