// What llvm-tblgen needs of any target. It finds classes and fields by name.
// A release ignores those that only another one reads, so this has what any of them needs.
// A backend adds fields to the empty class `MoreX`, from which X derives; see prelude.py.

class ValueType<int bitCount, int number> : MoreValueType {
  string Namespace = "MVT";
  string LLVMName = NAME;
  int Value = number;
  int Size = bitCount;
}
def i32 : ValueType<32, 7>;

def all_of;
def any_of;
def not;

class SubtargetFeature : MoreSubtargetFeature {
  string Name = NAME;
}

class Predicate<dag features = (all_of)> : MorePredicate {
  string CondString = "true";
  bit RecomputePerFunction = false;
  bit AssemblerMatcherPredicate = !not(!empty(features));
  dag AssemblerCondDag = features;
}

class HwMode {
  string Features = "";
  list<Predicate> Predicates = [];
}
def DefaultMode : HwMode;

// A sub-class adds `Objects`, with one entry for each of `Modes`.
class HwModeSelect<list<HwMode> modes> {
  list<HwMode> Modes = modes;
}

class SubRegIndex;
class RegisterTuples;
class RegisterCategory;
class Fusion;
class IntrinsicProperty;
class Intrinsic;
defvar IIT_RetNumbers = [0];

class Register<string spelling> : MoreRegister {
  string Namespace = "";
  string AsmName = spelling;
  list<string> AltNames = [];
  int PositionOrder = 0;
  list<Register> SubRegs = [];
  list<SubRegIndex> SubRegIndices = [];
  list<Register> Aliases = [];
  list<int> CostPerUse = [0];
  bit CoveredBySubRegs = false;
  bit isConstant = false;
  bit isArtificial = false;
}

def add;
class DAGOperand;
class RegisterClassLike : DAGOperand;
class RegClassByHwMode : RegisterClassLike;

class RegisterClass<dag members> : RegisterClassLike, MoreRegisterClass {
  string Namespace = "";
  dag MemberList = members;
  list<ValueType> RegTypes = [i32];
  int Size = 0;
  HwModeSelect RegInfos = ?;
  int Alignment = 32;
  list<dag> AltOrders = [];
  string AltOrderSelect = "";
  int AllocationPriority = 0;
  int Weight = ?;
  int CopyCost = 1;
  bits<8> TSFlags = 0;
  bit isAllocatable = true;
  bit GlobalPriority = false;
  bit GeneratePressureSet = true;
}

def outs;
def ins;
def ops;
def variable_ops;

class Operand : DAGOperand, MoreOperand {
  ValueType Type = i32;
  dag MIOperandInfo = (ops);
  string OperandNamespace = "MCOI";
  string OperandType = "OPERAND_UNKNOWN";
  string PrintMethod = "printOperand";
  string EncoderMethod = "";
}

class Instruction : InstructionFlags, MoreInstruction {
  string Namespace = "";
  string AsmString = "";
  int Size = 0;
  dag OutOperandList = (outs);
  dag InOperandList = (ins);
  string Constraints = "";
  string DisableEncoding = "";
  list<Register> Defs = [];
  list<Register> Uses = [];
  list<Predicate> Predicates = [];
  HwModeSelect EncodingInfos = ?;
}

class InstrInfo {
  bit guessInstructionProperties = true;
  bit isLittleEndianEncoding = false;
}
def StubInstrInfo : InstrInfo;

class Target : MoreTarget {
  InstrInfo InstructionSet = StubInstrInfo;
}
