// Every kind of test that a pattern's source can ask for.

include "Finch.td"

def immAllOnesV : SDPatternOperator;
def immAllZerosV : SDPatternOperator;
def build_vector : SDNode<"ISD::BUILD_VECTOR", SDTypeProfile<1, -1>>;
def Many : SDNode<"FinchISD::MANY", SDTypeProfile<1, 10, [SDTCisVT<0, i32>]>>;
def Split : SDNode<"FinchISD::SPLIT", SDTypeProfile<2, 1>>;
def Glued : SDNode<"FinchISD::GLUED", Uniform<1, SDTCisInt<0>>, [SDNPOutGlue]>;
def UsesGlue : SDNode<"FinchISD::USES_GLUE", Uniform<1, SDTCisInt<0>>, [SDNPInGlue]>;

// Constants: at the root, as operands, and as masks unless they are one bit.
def : Pat<(i32 0), (CONST 0)>;
def : Pat<(i32 -65), (CONST 64)>;
def : Pat<(sub GPR:$a, 100000), (ONE $a)>;
def : Pat<(and GPR:$a, 255), (ONE $a)>;
def : Pat<(and GPR:$a, 256), (ONE $a)>;
def : Pat<(sub (or GPR:$a, -2), GPR:$b), (TWO $a, $b)>;
def : Pat<(v4i32 immAllOnesV), (ANY (i32 1))>;
def : Pat<(v4i32 immAllZerosV), (ANY)>;
def : Pat<(v2i64 (sub immAllZerosV, VPR:$a)), (ANY $a)>;

// Repeated names, types and condition codes as operands, and operands past the short forms.
def : Pat<(sub GPR:$a, (ctpop GPR:$a)), (ONE $a)>;
def : Pat<(sext_inreg GPR:$a, i8), (ONE $a)>;
def : Pat<(i32 (setcc GPR:$a, GPR:$a, SETEQ)), (CONST 1)>;
def : Pat<(Many GPR:$a, SETNE, (ctpop GPR:$b), (i32 3), GPR:$a, (i32 5), FPR:$f, SETLT,
                GPR:$c, FPR:$g),
          (ANY $a, $b, $c, $f, $g)>;

// A type test for the second result.
def SPLIT : Op<(outs GPR:$low, Byte:$high), (ins Wide:$a),
               [(set GPR:$low, Byte:$high, (Split Wide:$a))]>;

// Chains and glue below the root.
let mayLoad = true in
def READ : Op<(outs GPR:$d), (ins GPR:$a)>;
def : Pat<(ctpop (i32 (load GPR:$p))), (READ $p)>;
def : Pat<(udiv (i32 (load GPR:$p)), (load GPR:$q)), (READ (TWO $p, $q))>;
def : Pat<(UsesGlue (Glued GPR:$a)), (ONE $a)>;

// Predicates: two with the same code, and one that sees its operands.
def Odd : PatLeaf<(i32 imm), [{ return N->getZExtValue() & 1; }]>;
def AlsoOdd : PatLeaf<(i32 imm), [{ return N->getZExtValue() & 1; }]>;
let PredicateCodeUsesOperands = true in
def Disjoint : PatFrag<(ops node:$x, node:$y), (sdiv node:$x, (ctpop node:$y)),
                       [{ return disjoint(Operands[0], Operands[1]); }]>;
def : Pat<(shl GPR:$a, Odd:$n), (ANY $a, Odd:$n)>;
def : Pat<(srl GPR:$a, AlsoOdd:$n), (ANY $a, AlsoOdd:$n)>;
let Predicates = [Small, Fast] in
def : Pat<(Disjoint GPR:$a, (sub GPR:$b, GPR:$c)), (ANY $a, $b, $c)>;

// Complex patterns: at the root, with a chain, and as an operator.
def Sum : ComplexPattern<i32, 2, "selectSum", [add, or, add]>;
let WantsRoot = true, WantsParent = true in
def Folded : ComplexPattern<i32, 1, "selectFolded", [], [SDNPHasChain, SDNPMemOperand]>;
def : Pat<(i32 Sum:$sum), (ANY Sum:$sum)>;
def : Pat<(rotl GPR:$a, (i32 Folded:$m)), (TWO $a, Folded:$m)>;
def : Pat<(rotr (i32 (Sum GPR:$x, GPR:$y)), (i32 (Sum GPR:$x, GPR:$y))), (TWO $y, $x)>;
