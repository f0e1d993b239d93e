// Wren with what its machine code and assembly text need: aliases, and pseudo-instructions.

include "Wren.td"
include "Encodings.td"

def AliasNop : InstAlias<"nop", (ADD ZERO, ZERO, ZERO), 3>;
def AliasMove : InstAlias<"move $dst, $value", (ADD GPR:$dst, GPR:$value, ZERO), 2>;
def AliasDouble : InstAlias<"double $dst", (ADD GPR:$dst, GPR:$dst, GPR:$dst)>;
def AliasSet : InstAlias<"set $dst, $value", (ADDI GPR:$dst, ZERO, simm16:$value)>;
def AliasNot : InstAlias<"not $dst, $value", (XORI GPR:$dst, GPR:$value, -1)>;
def AliasPeek : InstAlias<"peek $dst", (LDW GPR:$dst, (memory SP, 0))>;

// The assembler accepts it, but it is never printed.
def AliasGoto : InstAlias<"goto $to", (JUMP label:$to), 0>;

let Predicates = [HasMultiply] in
def AliasSquare : InstAlias<"square $dst, $value", (MUL GPR:$dst, GPR:$value, GPR:$value)>;

class Expanded<dag results, dag arguments, dag replacement>
    : Instruction, PseudoInstExpansion<replacement> {
  let Namespace = "Wren";
  let Size = 4;
  let OutOperandList = results;
  let InOperandList = arguments;
  let isPseudo = true;
  let hasSideEffects = false;
}

def CLEAR : Expanded<(outs GPR:$dst), (ins), (ADDI GPR:$dst, ZERO, 0)>;
def RELOAD : Expanded<(outs GPR:$dst), (ins memory:$slot), (LDW GPR:$dst, memory:$slot)>;
def TAILCALL : Expanded<(outs), (ins label:$to), (JUMP label:$to)>;
