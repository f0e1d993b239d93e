// Patterns at the edges of what FastISel takes, added to Heron.

include "Heron.td"

class Binop<string opcode, list<SDNodeProperty> properties = []>
    : SDNode<"HeronISD::" # opcode, Uniform<2, SDTCisInt<0>>, properties>;
class Op<dag results, dag arguments> : HeronInstruction<0, "", results, arguments> {
  let hasSideEffects = false;
}

def W : RegisterClass<"Heron", [i32], 32, (add X7, X8)>;
def WOperand : RegisterOperand<W>;
def RR : Op<(outs W:$d), (ins W:$a, W:$b)>;
def RR2 : Op<(outs WOperand:$d), (ins WOperand:$a, WOperand:$b)>;
def RI : Op<(outs W:$d), (ins W:$a, i32imm:$b)>;
def IR : Op<(outs W:$d), (ins i32imm:$a, W:$b)>;
def R : Op<(outs W:$d), (ins W:$a)>;
def I : Op<(outs W:$d), (ins i32imm:$a)>;
def NONE : Op<(outs W:$d), (ins)>;
def f32imm : Operand<f32>;
def F : Op<(outs FPR32:$d), (ins f32imm:$a)>;
let FastISelShouldIgnore = true in
def IGNORED : Op<(outs W:$d), (ins W:$a, W:$b)>;

def small : ImmLeaf<i32, "return Imm < 4;">;
def tiny : ImmLeaf<i32, "return Imm < 2;">;
def unused : ImmLeaf<i32, "return Imm == 9;">;
let FastIselShouldIgnore = true in
def hidden : ImmLeaf<i32, "return Imm == 7;">;

// Constants at the root, and no operands at all.
def : Pat<(i32 imm:$a), (I imm:$a)>;
def : Pat<(f32 fpimm:$a), (F fpimm:$a)>;
def clock : SDNode<"HeronISD::CLOCK", Uniform<0, SDTCisInt<0>>>;
def : Pat<(i32 (clock)), (NONE)>;

// Checked constants are tried before the unchecked one, by first sight.
def mask : Binop<"MASK">;
def : Pat<(mask W:$a, tiny:$b), (RI $a, imm:$b)>;
def : Pat<(mask W:$a, small:$b), (RI $a, imm:$b)>;
def : Pat<(mask W:$a, hidden:$b), (RI $a, imm:$b)>;
def : Pat<(mask W:$a, imm:$b), (RI $a, imm:$b)>;
def : Pat<(mask (ImmLeaf<i32, "return Imm == 5;">):$a, W:$b), (IR imm:$a, $b)>;
def : Pat<(mask unused:$a, W:$b), (IR imm:$a, $b)>;

// More complex first; of equals, the later first.
def pick : Binop<"PICK">;
let Predicates = [HasFloat] in
def : Pat<(pick W:$a, W:$b), (RR $a, $b)>;
let Predicates = [HasVector, HasDense] in
def : Pat<(pick WOperand:$a, WOperand:$b), (RR2 $a, $b)>;
let AddedComplexity = -1 in
def : Pat<(pick i32:$a, i32:$b), (RR $a, $b)>;

// Of the second pattern, only the commuted variant has its operands in order.
def swap : Binop<"SWAP", [SDNPCommutative]>;
def : Pat<(swap W:$a, (ImmLeaf<i32, "return Imm > 0;">):$b), (RI $a, imm:$b)>;
def : Pat<(swap W:$b, i32:$a), (RR $a, $b)>;

// Fixed registers, for some and for all operands.
def status : Binop<"STATUS">;
def toggle : SDNode<"HeronISD::TOGGLE", Uniform<1, SDTCisInt<0>>>;
def TEST : Op<(outs W:$d), (ins Status:$a)>;
def : Pat<(status Status:$a, FLAGS), (TEST $a)>;
def : Pat<(toggle FLAGS), (NONE)>;

// A part of a register, with one result type and with several.
def low : SDNode<"HeronISD::LOW", SDTypeProfile<1, 1>>;
def : Pat<(f32 (low (f64 FPR64:$a))), (EXTRACT_SUBREG $a, single0)>;
def : Pat<(f64 (low (v2f64 VR:$a))), (EXTRACT_SUBREG $a, double0)>;
def : Pat<(v2i32 (low (v2f64 VR:$a))), (EXTRACT_SUBREG $a, double1)>;

// Refused.
def odd_one : Binop<"ODD">;
def : Pat<(odd_one W:$a, W:$b), (IGNORED $a, $b)>;
def : Pat<(odd_one W:$a, W:$b), (RR $b, $a)>;
def : Pat<(odd_one W:$a, W:$b), (RR (R $a), $b)>;
def : Pat<(odd_one W:$a, Status:$b), (RR $a, $b)>;
