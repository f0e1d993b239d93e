// A pointer-like class, as an operand, a leaf and the destination of a `set`.

include "Plover.td"

class PointerLikeRegClass<int kind> { int RegClassKind = kind; }
def pointer : PointerLikeRegClass<0>;
def narrow_pointer : Operand<i32>, PointerLikeRegClass<1>;

def LOAD : Inst<(outs R:$d), (ins pointer:$p), [(set R:$d, (load pointer:$p))]>;
def NEXT : Inst<(outs pointer:$d), (ins pointer:$p), [(set pointer:$d, (ctpop pointer:$p))]>;
def BYTE : Inst<(outs R:$d), (ins narrow_pointer:$p)>;
def : Pat<(sextloadi8 narrow_pointer:$p), (BYTE $p)>;
def : Pat<(sub R:$a, R:$b), (TWO $a, $b)>;
