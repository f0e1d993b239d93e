// A constant that only the default mode's type can hold.

include "Plover.td"

def Narrow : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i8]>;
def N : RegisterClass<"Plover", [Narrow], 32, (add W0)> { let Size = 32; }
def SHORT : Inst<(outs N:$d), (ins N:$a), [(set N:$d, (sdiv N:$a, 1000))]>;
