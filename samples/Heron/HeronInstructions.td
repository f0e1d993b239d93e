// Heron's instructions. Integer ones work on whole registers, however wide those are.

def FeatureFloat : SubtargetFeature<"float">;
def FeatureVector : SubtargetFeature<"vector">;
def FeatureDense : SubtargetFeature<"dense">;
def FeatureTiny : SubtargetFeature<"tiny">;
def FeatureAligned : SubtargetFeature<"aligned">;

def HasFloat : Predicate<"Subtarget->hasFloat()", (all_of FeatureFloat)>;
def HasVector : Predicate<"Subtarget->hasVector()", (all_of FeatureFloat, FeatureVector)>;
def HasDense : Predicate<"Subtarget->hasDense() || Subtarget->hasTiny()",
                         (any_of FeatureDense, FeatureTiny)>;
def IsUnaligned : Predicate<"!Subtarget->isAligned()", (all_of (not FeatureAligned))>;

// ---- Operands ---------------------------------------------------------------

class Constant<string test> : Operand<WordVT>, ImmLeaf<WordVT, "return " # test # ";"> {
  let MCOperandPredicate = "int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && " # test # ";";
}

def simm12 : Constant<"isInt<12>(Imm)">;
def frame_size : Constant<"isShiftedInt<6, 4>(Imm)">;

// Selected instructions round to the nearest value.
def rounding : OperandWithDefaultOps<i32, (ops (i32 0))> {
  let MCOperandPredicate = "return MCOp.isImm();";
}

// Stores X0 in place of the constant 0.
def GPROrZero : RegisterOperand<GPR> {
  let GIZeroRegister = X0;
}

// ---- Nodes and intrinsics ---------------------------------------------------

def HeronPair : SDNode<"HeronISD::PAIR", SDTypeProfile<1, 2, [SDTCisVT<0, untyped>,
                                                              SDTCisVT<1, WordVT>,
                                                              SDTCisSameAs<1, 2>]>>;
def HeronSplat : SDNode<"HeronISD::SPLAT",
                        SDTypeProfile<1, 1, [SDTCisVec<0>, SDTCisEltOfVec<1, 0>]>>;

let TargetPrefix = "heron" in {
  def int_heron_dot : Intrinsic<[llvm_f32_ty], [llvm_v4f32_ty, llvm_v4f32_ty], [IntrNoMem]>;
  def int_heron_reverse : Intrinsic<[llvm_anyint_ty], [llvm_anyint_ty], [IntrNoMem]>;
  def int_heron_prefetch : Intrinsic<[], [llvm_ptr_ty], [IntrArgMemOnly]>;
}

// ---- Formats ----------------------------------------------------------------

class HeronInstruction<bits<8> opcode, string syntax, dag results, dag arguments,
                       list<dag> pattern = []> : Instruction {
  bits<8> Opcode = opcode;
  let Namespace = "Heron";
  let Size = 4;
  let AsmString = syntax;
  let OutOperandList = results;
  let InOperandList = arguments;
  let Pattern = pattern;
}

class Unary<bits<8> opcode, string mnemonic, SDPatternOperator operation, ValueType type,
            RegisterClass to, RegisterClass from>
    : HeronInstruction<opcode, mnemonic # " $dst, $value", (outs to:$dst), (ins from:$value),
                       [(set (type to:$dst), (operation from:$value))]>;

class Binary<bits<8> opcode, string mnemonic, SDPatternOperator operation, ValueType type,
             RegisterClass registers, DAGOperand right = registers>
    : HeronInstruction<opcode, mnemonic # " $dst, $left, $right", (outs registers:$dst),
                       (ins registers:$left, right:$right),
                       [(set (type registers:$dst), (operation registers:$left, right:$right))]>;

class Load<bits<8> opcode, string mnemonic, RegisterClass registers>
    : HeronInstruction<opcode, mnemonic # " $dst, ${offset}(${base})", (outs registers:$dst),
                       (ins GPR:$base, simm12:$offset)> {
  let mayLoad = true;
  let hasSideEffects = false;
}

class Store<bits<8> opcode, string mnemonic, DAGOperand registers>
    : HeronInstruction<opcode, mnemonic # " $value, ${offset}(${base})", (outs),
                       (ins registers:$value, GPR:$base, simm12:$offset)> {
  let mayStore = true;
  let hasSideEffects = false;
}

// ---- Integers ---------------------------------------------------------------

def ADD : Binary<0x00, "add", add, WordVT, GPR>;
def SUB : Binary<0x01, "sub", sub, WordVT, GPR>;
def AND : Binary<0x02, "and", and, WordVT, GPR>;
def XOR : Binary<0x03, "xor", xor, WordVT, GPR>;
def ADDI : Binary<0x04, "addi", add, WordVT, GPR, simm12>;
def COUNT : Unary<0x05, "count", ctpop, WordVT, GPR, GPR>;
def REVERSE : Unary<0x06, "reverse", int_heron_reverse, WordVT, GPR, GPR>;

def ANDNOT : HeronInstruction<0x07, "andnot $dst, $left, $right", (outs GPR:$dst),
                              (ins GPR:$left, GPR:$right),
                              [(set GPR:$dst, (and GPR:$left, (not GPR:$right)))]>;

def LOAD : Load<0x10, "load", GPR>;
def STORE : Store<0x11, "store", GPROrZero>;
def PREFETCH : HeronInstruction<0x12, "prefetch $base", (outs), (ins GPR:$base),
                                [(int_heron_prefetch GPR:$base)]>;

// ---- Floating point and vectors ---------------------------------------------

multiclass Float<bits<8> opcode, string mnemonic, SDNode operation> {
  let Predicates = [HasFloat] in {
    def _S : Binary<opcode, mnemonic # ".s", operation, f32, FPR32>;
    def _D : Binary<!add(opcode, 1), mnemonic # ".d", operation, f64, FPR64>;
  }
  let Predicates = [HasVector] in {
    def _4S : Binary<!add(opcode, 2), mnemonic # ".4s", operation, v4f32, VR>;
    def _2D : Binary<!add(opcode, 3), mnemonic # ".2d", operation, v2f64, VR>;
  }
}

defm FADD : Float<0x20, "fadd", fadd>;
defm FSUB : Float<0x24, "fsub", fsub>;
defm FMUL : Float<0x28, "fmul", fmul>;

let Predicates = [HasFloat] in {
  def FLOAD_D : Load<0x30, "fload.d", FPR64>;
  def FSTORE_D : Store<0x31, "fstore.d", FPR64>;
  def FLOAT_S : Unary<0x32, "float.s", sint_to_fp, f32, FPR32, GPR>;
  def FLOAT_D : Unary<0x33, "float.d", sint_to_fp, f64, FPR64, GPR>;

  def NARROW : HeronInstruction<0x34, "narrow $dst, $value, $mode", (outs FPR32:$dst),
                                (ins FPR64:$value, rounding:$mode),
                                [(set FPR32:$dst, (fpround (f64 FPR64:$value)))]>;
}

let Predicates = [HasVector] in {
  def ADD_4W : Binary<0x40, "add.4w", add, v4i32, VR>;
  def SPLAT_4S : Unary<0x41, "splat.4s", HeronSplat, v4f32, VR, FPR32>;

  let Constraints = "@earlyclobber $dst" in
  def DOT : HeronInstruction<0x42, "dot $dst, $left, $right", (outs FPR32:$dst),
                             (ins VR:$left, VR:$right),
                             [(set FPR32:$dst, (int_heron_dot VR:$left, VR:$right))]>;
}

// ---- Dense forms ------------------------------------------------------------

let Size = 2, Predicates = [HasDense], hasSideEffects = false in {
  let Constraints = "$old = $new" in
  def D_FRAME : HeronInstruction<0xf0, "d.frame $size", (outs StackPointer:$new),
                                 (ins StackPointer:$old, frame_size:$size)>;

  def D_NARROW : HeronInstruction<0xf1, "d.narrow $dst, $value", (outs FPR32:$dst),
                                  (ins FPR64:$value)>;

  let mayLoad = true in
  def D_LOAD : HeronInstruction<0xf2, "d.load $dst, (${base})", (outs ArgumentGPR:$dst),
                                (ins GPR:$base)>;
}
