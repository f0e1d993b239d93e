// The nodes of the selection DAG, and the patterns that match them.

// ---- Type constraints -------------------------------------------------------

// Results are numbered first, then operands.
class SDTypeConstraint<int which> {
  int OperandNum = which;
}
class RelatedTypes<int which, int other> : SDTypeConstraint<which> {
  int OtherOperandNum = other;
}

class SDTCisInt<int which> : SDTypeConstraint<which>;
class SDTCisFP<int which> : SDTypeConstraint<which>;
class SDTCisVec<int which> : SDTypeConstraint<which>;
class SDTCisPtrTy<int which> : SDTypeConstraint<which>;
class SDTCisSameAs<int which, int other> : RelatedTypes<which, other>;
class SDTCisSameSizeAs<int which, int other> : RelatedTypes<which, other>;
class SDTCisSameNumEltsAs<int which, int other> : RelatedTypes<which, other>;
class SDTCisVTSmallerThanOp<int which, int other> : RelatedTypes<which, other>;
class SDTCisVT<int which, ValueType type> : SDTypeConstraint<which> {
  ValueType VT = type;
}
class SDTCisOpSmallerThanOp<int which, int bigger> : SDTypeConstraint<which> {
  int BigOperandNum = bigger;
}
class SDTCisEltOfVec<int which, int vector> : SDTypeConstraint<which> {
  int OtherOpNum = vector;
}

// -1 operands: any number.
class SDTypeProfile<int results, int operands, list<SDTypeConstraint> rules = []> {
  int NumResults = results;
  int NumOperands = operands;
  list<SDTypeConstraint> Constraints = rules;
}

// One result and `operands` operands, all of one type.
class Uniform<int operands, SDTypeConstraint kind>
    : SDTypeProfile<1, operands,
                    !listconcat([kind], !foreach(n, !range(1, !add(operands, 1)),
                                                 SDTCisSameAs<0, n>))>;

class Conversion<list<SDTypeConstraint> rules>
    : SDTypeProfile<1, 1, !listconcat(rules, [SDTCisSameNumEltsAs<0, 1>])>;

// ---- Nodes ------------------------------------------------------------------

class SDNodeProperty;
foreach property = ["Commutative", "Associative", "HasChain", "InGlue", "OptInGlue",
                    "OutGlue", "MayLoad", "MayStore", "SideEffect", "MemOperand",
                    "Variadic"] in
  def SDNP#property : SDNodeProperty;

class SDPatternOperator<list<SDNodeProperty> properties = []> {
  list<SDNodeProperty> Properties = properties;
}

class SDNode<string enumerator, SDTypeProfile profile,
             list<SDNodeProperty> properties = [], string cppClass = "SDNode">
    : SDPatternOperator<properties> {
  string Opcode = enumerator;
  SDTypeProfile TypeProfile = profile;
  string SDClass = cppClass;
  bit IsStrictFP = false;
  bits<32> TSFlags = 0;
}

def set;
def node;
def srcvalue;
def zero_reg;
def null_frag : SDPatternOperator;

def imm : SDNode<"ISD::Constant", Uniform<0, SDTCisInt<0>>, [], "ConstantSDNode">;
def timm : SDNode<"ISD::TargetConstant", Uniform<0, SDTCisInt<0>>, [], "ConstantSDNode">;
def fpimm : SDNode<"ISD::ConstantFP", Uniform<0, SDTCisFP<0>>, [], "ConstantFPSDNode">;
def bb : SDNode<"ISD::BasicBlock", Uniform<0, SDTCisVT<0, OtherVT>>, [], "BasicBlockSDNode">;
def frameindex : SDNode<"ISD::FrameIndex", Uniform<0, SDTCisPtrTy<0>>, [], "FrameIndexSDNode">;
def tglobaladdr : SDNode<"ISD::TargetGlobalAddress", Uniform<0, SDTCisPtrTy<0>>, [],
                         "GlobalAddressSDNode">;

// The upper-case name of the def is the enumerator, unless one is given.
class IntegerNode<int operands, list<SDNodeProperty> properties = []>
    : SDNode<"ISD::" # !toupper(NAME), Uniform<operands, SDTCisInt<0>>, properties>;
class FloatNode<int operands, list<SDNodeProperty> properties = []>
    : SDNode<"ISD::" # !toupper(NAME), Uniform<operands, SDTCisFP<0>>, properties>;
class ShiftNode
    : SDNode<"ISD::" # !toupper(NAME),
             SDTypeProfile<1, 2, [SDTCisInt<0>, SDTCisSameAs<0, 1>, SDTCisInt<2>]>>;

// Register lists use add, sub, and, shl, trunc, rotl and rotr as set operators.
foreach name = ["add", "mul", "and", "or", "xor"] in
  def "" # name : IntegerNode<2, [SDNPCommutative, SDNPAssociative]>;
foreach name = ["sub", "sdiv", "udiv"] in
  def "" # name : IntegerNode<2>;
foreach name = ["shl", "srl", "sra", "rotl", "rotr"] in
  def "" # name : ShiftNode;
def ctpop : IntegerNode<1>;

def fadd : FloatNode<2, [SDNPCommutative]>;
def fmul : FloatNode<2, [SDNPCommutative]>;
def fsub : FloatNode<2>;
def fdiv : FloatNode<2>;
def fneg : FloatNode<1>;
def fma : FloatNode<3, [SDNPCommutative]>;

def Widening : Conversion<[SDTCisInt<0>, SDTCisInt<1>, SDTCisOpSmallerThanOp<1, 0>]>;
def sext : SDNode<"ISD::SIGN_EXTEND", Widening>;
def zext : SDNode<"ISD::ZERO_EXTEND", Widening>;
def anyext : SDNode<"ISD::ANY_EXTEND", Widening>;
def trunc : SDNode<"ISD::TRUNCATE",
                   Conversion<[SDTCisInt<0>, SDTCisInt<1>, SDTCisOpSmallerThanOp<0, 1>]>>;
def fpextend : SDNode<"ISD::FP_EXTEND",
                      Conversion<[SDTCisFP<0>, SDTCisFP<1>, SDTCisOpSmallerThanOp<1, 0>]>>;
def fpround : SDNode<"ISD::FP_ROUND",
                     Conversion<[SDTCisFP<0>, SDTCisFP<1>, SDTCisOpSmallerThanOp<0, 1>]>>;
def sint_to_fp : SDNode<"ISD::SINT_TO_FP", Conversion<[SDTCisFP<0>, SDTCisInt<1>]>>;
def fp_to_sint : SDNode<"ISD::FP_TO_SINT", Conversion<[SDTCisInt<0>, SDTCisFP<1>]>>;
def bitconvert : SDNode<"ISD::BITCAST", SDTypeProfile<1, 1>>;
def sext_inreg : SDNode<"ISD::SIGN_EXTEND_INREG",
                        SDTypeProfile<1, 2, [SDTCisInt<0>, SDTCisSameAs<0, 1>,
                                             SDTCisVT<2, OtherVT>,
                                             SDTCisVTSmallerThanOp<2, 1>]>>;
def extractelt : SDNode<"ISD::EXTRACT_VECTOR_ELT",
                        SDTypeProfile<1, 2, [SDTCisEltOfVec<0, 1>, SDTCisPtrTy<2>]>>;

def setcc : SDNode<"ISD::SETCC", SDTypeProfile<1, 3, [SDTCisInt<0>, SDTCisSameAs<1, 2>,
                                                      SDTCisVT<3, OtherVT>]>>;
def select : SDNode<"ISD::SELECT", SDTypeProfile<1, 3, [SDTCisInt<1>, SDTCisSameAs<0, 2>,
                                                        SDTCisSameAs<0, 3>]>>;

def br : SDNode<"ISD::BR", SDTypeProfile<0, 1, [SDTCisVT<0, OtherVT>]>, [SDNPHasChain]>;
def brcond : SDNode<"ISD::BRCOND", SDTypeProfile<0, 2, [SDTCisInt<0>, SDTCisVT<1, OtherVT>]>,
                    [SDNPHasChain]>;

def ld : SDNode<"ISD::LOAD", SDTypeProfile<1, 1, [SDTCisPtrTy<1>]>,
                [SDNPHasChain, SDNPMayLoad, SDNPMemOperand]>;
def st : SDNode<"ISD::STORE", SDTypeProfile<0, 2, [SDTCisPtrTy<1>]>,
                [SDNPHasChain, SDNPMayStore, SDNPMemOperand]>;

// A call of an intrinsic becomes one of these, with its number as first operand.
def IntrinsicWithResult : SDTypeProfile<1, -1, [SDTCisPtrTy<1>]>;
def intrinsic_wo_chain : SDNode<"ISD::INTRINSIC_WO_CHAIN", IntrinsicWithResult>;
def intrinsic_w_chain : SDNode<"ISD::INTRINSIC_W_CHAIN", IntrinsicWithResult, [SDNPHasChain]>;
def intrinsic_void : SDNode<"ISD::INTRINSIC_VOID", SDTypeProfile<0, -1, [SDTCisPtrTy<0>]>,
                            [SDNPHasChain]>;

// The two strings name the same comparison in GlobalISel.
class CondCode<string onIntegers, string onFloats = ""> {
  string ICmpPredicate = onIntegers;
  string FCmpPredicate = onFloats;
}
def SETEQ : CondCode<"ICMP_EQ">;
def SETNE : CondCode<"ICMP_NE">;
def SETLT : CondCode<"ICMP_SLT">;
def SETULT : CondCode<"ICMP_ULT", "FCMP_ULT">;
def SETOEQ : CondCode<"", "FCMP_OEQ">;
def SETOLT : CondCode<"", "FCMP_OLT">;

// ---- Fragments --------------------------------------------------------------

// C++ that turns a matched node `N` into an operand of the result.
class SDNodeXForm<SDNode from, code body> {
  SDNode Opcode = from;
  code XFormFunction = body;
}
def Unchanged : SDNodeXForm<imm, [{}]>;

// Stands for any of `alternatives`, where the C++ in `test` holds.
class PatFrags<dag parameters, list<dag> alternatives, code test = [{}],
               SDNodeXForm transform = Unchanged> : SDPatternOperator {
  dag Operands = parameters;
  list<dag> Fragments = alternatives;
  SDNodeXForm OperandTransform = transform;

  code PredicateCode = test;
  code ImmediateCode = [{}];
  code GISelPredicateCode = [{}];
  code GISelLeafPredicateCode = ?;
  bit PredicateCodeUsesOperands = false;
  bit GIIgnoreCopies = ?;

  // Tests that the generator writes itself. Unset means "either".
  bit HasNoUse = ?;
  bit HasOneUse = ?;
  bit IsLoad = ?;
  bit IsStore = ?;
  bit IsAtomic = ?;
  bit IsUnindexed = ?;
  bit IsNonExtLoad = ?;
  bit IsAnyExtLoad = ?;
  bit IsSignExtLoad = ?;
  bit IsZeroExtLoad = ?;
  bit IsTruncStore = ?;
  bit IsAtomicOrderingMonotonic = ?;
  bit IsAtomicOrderingAcquire = ?;
  bit IsAtomicOrderingRelease = ?;
  bit IsAtomicOrderingAcquireRelease = ?;
  bit IsAtomicOrderingSequentiallyConsistent = ?;
  bit IsAtomicOrderingAcquireOrStronger = ?;
  bit IsAtomicOrderingReleaseOrStronger = ?;
  ValueType MemoryVT = ?;
  ValueType ScalarMemoryVT = ?;
  list<int> AddressSpaces = ?;
  int MinAlignment = ?;
}

class PatFrag<dag parameters, dag tree, code test = [{}], SDNodeXForm transform = Unchanged>
    : PatFrags<parameters, [tree], test, transform>;

class PatLeaf<dag tree, code test = [{}], SDNodeXForm transform = Unchanged>
    : PatFrag<(ops), tree, test, transform>;

// A fragment for the results of patterns.
class OutPatFrag<dag parameters, dag tree> : PatFrag<parameters, tree>;

// A constant whose value, `Imm` in C++, passes `test`.
class ImmLeaf<ValueType type, code test, SDNodeXForm transform = Unchanged, SDNode leaf = imm>
    : PatFrag<(ops), (type leaf), [{}], transform> {
  let ImmediateCode = test;
  bit FastIselShouldIgnore = false;
  bit IsAPInt = false;
  bit IsAPFloat = false;
}

class LoadFrag<SDPatternOperator base> : PatFrag<(ops node:$address), (base node:$address)> {
  let IsLoad = true;
}
class StoreFrag<SDPatternOperator base>
    : PatFrag<(ops node:$value, node:$address), (base node:$value, node:$address)> {
  let IsStore = true;
}

let IsUnindexed = true in {
  def unindexedload : LoadFrag<ld>;
  def unindexedstore : StoreFrag<st>;
}
def load : LoadFrag<unindexedload> { let IsNonExtLoad = true; }
def sextload : LoadFrag<unindexedload> { let IsSignExtLoad = true; }
def zextload : LoadFrag<unindexedload> { let IsZeroExtLoad = true; }
def store : StoreFrag<unindexedstore> { let IsTruncStore = false; }
def truncstore : StoreFrag<unindexedstore> { let IsTruncStore = true; }

foreach type = [i8, i16] in
  let MemoryVT = type in {
    def sextload#type : LoadFrag<sextload>;
    def zextload#type : LoadFrag<zextload>;
    def truncstore#type : StoreFrag<truncstore>;
  }

def not : PatFrag<(ops node:$value), (xor node:$value, -1)>;

// ---- Patterns ---------------------------------------------------------------

// Matched by the C++ function `matcher`, which yields `results` operands.
class ComplexPattern<ValueType type, int results, string matcher, list<SDNode> roots = [],
                     list<SDNodeProperty> properties = []> {
  ValueType Ty = type;
  int NumOperands = results;
  string SelectFunc = matcher;
  list<SDNode> RootNodes = roots;
  list<SDNodeProperty> Properties = properties;
  int Complexity = -1;
  bit WantsRoot = false;
  bit WantsParent = false;
}

class Pattern<dag source, list<dag> results> {
  dag PatternToMatch = source;
  list<dag> ResultInstrs = results;
  list<Predicate> Predicates = [];
  int AddedComplexity = 0;
  bit GISelShouldIgnore = false;
}

class Pat<dag source, dag result> : Pattern<source, [result]>;
