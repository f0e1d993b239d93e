// Coverage counters name each distinct pattern once, with the place where it was instantiated.

include "Finch.td"

def Sum : ComplexPattern<i32, 2, "selectSum", [add, or]>;
def : Pat<(i32 Sum:$sum), (ANY Sum:$sum)>;
def : Pat<(v4i32 (bitconvert (v2i64 VPR:$a))), (v4i32 VPR:$a)>;

let supportsDeactivationSymbol = true in
def COUNT : Op<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (ctpop GPR:$a))]>;

multiclass Binary<SDNode operator> {
  def : Pat<(operator GPR:$a, GPR:$b), (TWO $a, (ONE $b))>;
}
multiclass Divisions {
  defm : Binary<sdiv>;
  defm : Binary<udiv>;
}
defm : Divisions;
