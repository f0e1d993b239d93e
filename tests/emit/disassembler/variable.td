// Variable-length encodings.

include "Decoding.td"

def Odd : Target;
def whole : Operand<i32, (ops Low:$base, i32imm:$offset)>;

def SHORT : Op<(outs Low:$d), (ins Low:$a)> {
  dag Inst = (descend (operand "$d", 4), 0b0001);
  let Constraints = "$d = $a";
}
foreach tail = 0...1 in
  def LONG#tail : Op<(outs), (ins whole:$m, All:$implied)> {
    bits<3> Tail = tail;
    dag Inst = (ascend 0b0010, (operand "$m.base", 4, (decoder "decodeBase")), Tail,
                       (slice "$m.offset", 15, 8), (slice "$m.offset", 0, 7));
  }
def BLANK : Op<(outs), (ins)> { dag Inst = (ascend); }
