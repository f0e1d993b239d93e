// Every action, and registers that only a string can name.

include "Heron.td"
include "CallingConventions.td"

class CCIfSwiftSelf<CCAction action> : CCIf<"ArgFlags.isSwiftSelf()", action>;

let Custom = true in
def ByHand : CallingConv<[]>;

def CC10 : CallingConv<[
  CCIfSwiftSelf<CCIfType<[i64], CCAssignToReg<[X9, X10]>>>,
  CCIfType<[i64], CCIfSwiftSelf<CCAssignToReg<[X8]>>>,
  CCIfType<[untyped], CCAssignToRegTuple<["X2_X3", "X4_X5", "X1"]>>,
  CCAssignToRegAndStack<[S0, S1], 0, 0>,
  CCAssignToRegAndStack<[S2], 4, 0>,
  CCAssignToRegWithShadow<[D0, D1], [X1, X2]>,
  CCAssignToRegWithShadow<[D2], [X3]>,
  CCAssignToRegWithShadow<[D3, D4], []>,
  CCAssignToStackWithShadow<8, 0x100000008, [X1]>,
  CCIf<"true", CCAssignToStack<0, 8>>,
  CCDelegateTo<ByHand>
]>;

let Entry = true in
def CC9 : CallingConv<[
  CCIfType<[f32], CCPromoteToType<f64>>,
  CCPromoteToUpperBitsInType<i64>,
  CCTruncToType<i32>,
  CCPassIndirect<iPTR>,
  CCCustom<"splitPair">,
  CCAssignToReg<[]>,
  CCDelegateTo<CallingConv<[CCDelegateTo<CC10>]>>
]>;
