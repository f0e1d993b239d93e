include "Finch.td"
include "CallingConventions.td"

def Inner : CallingConv<[CCIfType<[i8], CCPromoteToType<i32>>, CCAssignToReg<[R0, R1]>]>;
let Entry = true in
def Outer : CallingConv<[CCDelegateTo<Inner>]>;
