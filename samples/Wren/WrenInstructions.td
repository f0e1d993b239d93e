// Wren's instructions. They take four bytes, and the common ones have a two-byte form.
include "WrenFormats.td"

def FeatureMultiply : SubtargetFeature<"multiply">;
def FeatureShort : SubtargetFeature<"short">;
def HasMultiply : Predicate<"Subtarget->hasMultiply()", (all_of FeatureMultiply)>;
def HasShort : Predicate<"Subtarget->hasShort()", (all_of FeatureShort)>;

let RecomputePerFunction = true in
def ForSize : Predicate<"MF->getFunction().hasOptSize()">;

// ---- Operands ---------------------------------------------------------------

class Constant<string test, SDNodeXForm transform = Unchanged>
    : Operand<i32>, ImmLeaf<i32, "return " # test # ";", transform> {
  let MCOperandPredicate = "int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && " # test # ";";
}

def UpperHalf : SDNodeXForm<imm, [{ return getConstant(N, N->getZExtValue() >> 16); }]>;
def LowerHalf : SDNodeXForm<imm, [{ return getConstant(N, N->getZExtValue() & 0xffff); }]>;

def simm6 : Constant<"isInt<6>(Imm)">;
def simm16 : Constant<"isInt<16>(Imm)">;
def uimm5 : Constant<"isUInt<5>(Imm)">;
def uimm16 : Constant<"isUInt<16>(Imm)">;
def upper16 : Constant<"isShiftedInt<16, 16>(Imm)", UpperHalf>;
def word_offset : Constant<"isShiftedUInt<4, 2>(Imm)">;

def label : Operand<OtherVT>;
def memory : Operand<i32, (ops GPR:$base, simm16:$offset)>;
def short_memory : Operand<i32, (ops LowGPR:$base, word_offset:$offset)>;

def Address : ComplexPattern<i32, 2, "selectAddress", [frameindex]>;

// ---- Nodes and intrinsics ---------------------------------------------------

def WrenReturn : SDNode<"WrenISD::RETURN", SDTypeProfile<0, 0>,
                        [SDNPHasChain, SDNPOptInGlue, SDNPVariadic]>;
def WrenCall : SDNode<"WrenISD::CALL", SDTypeProfile<0, -1, [SDTCisPtrTy<0>]>,
                      [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue, SDNPVariadic]>;
def WrenAddCarry : SDNode<"WrenISD::ADD_CARRY", Uniform<2, SDTCisInt<0>>>;

let TargetPrefix = "wren" in {
  def int_wren_average : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty],
                                   [IntrNoMem, Commutative]>;
  def int_wren_input : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [ImmArg<0>]>;
}

// ---- Four bytes -------------------------------------------------------------

class WrenInstruction<bits<6> opcode, string syntax, dag results, dag arguments,
                      list<dag> pattern = []> : Instruction, Format<opcode, syntax> {
  bits<6> Opcode = opcode;
  let Namespace = "Wren";
  let Size = 4;
  let AsmString = syntax;
  let OutOperandList = results;
  let InOperandList = arguments;
  let Pattern = pattern;
}

class Binary<bits<6> opcode, string mnemonic, SDPatternOperator operation, DAGOperand right = GPR>
    : WrenInstruction<opcode, mnemonic # " $dst, $left, $right",
                      (outs GPR:$dst), (ins GPR:$left, right:$right),
                      [(set GPR:$dst, (operation GPR:$left, right:$right))]>;

multiclass Arithmetic<bits<6> opcode, string mnemonic, SDNode operation, Constant constant> {
  def "" : Binary<opcode, mnemonic, operation>;
  def I : Binary<!add(opcode, 1), mnemonic # "i", operation, constant>;
}

defm ADD : Arithmetic<0, "add", add, simm16>;
defm AND : Arithmetic<2, "and", and, uimm16>;
defm OR : Arithmetic<4, "or", or, uimm16>;
defm XOR : Arithmetic<6, "xor", xor, simm16>;
defm SHL : Arithmetic<8, "shl", shl, uimm5>;
defm SHR : Arithmetic<10, "shr", srl, uimm5>;
defm SAR : Arithmetic<12, "sar", sra, uimm5>;
def SUB : Binary<14, "sub", sub>;
def AVG : Binary<15, "avg", int_wren_average>;
def LESS : Binary<16, "less", null_frag> { let hasSideEffects = false; }

let Predicates = [HasMultiply] in {
  def MUL : Binary<17, "mul", mul>;
  def MULADD : WrenInstruction<18, "muladd $dst, $left, $right", (outs GPR:$dst),
                               (ins GPR:$sum, GPR:$left, GPR:$right),
                               [(set GPR:$dst, (add GPR:$sum, (mul GPR:$left, GPR:$right)))]> {
    let Constraints = "$sum = $dst";
  }
}

let Uses = [FLAGS] in
def CARRY : WrenInstruction<19, "carry $dst, $value", (outs GPR:$dst), (ins GPR:$value),
                            [(set GPR:$dst, (WrenAddCarry GPR:$value, FLAGS))]>;

def UPPER : WrenInstruction<20, "upper $dst, $value", (outs GPR:$dst), (ins upper16:$value),
                            [(set GPR:$dst, upper16:$value)]>;

def IN : WrenInstruction<21, "in $dst, $port", (outs GPR:$dst), (ins i32imm:$port),
                         [(set GPR:$dst, (int_wren_input timm:$port))]>;

class Load<bits<6> opcode, string mnemonic, PatFrag access>
    : WrenInstruction<opcode, mnemonic # " $dst, $at", (outs GPR:$dst), (ins memory:$at),
                      [(set GPR:$dst, (access Address:$at))]>;
class Store<bits<6> opcode, string mnemonic, PatFrag access>
    : WrenInstruction<opcode, mnemonic # " $value, $at", (outs), (ins GPR:$value, memory:$at),
                      [(access GPR:$value, Address:$at)]>;

def LDW : Load<24, "ldw", load>;
def LDB : Load<25, "ldb", sextloadi8>;
def LDBU : Load<26, "ldbu", zextloadi8>;
def STW : Store<27, "stw", store>;
def STB : Store<28, "stb", truncstorei8>;

let isTerminator = true in {
  let isBranch = true, isBarrier = true in
  def JUMP : WrenInstruction<32, "jump $to", (outs), (ins label:$to), [(br bb:$to)]>;

  let isBranch = true in
  def BNZ : WrenInstruction<33, "bnz $test, $to", (outs), (ins GPR:$test, label:$to),
                            [(brcond GPR:$test, bb:$to)]>;

  let isReturn = true, isBarrier = true, Uses = [LR] in
  def RET : WrenInstruction<34, "ret", (outs), (ins), [(WrenReturn)]>;
}

let isCall = true, Defs = [LR] in
def CALL : WrenInstruction<35, "call $to", (outs), (ins GPR:$to), [(WrenCall GPR:$to)]>;

def TRAP : WrenInstruction<63, "trap", (outs), (ins), [(int_trap)]>;

// ---- Two bytes --------------------------------------------------------------

class Short<bits<6> opcode, string syntax, dag results, dag arguments>
    : WrenInstruction<opcode, syntax, results, arguments> {
  let Size = 2;
  let Predicates = [HasShort];
  let hasSideEffects = false;
}

class InPlace<bits<6> opcode, string mnemonic, DAGOperand right>
    : Short<opcode, mnemonic # " $dst, $right", (outs LowGPR:$dst),
            (ins LowGPR:$left, right:$right)> {
  let Constraints = "$left = $dst";
}

def S_ADD : InPlace<48, "s.add", LowGPR>;
def S_ADDI : InPlace<49, "s.addi", simm6>;
def S_MOVE : Short<50, "s.move $dst, $value", (outs GPR:$dst), (ins GPR:$value)>;
def S_SET : Short<51, "s.set $dst, $value", (outs GPR:$dst), (ins simm6:$value)>;

let mayLoad = true in
def S_LDW : Short<52, "s.ldw $dst, $at", (outs LowGPR:$dst), (ins short_memory:$at)>;
