// How GlobalISel reads the patterns of the selection DAG.

// `generic` is the opcode that does what `original` does.
class GINodeEquiv<Instruction generic, SDNode original> {
  Instruction I = generic;
  SDNode Node = original;

  // Opcodes that take its place in special cases.
  Instruction IfSignExtend = ?;
  Instruction IfZeroExtend = ?;
  Instruction IfFloatingPoint = ?;
  Instruction IfConvergent = ?;

  bit CheckMMOIsAtomic = false;
  bit CheckMMOIsNonAtomic = false;
}

foreach same = [add, sub, mul, sdiv, udiv, and, or, xor, shl, rotl, rotr, ctpop, trunc,
                sext, zext, anyext, select, br, fadd, fsub, fmul, fdiv, fneg, fma] in
  def : GINodeEquiv<!cast<Instruction>("G_" # !toupper(!cast<string>(same))), same>;

def : GINodeEquiv<G_CONSTANT, imm>;
def : GINodeEquiv<G_FCONSTANT, fpimm>;
def : GINodeEquiv<G_FRAME_INDEX, frameindex>;
def : GINodeEquiv<G_LSHR, srl>;
def : GINodeEquiv<G_ASHR, sra>;
def : GINodeEquiv<G_BITCAST, bitconvert>;
def : GINodeEquiv<G_FPEXT, fpextend>;
def : GINodeEquiv<G_FPTRUNC, fpround>;
def : GINodeEquiv<G_SITOFP, sint_to_fp>;
def : GINodeEquiv<G_FPTOSI, fp_to_sint>;

let IfFloatingPoint = G_FCMP in
def : GINodeEquiv<G_ICMP, setcc>;

let CheckMMOIsNonAtomic = true in {
  let IfSignExtend = G_SEXTLOAD, IfZeroExtend = G_ZEXTLOAD in
  def : GINodeEquiv<G_LOAD, ld>;
  def : GINodeEquiv<G_STORE, st>;
}

let IfConvergent = G_INTRINSIC_CONVERGENT in
def : GINodeEquiv<G_INTRINSIC, intrinsic_wo_chain>;

let IfConvergent = G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS in
foreach chained = [intrinsic_w_chain, intrinsic_void] in
  def : GINodeEquiv<G_INTRINSIC_W_SIDE_EFFECTS, chained>;

// A def of both classes gives a ComplexPattern its C++ for GlobalISel.
class GIComplexOperandMatcher<string function> {
  string MatcherFn = function;
}
class GIComplexPatternEquiv<ComplexPattern original> {
  ComplexPattern SelDAGEquivalent = original;
}

// Likewise for an SDNodeXForm.
class GICustomOperandRenderer<string function> {
  string RendererFn = function;
}
class GISDNodeXFormEquiv<SDNodeXForm original> {
  SDNodeXForm SelDAGEquivalent = original;
}
