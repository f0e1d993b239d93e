// An opcode that has no number splits the switch on opcodes.

include "Pipit.td"

def twist : SDNode<"PipitISD::TWIST", SDTypeProfile<1, 1, [SDTCisSameAs<0, 1>]>>;
def G_TWIST : Generic<(ins any_value:$value)>;
def : GINodeEquiv<G_TWIST, twist>;

def : Pat<(udiv GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;
def : Pat<(sub GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;
def : Pat<(twist GPR:$a), (ONE GPR:$a)>;
let AddedComplexity = -1 in
def : Pat<(ctpop GPR:$a), (ONE GPR:$a)>;
