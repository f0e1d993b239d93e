include "Tit.td"
def Tit : Target;

// Fields come in the order of their declaration, and may be split, repeated or backwards.
def SPLIT : Op<(ins Regs:$a, scaled:$b, Banked:$c, i32imm:$flag)> {
  bit flag;
  bits<8> b;
  bits<3> c;
  bits<4> a;
  bits<24> Inst = {b{7...6}, 1, b{5...0}, a{0...3}, c, ?, c, flag, 0b101};
}

// Neither a `field` nor a set value is an operand. A partly set value is.
def KINDS : Op<(ins Regs:$partial)> {
  field bits<2> open;
  bits<2> fixed = 2;
  bits<4> partial = {1, ?, ?, 0};
  bits<4> unused;
  bits<8> Inst = {open, fixed, partial};
  let PostEncoderMethod = "finish";
}

def WHOLE : Op<(ins pair:$p)> { bits<64> p; bits<64> Inst = p; }
def PARTS : Op<(ins Regs:$r, (pair $x, $y):$p)> { bits<4> x; bits<4> y; bits<8> Inst = {x, y}; }

foreach number = [2, 10] in
  def SAME#number : Op<(ins)> { bits<64> Inst = !sub(0, number); }

let isPseudo = true in
def UNENCODED : Op<(ins)>;
