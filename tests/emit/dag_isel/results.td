// Every way of building a pattern's result.

include "Finch.td"

def undef_tied_input;
def Pair : SDNode<"FinchISD::PAIR", SDTypeProfile<2, 1>>;
def Triple : SDNode<"FinchISD::TRIPLE", SDTypeProfile<3, 1>>;
def Produce : SDNode<"FinchISD::PRODUCE", Uniform<1, SDTCisInt<0>>, [SDNPOutGlue]>;
def Call : SDNode<"FinchISD::CALL", SDTypeProfile<0, -1, [SDTCisVT<0, i32>]>,
                  [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue, SDNPVariadic]>;

// Enough registers and classes that the last ones need the long forms.
let Namespace = "Finch" in
foreach n = 0...259 in
  def X#n : Register<"x" # n>;
def Extra : RegisterClass<"Finch", [i32], 32, (sequence "X%u", 0, 259)>;
foreach n = 100...169 in
  def Only#n : RegisterClass<"Finch", [i32], 32, (add !cast<Register>("X" # n))>;
def AnyGPR : RegisterOperand<GPR>;

// Constants, registers and enumerators.
def Negate : SDNodeXForm<imm, [{ return negate(N); }]>;
def Bits : SDNodeXForm<ctpop, [{ return bits(N); }]>;
def : Pat<(i32 imm:$n), (CONST (Negate imm:$n))>;
def : Pat<(f32 fpimm:$n), (ANY fpimm:$n, (Bits $n))>;
def : Pat<(ctpop GPR:$a),
          (ANY $a, (i8 255), (i32 0x80000000), (i64 -129), (i1 1), (i32 undef_tied_input))>;
def : Pat<(sub GPR:$a, GPR:$b), (ANY $a, $b, R0, X259, F0, (i32 zero_reg), (f32 zero_reg))>;
def : Pat<(i32 (trunc Wide:$a)), (EXTRACT_SUBREG $a, low)>;
def : Pat<(i64 (zext GPR:$a)), (REG_SEQUENCE Wide, $a, low, (CONST 0), high)>;
def : Pat<(sdiv GPR:$a, 1), (COPY_TO_REGCLASS $a, Only169)>;
def : Pat<(udiv GPR:$a, 1), (COPY_TO_REGCLASS $a, (i32 AnyGPR))>;

// No instruction at all.
def : Pat<(v4i32 (bitconvert (v2i64 VPR:$a))), (v4i32 VPR:$a)>;

// Defaults: the first is always taken, and the last only if the pattern leaves it out.
def Always : OperandWithDefaultOps<i32, (ops (i32 14))>;
def DEFAULTS : Op<(outs GPR:$d), (ins Always:$first, GPR:$a, Always:$last)>;
def : Pat<(shl GPR:$a, (i32 1)), (DEFAULTS $a)>;
def : Pat<(shl GPR:$a, (i32 2)), (DEFAULTS $a, 2)>;

// Physical registers as inputs and as results.
def NARROW : Op<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (srl GPR:$a, R1))]>;
def BROAD : Op<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (sra GPR:$a, X259))]>;
let Defs = [FLAGS, CARRY] in
def TEST : Op<(outs), (ins GPR:$a), [(set FLAGS, CARRY, (Pair GPR:$a))]>;

// Several results, in and out of order.
def TRIPLE : Op<(outs GPR:$x, FPR:$y, Wide:$z), (ins GPR:$a),
                [(set GPR:$x, FPR:$y, Wide:$z, (Triple GPR:$a))]>;
def SWAPPED : Op<(outs FPR:$y, GPR:$x), (ins FPR:$a), [(set GPR:$x, FPR:$y, (Pair FPR:$a))]>;

// Chains, glue and memory operands.
def Memory : Operand<i32, (ops GPR:$base, i32imm:$offset)>;
let mayLoad = true in
def LOAD : Op<(outs GPR:$d), (ins Memory:$address)>;
def : Pat<(i32 (load GPR:$p)), (LOAD $p, 0)>;
def : Pat<(i32 (sextloadi8 GPR:$p)), (ONE (LOAD $p, 0))>;
def : Pat<(i32 (zextloadi8 GPR:$p)), (TWO (LOAD $p, 0), (LOAD $p, 1))>;
def : Pat<(Produce GPR:$a), (ONE $a)>;
let supportsDeactivationSymbol = true in
def CALL : Op<(outs), (ins GPR:$target, variable_ops), [(Call GPR:$target)]>;
