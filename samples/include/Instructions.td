// Instructions, their operands, and the features that enable them.

// ---- Features ---------------------------------------------------------------

// Turning it on sets a field of the subtarget to a value.
class SubtargetFeature<string spelling> {
  string Name = spelling;
  string Desc = "";
  string FieldName = "Has" # NAME;
  string Value = "true";
  list<SubtargetFeature> Implies = [];
}

def all_of;
def any_of;

// `condition` is C++ for the selectors. `features`, if given, says the same to
// the assembler: all_of or any_of over features, each of which may be negated.
class Predicate<string condition, dag features = (all_of)> {
  string CondString = condition;
  bit RecomputePerFunction = false;
  bit AssemblerMatcherPredicate = !not(!empty(features));
  dag AssemblerCondDag = features;
}

// ---- Operands ---------------------------------------------------------------

def outs;
def ins;
def ops;
def variable_ops;

class unknown_class;
def unknown : unknown_class;

class PrintedOperand : DAGOperand {
  string OperandNamespace = "MCOI";
  string OperandType = "OPERAND_UNKNOWN";
  string PrintMethod = "printOperand";
  string EncoderMethod = "";
}

// With `parts`, it stands for several operands of the machine instruction.
class Operand<ValueType type, dag parts = (ops)> : PrintedOperand {
  ValueType Type = type;
  dag MIOperandInfo = parts;
  code MCOperandPredicate = ?;
}

// A pattern may leave it out.
class OperandWithDefaultOps<ValueType type, dag defaults> : Operand<type> {
  dag DefaultOps = defaults;
}

class RegisterOperand<RegisterClassLike registers> : PrintedOperand {
  let OperandType = "OPERAND_REGISTER";
  RegisterClassLike RegClass = registers;
  Register GIZeroRegister = ?;
}

class RegClassByHwMode<list<HwMode> modes, list<RegisterClass> classes>
    : HwModeSelect<modes>, RegisterClassLike {
  list<RegisterClass> Objects = classes;
}

def i32imm : Operand<i32>;
def i64imm : Operand<i64>;

// ---- Instructions -----------------------------------------------------------

class SchedReadWrite;
class InstrItinClass;
def NoItinerary : InstrItinClass;

class Instruction {
  string Namespace = "";
  string AsmString = "";
  int Size = 0;

  dag OutOperandList = (outs);
  dag InOperandList = (ins);
  string Constraints = "";
  list<Register> Defs = [];
  list<Register> Uses = [];

  // Machine code.
  HwModeSelect EncodingInfos = ?;
  string PostEncoderMethod = "";
#ifdef LLVM_21
  string DisableEncoding = "";
#endif

  // Selection.
  list<dag> Pattern = [];
  list<Predicate> Predicates = [];
  int AddedComplexity = 0;
  int CodeSize = 0;
  bit FastISelShouldIgnore = false;
  bit GISelShouldIgnore = false;
  bit usesCustomInserter = false;
  bit hasPostISelHook = false;

  // Scheduling.
  InstrItinClass Itinerary = NoItinerary;
  list<SchedReadWrite> SchedRW = ?;

  // Left unset, these follow from the patterns.
  bit mayLoad = ?;
  bit mayStore = ?;
  bit hasSideEffects = ?;

  // Control flow.
  bit isBranch = false;
  bit isIndirectBranch = false;
  bit isCall = false;
  bit isReturn = false;
  bit isEHScopeReturn = false;
  bit isTrap = false;
  bit isTerminator = false;
  bit isBarrier = false;
  bit hasDelaySlot = false;
  bit hasCtrlDep = false;
  bit isAuthenticated = false;

  // What it computes.
  bit isAdd = false;
  bit isBitcast = false;
  bit isCompare = false;
  bit isSelect = false;
  bit isMoveImm = false;
  bit isMoveReg = false;
  bit isExtractSubreg = false;
  bit isInsertSubreg = false;
  bit isRegSequence = false;
  bit mayRaiseFPException = false;
  bit variadicOpsAreDefs = false;

  // What later passes may do with it.
  bit canFoldAsLoad = false;
  bit isAsCheapAsAMove = false;
  bit isCommutable = false;
  bit isConvergent = false;
  bit isConvertibleToThreeAddress = false;
  bit isNotDuplicable = false;
  bit isPredicable = false;
  bit isUnpredicable = false;
  bit isReMaterializable = false;
  bit hasExtraDefRegAllocReq = false;
  bit hasExtraSrcRegAllocReq = false;
  bit supportsDeactivationSymbol = false;

  // What the target's own code can look up by opcode.
  bits<64> TSFlags = 0;
  bit UseNamedOperandTable = false;
  bit UseLogicalOperandMappings = false;

  // Instructions that the machine does not have.
  bit isPseudo = false;
  bit isCodeGenOnly = false;
  bit isMeta = false;
  bit isPreISelOpcode = false;
  bit hasNoSchedulingInfo = false;
}

// Takes the place of an opcode that every target has.
class TargetSpecializedStandardPseudoInstruction<Instruction original> : Instruction {
  Instruction Instruction = original;
}

// A function from opcode to opcode. Among the defs of class `members` that agree
// in `same`, it leads from the one whose `varying` fields are `from` to those of `to`.
class InstrMapping<string members, list<string> same, list<string> varying,
                   list<string> from, list<list<string>> to> {
  string FilterClass = members;
  list<string> RowFields = same;
  list<string> ColFields = varying;
  list<string> KeyCol = from;
  list<list<string>> ValueCols = to;
}

// `short` does the same as `long` in fewer bytes.
class CompressPat<dag long, dag short, list<Predicate> conditions = []> {
  dag Input = long;
  dag Output = short;
  list<Predicate> Predicates = conditions;
  bit isCompressOnly = false;
}

// ---- Targets ----------------------------------------------------------------

class InstrInfo {
  bit guessInstructionProperties = true;
  bit isLittleEndianEncoding = false;
}
def DefaultInstrInfo : InstrInfo;

class AsmWriter {
  string AsmWriterClassName = "InstPrinter";
  int Variant = 0;
  int PassSubtarget = 1;
}
def DefaultAsmWriter : AsmWriter;

class Target {
  InstrInfo InstructionSet = DefaultInstrInfo;
  int AllowRegisterRenaming = 1;
  list<AsmWriter> AssemblyWriters = [DefaultAsmWriter];
}
