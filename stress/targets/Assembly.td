// The classes that an assembly parser needs. They are for assembly.py and for the matcher's tests.
//
// Prelude.td is of no use here: its generic opcodes are not `isCodeGenOnly`, so llvm-tblgen would
// try to match them. The including file defines those from `GenericOpcode`.

class ValueType<int bitCount> {
  string Namespace = "MVT";
  string LLVMName = NAME;
  int Size = bitCount;
}
def i32 : ValueType<32>;
def i64 : ValueType<64>;

foreach operator = ["add", "not", "rotl", "sequence"] in
  def "" # operator;

class Fusion;
class Intrinsic;
class IntrinsicProperty;
class Predicate;
class RegisterCategory;

class HwMode {
  list<Predicate> Predicates = [];
}
def DefaultMode : HwMode;

class HwModeSelect<list<HwMode> modes> {
  list<HwMode> Modes = modes;
}

// ---- Registers --------------------------------------------------------------

class SubRegIndex<int bitCount, int firstBit> {
  string Namespace = "Odd";
  int Size = bitCount;
  int Offset = firstBit;
  HwModeSelect SubRegRanges = ?;
  list<SubRegIndex> ComposedOf = [];
  list<SubRegIndex> CoveringSubRegIndices = [];
}

class RegAltNameIndex;
def NoRegAltName : RegAltNameIndex;

class Register<string spelling, list<string> otherSpellings = []> {
  string Namespace = "Odd";
  string AsmName = spelling;
  list<string> AltNames = otherSpellings;
  int PositionOrder = 0;
  list<Register> SubRegs = [];
  list<SubRegIndex> SubRegIndices = [];
  list<Register> Aliases = [];
  list<int> CostPerUse = [0];
  bit CoveredBySubRegs = false;
  bit isConstant = false;
  bit isArtificial = false;
}
def zero_reg;

class RegisterTuples<list<SubRegIndex> indices, list<dag> columns, list<string> spellings = []> {
  list<SubRegIndex> SubRegIndices = indices;
  list<dag> SubRegs = columns;
  list<string> RegAsmNames = spellings;
}

class Diagnosed {
  string DiagnosticType = "";
  string DiagnosticString = "";
}

class DAGOperand;
class RegisterClassLike : DAGOperand;

class RegisterClass<dag members, int bitCount = 32> : RegisterClassLike, Diagnosed {
  string Namespace = "Odd";
  dag MemberList = members;
  list<ValueType> RegTypes = [i32];
  int Size = bitCount;
  int Alignment = 32;
  HwModeSelect RegInfos = ?;
  list<dag> AltOrders = [];
  string AltOrderSelect = "";
  int AllocationPriority = 0;
  int CopyCost = 1;
  int Weight = ?;
  bits<8> TSFlags = 0;
  bit isAllocatable = true;
  bit GlobalPriority = false;
  bit GeneratePressureSet = true;
}

include "Instructions.td"
include "Encodings.td"

// ---- Operands ---------------------------------------------------------------

class AsmOperandClass<string name, list<AsmOperandClass> supers = []> : Diagnosed {
  string Name = name;
  list<AsmOperandClass> SuperClasses = supers;
  string PredicateMethod = ?;
  string RenderMethod = ?;
  string ParserMethod = ?;
  string DefaultMethod = ?;
  bit IsOptional = false;
}
def AnyImmediate : AsmOperandClass<"Imm">;

class Parsed<AsmOperandClass matched = AnyImmediate, dag parts = (ops)> : Operand<i32, parts> {
  AsmOperandClass ParserMatchClass = matched;
}

class ParsedRegister<RegisterClassLike registers, AsmOperandClass matched = ?>
    : RegisterOperand<registers> {
  AsmOperandClass ParserMatchClass = matched;
}

// ---- Instructions and aliases -----------------------------------------------

class Feature<dag features> : Predicate<"isAvailable()", features> {
  string PredicateName = !repr(features);
}

class GenericOpcode : Instruction {
  let Namespace = "TargetOpcode";
  let isCodeGenOnly = true;
  let isPseudo = true;
}

class Op<string syntax, dag results = (outs), dag arguments = (ins)> : Instruction {
  let Namespace = "Odd";
  let AsmString = syntax;
  let OutOperandList = results;
  let InOperandList = arguments;
  string AsmVariantName = "";
  string AsmMatchConverter = "";
  string TwoOperandAliasConstraint = "";
  bit HasPositionOrder = false;
}

class Alias<string syntax, dag meaning, int priority = 1> : InstAlias<syntax, meaning, priority> {
  string AsmVariantName = "";
  bit UseInstAsmMatchConverter = true;
}

class MnemonicAlias<string from, string to, string variant = "", list<Predicate> needs = []> {
  string FromMnemonic = from;
  string ToMnemonic = to;
  string AsmVariantName = variant;
  list<Predicate> Predicates = needs;
}

class TokenAlias<string from, string to> {
  string FromToken = from;
  string ToToken = to;
}

// ---- Parsers ----------------------------------------------------------------

class AsmParser {
  string AsmParserClassName = "AsmParser";
  string AsmParserInstCleanup = "";
  string OperandParserMethod = "";
  bit HasMnemonicFirst = true;
  bit ReportMultipleNearMisses = false;
  bit PreferSmallerInstructions = false;
  bit CallCustomParserForAllOperands = false;
  bit ShouldEmitMatchRegisterName = true;
  bit ShouldEmitMatchRegisterAltName = false;
  bit AllowDuplicateRegisterNames = false;
}

class AsmParserVariant<int number, string name = ""> {
  int Variant = number;
  string Name = name;
  string CommentDelimiter = "";
  string RegisterPrefix = "";
  string TokenizingCharacters = "[]*!";
  string SeparatorCharacters = " \t,";
  string BreakCharacters = "";
}

class ParsedTarget<list<AsmParser> parsers, list<AsmParserVariant> variants> : Target {
  list<AsmParser> AssemblyParsers = parsers;
  list<AsmParserVariant> AssemblyParserVariants = variants;
}
