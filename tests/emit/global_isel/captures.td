// A skipped pattern leaves operands to capture, and llvm-tblgen captures those of the next one.

include "Pipit.td"

def alien : SDNode<"PipitISD::ALIEN", SDTypeProfile<1, 1, [SDTCisSameAs<0, 1>]>>;

class Inspecting : PatFrag<(ops node:$x, node:$y), (add node:$x, node:$y), [{ return true; }]> {
  let PredicateCodeUsesOperands = true;
}
def coded : Inspecting { let GISelPredicateCode = [{ return true; }]; }
def built_in : Inspecting { let HasOneUse = true; }

def : Pat<(built_in (ctpop GPR:$a), GPR:$b), (TWO GPR:$a, GPR:$b)>;
def : Pat<(coded (alien GPR:$a), GPR:$b), (TWO GPR:$a, GPR:$b)>;
