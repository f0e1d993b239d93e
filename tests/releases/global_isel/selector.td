// What 21.1 writes differently: numbers, and C++ code that reads captured operands.

include "Pipit.td"

def LONG : Op<(outs Pair:$d), (ins Operand<i64>:$value)>;
foreach number = [-77, -129, 0x8000000000000000] in
  def : Pat<(udiv Pair:$a, number), (WIDE Pair:$a, (LONG number))>;

// An alignment is printed as a signed number of 32 bits, though its field has 8.
foreach least = [0x100000110, 0x80000000] in {
  def aligned#least : LoadFrag<load> { let MinAlignment = least; }
  def : Pat<(i32 (!cast<PatFrag>("aligned" # least) GPR:$a)), (LOAD GPR:$a)>;
}

// The code is hoisted out of these rules, above the captures.
def inspected : PatFrag<(ops node:$x, node:$y), (sub node:$x, node:$y), [{ return true; }]> {
  let PredicateCodeUsesOperands = true;
  let GISelPredicateCode = [{ return true; }];
}
def : Pat<(inspected GPR:$a, 1), (ONE GPR:$a)>;
def : Pat<(inspected GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;
