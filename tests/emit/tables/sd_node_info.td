// Nodes that share an enumerator, share constraints, or are skipped.

include "Heron.td"

class Own<string name, SDTypeProfile profile, list<SDNodeProperty> properties = []>
    : SDNode<"Own::" # name, profile, properties>;
class SDTCVecEltisVT<int which, ValueType type> : SDTypeConstraint<which> {
  ValueType VT = type;
}
def FloatVT : ValueTypeByHwMode<[Wide], [f64]>;

def short : Own<"SHORT", SDTypeProfile<1, 1, [SDTCisVT<0, WordVT>]>>;
def long : Own<"LONG", SDTypeProfile<1, -1, [SDTCisVT<0, WordVT>, SDTCisOpSmallerThanOp<1, 0>]>,
               [SDNPMemOperand, SDNPVariadic, SDNPOptInGlue, SDNPInGlue, SDNPOutGlue, SDNPHasChain]>;
let IsStrictFP = true, TSFlags = 0x80000001 in
def strict : Own<"STRICT", SDTypeProfile<1, 1, [SDTCVecEltisVT<0, FloatVT>, SDTCVecEltisVT<1, f32>]>>;

def alike1 : Own<"ALIKE", Uniform<2, SDTCisInt<0>>, [SDNPCommutative]>;
def alike2 : Own<"ALIKE", Uniform<2, SDTCisInt<0>>>;
def vague1 : Own<"VAGUE", Uniform<1, SDTCisInt<0>>>;
def vague2 : Own<"VAGUE", Uniform<1, SDTCisFP<0>>>;
def clash1 : Own<"CLASH", SDTypeProfile<0, 0>>;
def clash2 : Own<"CLASH", SDTypeProfile<0, 0>, [SDNPHasChain]>;
def nameless : SDNode<"Own", SDTypeProfile<0, 0>>;
